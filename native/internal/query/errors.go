package query

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"github.com/tabdelta/tabdelta/core"
)

const (
	maxMessageChars = 240
	maxListedChars  = 500
)

var errNoColumn = errors.New("no such column")

// explain words an error of SQLite's, and says what to do about it.
func (db *database) explain(err error, sql string) error {
	message := strings.TrimPrefix(strings.TrimPrefix(err.Error(), "sqlite3: "), "SQL logic error: ")
	told := core.Escape(message, maxMessageChars)
	switch {
	case errors.Is(err, sqlite3.AUTH), strings.Contains(message, "may not be modified"), message == "not authorized":
		return errNoSelect
	case errors.Is(err, sqlite3.TOOBIG):
		return fmt.Errorf("a value or a row is larger than the limit of %d MB", maxValueBytes>>20)
	case strings.HasPrefix(message, "no such table") && len(db.sources) == 0:
		return fmt.Errorf("%s; there are no tables yet, so collect a list first", told)
	case strings.HasPrefix(message, "no such table"):
		var names []string
		for _, s := range db.sources {
			names = append(names, db.spell(s.name))
		}
		return fmt.Errorf("%s; the tables are %s", told, listed(names))
	case strings.HasPrefix(message, errNoColumn.Error()):
		return fmt.Errorf("%w%s%s", errNoColumn, strings.TrimPrefix(told, errNoColumn.Error()), db.listColumns(sql))
	case strings.Contains(message, "syntax error"), strings.HasPrefix(message, "unrecognized token"), message == "incomplete input":
		return fmt.Errorf("bad SQL: %s%s", told, db.quotingAdvice(sql))
	}
	return errors.New(told)
}

// namedSources returns the tables whose names the query has, bare or in quotes.
func (db *database) namedSources(sql string) []*source {
	words := tokensOf(sql)
	return slices.DeleteFunc(slices.Clone(db.sources), func(s *source) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return unquoted(word) == s.name })
	})
}

func (db *database) listColumns(sql string) (text string) {
	for _, s := range db.namedSources(sql) {
		var names []string
		for _, c := range s.columns {
			names = append(names, db.spell(c.Name))
		}
		if len(names) == 0 {
			names = []string{"no columns"}
		}
		text += "; " + s.name + " has " + listed(names)
	}
	return text
}

func (db *database) quotingAdvice(sql string) string {
	words := tokensOf(sql)
	var quoted []string
	for _, s := range db.namedSources(sql) {
		names := []string{s.name}
		for _, c := range s.columns {
			names = append(names, c.Name)
		}
		for _, name := range names {
			if slices.Contains(words, name) && db.spell(name) != name && !slices.Contains(quoted, db.spell(name)) {
				quoted = append(quoted, db.spell(name))
			}
		}
	}
	if len(quoted) == 0 {
		return ""
	}
	return "; a name that is a keyword or starts with a digit needs brackets: " + listed(quoted)
}

// spell writes a name as a query must. Brackets, unlike double quotes, need no escape within a step.
func (db *database) spell(name string) string {
	probe, _, err := db.conn.Prepare(fmt.Sprintf("select x.%s, %[1]s from (select 1 as [%[1]s]) as x", name))
	if err != nil {
		return "[" + name + "]"
	}
	_ = probe.Close() // It never ran.
	return name
}

func listed(names []string) string { return core.Escape(strings.Join(names, ", "), maxListedChars) }
