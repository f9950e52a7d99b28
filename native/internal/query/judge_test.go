package query

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

// An expectation that starts with an exclamation mark is a refusal.
func TestQueriesAsAgentsWriteThem(t *testing.T) {
	store := new(table.Store)
	require.NoError(t, store.Put("t", tableOf(
		"Number|Price ($)|Duty|Qty|Made on|Zip|Fee|Size|Views|Street|#",
		"INV-999|$1,200.50|1.234,50 €|2|2031-03-04|01234|$1,200|900 KB|1.2K|12 Main St|1",
		"INV-1000|$99.25|10,25 €|1|2030-12-24|12345|Free|1.2 MB|950|7 Elm St|2")))
	const asText, isNumeric = "!would be ordered with 9 after 10", "!is numeric already"
	for sql, want := range map[string]string{
		// A column has other spellings than its name.
		`select price_, t.[Made on], "price ($)", "#" from t where qty = 1`: "99.25 2030-12-24 99.25 2",
		`select qty as "Made on", price_ from t order by "Made on"`:         "1 99.25/2 1200.5",
		"select 'price_', price_, nope from t":                              "!no such column: nope; t has number, price,",
		// A function's text is never equal to a number, and always greater.
		"select qty from t where strftime('%Y', made_on) = 2031":                                  "!strftime gives text",
		"select qty from t where substr(number, 5) > 999":                                         "!write number(substr(…))",
		"select qty from t where 999 < replace(number, 'INV-', '')":                               "!replace gives text",
		"select qty from t where strftime('%Y', made_on) = '2031'":                                "2",
		"select qty from t where number(substr(number, 5)) > 999":                                 "1",
		"select qty from t where cast(strftime('%m', made_on) as int) = 3":                        "2",
		"select qty from t where substr(zip, 2, 1) <> qty":                                        "2/1",
		"select qty from t where substr(made_on, 1, 7) >= '2031-01'":                              "2",
		"select qty from t where julianday('2031-03-05') - julianday(made_on) < 5":                "2",
		"select substr(made_on, 1, 4), sum(qty) from t group by 1 having sum(qty) > 1 order by 1": "2031 2",
		// Text is cut and converted.
		"select qty from t order by substr(number, 5)":                               asText,
		"select qty from t order by substr(number, 5) + 0 desc":                      "1/2",
		"select sum(cast(substr(fee, 2) as real)) from t":                            `!would read "1,200" of fee as 1`,
		"select sum(cast(substr(fee, -5, 5) as real)) from t":                        `!would read "1,200" of fee as 1`,
		"select sum(cast(views as real)) from t":                                     `!would read "1.2K" of views as 1.2`,
		"select max(cast(number as int)) from t":                                     `!would read "INV-999" of number as 0`,
		"select qty from t order by cast(street as int)":                             "1/2",
		"select sum(cast(substr(price, 2) as real)) from t":                          isNumeric,
		"select sum(replace(replace(duty, '.', ''), ',', '.')) from t":               isNumeric,
		"select sum(cast(replace(replace(price, '$', ''), ',', '') as real)) from t": "1299.75",
		// A cell is looked for in another spelling.
		"select qty from t where zip = 01234":                     `!does not equal its cell "01234"`,
		"select qty from t where zip = 12345 or zip = '01234'":    "2/1",
		"select qty from t where price in ('$99.25', '$1', '$2')": "!write a bare number",
		"select qty from t where price in (99.25, 1, 2)":          "1",
		// A compound select sorts by more than it was asked to.
		"select size from t union select size from t order by 1":                                       asText,
		"select size, rank() over (order by qty) from t union all select size, 0 from t order by 2, 1": asText,
		"select size, count(*) from t group by 1 union all select 'all', 0 order by 1":                 asText,
		"select size, qty from t union select size, qty from t order by 2":                             "1.2 MB 1/900 KB 2",
		"select size, sum(qty) from t group by 1 union all select 'all', 3 order by 2":                 "1.2 MB 1/900 KB 2/all 3",
		"select size from (select size, qty from t union select size, qty from t) order by -qty":       "900 KB/1.2 MB",
		"select qty from t order /* as text */ by size":                                                asText,
	} {
		result, err := ask(t.Context(), store, sql)
		if cause, isRefused := strings.CutPrefix(want, "!"); isRefused {
			assert.ErrorContains(t, err, cause, sql)
		} else if assert.NoError(t, err, sql) {
			var rows []string
			for _, row := range result.Rows {
				rows = append(rows, strings.Join(row, " "))
			}
			assert.Equal(t, want, strings.Join(rows, "/"), sql)
		}
	}
}
