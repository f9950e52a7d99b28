// Package query runs one select over a client's tables, in an SQLite database that lives only as long as that takes.
// It refuses a query to which SQLite would give a wrong answer, such as a sum of text.
package query

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

// The limits of a query. Those of its result are a table's.
const (
	timeLimit       = 10 * time.Second
	maxSQLBytes     = 100_000
	maxMemoryBytes  = 128 << 20
	maxValueBytes   = 4 << 20
	maxPatternBytes = 5000
	// maxInstructions bounds the work of checking a program.
	maxInstructions = 20_000
)

var (
	errTimeLimit   = fmt.Errorf("the query was stopped at the limit of %d s; check its joins and its recursion", timeLimit/time.Second)
	errLongPattern = fmt.Errorf("a pattern is longer than the limit of %d bytes", maxPatternBytes)
	errMemoryLimit = fmt.Errorf("the query is too large, or needs more than the limit of %d MB; ask for fewer columns or rows", maxMemoryBytes>>20)
)

// Result is the answer to a query.
type Result struct {
	// Table is incomplete if a table that was read is.
	*table.Table
	// Count is the number of rows, also of those that were not kept.
	Count int
	// Notes say how the answer could be misread.
	Notes []string
}

// Run answers a select, and keeps up to keep rows of the answer.
// An error or a note may quote a cell, which passes through mask before it is cut.
func Run(ctx context.Context, tables *table.Store, sql string, keep int, mask func(string) string) (result Result, err error) {
	if len(sql) > maxSQLBytes {
		return Result{}, fmt.Errorf("the query has %d bytes, and the limit is %d", len(sql), maxSQLBytes)
	}
	if strings.ContainsRune(sql, 0) { // SQLite would drop what follows it.
		return Result{}, errors.New("the query has a NUL character")
	}
	ctx, cancel := context.WithTimeoutCause(ctx, timeLimit, errTimeLimit)
	defer cancel()
	defer func() {
		// The library panics when SQLite runs out of memory.
		if cause := recover(); cause != nil {
			if !strings.Contains(fmt.Sprint(cause), "out of memory") {
				panic(cause)
			}
			err = errMemoryLimit
		}
		if err != nil && ctx.Err() != nil {
			err = context.Cause(ctx)
		}
	}()
	db, err := open(ctx, mask)
	if err != nil {
		return Result{}, err
	}
	defer db.close()
	if err := db.declare(tables); err != nil {
		return Result{}, err
	}
	return db.answer(ctx, sql, keep)
}

func (db *database) answer(ctx context.Context, sql string, keep int) (Result, error) {
	program, err := db.compile(sql)
	if errors.Is(err, errNoColumn) {
		sql = db.withColumnNames(sql)
		program, err = db.compile(sql)
	}
	if err != nil {
		return Result{}, err
	}
	words := tokensOf(sql)
	uses := trace(program, db.sources, orderByOf(words))
	read := db.readSources()
	if err := checkLiteralNames(read, words); err != nil {
		return Result{}, err
	}
	notes, err := judgeAll(ctx, uses, db.quote)
	if err != nil {
		return Result{}, err
	}
	var gaps []string
	for _, s := range read {
		if err := db.load(s); err != nil {
			return Result{}, err
		}
		if s.Capped {
			notes = append(notes, fmt.Sprintf("table %s has only the first %d rows, because of max_rows", s.name, len(s.Rows)))
		}
		if s.Incomplete != "" {
			gaps = append(gaps, fmt.Sprintf("table %s may lack rows: %s", s.name, s.Incomplete))
		}
	}
	result, err := db.rows(sql, keep)
	if err != nil {
		return Result{}, err
	}
	result.Notes, result.Incomplete = notes, strings.Join(gaps, "; ")
	return result, nil
}
