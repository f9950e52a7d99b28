package table

import (
	"hash/maphash"
	"slices"
	"strconv"
	"strings"
)

// maxCandidates is how many rows may share a cell for that to suggest a pair. It keeps pairing linear.
const maxCandidates = 8

// Diff is what differs between two tables. Only the columns that both have are compared.
type Diff struct {
	// Came are rows of the fresh table and Went rows of the old one, by index.
	Came, Went []int
	Changed    []Change
	// Reordered says that the rows which both have are in another order.
	Reordered                bool
	ColumnsCame, ColumnsWent []string

	old, fresh side
	// key is the place among the shared columns of the one that tells rows apart, or -1.
	key int
}

// Change is a row that both tables have, with other cells.
type Change struct{ Old, Fresh int }

// side is one of two tables that are compared.
type side struct {
	*Table
	// shared are its indexes of the columns that both have, in the same order on both sides.
	shared []int
	// partner has the other side's index for each row, or -1.
	partner []int
}

func (s side) cell(row, shared int) string { return s.Rows[row][s.shared[shared]] }

// Compare pairs the rows that are equal, then those with the same key, and without a key those that are mostly equal.
func Compare(old, fresh *Table) Diff {
	d := compare(old, fresh, false)
	// A first column of 1, 2, 3 may hold ids. If it only numbers the rows, one that comes in seems to change all after it.
	if len(d.Changed) > 0 && countsRows(old) && countsRows(fresh) {
		if without := compare(old, fresh, true); without.rowCount() < d.rowCount() {
			return without
		}
	}
	return d
}

func compare(old, fresh *Table, skipsFirstColumn bool) Diff {
	d := Diff{old: newSide(old), fresh: newSide(fresh), key: -1}
	d.pairColumns()
	if skipsFirstColumn && len(d.fresh.shared) > 0 && d.fresh.shared[0] == 0 {
		d.old.shared, d.fresh.shared = d.old.shared[1:], d.fresh.shared[1:]
	}
	if len(d.fresh.shared) > 0 {
		d.pairEqualRows()
		d.key = d.findKey()
		d.pairChangedRows()
	}
	d.Came, d.Went = d.fresh.unpaired(), d.old.unpaired()
	d.Reordered = d.isReordered()
	return d
}

func (d *Diff) rowCount() int { return len(d.Came) + len(d.Went) + len(d.Changed) }

func countsRows(t *Table) bool {
	for i, row := range t.Rows {
		if strings.Trim(row[0], "#.") != strconv.Itoa(i+1) {
			return false
		}
	}
	return true
}

func newSide(t *Table) side { return side{Table: t, partner: slices.Repeat([]int{-1}, len(t.Rows))} }

func (s side) unpaired() (rows []int) {
	for row, partner := range s.partner {
		if partner < 0 {
			rows = append(rows, row)
		}
	}
	return rows
}

func (d *Diff) pair(old, fresh int) { d.old.partner[old], d.fresh.partner[fresh] = fresh, old }

// pairColumns goes by names, which a JSON file's numbered headers and an arrow that marks the sorted column leave the same.
func (d *Diff) pairColumns() {
	if len(d.old.Rows) == 0 || len(d.fresh.Rows) == 0 { // An empty list often shows no columns.
		return
	}
	oldNames, freshNames := Names(d.old.Headers), Names(d.fresh.Headers)
	for i, name := range freshNames {
		if at := slices.Index(oldNames, name); at >= 0 {
			d.old.shared, d.fresh.shared = append(d.old.shared, at), append(d.fresh.shared, i)
		} else {
			d.ColumnsCame = append(d.ColumnsCame, name)
		}
	}
	d.ColumnsWent = slices.DeleteFunc(oldNames, func(name string) bool { return slices.Contains(freshNames, name) })
}

func (d *Diff) pairEqualRows() {
	seed := maphash.MakeSeed()
	waiting := make(map[uint64][]int, len(d.old.Rows))
	for row := range d.old.Rows {
		sum := d.old.hash(seed, row)
		waiting[sum] = append(waiting[sum], row)
	}
	for row := range d.fresh.Rows {
		sum := d.fresh.hash(seed, row)
		if equal := waiting[sum]; len(equal) > 0 && d.equalCells(equal[0], row) == len(d.fresh.shared) {
			d.pair(equal[0], row)
			waiting[sum] = equal[1:]
		}
	}
}

func (s side) hash(seed maphash.Seed, row int) uint64 {
	var h maphash.Hash
	h.SetSeed(seed)
	for c := range s.shared {
		_, _ = h.WriteString(s.cell(row, c)) // A hash takes all that it is given.
		_ = h.WriteByte(0)
	}
	return h.Sum64()
}

func (d *Diff) equalCells(old, fresh int) (count int) {
	for c := range d.fresh.shared {
		if d.old.cell(old, c) == d.fresh.cell(fresh, c) {
			count++
		}
	}
	return count
}

// isReordered asks only the rows that did not change, and of those only the ones that no row which came or went is equal to.
// Nothing tells which of two equal rows has gone.
func (d *Diff) isReordered() bool {
	seed := maphash.MakeSeed()
	unsure := map[uint64]bool{}
	for _, row := range d.Came {
		unsure[d.fresh.hash(seed, row)] = true
	}
	for _, row := range d.Went {
		unsure[d.old.hash(seed, row)] = true
	}
	for _, change := range d.Changed {
		unsure[d.old.hash(seed, change.Old)], unsure[d.fresh.hash(seed, change.Fresh)] = true, true
	}
	last := -1
	for row, partner := range d.fresh.partner {
		if partner < 0 || unsure[d.fresh.hash(seed, row)] {
			continue
		}
		if partner < last {
			return true
		}
		last = partner
	}
	return false
}

// findKey returns the first column whose cells are filled and unique in both tables.
func (d *Diff) findKey() int {
	for c := range d.fresh.shared {
		if d.old.isUnique(c) && d.fresh.isUnique(c) {
			return c
		}
	}
	return -1
}

func (s side) isUnique(column int) bool {
	seen := map[string]bool{"": true}
	for row := range s.Rows {
		cell := s.cell(row, column)
		if seen[cell] {
			return false
		}
		seen[cell] = true
	}
	return true
}

func (d *Diff) pairChangedRows() {
	type place struct {
		column int
		cell   string
	}
	columns := []int{d.key}
	if d.key < 0 {
		columns = columns[:0]
		for c := range d.fresh.shared {
			columns = append(columns, c)
		}
	}
	rowsWith := map[place][]int{}
	for _, row := range d.old.unpaired() {
		for _, c := range columns {
			at := place{c, d.old.cell(row, c)}
			rowsWith[at] = append(rowsWith[at], row)
		}
	}
	for _, row := range d.fresh.unpaired() {
		best, most := -1, 0
		for _, c := range columns {
			if candidates := rowsWith[place{c, d.fresh.cell(row, c)}]; len(candidates) <= maxCandidates {
				for _, old := range candidates {
					if count := d.equalCells(old, row); d.old.partner[old] < 0 && count > most {
						best, most = old, count
					}
				}
			}
		}
		if best >= 0 && (d.key >= 0 || 2*most >= len(columns)) {
			d.pair(best, row)
			d.Changed = append(d.Changed, Change{best, row})
		}
	}
}
