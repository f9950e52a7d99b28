package query

import (
	"context"
	"fmt"
	"iter"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

// sampleSize is how many cells show what kind of text a column has.
const sampleSize = 1000

type useKind int

const (
	// computing is arithmetic, a sum or another function of numbers.
	computing useKind = iota
	// casting is a cast to a number.
	casting
	// ordering is <, >, between, min, max or order by.
	ordering
	equating
	// matching is like or glob.
	matching
	// dating is a date function.
	dating
	// cutting is substr.
	cutting
	// droppingPoints is a replace that removes every point.
	droppingPoints
	// mistyping compares a function's text with a number. It is the only use that needs no column.
	mistyping
)

// use is something that a program does with the cells of a column.
type use struct {
	kind useKind
	value
	// other is what they are compared with, if anything.
	other value
}

// judge refuses the uses to which SQLite has a wrong answer and no error: it sums the text 1,200 as 1, and sorts 9 kg after 10 kg.
type judge struct {
	quote func(cell string) string
	notes []string
}

func judgeAll(ctx context.Context, uses []use, quote func(string) string) (notes []string, err error) {
	j := judge{quote: quote}
	for _, u := range uses {
		if ctx.Err() != nil { // Each may read every cell of its column.
			return nil, ctx.Err()
		}
		switch {
		case u.kind == mistyping:
			err = fmt.Errorf("%s gives text, which SQLite puts after every number; compare it with text in single quotes, or write number(%[1]s(…))", u.textOf)
		case u.column.Numeric:
			err = j.numbers(u)
		case u.column.Obstacle.Kind != 0:
			err = j.text(u)
		}
		if err != nil {
			return nil, err
		}
	}
	return j.notes, nil
}

// cells yields those that are not blank, as the query has edited them.
func (v value) cells() iter.Seq[string] {
	return func(yield func(string) bool) {
		for _, row := range v.column.source.Rows {
			cell := row[v.column.index]
			for _, edit := range v.edits {
				cell = edit(cell)
			}
			if !table.IsBlank(cell) && !yield(cell) {
				return
			}
		}
	}
}

func (v value) sample() (cells []string) {
	for cell := range v.cells() {
		if cells = append(cells, cell); len(cells) == sampleSize {
			break
		}
	}
	return cells
}

// numbers refuses to look for a cell as the page shows it, in a column that has only its number.
func (j *judge) numbers(u use) error {
	c := u.column
	if u.kind == matching && !c.Whole {
		return fmt.Errorf("%s is numeric, so it has no unit or separator to match; compare it with a number", c.Name)
	}
	if u.kind == cutting && !c.Whole || u.kind == droppingPoints && c.Mark == ',' {
		return fmt.Errorf("%s is numeric already, so it has no unit or separator to take off; use it as it is", c.Name)
	}
	if u.other.literal == nil || u.other.column != nil || u.literal != nil {
		return nil
	}
	text := *u.other.literal
	if _, isPlain := plainNumber(text); isPlain {
		return nil
	}
	if !table.IsBlank(text) {
		return fmt.Errorf("%s is numeric, so the text %s fits none of it; write a bare number, such as 1200.5", c.Name, j.quote(text))
	}
	if slices.ContainsFunc(c.source.Rows, func(row []string) bool { return table.IsBlank(row[c.index]) }) {
		return fmt.Errorf("%s is numeric, so its blank cells are NULL; write is null, or is not null", c.Name)
	}
	return nil
}

func (j *judge) text(u use) error {
	switch kind := u.column.Obstacle.Kind; {
	case u.kind == computing && len(u.edits) == 0:
		return j.notNumbers(u.column, "cannot be summed or computed with")
	case u.kind == computing || u.kind == casting:
		return j.conversion(u)
	case u.kind == ordering && u.other.isNumber,
		u.kind == equating && u.other.isNumber && len(u.edits) == 0 && (kind == table.TwoWays || kind == table.TwoMarks || kind == table.TwoUnits):
		return j.notNumbers(u.column, "cannot be compared with a number")
	case u.kind == equating && kind == table.LeadingZero && u.other.integer != nil:
		return j.zeros(u)
	case u.kind == ordering:
		return j.order(u)
	case u.kind == dating:
		if sample := u.sample(); len(sample) > 0 && !slices.ContainsFunc(sample, isISODate) {
			return j.notISO(u.column, sample[0])
		}
	}
	return nil
}

// zeros refuses code = 7, and code = 007 which is the same to SQL, if it would miss a cell for its zeros.
func (j *judge) zeros(u use) error {
	wanted := strconv.Itoa(*u.other.integer)
	for cell := range u.cells() {
		if cell != wanted && strings.TrimLeft(cell, "0") == strings.TrimLeft(wanted, "0") {
			return fmt.Errorf("%s is text, so the number %s does not equal its cell %s; write that in single quotes", u.column.Name, wanted, j.quote(cell))
		}
	}
	return nil
}

// misreadStart matches a text that is no amount, and whose first number SQLite reads in part or not at all: INV-7, 1,200 in all or 1.2K.
var misreadStart = lazyPattern(`^\s*([^\d\s+.-]\D*\d|[+-]?[\d.]+(,\d| ?[kKMB]\b))`)

// conversion lets a query convert text by its own means, if SQLite then reads each number right.
func (j *judge) conversion(u use) error {
	for cell := range u.cells() {
		if _, isPlain := plainNumber(cell); isPlain {
			continue
		}
		meant, ok := table.Number(cell, '.')
		switch read := leadingNumber(cell); {
		case isAmount(cell) && (!ok || read != meant):
			return fmt.Errorf("SQLite would read %s of %s as %s; %s", j.quote(cell), u.column.Name, formatNumber(read), howToConvert(u.column))
		case !isAmount(cell) && misreadStart().MatchString(cell):
			return fmt.Errorf("SQLite would read %s of %s as %s; cut the number out with replace or substr, and convert that with number(…)", j.quote(cell), u.column.Name, formatNumber(read))
		}
	}
	return nil
}

func (j *judge) order(u use) error {
	sample := u.sample()
	mostly := func(is func(string) bool) bool {
		return 2*len(slices.DeleteFunc(slices.Clone(sample), is)) < len(sample)
	}
	againstDate := u.other.isDate || u.other.literal != nil && isISODate(*u.other.literal)
	switch {
	case len(sample) == 0 || mostly(isISODate):
	case againstDate || mostly(isOtherDate):
		return j.notISO(u.column, sample[max(slices.IndexFunc(sample, isOtherDate), 0)])
	case sortsRightAsText(u.value):
	case mostly(isAmount) && len(u.edits) > 0:
		return fmt.Errorf("%s gives text, such as %s, which would be ordered with 9 after 10; write number(%[1]s(…))", u.textOf, j.quote(sample[0]))
	case mostly(isAmount):
		return j.notNumbers(u.column, "would be ordered with 9 after 10")
	case mostly(hasDigit):
		note := fmt.Sprintf("%s is text, such as %s, and was ordered as text, with 9 after 10", u.column.Name, j.quote(sample[0]))
		if !slices.Contains(j.notes, note) {
			j.notes = append(j.notes, note)
		}
	}
	return nil
}

// sortsRightAsText says that the cells differ only in their digits, as 007 and 120 do, and that none is negative.
func sortsRightAsText(v value) bool {
	first := ""
	for cell := range v.cells() {
		shape := strings.Map(func(r rune) rune {
			if unicode.IsDigit(r) {
				return '0'
			}
			return r
		}, cell)
		if first == "" {
			first = shape
		}
		if shape != first {
			return false
		}
	}
	return !strings.HasPrefix(first, "-") && !strings.HasPrefix(first, "(")
}

func (j *judge) notISO(c *column, cell string) error {
	return fmt.Errorf("%s has %s, but SQLite orders and reads dates only as 2031-03-04; convert it with isodate(%[1]s), or isodate(%[1]s, 'dmy') or 'mdy' if the month is a number", c.Name, j.quote(cell))
}

func (j *judge) notNumbers(c *column, consequence string) error {
	cell, other := j.quote(c.Obstacle.Cell), j.quote(c.Obstacle.Other)
	var cause string
	switch c.Obstacle.Kind {
	case table.TwoWays:
		cause = cell + " can be read in two ways"
	case table.TwoMarks:
		cause = cell + " and " + other + " have different decimal marks"
	case table.TwoUnits:
		cause = cell + " and " + other + " have different units"
	case table.LeadingZero:
		cause = cell + " has a leading zero"
	case table.TooManyDigits:
		cause = cell + " has more than 15 digits"
	case table.Identifier:
		cause = cell + " looks like an id"
	default:
		cause = cell + " is no number"
	}
	return fmt.Errorf("%s is text, since %s, so it %s; %s", c.Name, cause, consequence, howToConvert(c))
}

func howToConvert(c *column) string {
	advice := fmt.Sprintf("on purpose, number(%s) reads 1,200.5 and number(%[1]s, ',') reads 1.200,5", c.Name)
	switch c.Obstacle.Kind {
	case table.TwoUnits:
		advice += fmt.Sprintf("; both drop the unit, so group by unit(%s)", c.Name)
	case table.NoNumber:
		advice += "; leave other cells out with where"
	}
	return advice
}

func hasDigit(cell string) bool { return strings.ContainsFunc(cell, unicode.IsDigit) }

func isAmount(cell string) bool {
	_, ok := table.Unit(cell)
	return ok
}

// plainNumber reads a text that SQLite takes for a number as a whole.
func plainNumber(text string) (float64, bool) {
	text = strings.TrimSpace(text)
	number, err := strconv.ParseFloat(text, 64)
	return number, err == nil && strings.Trim(text, "0123456789+-.eE") == ""
}

// leadingNumber is what SQLite makes of a text: the number that it starts with, or 0.
func leadingNumber(text string) float64 {
	text = strings.TrimSpace(text)
	for end := len(text) - len(strings.TrimLeft(text, "0123456789+-.")); end > 0; end-- {
		if number, ok := plainNumber(text[:end]); ok {
			return number
		}
	}
	return 0
}
