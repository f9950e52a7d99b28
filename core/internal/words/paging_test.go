package words

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestStatedTotal(t *testing.T) {
	for text, total := range map[string]int{
		"Showing 1 to 20 of 1,300 entries": 1300, "21–40 of 130": 130, "21-40 von 1.300": 1300, "130件中 1-20件": 130, "20 of 130": 130, "20/130": 130,
		"Total found: 130": 130, "130 résultats": 130, "共 130 条": 130, "Showing 1 to 20 of 57 entries (filtered from 900)": 57,
		"1–20 of 20": 0, "1–10 of 130": 0, "Page 20 of 130": 0, "Total 4,812.00": 0, "Total 4,812": 0, "$130 items": 0, "12 results": 0,
		"50 rows per page": 0, "130 items selected": 0, "Founded in 1990": 0, "": 0,
		"1-20 March 2031": 0, "March 1–20, 2031": 0, "1 - 20 de marzo de 2031": 0, "As of 2031-03-22": 0, "Updated 20/11/2031": 0, "Show 20 / 50 / 100": 0,
		"Step 20 of 26": 0, "Question 20/26": 0, "Schritt: 20 von 26": 0, "20 of 26 completed": 0, "Showing 20 of 130": 130, "Orders (20 of 130)": 130,
		"(1-20/130)": 130, "1–20 of 130 orders in March 2031": 130, "2031-03-22: 1-20 of 130": 130,
	} {
		assert.Equal(t, total, StatedTotal(text, 20), text)
	}
}

func TestLeadsToMore(t *testing.T) {
	for label, leads := range map[string]bool{
		"Next": true, "Next page »": true, "›": true, "Load more (90)": true, "Nächste Seite": true, "下一页": true,
		"Next step": false, "Previous": false, "More": false, "Next-day delivery": false, "": false,
	} {
		assert.Equal(t, leads, LeadsToMore(label), label)
	}
}
