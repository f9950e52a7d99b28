package table

import (
	"net/netip"
	"slices"
	"strconv"
	"strings"
)

// Column says what the cells under a header are.
type Column struct {
	// Name is that of [Names].
	Name string
	// Numeric says that every cell is blank, or a number that [Number] reads with Mark.
	Numeric bool
	// Unit is what the cells of a numeric column have beside their numbers, or empty.
	Unit string
	Mark byte
	// Whole says that a numeric column has neither fractions nor a unit.
	Whole bool
	// Obstacle keeps the column from being numeric. It is zero if that is numeric or all blank.
	Obstacle Obstacle
}

// Obstacle is the reason for which a column stays text.
type Obstacle struct {
	Kind ObstacleKind
	// Cell shows it. Other is a second cell, for the kinds that take two.
	Cell, Other string
}

// ObstacleKind is a kind of [Obstacle].
type ObstacleKind int

const (
	// NoNumber is a cell that is no number at all.
	NoNumber ObstacleKind = iota + 1
	// TwoWays is a cell such as 1,200, where no other shows which mark is the decimal one.
	TwoWays
	// TwoMarks are two cells whose decimal marks differ.
	TwoMarks
	// TwoUnits are two cells whose units differ.
	TwoUnits
	// LeadingZero is a cell such as 007.
	LeadingZero
	// TooManyDigits is a number that would be rounded.
	TooManyDigits
	// Identifier is a cell such as a phone number or a version.
	Identifier
)

var (
	// Whoever writes these currencies so never has a comma before three decimals.
	pointCurrencies = []string{"$", "US$", "£", "₹", "Rs", "Rs.", "₱", "฿", "元", "$ USD"}
	// These have no cents in use.
	wholeCurrencies = []string{"¥", "￥", "円", "JPY", "₩", "원", "KRW", "₫", "VND", "Rp", "IDR"}
)

// Columns reads every cell, so a caller keeps its result.
func (t *Table) Columns() []Column {
	columns := make([]Column, len(t.Headers))
	for i, name := range Names(t.Headers) {
		s := survey{allLikeIDs: true}
		obstacle := s.read(t.Rows, i)
		if obstacle.Kind == 0 && s.first != "" {
			columns[i] = s.verdict(name)
		} else {
			columns[i] = Column{Name: name, Obstacle: obstacle}
		}
	}
	return columns
}

// survey is what the cells of a column have shown so far. Each string is the first cell of its kind.
type survey struct {
	first string
	// unitCell has the unit. A bare 0 goes with any.
	unitCell, unit string
	// needsPoint and needsComma are numbers only with that decimal mark, and twoWays is another one with each.
	needsPoint, needsComma, twoWays string
	// twoWayMark is the separator of twoWays.
	twoWayMark byte
	// hasPoint and hasComma say whether there is a fraction if that is the decimal mark.
	hasPoint, hasComma bool
	allLikeIDs         bool
}

func (s *survey) read(rows [][]string, column int) Obstacle {
	for _, row := range rows {
		if cell := row[column]; !IsBlank(cell) {
			if obstacle := s.add(cell); obstacle.Kind != 0 {
				return obstacle
			}
		}
	}
	return Obstacle{}
}

func (s *survey) add(cell string) Obstacle {
	a, ok := splitAmount(cell)
	if !ok {
		return Obstacle{Kind: NoNumber, Cell: cell}
	}
	_, _, withPoint := a.digits('.')
	_, _, withComma := a.digits(',')
	count := countDigits(a.figures)
	switch {
	case len(a.figures) > 1 && a.figures[0] == '0' && isDigit(rune(a.figures[1])):
		return Obstacle{Kind: LeadingZero, Cell: cell}
	case a.sign == '+' && a.unit == "" && count >= 8 && !strings.ContainsAny(a.figures, ".,'"):
		return Obstacle{Kind: Identifier, Cell: cell}
	case !withPoint && !withComma:
		return Obstacle{Kind: NoNumber, Cell: cell}
	case count > maxDigits && !isPrintedFloat(a.figures):
		return Obstacle{Kind: TooManyDigits, Cell: cell}
	}
	keepFirst(&s.first, cell)
	if a.unit != "" || strings.Trim(a.figures, "0.,") != "" {
		if s.unitCell == "" {
			s.unitCell, s.unit = cell, a.unit
		}
		if a.unit != s.unit {
			return Obstacle{TwoUnits, s.unitCell, cell}
		}
	}
	s.allLikeIDs = s.allLikeIDs && isLikeID(a, count)
	s.addMarks(cell, a.figures, withPoint, withComma)
	if s.needsPoint != "" && s.needsComma != "" {
		return Obstacle{TwoMarks, s.needsPoint, s.needsComma}
	}
	return Obstacle{}
}

func (s *survey) addMarks(cell, figures string, withPoint, withComma bool) {
	s.hasPoint = s.hasPoint || strings.Contains(figures, ".")
	s.hasComma = s.hasComma || strings.Contains(figures, ",")
	at := strings.IndexAny(figures, ".,")
	switch {
	case !withComma:
		keepFirst(&s.needsPoint, cell)
	case !withPoint:
		keepFirst(&s.needsComma, cell)
	case at >= 0:
		keepFirst(&s.twoWays, cell)
		s.twoWayMark = figures[at]
	}
}

func (s *survey) verdict(name string) Column {
	column := Column{Name: name, Numeric: true, Unit: s.unit, Mark: '.'}
	switch {
	case s.allLikeIDs, s.hasPoint && slices.Contains(strings.Split(name, "_"), "version"): // As a number, version 1.10 would be 1.1.
		return Column{Name: name, Obstacle: Obstacle{Kind: Identifier, Cell: s.first}}
	case s.needsComma != "":
		column.Mark = ','
	case s.needsPoint != "" || s.twoWays == "":
	case s.currencySettles():
		column.Mark = otherMark(s.twoWayMark)
	default:
		return Column{Name: name, Obstacle: Obstacle{Kind: TwoWays, Cell: s.twoWays}}
	}
	hasFraction := column.Mark == '.' && s.hasPoint || column.Mark == ',' && s.hasComma
	column.Whole = !hasFraction && s.unit == ""
	return column
}

// currencySettles says that the separator groups thousands. The euro settles nothing: fuel costs 1,859 € or €1.859.
func (s *survey) currencySettles() bool {
	if s.hasPoint && s.hasComma {
		return false
	}
	return slices.Contains(wholeCurrencies, s.unit) || s.twoWayMark == ',' && slices.Contains(pointCurrencies, s.unit)
}

func otherMark(mark byte) byte {
	if mark == '.' {
		return ','
	}
	return '.'
}

func keepFirst(kept *string, cell string) {
	if *kept == "" {
		*kept = cell
	}
}

func countDigits(figures string) (count int) {
	for _, r := range strings.TrimLeft(figures, "0.,") {
		if isDigit(r) {
			count++
		}
	}
	return count
}

// isPrintedFloat is true of a fraction that was a float64 before, such as 0.30000000000000004.
func isPrintedFloat(figures string) bool {
	value, err := strconv.ParseFloat(figures, 64)
	return err == nil && strings.Contains(figures, ".") && strconv.FormatFloat(value, 'f', -1, 64) == figures
}

// isLikeID is true of a phone number such as 612 345 678, and of an IP address such as 192.168.100.200.
func isLikeID(a amount, digitCount int) bool {
	if a.unit != "" || a.sign != 0 || digitCount < 9 {
		return false
	}
	_, err := netip.ParseAddr(a.figures)
	return err == nil || digitCount == 9 && strings.Count(a.figures, " ") == 2 && !strings.ContainsAny(a.figures, ".,")
}
