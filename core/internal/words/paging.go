package words

import (
	"slices"
	"strconv"
	"strings"
)

var (
	// These say that a number beside them counts the records of a list.
	countWords = newWordSet(`found results matches records rows items entries ergebnisse treffer einträge einträgen datensätze zeilen
		résultats éléments entrées lignes resultados registros elementos filas itens risultati elementi righe resultaten wyników
		результатов записей найдено 条 條 件 건`)
	ofWords   = newWordSet(`of / von sur de di van av af z из`)
	pageWords = newWordSet(`page pages seite seiten página páginas pagina pagine strona страница стр 页 頁`)
	// A count beside these is of something else.
	choiceWords = newWordSet(`selected ausgewählt sélectionnés seleccionados cart basket`)
	// These stand before "20 of 130" where it counts records. After any other word it is a position, as in "Step 4 of 6".
	shownWords = newWordSet(`showing show shown displaying displayed viewing viewed seen loaded first top zeige zeigt angezeigt affichage affiche de
		mostrando exibindo visualizzati toont visar показано`)
	progressWords = newWordSet(`steps done complete completed stars schritte schritten erledigt étapes pasos`)
	nextWords     = newWordSet(`next older weiter nächste suivant suivante siguiente próxima próximo seguinte successiva successivo avanti
		volgende nästa następna далее следующая вперёд › » →`)
	// These are whole labels, or parts of one in a script without spaces.
	moreLabels = []string{"load more", "show more", "mehr laden", "mehr anzeigen", "charger plus", "voir plus", "afficher plus", "cargar más",
		"mostrar más", "carregar mais", "carica altri", "meer laden", "показать ещё", "go to next page", "下一页", "下一頁", "加载更多", "次へ", "もっと見る", "다음", "더보기"}
)

// LeadsToMore matches the label of a control that goes to a list's next page, or adds it.
func LeadsToMore(label string) bool {
	const maxWords = 3
	label = strings.ToLower(strings.TrimSpace(label))
	if slices.ContainsFunc(moreLabels, func(more string) bool { return strings.HasPrefix(label, more) }) {
		return true
	}
	fields := strings.Fields(label)
	isOther := func(word string) bool { return !nextWords[word] && !pageWords[word] && HasWords(word) }
	return len(fields) <= maxWords && slices.ContainsFunc(fields, func(word string) bool { return nextWords[word] }) && !slices.ContainsFunc(fields, isOther)
}

// PageNumber reads the text of a pager's link.
func PageNumber(text string) (int, bool) {
	number, err := strconv.Atoi(text)
	return number, err == nil && number > 0
}

// spacedRanges keeps the ends of a range from being read as one id, and the groups of a number together.
var spacedRanges = strings.NewReplacer("-", " - ", "/", " / ", "\u202f", ",", "’", ",")

// figure is a whole number in a text, and the words before and after it.
type figure struct {
	value         int
	before, after string
}

// StatedTotal returns how many records a text says that a list has of which some are shown, as do "21–40 of 1,300",
// "20 of 130" and "130 results". It returns zero unless that is more than those shown.
func StatedTotal(text string, shown int) int {
	if !hasDigit(text) {
		return 0
	}
	tokens := pagerTokens(text)
	if slices.ContainsFunc(tokens, choiceWords.has) {
		return 0
	}
	figures, counts := figuresIn(tokens)
	for i := 1; i < len(figures); i++ {
		first, last := figures[i-1], figures[i]
		isRange := spansRange(first, last, shown)
		switch {
		case isRange && i+1 < len(figures) && figures[i+1].value >= last.value && figures[i+1].before != ",":
			return moreThan(shown, figures[i+1].value)
		case isRange && i > 1 && figures[i-2].value >= last.value:
			return moreThan(shown, figures[i-2].value)
		case first.value == shown && countsShown(first, last):
			return moreThan(shown, last.value)
		}
	}
	if len(figures) == 1 && counts {
		return moreThan(shown, figures[0].value)
	}
	return 0
}

// StatesRange says whether a text gives a total, and a range of just as many records as are shown.
func StatesRange(text string, shown int) bool {
	if StatedTotal(text, shown) == 0 {
		return false
	}
	figures, _ := figuresIn(pagerTokens(text))
	for i := 1; i < len(figures); i++ {
		if spansRange(figures[i-1], figures[i], shown) {
			return len(figures) > 2
		}
	}
	return false
}

func pagerTokens(text string) []token {
	return tokenize(Passage(spacedRanges.Replace(strings.ToLower(text))))
}

func spansRange(first, last figure, count int) bool {
	return last.value-first.value+1 == count && first.after == last.before
}

// countsShown matches the figures of "20 of 130" unless they are a position or a progress.
func countsShown(first, last figure) bool {
	if !ofWords[last.before] || pageWords[first.before] || pageWords[last.after] || progressWords[last.after] {
		return false
	}
	return !HasWords(first.before) || shownWords[first.before] || countWords[first.before] || countWords[last.after]
}

func moreThan(shown, total int) int {
	if total > shown {
		return total
	}
	return 0
}

// figuresIn leaves out amounts, fractions and the parts of dates. It also says whether a word beside some figure makes it a count of records.
func figuresIn(tokens []token) (figures []figure, counts bool) {
	isAboutPages := slices.ContainsFunc(tokens, pageWords.has)
	for i, t := range tokens {
		value, isWhole := wholeNumber(t.text)
		if !isWhole || isMoney(tokens, i) || isOfDate(tokens, i) {
			continue
		}
		f := figure{value, near(tokens, i, i-1).text, near(tokens, i, i+1).text}
		if f.before == ":" {
			f.before = near(tokens, i, i-2).text
		}
		figures = append(figures, f)
		counts = counts || !isAboutPages && (countWords[f.before] || countWords[f.after])
	}
	return figures, counts
}

// isOfDate matches a number near the name of a month, and one of three in a row as in 2031-03-12, 10/24/2031 or 10 / 25 / 50.
func isOfDate(tokens []token, i int) bool {
	at := func(offset int) token { return near(tokens, i, i+offset) }
	if slices.ContainsFunc([]token{at(-2), at(-1), at(1), at(2)}, months.has) {
		return true
	}
	return slices.ContainsFunc([]int{-4, -2, 0}, func(first int) bool {
		separator := at(first + 1).text
		areNumbers := hasDigit(at(first).text) && hasDigit(at(first+2).text) && hasDigit(at(first+4).text)
		return areNumbers && (separator == "-" || separator == "/") && at(first+3).text == separator
	})
}

// wholeNumber reads 1300, 1,300 and 1.300.
func wholeNumber(text string) (int, bool) {
	groups := strings.Split(strings.ReplaceAll(text, ".", ","), ",")
	value, err := strconv.Atoi(strings.Join(groups, ""))
	return value, err == nil && !slices.ContainsFunc(groups[1:], func(group string) bool { return len(group) != 3 })
}

var (
	backWords = newWordSet(`previous prev newer first last zurück vorherige erste letzte précédent précédente anterior precedente vorige
		назад предыдущая`)
	totalWords = newWordSet(`total gesamt insgesamt totale totaal всего`)
)

// PagerPart is what a text can be in a pager.
type PagerPart int

// The parts.
const (
	NoPagerPart PagerPart = iota
	// OnlyNumbers is the number of a page, or the dots between two.
	OnlyNumbers
	// PagerStep is a label such as "Next" or "Last page".
	PagerStep
	// PagePosition is a text such as "Page 2 of 7", and OnlyPage is "Page 1 of 1".
	PagePosition
	OnlyPage
)

// PagerPartOf reads a text that stands behind a list.
func PagerPartOf(text string) PagerPart {
	steps, pages, numbers, ones := 0, 0, 0, 0
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		word := strings.Trim(field, ".,:«»‹›←→<>…")
		switch number, isNumber := PageNumber(word); {
		case isNumber && number == 1:
			numbers, ones = numbers+1, ones+1
		case isNumber:
			numbers++
		case nextWords[word], backWords[word]:
			steps++
		case pageWords[word] && numbers == 0:
			pages++
		case word != "" && !ofWords[word]:
			return NoPagerPart
		}
	}
	switch {
	case steps > 0:
		return PagerStep
	case pages > 0 && ones == 2 && numbers == 2:
		return OnlyPage
	case pages > 0 && numbers > 0:
		return PagePosition
	case pages > 0:
		return NoPagerPart
	}
	return OnlyNumbers
}

// IsCount says whether a text is a number and one word, as "30 loaves" is.
func IsCount(text string, count int) bool {
	number, noun, _ := strings.Cut(text, " ")
	value, isWhole := wholeNumber(number)
	return isWhole && value == count && noun != "" && !strings.Contains(noun, " ") && !choiceWords[strings.ToLower(noun)]
}

// OnlyCountsRecords matches a text such as "130 results" or "Total found: 130" that says no more than a count of records.
func OnlyCountsRecords(text string, count int) bool {
	numbers, counts := 0, false
	for field := range strings.FieldsSeq(strings.ToLower(text)) {
		word := strings.Trim(field, ".:()")
		switch value, isWhole := wholeNumber(word); {
		case isWhole && value == count:
			numbers++
		case countWords[word]:
			counts = true
		case !totalWords[word]:
			return false
		}
	}
	return numbers == 1 && counts
}
