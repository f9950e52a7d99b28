package query

import (
	"context"
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/table"
)

const quotedCellChars = 40

// database is the connection of one query.
type database struct {
	conn    *sqlite3.Conn
	sources []*source
	// quote shows a cell in an error or a note.
	quote func(cell string) string
	// loading lets a statement write. The agent's own are never prepared or run while it is set.
	loading bool
}

// source is one of the client's tables, as the database has it.
type source struct {
	*table.Table
	name    string
	columns []*column
	// root is the page by which a program names the table.
	root   int
	isRead bool
}

type column struct {
	table.Column
	source *source
	index  int
	isRead bool
}

func open(ctx context.Context, mask func(string) string) (*database, error) {
	conn, err := sqlite3.OpenContext(sqlite3.WithMaxMemory(ctx, maxMemoryBytes), ":memory:")
	if err != nil {
		return nil, err
	}
	db := &database{conn: conn, quote: func(cell string) string { return core.Quote(mask(cell), quotedCellChars) }}
	conn.SetInterrupt(ctx)
	conn.Limit(sqlite3.LIMIT_ATTACHED, 0)
	conn.Limit(sqlite3.LIMIT_LENGTH, maxValueBytes)
	conn.Limit(sqlite3.LIMIT_VDBE_OP, maxInstructions)
	_, quotesErr := conn.Config(sqlite3.DBCONFIG_DQS_DML, false)
	// A large sort would otherwise spill into a temporary file.
	storeErr := conn.Exec("pragma temp_store = memory; pragma journal_mode = off")
	if err := errors.Join(quotesErr, storeErr, db.addFunctions(), conn.SetAuthorizer(db.authorize)); err != nil {
		db.close()
		return nil, err
	}
	return db, nil
}

// close gives SQLite's memory back, which it does only once no statement is open.
func (db *database) close() {
	for _, statement := range slices.Collect(db.conn.Stmts()) {
		_ = statement.Close() // Its error is that of its last step, which was told.
	}
	_ = db.conn.Close() // There is nothing to save.
}

func (db *database) authorize(action sqlite3.AuthorizerActionCode, _, _, _, _ string) sqlite3.AuthorizerReturnCode {
	switch action {
	case sqlite3.AUTH_SELECT, sqlite3.AUTH_READ, sqlite3.AUTH_FUNCTION, sqlite3.AUTH_RECURSIVE:
		return sqlite3.AUTH_OK
	}
	if db.loading {
		return sqlite3.AUTH_OK
	}
	return sqlite3.AUTH_DENY
}

// declare creates every table with no rows. Only the columns that the query turns out to read are loaded.
func (db *database) declare(tables *table.Store) error {
	db.loading = true
	defer func() { db.loading = false }()
	for _, name := range tables.Names() {
		s := &source{Table: tables.Get(name), name: name}
		var definitions []string
		for i, c := range tables.Columns(name) {
			s.columns = append(s.columns, &column{Column: c, source: s, index: i})
			definitions = append(definitions, sqlite3.QuoteIdentifier(c.Name)+" "+sqlType(c))
		}
		if len(definitions) == 0 { // An empty list may have shown no column, and SQL needs one.
			definitions = []string{"column_1 text"}
		}
		if err := db.conn.Exec(fmt.Sprintf("create table %s (%s)", sqlite3.QuoteIdentifier(name), strings.Join(definitions, ", "))); err != nil {
			return err
		}
		db.sources = append(db.sources, s)
	}
	roots, _, err := db.conn.Prepare("select rootpage from sqlite_schema order by rowid")
	if err != nil {
		return err
	}
	for i := 0; roots.Step(); i++ {
		db.sources[i].root = roots.ColumnInt(0)
	}
	return roots.Close()
}

// sqlType makes money real even if it has no cents, since SQLite drops the remainder when it divides integers.
func sqlType(c table.Column) string {
	switch {
	case c.Whole:
		return "integer"
	case c.Numeric:
		return "real"
	}
	return "text"
}

func (db *database) readSources() []*source {
	return slices.DeleteFunc(slices.Clone(db.sources), func(s *source) bool { return !s.isRead })
}

func (db *database) load(s *source) error {
	db.loading = true
	defer func() { db.loading = false }()
	columns := slices.DeleteFunc(slices.Clone(s.columns), func(c *column) bool { return !c.isRead })
	// SQLite's memory lies outside Go's heap, so before a large table it gets what that heap no longer needs.
	const manyCells = 500_000
	if len(s.Rows)*len(columns) > manyCells {
		debug.FreeOSMemory()
	}
	values := "default values"
	if len(columns) > 0 {
		names := make([]string, len(columns))
		for i, c := range columns {
			names[i] = sqlite3.QuoteIdentifier(c.Name)
		}
		values = fmt.Sprintf("(%s) values (?%s)", strings.Join(names, ", "), strings.Repeat(", ?", len(names)-1))
	}
	if err := db.conn.Exec("begin"); err != nil {
		return err
	}
	insert, _, err := db.conn.Prepare("insert into " + sqlite3.QuoteIdentifier(s.name) + " " + values)
	if err != nil {
		return err
	}
	for _, row := range s.Rows {
		for i, c := range columns {
			if err := c.bind(insert, i+1, row[c.index]); err != nil {
				return db.explain(err, "")
			}
		}
		if err := insert.Exec(); err != nil {
			return db.explain(err, "")
		}
	}
	return db.conn.Exec("commit")
}

func (c *column) bind(insert *sqlite3.Stmt, place int, cell string) error {
	if !c.Numeric {
		return insert.BindText(place, cell)
	}
	if value, ok := table.Number(cell, c.Mark); ok {
		return insert.BindFloat(place, value) // The column's type makes a whole number an integer.
	}
	return insert.BindNull(place)
}
