package table

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

// tableOf takes rows between slashes, the headers first.
func tableOf(text string) *Table {
	var rows [][]string
	for row := range strings.SplitSeq(text, "/") {
		rows = append(rows, strings.Split(row, ","))
	}
	return &Table{Headers: rows[0], Rows: rows[1:]}
}

func TestDiffLines(t *testing.T) {
	long := strings.Repeat("very ", 20)
	for _, c := range []struct{ name, old, fresh, want string }{
		{"equal", "a,b/1,x/1,x", "a,b/1,x/1,x", "No changes"},
		{"a sort arrow and moved columns", "A ▲,b/1,x", "b,A/x,1", "No changes"},
		{"by key", "id,n,s/A,1,x/B,2,x/C,3,x", "id,n,s/D,4,x/A,1,x/C,9,y",
			"changes: 1 row came, 1 row went, 1 row changed\ncame: D | 4 | x\nwent: B | 2 | x\n" + `changed: C: n "9" (was "3"), s "y" (was "x")`},
		{"by likeness", "who,day,n/Ana,Mo,1/Ana,Tu,1/Ben,Mo,1", "who,day,n/Ana,Mo,1/Ana,Tu,5/Cy,We,1",
			"changes: 1 row came, 1 row went, 1 row changed\ncame: Cy | We | 1\nwent: Ben | Mo | 1\n" + `changed: Ana | Tu: n "5" (was "1")`},
		{"the first of two equal rows goes", "a/x/y/x", "a/y/x", "changes: 1 row went\nwent: x"},
		{"an equal row comes first", "a/y/x", "a/x/y/x", "changes: 1 row came\ncame: x"},
		{"order alone", "a/x/y", "a/y/x", "changes: the rows are in another order"},
		{"columns", "a,b/1,x", "a,c/1,y", "changes: column c came, column b went"},
		{"no column in common", "a/1", "b/1", "changes: 1 row came, 1 row went, column b came, column a went\ncame: 1\nwent: 1"},
		{"emptied", "a/1", "", "changes: 1 row went\nwent: 1"},
		{"row numbers are no key", "#,who,n/1,Ana,5/2,Ben,6", "#,who,n/1,Cy,7/2,Ana,5/3,Ben,6", "changes: 1 row came\ncame: 1 | Cy | 7"},
		{"ids that count from 1 are one", "id,who/1,Ana/2,Ben", "id,who/1,Ana/2,Bo", "changes: 1 row changed\n" + `changed: 2: who "Bo" (was "Ben")`},
		{"ranks change hands", "#,who/1,Ana/2,Ben", "#,who/1,Ben/2,Ana", "changes: the rows are in another order"},
		{"the end of a long cell", "id,n/A," + long + "old", "id,n/A," + long + "new", "changes: 1 row changed\n" + `changed: A: n "…y very new" (was "…y very old")`},
	} {
		assert.Equal(t, c.want, strings.Join(Compare(tableOf(c.old), tableOf(c.fresh)).Lines(), "\n"), c.name)
	}
}

// Pairing every row with every other would take minutes here.
func TestDiffOfManyRowsIsShort(t *testing.T) {
	for _, hasKey := range []bool{true, false} {
		old, fresh := tableOf("state,name,seen,note"), tableOf("state,name,seen,note")
		for i := range 100_000 {
			row := []string{"open", fmt.Sprint("Customer ", i), "Monday", "The crate was opened at the dock and sealed again"}
			if !hasKey {
				row[1] = fmt.Sprint("Customer ", i/2)
			}
			changed := slices.Clone(row)
			changed[2] = "Tuesday"
			old.Rows, fresh.Rows = append(old.Rows, row), append(fresh.Rows, changed)
		}
		old.Rows, fresh.Rows = old.Rows[10:], fresh.Rows[:99_980]
		text := strings.Join(Compare(old, fresh).Lines(), "\n")
		assert.Regexp(t, `^changes: 10 rows came, 20 rows went, 99970 rows changed; \d of these rows follow\n`, text)
		assert.Less(t, len(text), 500, text)
	}
}
