package words

import (
	"strings"
	"sync"
)

// sense is what a word can mean around a list. A word may have several.
type sense uint64

const (
	senseFirst sense = 1 << iota
	sensePrevious
	senseNext
	senseLast
	// senseAge goes with a direction, as in "Older posts".
	senseAge
	// senseBack is the word of a wizard's button, which few pagers use.
	senseBack
	sensePage
	senseMore
	senseLoad
	senseShow
	senseAll
	// senseSingle names what a Next may step through in the place of pages, and senseOther what a More may open in the place of records.
	senseSingle
	senseOther
	// senseStage is a word of a wizard or a checkout.
	senseStage
	// senseAction is a verb of a button that does something with the records.
	senseAction
	// senseHarmless goes with a verb that may only lead to a page, as in "Get more results".
	senseHarmless
	// senseCommit goes with a verb that ends a form or a wizard.
	senseCommit
	// senseTask starts the title of a wizard's step, as in "Review your import".
	senseTask
	// senseOnward only suggests that there is more, as "Continue" does.
	senseOnward
	// senseEnglish is a word that tells English from other languages.
	senseEnglish
	// senseFiller adds nothing to a control's label.
	senseFiller
	senseLeft
	senseRight
	senseDouble
	senseGap
	// senseRecords says that a number beside it counts the records of a list.
	senseRecords
	senseTotal
	senseOf
	senseTo
	senseOrdinal
	// senseShown stands before "20 of 130" where that counts records. After any other word it is a position, as in "Step 4 of 6".
	senseShown
	// senseVague says that a total is not exact, or is not given.
	senseVague
	// sensePart says that a count is of only some records, or of something else.
	sensePart
	// senseChoice goes with that where it counts what was chosen.
	senseChoice
	// senseSum labels a row of totals, as senseTotal does, but no count.
	senseSum
	// senseOfRow is a word of the links that each row of a list may have.
	senseOfRow

	senseDirection = senseFirst | sensePrevious | senseNext | senseLast
)

var wordsBySense = map[sense]string{
	senseFirst: `first erste erster première premier primera primero primeira primeiro prima primo eerste första første ensimmäinen pierwsza
		první prvá első ilk pertama đầu первая первую перша πρώτη الأولى الأول ראשון पहला แรก 首 最初 先頭 처음 첫`,
	sensePrevious: `previous prev zurück vorherige vorheriger vorige précédent précédente précédents précédentes préc anterior anteriores precedente precedenti
		indietro föregående forrige edellinen edelliset poprzednia poprzedni poprzednie předchozí predchádzajúca predošlá prethodna prejšnja előző
		anterioară önceki sebelumnya trước eelmine iepriekšējā ankstesnis назад предыдущая предыдущие пред попередня предишна претходна
		προηγούμενη προηγούμενο السابق السابقة قبلی הקודם पिछला पिछली পূর্ববর্তী ก่อนหน้า 上一 前 이전`,
	senseNext: `next weiter nächste nächster nächsten vor suivant suivante suivants suivantes suiv siguiente siguientes següent próxima próximo próximos seguinte
		successiva successivo successivi prossima prossimo avanti volgende nästa neste næste næsta seuraava seuraavat następna następny następne dalej
		další ďalšia nasledujúca sljedeća sledeća naslednja következő următoarea următor următorul sonraki ileri berikutnya selanjutnya seterusnya
		tiếp sau järgmine nākamā kitas далее дальше следующая следующие след вперёд вперед наступна далі следваща следећа επόμενη επόμενο
		التالي التالية بعدی הבא अगला अगली পরবর্তী ถัดไป 下一 次 다음`,
	senseLast: `last letzte letzter dernière dernier última último ultima ultimo laatste sista siste sidste viimeinen ostatnia poslední posledná utolsó
		terakhir cuối последняя последнюю остання τελευταία الأخيرة الأخير אחרון अंतिम สุดท้าย 末 尾 最后 最後 마지막`,
	senseNext | senseAge:     `older ältere anciens antiguas antiguos antigas antigos oudere äldre eldre ældre starsze starší старые`,
	sensePrevious | senseAge: `newer neuere récents recientes recentes nieuwere nyare nyere nowsze novější`,
	senseBack:                `back retour atrás volver voltar terug tillbaka 戻る 返回 뒤로`,
	sensePage: `page pages seite seiten página páginas pàgina pagina pagine sida sidan side sivu strona strana stránka stranica oldal sayfa halaman trang
		страница страницу страницы стр сторінка σελίδα صفحة الصفحة صفحه עמוד पृष्ठ पेज หน้า 页 頁 ページ 페이지`,
	senseMore: `more mehr weitere plus davantage más més mais più altri altro altre meer fler mer flere mere lisää więcej více další viac više več több
		további multe mult fazla lebih lainnya thêm rohkem vairāk daugiau ещё еще больше ще більше още περισσότερα περισσότερων المزيد بیشتر עוד और अधिक
		เพิ่มเติม 更多 もっと さらに 더 rest remaining enemmän još banyak lagi higit zaidi mwy rhagor tuilleadh meira fleiri gehiago máis shumë çox
		више повеќе повече больш яшчэ көбірек тағы илүү მეტი მეტის ավելին ավելի أكثر مزید আরও আরো आणखी थप વધુ ਹੋਰ மேலும் మరిన్ని ಇನ್ನಷ್ಟು കൂടുതൽ තවත් ተጨማሪ`,
	senseLoad: `load fetch laden lade nachladen charger cargar carregar carica laad ladda indlæs lataa załaduj wczytaj načíst načítať učitaj betöltése
		încarcă yükle muat tải laadi загрузить завантажити зареди φόρτωση تحميل بارگذاری טען लोड โหลด 加载 加載 載入 読み込む 読込 불러오기`,
	senseShow: `show view see display anzeigen zeigen zeige ansehen voir afficher mostrar ver exibir mostra vedi visualizza toon tonen bekijk weergeven visa vis
		näytä pokaż zobacz zobrazit zobraziť prikaži mutass mutatása arată vezi göster tampilkan lihat xem näita rādīt rodyti показать смотреть показати
		покажи δείτε εμφάνιση عرض نمایش הצג देखें दिखाएं ดู แสดง 查看 显示 顯示 見る 表示 보기`,
	senseAll: `all alle alles tout tous toutes todo todos todas tudo tutti tutto alla kaikki wszystkie vše tümünü semua все всі الكل 全部 すべて 전체`,
	senseSingle: `slide image photo picture video track post article story chapter lesson question day week month year today beitrag artikel bild tag woche
		monat jahr heute frage jour semaine mois année día semana mes mês año ano hoy giorno settimana mese anno день неделя месяц год сегодня 篇 张 周 今天 記事`,
	senseOther: `filter filters option options detail details info information action actions column columns tab tabs text about description less read learn
		erfahren lesen filtres savoir lire filtros leer saber filtri фильтры читать узнать 筛选 了解`,
	senseSingle | senseStage: `step steps schritt schritte schritten étape étapes paso pasos passo etapa stap steg krok шаг 步 ステップ 단계`,
	senseStage:               `wizard checkout cart basket kasse warenkorb panier carrito carrinho carrello корзина 购物车`,
	senseAction: `add new create send export import print refresh reload reset clear close apply accept assign book call check choose compare
		connect contact disable discard email enable follow generate help hide invite join leave log login make manage mark merge move
		place proceed publish record register reject rename reply report request restore review run schedule search set share sign
		sort start stop subscribe sync toggle transfer try undo upload use void write neue neuer neues anlegen erstellen senden
		nouveau nouvelle envoyer nuevo nueva crear enviar novo nova adicionar criar nuovo nuova aggiungi nieuwe toevoegen approve pay
		buy order neu exportieren drucken ajouter exporter exportar hinzufügen zurücksetzen schließen ändern übernehmen auswählen
		créer télécharger réinitialiser añadir lägg tilføj dodaj usuń přidat добавить создать скачать экспорт печать закрыть обновить
		отправить применить оформить додати видалити зберегти προσθήκη إضافة حذف حفظ تصدير הוסף מחק שמור 添加 新增 新建 导出 下载 刷新 确定 追加 新規 登録
		ダウンロード 추가 저장 등록 lisää thêm vie tallenna poista uusi exportera spara ny eksporter gem lagre slet slett exporteren afdrukken
		imprimer imprimir esporta stampa eksportuj zapisz drukuj nowa nowy exportovat uložit smazat tisk exportálás mentés törlés
		nyomtatás új ekle kaydet sil yazdır aktar yeni tambah simpan hapus cetak ekspor lưu xóa xuất ongeza hifadhi futa chapisha
		allforio ychwanegu cadw dileu argraffu ექსპორტი დამატება შენახვა წაშლა ბეჭდვა طباعة 打印 印刷 エクスポート 내보내기 인쇄`,
	senseAction | senseHarmless: `continue get browse`,
	senseAction | senseCommit: `cancel finish submit save confirm done abbrechen fertig absenden speichern bestätigen annuler terminer valider enregistrer
		cancelar finalizar guardar salvar confirmar annulla salva conferma annuleren opslaan avbryt anuluj отмена сохранить готово 取消 提交 保存 完成 キャンセル 취소`,
	senseTask:    `review confirm verify check choose select pick preview setup configure`,
	senseOnward:  `continue earlier onward onwards further expand going`,
	senseEnglish: `the and with your showing shown results items entries records rows found search filter sort`,
	senseAction | senseOfRow: `edit delete remove destroy open select copy duplicate download change update archive bearbeiten löschen modifier supprimer
		editar eliminar excluir modifica elimina bewerken verwijderen изменить редактировать удалить 编辑 删除 編集 削除 수정 삭제`,
	senseOfRow: `view show details more anzeigen voir ver 查看 详情 詳細`,
	senseFiller: `go goto to the current pagination pager button link icon zur zu aktuelle aller à la le de d ir a para alla vai naar ga till til gå на к
		перейти текущая daha mai inn करें へ の を 一 点击 theo arrow chevron angle caret triangle keyboard navigate nav ios circle fill outline bold`,
	senseLeft:                `left backward ‹ < ← ◀ ◄ ◂ ❮ ⟨ 〈 ＜ ⟵ ⇦ ⬅`,
	senseRight:               `right forward › > → ▶ ► ▸ ❯ ⟩ 〉 ＞ ⟶ ⇨ ➡ ➔ ➜`,
	senseLeft | senseDouble:  `« ≪ 《 ⏮ ⏪ ⇤`,
	senseRight | senseDouble: `» ≫ 》 ⏭ ⏩ ⇥`,
	senseDouble:              `double chevrons angles skip`,
	senseGap:                 `… ⋯ ellipsis`,
	senseRecords: `found results result matches records record rows items item entries hits ergebnisse ergebnissen treffer einträge einträgen datensätze zeilen
		résultats éléments entrées lignes resultados registros elementos filas itens risultati elementi righe resultaten resultater träffar tulosta wyników
		výsledků záznamů találat rezultate sonuç kayıt hasil результатов результата записей записи найдено результатів نتيجة نتائج תוצאות परिणाम รายการ
		条 條 项 筆 件 건 记录 结果`,
	senseTotal:   `total totals gesamt insgesamt totale totaal totalt yhteensä razem łącznie celkem összesen toplam tổng всего всього σύνολο ทั้งหมด 共 总 全 총`,
	senseOf:      `of / von sur de di van av af z ze din dari của из із від от από من از מתוך จาก`,
	senseTo:      `- ~ to through bis à a al até tot till til do až по до έως إلى עד ถึง đến sampai 至 到 から`,
	senseOrdinal: `第`,
	senseShown: `showing show shown displaying displayed viewing viewed seen loaded first top zeige zeigt angezeigt affichage affiche de
		mostrando exibindo visualizzati toont visar показано показаны 显示 表示`,
	senseVague: `many about approximately approx around over than least ca circa etwa ungefähr über als vielen environ aproximadamente cerca oltre
		ongeveer около примерно более 约 約 约有 超过 以上 약`,
	sensePart: `checked chosen stock sold left remaining unread new deleted hidden max maximum limit per done complete completed stars
		erledigt pro par por selecionados selezionati geselecteerd выбрано 已选 选中 每 選択 선택`,
	sensePart | senseChoice: `selected ausgewählt sélectionnés seleccionados cart basket`,
	senseSum: `sum summe totales totaux summa suma sumă somme soma jumlah итого разом 合计 总计 合計 總計 計 합계 총계 المجموع الإجمالي average mean avg
		durchschnitt moyenne promedio 平均`,
}

// senses is built at its first use, so that a command that reads no page starts no later.
var senses = sync.OnceValue(func() map[string]sense {
	all := map[string]sense{}
	for s, list := range wordsBySense {
		for word := range strings.FieldsSeq(list) {
			all[word] |= s
		}
	}
	return all
})

// means says whether a word in lower case has any of some senses.
func means(word string, s sense) bool { return senses()[word]&s != 0 }
