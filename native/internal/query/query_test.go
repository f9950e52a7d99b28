package query

import (
	"context"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

func tableOf(lines ...string) *table.Table {
	t := &table.Table{Headers: strings.Split(lines[0], "|")}
	for _, line := range lines[1:] {
		t.Rows = append(t.Rows, strings.Split(line, "|"))
	}
	return t
}

func shop(t *testing.T) *table.Store {
	store := new(table.Store)
	for name, list := range map[string]*table.Table{
		"t": tableOf(
			"Id|Who|Total|Qty|Price|Size|Code|Due|Day|Ref",
			"1001|Éva|$1,200.50|2|1,200|900 KB|007|Mar 4, 2031|2031-03-04|#999",
			"1002|Ben|$99.25|1|13,400|1.2 MB|012|Dec 24, 2030 1:05 PM|2030-12-24|#1001",
			"1003|Ben|$10,000.00|4|2,500|10 KB|120|Jan 9, 2031|2031-01-09|#12",
			"1004|'); drop table t; --|—|3|1,000|5 KB|300||2031-02-01|#5"),
		"people": tableOf("Who|Town|Fee|Paid", "Ben|Bern|$1,200.50|0.10", "Éva|Graz|Free|0.20", "Cy|Ulm|$5.00|-0.30"),
		"order":  tableOf("From|Group|2024|1st|Current date", "a|b|5|x|y"),
		"none":   tableOf("Total"),
	} {
		require.NoError(t, store.Put(name, list))
	}
	return store
}

func ask(ctx context.Context, store *table.Store, sql string) (Result, error) {
	return Run(ctx, store, sql, table.MaxRows, func(text string) string { return strings.ReplaceAll(text, "hunter2", "{{PW}}") })
}

func TestAnswers(t *testing.T) {
	store := shop(t)
	for sql, want := range map[string]string{
		"select sum(total), avg(qty), count(total), sum(total * qty) from t":             "11299.75 2.5 3 42500.25",
		"select id, total, code, typeof(id), typeof(code) from t limit 1;  -- the first": "1001 1200.5 007 integer text",
		"select who from t where total is null":                                          "'); drop table t; --",
		"select total / 16 from t where id = '1003'":                                     "625",
		"select id from t where total > '100' order by total desc":                       "1003/1001",
		"select id from t where who like 'éV%' and lower(who) = 'éva'":                   "1001",
		"select sum(paid), sum(paid) = 0, total(paid) from people":                       "0 1 0",
		"select 1000.10 - 1000, 0.1 + 0.2, 1 / 3.0, 1e-12, 1e999, x'00ff', null":         "0.1 0.3 0.333333333333333 1e-12 Inf 00ff ",
		"select sum(qty) over (order by id rows 1 preceding) from t":                     "2/3/5/7",
		"select sum(total), count(*) from none":                                          " 0",
		`select 'a_%' like 'A!_!%' escape '!', 'ab%' like 'a!_%' escape '!', 'a.c' like '_.%', 'abc' like 'a.c', 'a1' regexp '\d$', upper('é'), lower('') is null`: "1 0 1 0 1 É 0",
		"select lower(null) is null, null like 'a' is null":                          "1 1",
		"select count(*) from t":                                                     "4",
		"select town, sum(qty) from t join people using (who) group by 1 order by 2": "Graz 2/Bern 5",
		"select count(*) from t natural join people":                                 "3",
		"select sum(value) from json_each('[1,2]')":                                  "3",
		"select [from], [group], sum([2024]), `1st`, 02024 from [order]":             "a b 5 x 2024",
		// Text is converted on purpose.
		"select sum(number(price)), sum(number(price, ',')) from t":               "18100 18.1",
		"select sum(cast(replace(price, ',', '') as real)) from t":                "18100",
		"select sum(replace(price, ',', '') * qty) from t":                        "28800",
		"select sum(cast(code as integer)) from t":                                "439",
		"select unit(size), sum(number(size)) from t group by 1":                  "KB 915/MB 1.2",
		"select sum(number(fee)) from people where fee <> 'Free'":                 "1205.5",
		"select isodate(due) from t where due <> '' order by 1 limit 2":           "2030-12-24 13:05:00/2031-01-09",
		"select max(size || '') from t":                                           "900 KB",
		"select sum(case when price = '1,200' then qty else 0 end) from t":        "2",
		"select sum(size like '%KB'), sum(length(code)), sum(who = 'Ben') from t": "3 12 2",
		// Text is used as text.
		"select code from t order by code desc limit 1":                                                      "300",
		"select max(day), min(who) < 'B' from t where day between '2031-01-01' and '2031-02-28'":             "2031-02-01 1",
		"select size, count(*) from t group by size order by 2, min(id) limit 1":                             "900 KB 1",
		"select price, qty + 1 from t order by qty limit 1":                                                  "13,400 2",
		"select count(distinct price), count(*) + 1 from t where size in ('5 KB', '10 KB', 'x')":             "2 3",
		"select price, max(qty) * 2 from t":                                                                  "2,500 8",
		"select size, rank() over (order by qty desc) + 0, sum(qty) over () from t order by 2 limit 1":       "10 KB 1 10",
		"with a as materialized (select price as qty, qty as price from t) select sum(price) from a":         "10",
		"select sum(n) from (select price, qty as n from t union all select size, id from t)":                "4020",
		"select coalesce(price, size), qty * 2 from t where qty > (select avg(qty) from t) order by id":      "2,500 8/1,000 6",
		"select who, (select sum(qty) from t where t.who = p.who) * 2 from people p order by 2 desc limit 1": "Ben 10",
	} {
		result, err := ask(t.Context(), store, sql)
		if !assert.NoError(t, err, sql) {
			continue
		}
		var rows []string
		for _, row := range result.Rows {
			rows = append(rows, strings.Join(row, " "))
		}
		assert.Equal(t, want, strings.Join(rows, "/"), sql)
		assert.Empty(t, result.Notes, sql)
	}
}

// Each query computes with X and only carries Y along, so it must be refused just if X is the text.
func TestOnlyTheTextThatIsComputedWithIsRefused(t *testing.T) {
	store := shop(t)
	for _, shape := range []string{
		"select Y, sum(X) from t", "select avg(t.X), count(Y) from t", "select total(distinct X), group_concat(Y) from t", "select Y, sum(X * id) from t",
		"select Y, -X from t", "select upper(Y), round(X) from t", "select printf('%.2f', X), Y from t", "select Y from t where Y <> '5' and id * X > 5",
		"select sum(coalesce(X, 0)), coalesce(Y, 0) from t", "select sum(case when Y is not null then X else 0 end) from t", "select sum(iif(Y is null, 0, X)) from t",
		"select sum(nullif(X, 0)), nullif(Y, 0) from t", "select Y, sum(X) from t group by Y order by 2", "select Y from t group by who having sum(X) > 1",
		"select sum(X) over (partition by Y) from t", "select lag(Y) over w, id - lag(X) over w from t window w as (order by id)",
		"select first_value(Y) over (order by id), 2 * last_value(X) over (order by id) from t", "select sum(X) filter (where Y is not null) from t",
		"select b, sum(a) from (select X as a, Y as b from t order by id desc limit 2)", "select sum(a) from (select distinct Y, X as a from t)",
		"with c(a, b) as materialized (select X, Y from t) select sum(c.a), d.b from c, c d where c.b = d.b", "select (select Y from t), (select X from t) + 1",
		"select b, sum(a) from (select X as a, Y as b from t union all select id, Y from t)", "select sum(a) from (select id as a, Y from t union select X, Y from t)",
		"select sum(a) from (select X as a, Y from t except select id, Y from t)", "select Y, sum(X) from people left join t using (who)",
		"select Y, sum(X) from t full join people using (who)", "select sum(X) from t where Y in (select Y from t where id > 1)",
		"select Y from t a where exists (select 1 from t b where b.Y = a.Y and b.X + 1)",
		"with recursive r(a, b, c, n) as (select 1, X, Y, 0 from t union all select b, a, c, n + 1 from r where n < 2) select c, sum(a) from r",
	} {
		_, err := ask(t.Context(), store, strings.NewReplacer("X", "price", "Y", "total").Replace(shape))
		assert.ErrorContains(t, err, `price is text, since "1,200" can be read in two ways, so it cannot be summed or computed with; on purpose, number(price)`, shape)
		_, err = ask(t.Context(), store, strings.NewReplacer("X", "total", "Y", "price").Replace(shape))
		assert.NoError(t, err, shape)
	}
}

func TestRefusals(t *testing.T) {
	store := shop(t)
	for want, queries := range map[string][]string{
		`"007" has a leading zero`:                      {"select sum(code) from t", "select id from t where code > 100"},
		`"900 KB" and "1.2 MB" have different units`:    {"select avg(size) from t"},
		`"Free" is no number`:                           {"select sum(fee) from people"},
		"cannot be compared with a number":              {"select id from t where price > 100", "select id from t where price between 1 and 5", "select id from t where qty < price", "select id from t where price = 1200", "select id from t where day > 2030"},
		"would be ordered with 9 after 10":              {"select max(price) from t", "select min(size, size) from t", "select id from t order by size", "select * from t order by price desc limit 1", "select size from t group by 1 order by 1", "select rank() over (order by size) from t", "select id from t where price > '2'", "select fee from people order by 1"},
		`SQLite would read "1,200" of price as 1`:       {"select sum(cast(price as real)) from t"},
		`SQLite would read "1,200.50" of fee as 1`:      {"select sum(cast(replace(fee, '$', '') as real)) from people", "select 2 * ltrim(fee, '$') from people"},
		`sum met the text "1,200.50"`:                   {"select sum(substr(fee, instr(fee, '$') + 1)) from people"},
		`number cannot read "Free"`:                     {"select sum(number(fee)) from people"},
		`due has "Mar 4, 2031", but SQLite orders`:      {"select max(due) from t", "select id from t where due < date('now')", "select id from t where due > '2031-01-01'", "select strftime('%Y', due) from t"},
		"needs 'dmy' or 'mdy'":                          {"select isodate('3/4/2031')"},
		`total is numeric, so the text "$99.25" fits`:   {"select id from t where total = '$99.25'", "select id from t where total > '$99.25'"},
		"its blank cells are NULL":                      {"select id from t where total = ''"},
		"no unit or separator to match":                 {"select id from t where total like '$1%'"},
		"write [2024] for the column":                   {"select sum(2024) from [order]"},
		"write [current_date] for the column":           {"select current_date from [order]"},
		"needs brackets: [order]":                       {"select * from order"},
		"[group]":                                       {"select group from [order]"},
		"[1st]":                                         {"select 1st from [order]"},
		`bad SQL: near "selec": syntax error`:           {"selec 1"},
		"no such column: tonw; people has who, town, f": {"select tonw from people"},
		"string literal in single-quotes":               {`select id from t where who = "Ben"`},
		"the tables are none, [order], people, t":       {"select * from invoices"},
		"no such function: nope":                        {"select nope(1)"},
		"has a parameter":                               {"select id from t where total > $100"},
		"more after its semicolon":                      {"select 1; select 2", "select 1; delete from t"},
		"limit of 200000 rows":                          {"with recursive n(i) as (select 1 union all select i + 1 from n) select i from n"},
		"limit of 4 MB":                                 {"select zeroblob(5000000) || 'x'"},
		"limit of 64 MB":                                {"with recursive n(i) as (select 1 union all select i + 1 from n) select zeroblob(1000000) from n"},
		"limit of 128 MB":                               {"with recursive n(i) as (select 1 union all select i + 1 from n) select zeroblob(1000000) || i from n order by 1"},
		"the limit is 100000":                           {"select 1" + strings.Repeat(" ", maxSQLBytes)},
		"limit of 5000 bytes":                           {"select 'a' like hex(zeroblob(3000))"},
		"missing closing":                               {"select 'a' regexp '('"},
		"NUL":                                           {"select 1\x00 where 0"},
		`"{{PW}}"`:                                      {"select number('hunter' || 2)"},
	} {
		for _, sql := range queries {
			_, err := ask(t.Context(), store, sql)
			assert.ErrorContains(t, err, want, "%.200s", sql)
		}
	}
	_, err := ask(t.Context(), new(table.Store), "select * from t")
	assert.ErrorContains(t, err, "collect a list first")
}

func TestAQueryChangesNothingAndReachesNoFile(t *testing.T) {
	store, folder := shop(t), t.TempDir()
	file := filepath.Join(folder, "copy.db")
	for _, sql := range []string{
		"", "-- nothing", "attach '" + file + "' as other", "vacuum", "vacuum into '" + file + "'", "delete from t", "with x as (select 1) delete from t returning id",
		"update t set qty = 0", "insert into t default values", "create temp table u (a)", "drop table t", "begin", "analyze", "reindex", "explain select 1",
		"pragma temp_store = file", "pragma table_info(t)", "select * from pragma_database_list", "update sqlite_schema set sql = ''",
	} {
		_, err := ask(t.Context(), store, sql)
		assert.ErrorIs(t, err, errNoSelect, sql)
	}
	for _, function := range []string{"load_extension", "readfile", "writefile"} {
		_, err := ask(t.Context(), store, "select "+function+"('"+file+"')")
		assert.ErrorContains(t, err, "no such function")
	}
	files, err := os.ReadDir(folder)
	require.NoError(t, err)
	assert.Empty(t, files)
}

func TestAQueryEndsWithItsContext(t *testing.T) {
	ctx, cancel := context.WithTimeoutCause(t.Context(), 50*time.Millisecond, errTimeLimit)
	defer cancel()
	_, err := ask(ctx, shop(t), "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n")
	assert.ErrorIs(t, err, errTimeLimit)
}

func TestAnAnswerSaysWhatItRestsOn(t *testing.T) {
	store := shop(t)
	cut, capped := tableOf("Who", "Ben"), tableOf("Views", "950", "1200")
	cut.Incomplete, capped.Capped = "page 4 failed", true
	require.NoError(t, store.Put("cut", cut))
	require.NoError(t, store.Put("top", capped))
	for sql, want := range map[string]string{
		"select count(*) from cut":                              "table cut may lack rows: page 4 failed",
		"select id from t where who not in (select * from cut)": "table cut may lack rows: page 4 failed",
		"select 'cut' from t":                                   "",
		"select sum(views) from top":                            `table top has only the first 2 rows, because of max_rows`,
		"select max(ref) from t":                                `ref is text, such as "#999", and was ordered as text, with 9 after 10`,
	} {
		result, err := ask(t.Context(), store, sql)
		require.NoError(t, err, sql)
		assert.Equal(t, want, result.Incomplete+strings.Join(result.Notes, "; "), sql)
	}
}

func TestText(t *testing.T) {
	text := func(sql string) string {
		result, err := Run(t.Context(), shop(t), sql, ShownRows, strings.Clone)
		require.NoError(t, err)
		return result.Text()
	}
	assert.Equal(t, "rows: 1\n| a | b | c\n| \"x|y\" |  | error:\\nno", text("select 'x|y' a, null b, 'error:' || char(10) || 'no' c"))
	assert.Equal(t, "rows: 0", text("select * from none"))
	const counting = "with recursive n(i) as (select 1 union all select i + 1 from n limit 500) "
	assert.Regexp(t, `(?s)^rows: 500; only the first 100 are shown; --to FILE saves all\n\| i\n\| 1\n.*\| 100$`, text(counting+"select i from n"))
	wide := text(counting + "select hex(zeroblob(500)) from n")
	assert.Regexp(t, `^rows: 500; only the first \d\d are shown and long cells are cut; `, wide)
	assert.Less(t, len(wide), shownChars+100)
}

func TestDates(t *testing.T) {
	for cell, want := range map[string]string{
		"4/3/31": "2031-03-04", "04.03.2031, 09:30": "2031-03-04 09:30:00", "2031/3/4": "2031-03-04", "Tue, Mar 4th, 2031": "2031-03-04", "4 Sept. 2031": "2031-09-04",
		"04-MAR-31": "2031-03-04", "March 4, 2031 at 12:05:09 a.m.": "2031-03-04 00:05:09", "Tuesday 4 March 2031": "2031-03-04",
	} {
		date, _ := toISO(cell, "dmy")
		assert.Equal(t, want, date, cell)
		assert.True(t, isOtherDate(cell), cell)
	}
	date, _ := toISO("4/3/31", "mdy")
	assert.Equal(t, "2031-04-03", date)
	for _, cell := range []string{"31/2/2031", "4. März 2031"} {
		_, ok := toISO(cell, "dmy")
		assert.False(t, ok, cell)
		assert.True(t, isOtherDate(cell), cell)
	}
	for _, cell := range []string{"1.2.3", "1.2.10", "Lamp 10 12", "555-12-3456", "Ana", "INV-2031-0004"} {
		assert.False(t, isOtherDate(cell), cell)
	}
}
