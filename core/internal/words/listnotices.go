package words

import (
	"slices"
	"strings"
)

var (
	loadFailures = []string{
		"not load", "n't load", "n’t load", "not be loaded", "failed to load", "failed to fetch", "unable to load", "unable to fetch", "error loading", "error fetching",
		"error while", "loading failed", "went wrong", "error occurred", "error has occurred", "server error", "network error", "no connection", "try again later",
		"nicht geladen", "fehler beim", "keine verbindung", "impossible de charger", "erreur de chargement", "erreur est survenue", "aucune connexion",
		"error al cargar", "no se pudo", "no se pudieron", "sin conexión", "erro ao carregar", "impossibile caricare", "fout bij",
		"не удалось", "ошибка загрузки", "нет соединения", "加载失败", "載入失敗", "失敗しました", "불러오지 못",
	}
	// A notice of an empty table starts with one of the first, or has one of the second.
	denials = newWordSet(`no none nothing empty kein keine keinen nichts aucun aucune pas rien sin ningún ninguna nada nenhum nenhuma sem não
		nessun nessuna nessuno geen inga ingen inget ei brak nie žádné žádná nema nincs нет ничего немає không tidak`)
	denialMarks = []string{
		"there are no ", "there is no ", "have no ", "t have any ", " is empty", "не найден", "отсутствуют", "bulunamadı", " yok",
		"暂无", "没有", "暫無", "沒有", "无数据", "無資料", "ありません", "見つかりません", "없습니다", "없음", "لا توجد",
	}
	obstacles = newWordSet(`access permission permissions response connection network internet error`)
)

// SaysLoadFailed matches a short notice such as "Could not load invoices".
func SaysLoadFailed(text string) bool {
	const maxBytes = 200
	return len(text) <= maxBytes && holdsPhrase(strings.ToLower(text), loadFailures)
}

// SaysTableIsEmpty reads a text that is known to stand in the place of a table's rows, so it takes more than [SaysNoRecords] does.
func SaysTableIsEmpty(text string) bool {
	runs := letterRuns(text)
	if SaysLoadFailed(text) || slices.ContainsFunc(runs, func(word string) bool { return obstacles[word] }) {
		return false
	}
	return len(runs) == 0 || denials[runs[0]] || SaysNoRecords(text) || holdsPhrase(strings.ToLower(text), denialMarks)
}

func holdsPhrase(text string, phrases []string) bool {
	return slices.ContainsFunc(phrases, func(phrase string) bool { return strings.Contains(text, phrase) })
}
