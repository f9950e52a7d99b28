package table

import (
	"hash/maphash"
	"slices"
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
	d := Diff{old: newSide(old), fresh: newSide(fresh), key: -1}
	d.pairColumns()
	if len(d.fresh.shared) > 0 {
		d.pairEqualRows()
		d.Reordered = !isAscending(d.fresh.partner)
		d.key = d.findKey()
		d.pairChangedRows()
	}
	d.Came, d.Went = d.fresh.unpaired(), d.old.unpaired()
	return d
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
	oldNames, freshNames := Names(d.old.Headers), Names(d.fresh.Headers)
	if len(d.old.Rows) == 0 || len(d.fresh.Rows) == 0 { // An empty list often shows no columns.
		return
	}
	for i, name := range freshNames {
		if at := slices.Index(oldNames, name); at >= 0 {
			d.old.shared, d.fresh.shared = append(d.old.shared, at), append(d.fresh.shared, i)
		} else {
			d.ColumnsCame = append(d.ColumnsCame, name)
		}
	}
	d.ColumnsWent = slices.DeleteFunc(oldNames, func(name string) bool { return slices.Contains(freshNames, name) })
}

// pairEqualRows takes, of several equal rows, the next after the last pair, so that removing one of them reorders nothing.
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

func isAscending(partners []int) bool {
	return slices.IsSorted(slices.DeleteFunc(slices.Clone(partners), func(partner int) bool { return partner < 0 }))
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
