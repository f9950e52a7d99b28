package tools

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestOnlyReadingsOfTheSameRowsAreCompared(t *testing.T) {
	list := func(a verb.Collect, address string, codes ...string) *table.Table {
		made := &table.Table{Headers: []string{"Code"}, Source: sourceOf(&a, address), OnePage: a.ThisPage}
		for _, code := range codes {
			made.Rows = append(made.Rows, []string{code})
		}
		return made
	}
	changed := func(made *table.Table, change func(*table.Table)) *table.Table {
		change(made)
		return made
	}
	const here, there = "http://depot.test/crates", "http://depot.test/crates?dock=1"
	var plain verb.Collect
	for name, c := range map[string]struct {
		args          verb.Collect
		earlier, file *table.Table
		want          string
	}{
		"nothing earlier":           {},
		"the same":                  {earlier: list(plain, here, "a", "b", "c"), want: "No changes"},
		"all rows are new":          {earlier: list(plain, here+"?page=1", "x"), want: "changes: 3 rows came, 1 row went"},
		"another list":              {earlier: list(plain, there, "a", "x", "y")},
		"another address, the same": {earlier: list(plain, there, "a", "b"), want: "changes: 1 row came"},
		"another list, by its name": {args: verb.Collect{As: "crates"}, earlier: list(plain, there, "x"), want: "changes: 3 rows came, 1 row went"},
		"other columns":             {earlier: changed(list(plain, here, "a"), func(t *table.Table) { t.Headers[0] = "Port" })},
		"an incomplete table":       {earlier: changed(list(plain, here, "a"), func(t *table.Table) { t.Incomplete = "a page failed" })},
		"a capped table":            {earlier: changed(list(plain, here, "a"), func(t *table.Table) { t.Capped = true })},
		"one page of it":            {earlier: list(verb.Collect{ThisPage: true}, here, "a", "b")},
		"the file comes first":      {earlier: list(plain, here, "a", "b", "c"), file: list(plain, "", "a", "b"), want: "changes: 1 row came"},
	} {
		got := append(changesOf(&c.args, list(c.args, here, "a", "b", "c"), c.earlier, func() *table.Table { return c.file }), "")
		require.Equal(t, c.want, got[0], name)
	}
}
