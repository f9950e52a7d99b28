package table

import (
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
)

// The limits of one table, be it collected, read from a file or the result of a query.
const (
	MaxRows    = 200_000
	MaxColumns = 500
	// MaxBytes is counted by [RowBytes].
	MaxBytes = 64 << 20
)

// The limits of a [Store].
const (
	maxTables     = 32
	maxStoreBytes = 2 * MaxBytes
	maxNameBytes  = 64
)

// RowBytes is the memory that a row takes: its text, and the headers of its slice and its strings.
func RowBytes(row []string) int {
	size := 24 + 16*len(row)
	for _, cell := range row {
		size += len(cell)
	}
	return size
}

// Store holds a client's tables by name, in any case. Its zero value is empty. It is not safe for concurrent use.
type Store struct {
	tables map[string]*stored
}

type stored struct {
	table *Table
	bytes int
	// columns is nil until they are asked for.
	columns []Column
}

// checkName refuses a name for a table that is not one word.
func checkName(name string) error {
	isOther := func(r rune) bool { return r != '_' && !isNamePart(r) }
	switch {
	case name == "" || len(name) > maxNameBytes || strings.ContainsFunc(name, isOther) || strings.IndexFunc(name, unicode.IsDigit) == 0:
		return fmt.Errorf("%s cannot name a table; use up to %d letters, digits and _, with no digit first", core.Quote(name, 40), maxNameBytes)
	case strings.HasPrefix(strings.ToLower(name), "sqlite_"):
		return fmt.Errorf("%s cannot name a table, since SQLite keeps names that start so for itself", core.Quote(name, 40))
	}
	return nil
}

// Names lists the tables, in lower case and sorted.
func (s *Store) Names() []string { return slices.Sorted(maps.Keys(s.tables)) }

// Get returns the table of a name, or nil.
func (s *Store) Get(name string) *Table {
	if kept := s.tables[strings.ToLower(name)]; kept != nil {
		return kept.table
	}
	return nil
}

// Columns is [Table.Columns] for a table that the store has, worked out only once.
func (s *Store) Columns(name string) []Column {
	kept := s.tables[strings.ToLower(name)]
	if kept.columns == nil {
		kept.columns = kept.table.Columns()
	}
	return kept.columns
}

// CheckRoom says why Put would refuse any table under a name.
func (s *Store) CheckRoom(name string) error {
	if len(s.tables) >= maxTables && s.Get(name) == nil {
		return fmt.Errorf("there are %d tables already, which is the limit; use the name of one that you no longer need, such as %s", maxTables, s.largest())
	}
	return checkName(name)
}

// Put keeps a table in place of any other of that name. If it refuses, nothing has changed.
func (s *Store) Put(name string, t *Table) error {
	if err := s.CheckRoom(name); err != nil {
		return err
	}
	name = strings.ToLower(name)
	size, others := 0, 0
	for _, row := range t.Rows {
		size += RowBytes(row)
	}
	for other, kept := range s.tables {
		if other != name {
			others += kept.bytes
		}
	}
	switch {
	case len(t.Headers) > MaxColumns:
		return fmt.Errorf("the list has %d columns, and the limit is %d", len(t.Headers), MaxColumns)
	case size+others > maxStoreBytes && others > 0:
		return fmt.Errorf("the tables would take more than the limit of %d MB; use the name of one that you no longer need, such as %s", maxStoreBytes>>20, s.largest())
	case size > maxStoreBytes:
		return fmt.Errorf("the list takes more than the limit of %d MB", maxStoreBytes>>20)
	}
	if s.tables == nil {
		s.tables = map[string]*stored{}
	}
	s.tables[name] = &stored{table: t, bytes: size}
	return nil
}

func (s *Store) largest() string {
	return slices.MaxFunc(s.Names(), func(a, b string) int { return s.tables[a].bytes - s.tables[b].bytes })
}
