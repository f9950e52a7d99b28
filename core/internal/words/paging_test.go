package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestTheRangeAndTheTotalOfAText(t *testing.T) {
	ranged := func(from, total int) ListCounts {
		return ListCounts{From: from, To: from + 19, Total: total, Basis: ByRange}
	}
	counted := func(basis Basis, total int) ListCounts { return ListCounts{Total: total, Basis: basis} }
	for want, texts := range map[ListCounts][]string{
		ranged(1, 1300): {
			"Showing 1 to 20 of 1,300 entries", "1-20 von 1.300", "1 à 20 sur 1 300", "1–20 sur 1\u202f300 éléments", "1–20 of 1’300", "(1-20/1300)",
			"1300件中 1-20件", "1,300 件中 1 から 20 まで表示", "显示第 1 至 20 项结果，共 1,300 项", "Записи с 1 до 20 из 1 300 записей", "١–٢٠ من ١٬٣٠٠", "१-२० / १३००",
			"Showing 1 to 20 of 1,300 entries (filtered from 9,000 total entries)", "Displaying users 1 - 20 of 1300 in total", "1 hadi 20 kati ya 1300",
			"1–20 of 1,300 orders in March 2031", "2031-03-22: 1-20 of 1300", "Rows per page: 20 1–20 of 1300", "1-20 of 1300 · 3 selected",
		},
		ranged(21, 130000): {"21–40 of 1,30,000"},
		{From: 1, To: 10, Total: 130, Basis: ByRange}:                     {"1–10 of 130"},
		{From: 1, To: 20, Total: 500, Basis: ByRange, Page: 1, Pages: 25}: {"1 to 20 of 500 Page 1 of 25"},
		{From: 21, To: 40}:                             {"Showing 21–40"},
		{From: 1, To: 20, IsOpen: true}:                {"1–20 of many", "Rows per page: 25 1–20 of many"},
		{From: 1, To: 20, IsOpen: true, Roughly: 1200}: {"1–20 of about 1,200", "1–20 of more than 1200", "1-20 of 1200+"},
		{IsOpen: true, Roughly: 1000}:                  {"1000+ results", "About 1,000 results (0.42 seconds)", "约 1000 条"},
		counted(ByRange, 130):                          {"Showing 20 of 130", "Orders (20 of 130)", "You've viewed 20 out of 130 products", "20 of 130 invoices"},
		counted(ByRecordsWord, 130):                    {"Total found: 130", "130 résultats", "共 130 条", "Total 130 items", "130 matching results", "全130件", "총 130건"},
		counted(ByRecordsWord, 0):                      {"0 results"},
		counted(ByRecordsWord, 20):                     {"Showing all 20 results"},
		counted(ByTotalWord, 130):                      {"Total: 130", "130 total", "Total 130"},
		counted(ByBrackets, 87):                        {"List (87)", "Open invoices (87)"},
		{Total: 120, Basis: ByNoun, Noun: "invoices"}:  {"120 invoices", "Invoices: 120", "Total invoices: 120"},
		{Page: 2, Pages: 7}:                            {"Page 2 of 7", "Seite 2 von 7", "Page " + FieldValue + "2 of 7", "第 2 页 共 7 页", "2 / 7 ページ", "Page: 2/7"},
		{Page: 20, Pages: 130}:                         {"Page 20 of 130", "0 of 68 row(s) selected. Rows per page " + FieldValue + "10 Page 20 of 130"},
		{Page: 2}:                                      {"Page 2"},
		{Part: 20, Whole: 130}:                         {"20/130", "(20 of 130)"},
		{}: {
			"", "Total 4,812.00", "Total: $130", "Total 130 €", "$130 items", "50 rows per page", "20 / page", "130 items selected", "Founded in 1990",
			"1-20 March 2031", "March 1–20, 2031", "1 - 20 de marzo de 2031", "As of 2031-03-22", "Updated 20/11/2031", "Show 20 / 50 / 100", "30 days",
			"Step 20 of 26", "Question 20/26", "Schritt: 20 von 26", "20 of 26 completed", "20 of 130 rows selected", "Showing 20 results",
			"Show " + FieldValue + "50 entries", "40 items in stock", "90 remaining", "Ages 10-29", "Go to page " + FieldValue + "3", "Total 130 kg", "100%", "1000+ customers",
		},
	} {
		for _, text := range texts {
			assert.Equal(t, want, ReadCounts(text, 20), text)
		}
	}
	assert.Equal(t, ListCounts{Omitted: 90}, ReadCounts("90 more results", 20))
	assert.Equal(t, counted(ByRange, 0), ReadCounts("Showing 0 to 0 of 0 entries", 0))
}

func TestWhereALabelLeads(t *testing.T) {
	for want, labels := range map[StepLabel][]string{
		{Step: ToNext}:                    {"Next", "Next »", "Suivant", "Weiter", "Seuraava", "次へ", "다음", "التالي", "Вперёд →", "ถัดไป"},
		{Step: ToNext, IsExplicit: true}:  {"Next page »", "Go to next page", "Nächste Seite", "下一页", "次のページ", "next 50", "← Older posts", "Next results"},
		{Step: ToPrevious}:                {"‹ Prev", "Zurück", "前へ"},
		{Step: ToPrevious, IsVague: true}: {"Back"},
		{Step: ToFirst, IsExplicit: true}: {"First page", "首页"},
		{Step: ToLast}:                    {"Last »"},
		{Step: ToNumber, Number: 12}:      {"12", "[12]", "١٢", "12 (current)"},
		{Step: ToGap}:                     {"…", "...", "•••", "Next 5 Pages"},
		{Step: ToRight}:                   {"›", ">", "→", "right", "chevron_right"},
		{Step: ToRight, IsDouble: true}:   {"»", ">>", ">|"},
		{Step: ToMore, IsExplicit: true}:  {"Load more", "Load 20 more", "Load more (90)", "Load more invoices", "Mehr laden", "加载更多", "Show 20 more", "Show more results", "Load older", "Weitere Artikel laden"},
		{Step: ToMore}:                    {"Show more", "Näytä lisää", "Показать ещё", "もっと見る", "더보기", "More results"},
		{Step: ToMore, IsVague: true}:     {"More", "More…", "More invoices"},
		{Step: ToAll}:                     {"Show all", "View all 130 invoices", "Alle anzeigen"},
		{Step: ToOther}:                   {"Next step", "Next month", "Next post", "Show more filters", "More actions", "Read more", "Go to slide 2", "下一步", "Next-day delivery"},
		{}:                                {"", "Continue", "Next invoice", "Next: Payment", "10 / page", "Show 50", "Select all", "Export", "+3", "Last 30 orders", "First name", "Page"},
	} {
		for _, label := range labels {
			assert.Equal(t, want, ReadStep(label), label)
		}
	}
	for hint, want := range map[string]StepLabel{
		"pager-btn chevron-right": {Step: ToRight}, "angle-double-left": {Step: ToLeft, IsDouble: true}, "last_page": {Step: ToLast, IsExplicit: true},
		"step-forward": {Step: ToRight, IsDouble: true}, "navigate_before": {Step: ToLeft}, "chevron-down": {}, "more_vert": {}, "trash": {},
	} {
		assert.Equal(t, want, ReadIcon(hint), hint)
	}
}

func TestHowALinkMovesFromItsPage(t *testing.T) {
	for _, c := range []struct {
		page, link string
		want       Move
	}{
		{"/shop", "", Move{}},
		{"/shop", "#top", Move{}},
		{"/shop?a=1&page=5", "?page=5&a=1", Move{Relation: SameAddress}},
		{"/shop", "?page=2", Move{OtherPage, -1, 2, true}},
		{"/shop?q=rye", "/shop?q=rye&user_page=2", Move{OtherPage, -1, 2, true}},
		{"/shop?page=2", "?page=3&sort=name", Move{OtherPage, 2, 3, false}},
		{"/shop?page=2", "/shop", Move{OtherPage, 2, -1, true}},
		{"/shop/", "/shop/page/2/", Move{OtherPage, -1, 2, true}},
		{"/shop/page-2.html", "page-3.html", Move{OtherPage, 2, 3, true}},
		{"/", "/page/2", Move{OtherPage, -1, 2, true}},
		{"/shop", "/shop/2", Move{OtherNumber, -1, 2, true}},
		{"/#/shop?page=1", "#/shop?page=2", Move{OtherPage, 1, 2, true}},
		{"/shop", "?offset=20", Move{OtherOffset, -1, 20, true}},
		{"/shop", "?after=abc", Move{OtherCursor, -1, -1, true}},
		{"/shop", "?per_page=50", Move{OtherQuery, -1, 50, true}},
		{"/invoices/41", "42", Move{OtherNumber, 41, 42, true}},
		{"/invoices", "/invoices/42", Move{Elsewhere, -1, 42, true}},
		{"/invoice?id=41", "?id=42", Move{Elsewhere, 41, 42, true}},
		{"/setup/step/1", "/setup/step/2", Move{Elsewhere, -1, -1, true}},
		{"/blog/rye", "/blog/spelt?page=2", Move{Elsewhere, -1, -1, false}},
		{"/shop", "https://other.test/shop?page=2", Move{Relation: Elsewhere}},
	} {
		assert.Equal(t, c.want, MoveOf("http://shop.test"+c.page, "", c.link), c.page+" "+c.link)
	}
	assert.Equal(t, Move{OtherPage, -1, 2, true}, MoveOf("http://shop.test/a/list", "http://shop.test/", "a/list?page=2"))
}
