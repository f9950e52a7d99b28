package query

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

const pure = sqlite3.DETERMINISTIC | sqlite3.INNOCUOUS

// addFunctions makes sums exact, and adds the conversions of text.
func (db *database) addFunctions() error {
	errs := []error{
		addTextFunctions(db.conn),
		db.conn.CreateFunction("number", 1, pure, db.number),
		db.conn.CreateFunction("number", 2, pure, db.number),
		db.conn.CreateFunction("unit", 1, pure, unit),
		db.conn.CreateFunction("isodate", 1, pure, db.isodate),
		db.conn.CreateFunction("isodate", 2, pure, db.isodate),
	}
	for _, name := range []string{"sum", "total", "avg"} {
		errs = append(errs, db.conn.CreateWindowFunction(name, 1, pure, func() sqlite3.AggregateFunction { return &sum{name: name, quote: db.quote} }))
	}
	return errors.Join(errs...)
}

func optionOf(arguments []sqlite3.Value, fallback string) string {
	if len(arguments) > 1 {
		return arguments[1].Text()
	}
	return fallback
}

// number fails on a cell that it cannot read, since a NULL would drop out of a sum unseen.
func (db *database) number(ctx sqlite3.Context, arguments ...sqlite3.Value) {
	if arguments[0].Type() != sqlite3.TEXT {
		ctx.ResultValue(arguments[0])
		return
	}
	cell, mark := arguments[0].Text(), optionOf(arguments, ".")
	if mark != "." && mark != "," {
		ctx.ResultError(errors.New("the second argument of number is the decimal mark, '.' or ','"))
	} else if value, ok := table.Number(cell, mark[0]); ok {
		ctx.ResultFloat(value)
	} else if !table.IsBlank(cell) {
		ctx.ResultError(fmt.Errorf("number cannot read %s with the decimal mark '%s'; leave that cell out with where or case", db.quote(cell), mark))
	}
}

func unit(ctx sqlite3.Context, arguments ...sqlite3.Value) {
	if unit, ok := table.Unit(arguments[0].Text()); ok {
		ctx.ResultText(unit)
	}
}

func (db *database) isodate(ctx sqlite3.Context, arguments ...sqlite3.Value) {
	cell := arguments[0].Text()
	if date, ok := toISO(cell, optionOf(arguments, "")); ok {
		ctx.ResultText(date)
	} else if !table.IsBlank(cell) {
		ctx.ResultError(fmt.Errorf("isodate cannot read %s; it takes English months, and needs 'dmy' or 'mdy' for one that is a number", db.quote(cell)))
	}
}

// sum is sum, total and avg. Unlike SQLite's own, it refuses text that is no number, and 0.1 + 0.2 - 0.3 is 0 in it.
type sum struct {
	name  string
	quote func(string) string
	count int
	// whole is the exact sum, while isReal is false.
	whole  int64
	isReal bool
	// real + lost is the sum, by Neumaier's method. magnitude is that of the terms without their signs.
	real, lost, magnitude float64
}

func (s *sum) Step(ctx sqlite3.Context, arguments ...sqlite3.Value) { s.add(ctx, arguments[0], 1) }

func (s *sum) Inverse(ctx sqlite3.Context, arguments ...sqlite3.Value) { s.add(ctx, arguments[0], -1) }

func (s *sum) add(ctx sqlite3.Context, term sqlite3.Value, sign int) {
	switch term.NumericType() {
	case sqlite3.INTEGER:
		whole := term.Int64() * int64(sign)
		overflows := whole > 0 && s.whole > math.MaxInt64-whole || whole < 0 && s.whole < math.MinInt64-whole
		s.whole, s.isReal = s.whole+whole, s.isReal || overflows
	case sqlite3.FLOAT:
		s.isReal = true
	default:
		if text := term.Text(); !table.IsBlank(text) {
			ctx.ResultError(fmt.Errorf("%s met the text %s, which is no bare number; convert it with number(…), or leave it out with where", s.name, s.quote(text)))
		}
		return
	}
	x := term.Float() * float64(sign)
	next := s.real + x
	if math.Abs(s.real) >= math.Abs(x) {
		s.lost += s.real - next + x
	} else {
		s.lost += x - next + s.real
	}
	s.real = next
	s.magnitude += math.Abs(x) * float64(sign)
	s.count += sign
}

func (s *sum) Value(ctx sqlite3.Context) {
	total := float64(s.whole)
	if s.isReal {
		total = s.rounded()
	}
	switch {
	case s.name == "total":
		ctx.ResultFloat(total)
	case s.count == 0:
		ctx.ResultNull()
	case s.name == "avg":
		ctx.ResultFloat(total / float64(s.count))
	case s.isReal:
		ctx.ResultFloat(total)
	default:
		ctx.ResultInt64(s.whole)
	}
}

// rounded drops the digits that come from the terms' binary form, which are those after the 15th of their magnitude.
func (s *sum) rounded() float64 {
	switch {
	case math.IsInf(s.real, 0):
		return s.real
	case s.magnitude <= 0:
		return 0
	}
	return roundTo(s.real+s.lost, max(14-int(math.Floor(math.Log10(s.magnitude))), 0))
}

func roundTo(x float64, decimals int) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(x, 'f', decimals, 64), 64) // It reads what it wrote.
	return rounded
}

// formatNumber prints no noise: 1000.10 - 1000 is 0.1, and not 0.100000000000023.
func formatNumber(x float64) string {
	const shortDigits, noise = 12, 1e-9
	mantissa, _, _ := strings.Cut(strconv.FormatFloat(math.Abs(x), 'e', -1, 64), "e")
	if len(mantissa) > shortDigits+1 && math.Abs(x) < 1e15 {
		if near := roundTo(x, 6); math.Abs(x-near) < noise && len(strconv.FormatFloat(near, 'f', -1, 64)) <= shortDigits {
			x = near
		} else {
			x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'e', 14, 64), 64) // It reads what it wrote.
		}
	}
	switch {
	case x == 0: // It may have a sign.
		return "0"
	case math.Abs(x) >= 1e21 || math.Abs(x) < noise:
		return strconv.FormatFloat(x, 'g', -1, 64)
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}
