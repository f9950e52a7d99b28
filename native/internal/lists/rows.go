package lists

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
)

// Fewer rows than this may be distinct by chance.
const fewestToTell = 3

func equalCells(a, b engine.ListRow) bool { return slices.Equal(a.Cells, b.Cells) }

// steadyText is a row less what ticks in it.
func steadyText(row engine.ListRow) string { return core.WithoutTicks(strings.Join(row.Cells, " | ")) }

// areSame says whether two runs of rows are the same records. Their times may
// have ticked if the rest tells the rows apart, which in a log it may not.
func areSame(a, b []engine.ListRow) bool {
	if slices.EqualFunc(a, b, equalCells) {
		return true
	}
	differInTicks := func(a, b engine.ListRow) bool { return equalCells(a, b) || steadyText(a) == steadyText(b) }
	return slices.EqualFunc(a, b, differInTicks) && len(a) > 1 && areDistinct(a, steadyText)
}

// areAlike says whether two runs of rows may be the same records with live figures: they are the
// same, or they agree in the first column that tells them apart, and most of them in their words.
func areAlike(a, b []engine.ListRow) bool {
	if len(a) != len(b) {
		return false
	}
	if areSame(a, b) {
		return true
	}
	if len(a) < fewestToTell {
		return false
	}
	for column := range a[0].Cells {
		cell := func(row engine.ListRow) string { return cellOf(row, column) }
		if isRank := cell(a[0]) == "1" && cell(a[1]) == "2"; !isRank && areDistinct(a, cell) {
			return slices.EqualFunc(a, b, func(a, b engine.ListRow) bool { return cell(a) == cell(b) }) && mostKeepTheirWords(a, b)
		}
	}
	return false
}

func mostKeepTheirWords(a, b []engine.ListRow) bool {
	wordsOf := func(row engine.ListRow) []string {
		return strings.FieldsFunc(steadyText(row), func(r rune) bool { return !unicode.IsLetter(r) })
	}
	kept := 0
	for i := range a {
		if equalCells(a[i], b[i]) || slices.Equal(wordsOf(a[i]), wordsOf(b[i])) {
			kept++
		}
	}
	return 2*kept > len(a)
}

func cellOf(row engine.ListRow, column int) string {
	if 0 <= column && column < len(row.Cells) {
		return row.Cells[column]
	}
	return ""
}

func areDistinct[K comparable](rows []engine.ListRow, key func(engine.ListRow) K) bool {
	seen := map[K]bool{}
	for _, row := range rows {
		k := key(row)
		if seen[k] {
			return false
		}
		seen[k] = true
	}
	return true
}

// areTellable says whether rows are so many and so distinct that others would not equal them by chance.
func areTellable(rows []engine.ListRow) bool {
	return len(rows) >= fewestToTell && areDistinct(rows, digestOf)
}

// areLeftOver says whether a page has not even redrawn some rows, which no other page would have by chance.
func areLeftOver(old, rows []engine.ListRow) bool {
	isUntouched := func(a, b engine.ListRow) bool { return a.Doc == b.Doc && a.ID == b.ID && equalCells(a, b) }
	return slices.EqualFunc(old, rows, isUntouched) && areTellable(rows)
}

var digestSeed = maphash.MakeSeed()

func digestOf(row engine.ListRow) uint64 { return digestAt(row, 0) }

// digestAt leaves out a first cell that only numbers the row, given its place in the list from 1.
// It leaves out empty cells too, since the cards of a later page may have more parts.
func digestAt(row engine.ListRow, place int) uint64 {
	cells := row.Cells
	if place > 0 && len(cells) > 1 && strings.TrimSuffix(cells[0], ".") == strconv.Itoa(place) {
		cells = cells[1:]
	}
	var h maphash.Hash
	h.SetSeed(digestSeed)
	for _, cell := range cells {
		if cell != "" {
			h.WriteString(cell)
			h.WriteByte(0)
		}
	}
	return h.Sum64()
}

func digestOfAll(rows []engine.ListRow) (digest uint64) {
	for _, row := range rows {
		digest = maphash.Comparable(digestSeed, [2]uint64{digest, digestOf(row)})
	}
	return digest
}

// hasGrown says whether rows are the old ones and more. After a "load more" the
// new ones may stand anywhere, and figures in the old ones may have changed.
func hasGrown(old, rows []engine.ListRow, control Control) bool {
	switch {
	case len(rows) <= len(old):
		return false
	case len(old) == 0, &rows[0] == &old[0], areSame(old, rows[:len(old)]), digestOfAll(old) == digestOfAll(rows[:len(old)]):
		return true
	case control != More:
		return areTellable(old) && areSame(old, rows[len(rows)-len(old):])
	case rows[0].Doc == old[0].Doc && rows[0].ID == old[0].ID && areAlike(old, rows[:len(old)]):
		return true
	}
	fresh := map[uint64]bool{}
	for _, row := range rows {
		fresh[digestOf(row)] = true
	}
	kept := 0
	for _, row := range old {
		if fresh[digestOf(row)] {
			kept++
		}
	}
	return 2*kept > len(old)
}

// droppedFrom counts the rows that a list has dropped at its start, where it keeps the later ones in their elements. It is zero if it has not.
func droppedFrom(old, rows []engine.ListRow) int {
	if len(rows) == 0 || rows[0].ID == 0 {
		return 0
	}
	start := slices.IndexFunc(old, func(row engine.ListRow) bool { return row.Doc == rows[0].Doc && row.ID == rows[0].ID })
	if kept := len(old) - start; start > 0 && kept <= len(rows) && areSame(old[start:], rows[:kept]) {
		return start
	}
	return 0
}
