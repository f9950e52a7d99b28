package brief

import "slices"

const (
	// A list that lost fewer rows than this is told by what it lost.
	minRelistedRows = 3
	// A list with changes in this many places is hard to put together from them.
	minScatteredPlaces = 4
)

// relist finds the lists that were filtered, sorted or replaced, and takes their rows for new ones by
// clearing their origins. It returns the Sources of those rows, and the old items that left other lists.
func (p *Page) relist(items []Item, origins, left []int) (relisted map[uint64]bool, stillLeft []int) {
	var replaced map[int]bool
	for start, end := 0, 0; start < len(items); start = max(end, start+1) {
		for end = start; end < len(items) && items[end].isOfList(); {
			end++
		}
		from, to := p.oldList(origins[start:end])
		if from == to || !slices.Contains(p.folds[from:to], nil) || !isAnotherList(p.items, from, to, items[start:end], origins[start:end]) {
			continue
		}
		if relisted == nil {
			relisted, replaced = map[uint64]bool{}, map[int]bool{}
		}
		for j := start; j < end; j++ {
			relisted[items[j].Source], origins[j] = true, -1
		}
		for i := from; i < to; i++ {
			replaced[i] = true
		}
	}
	return relisted, slices.DeleteFunc(left, func(i int) bool { return replaced[i] })
}

func (it *Item) isOfList() bool { return it.has(isRecord|ofRows) && !it.has(headsList) }

// oldList returns the bounds of the list that some rows stood in, given their origins. They are equal if none did.
func (p *Page) oldList(origins []int) (from, to int) {
	first := slices.IndexFunc(origins, func(i int) bool { return i >= 0 })
	if first < 0 {
		return 0, 0
	}
	from, to = origins[first], origins[first]
	for from > 0 && p.items[from-1].isOfList() {
		from--
	}
	for to < len(p.items) && p.items[to].isOfList() {
		to++
	}
	return from, to
}

// isAnotherList compares the rows between two indexes of the old items with those that stand there now.
func isAnotherList(olds []Item, from, to int, rows []Item, origins []int) bool {
	kept, places, was, is := 0, 0, 0, 0
	lastOld, lastNew := from-1, -1
	for j, i := range origins {
		if !rows[j].has(isRecord) {
			continue
		}
		is++
		if i < from || i >= to || !isSameRecord(olds[from:to], i-from, &rows[j]) {
			continue
		}
		if hasRecord(olds[lastOld+1:i]) || hasRecord(rows[lastNew+1:j]) {
			places++
		}
		kept, lastOld, lastNew = kept+1, i, j
	}
	for i := from; i < to; i++ {
		if olds[i].has(isRecord) {
			was++
		}
	}
	went, came := was-kept, is-kept
	return went > kept && went >= minRelistedRows || places >= minScatteredPlaces && 2*(went+came) >= kept
}

func hasRecord(items []Item) bool {
	return slices.ContainsFunc(items, func(it Item) bool { return it.has(isRecord) })
}

// isSameRecord says whether a row still has the first text that told an old one from its neighbour.
func isSameRecord(list []Item, at int, row *Item) bool {
	old, neighbour := &list[at], &list[max(at-1, 0)]
	if old.content == row.content {
		return true
	}
	if at+1 < len(list) && list[at+1].has(isRecord) {
		neighbour = &list[at+1]
	}
	own := slices.IndexFunc(old.labels, func(label string) bool { return label != "" && !slices.Contains(neighbour.labels, label) })
	return own < 0 || slices.Contains(row.labels, old.labels[own])
}
