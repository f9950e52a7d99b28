package query

import (
	"errors"
	"strconv"
	"strings"
)

var (
	errNoSelect      = errors.New("query takes one select; it changes nothing and reaches no file")
	errTwoStatements = errors.New("query takes one select, and this has more after its semicolon")
)

// instruction is a row of SQLite's EXPLAIN. https://sqlite.org/opcode.html says what its operands mean.
type instruction struct {
	opcode     string
	p1, p2, p3 int
	p4         string
	p5         int
}

// compile checks that the text is one select, and returns the program that SQLite makes of it.
func (db *database) compile(sql string) ([]instruction, error) {
	statement, rest, err := db.conn.Prepare(sql)
	switch {
	case err != nil:
		return nil, db.explain(err, sql)
	case statement == nil || !statement.ReadOnly() || statement.ColumnCount() == 0: // The authorizer is not asked about vacuum.
		return nil, errNoSelect
	case statement.BindCount() > 0: // It would be NULL.
		return nil, errors.New("the query has a parameter, such as ? or $100; write a number bare, and text in single quotes")
	}
	if second, _, err := db.conn.Prepare(rest); second != nil || err != nil {
		return nil, errTwoStatements
	}
	listing, _, err := db.conn.Prepare("explain " + sql)
	if err != nil { // The text was an explain itself.
		return nil, errNoSelect
	}
	var program []instruction
	for listing.Step() {
		program = append(program, instruction{
			opcode: listing.ColumnText(1), p1: listing.ColumnInt(2), p2: listing.ColumnInt(3), p3: listing.ColumnInt(4),
			p4: listing.ColumnText(5), p5: listing.ColumnInt(6),
		})
	}
	return program, listing.Err()
}

// function returns the name that a call has in p4, as in round(2).
func (in instruction) function() string {
	name, _, _ := strings.Cut(in.p4, "(")
	return name
}

// argumentCount is negative for a function that takes any number of them.
func (in instruction) argumentCount() int {
	_, count, _ := strings.Cut(strings.TrimSuffix(in.p4, ")"), "(")
	n, _ := strconv.Atoi(count) // A call always has it.
	return n
}

// keyCount returns by how many fields a cursor is ordered, which p4 has as in k(2,B,-B).
func (in instruction) keyCount() int {
	count, _, _ := strings.Cut(strings.TrimPrefix(in.p4, "k("), ",")
	n, _ := strconv.Atoi(count) // A cursor with no keys has none.
	return n
}

// converts says whether a comparison first gives its two sides one type, as it does if one is a bare column.
func (in instruction) converts() bool {
	const affinityMask, blobAffinity = 0x47, 'A'
	return in.p5&affinityMask > blobAffinity
}
