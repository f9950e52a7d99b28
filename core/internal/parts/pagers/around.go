package pagers

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A pager that a view knows of is at most this many blocks from its list.
const pagerReach = 3

// searchReach bounds the search around a list.
type searchReach struct {
	// A pager is at most so many levels above the list and so many blocks away on each, in a block of at most so many characters.
	levels, blocks, chars int
	// isThorough says that the search goes on past large blocks, and reads tags and addresses.
	isThorough bool
}

var (
	quickReach    = searchReach{levels: 8, blocks: pagerReach, chars: 300}
	thoroughReach = searchReach{levels: 16, blocks: 12, chars: 1500, isThorough: true}
)

const (
	// The kids that are read on one side of a level are at most this many, as those of a pager with no box of its own are.
	maxPagerKids = 120
	// A search enters at most this many elements to tell whether a block holds another list.
	maxSearchedForLists = 2000
)

// surroundings is the texts and the controls around a list, as far as they are no other list's.
type surroundings struct {
	place *parts.Place
	// list has only the first and the last of count records, unless the search is thorough.
	list           ShownList
	count, setSize int
	searchReach
	// items has those after the list from the nearest on, and then those before it, level by level.
	items []*pagerItem
	// isPadded says that a box around the list draws only a part of it, and inWizard that one is a wizard or a checkout.
	isPadded, inWizard bool
}

// listSide is how far the search has come before or after the list.
type listSide struct {
	step  int
	items []*pagerItem
	// isClosed says that another list was met, beyond which all may be about that.
	isClosed bool
	// isFar says that a heading or a large block was passed, and isShared that what comes now may as well be another list's.
	isFar, isShared bool
}

// gather goes outward from the records, on both sides.
func (s *surroundings) gather() {
	p := s.place
	after, before := &listSide{step: 1}, &listSide{step: -1}
	s.readWithin(p.Element, after)
	if s.isThorough {
		s.readWithin(p.Element, before)
	}
	for level, a := 0, p; level < s.levels && a.Parent != nil && !a.Is(ax.Dialog) && a.Role != "iframe"; level, a = level+1, a.Parent {
		s.isPadded = s.isPadded || a.SetSize < 0
		s.inWizard = s.inWizard || s.cuesOf(a.Element)&cueWizard != 0
		if level > 0 && isOneOfRecords(a) {
			break
		}
		following, preceding := s.readLevel(a, after), s.readLevel(a, before)
		s.settleBetweenLists(a, following, preceding, after, before)
		if after.isClosed && before.isClosed || !s.isThorough && (after.isClosed || before.isClosed) {
			break
		}
	}
	s.items = append(after.items, before.items...)
}

// isOneOfRecords matches a record around a list. The pager beyond it is that of the outer list.
func isOneOfRecords(a *parts.Place) bool {
	if a.Role == "row" {
		table := a.Closest(func(around *parts.Place) bool { return parts.IsTable(around.Element) })
		return table != nil && parts.ListOf(table.Element) != nil && len(parts.ListOf(table.Element).Header) > 0
	}
	return a.Is(ax.Item) && parts.HasSiblingOfItsRole(a.Parent.Element, a.Index)
}

// readWithin reads what the list's own element has beyond its records on one side, such as a table's last row or its caption.
func (s *surroundings) readWithin(e *ax.Element, to *listSide) {
	records := s.list.Records
	if len(records) == 0 && to.step < 0 {
		return
	}
	edge := len(e.Kids) - 1
	if to.step < 0 {
		edge = 0
	}
	var kids []ax.Kid
	for i := edge; i >= 0 && i < len(e.Kids) && len(kids) < 2*s.blocks; i -= to.step {
		kid := e.Kids[i].El
		if kid != nil && slices.Contains(records, kid) && !s.isPagerRow(kid) {
			break
		}
		if kid != nil && len(records) > 0 && (holdsFromEnd(kid, records[len(records)-1]) || holdsFromEnd(kid, records[0])) {
			s.readWithin(kid, to)
			break
		}
		if kid == nil || kid.Chars <= s.chars && !kid.Has(ax.Head) && !s.holdsList(kid) {
			kids = append(kids, e.Kids[i])
		}
	}
	if to.step > 0 {
		slices.Reverse(kids)
	}
	to.items = append(to.items, s.itemsOf(e, kids, itemContext{isAfter: to.step > 0, isWithin: true})...)
}

// isPagerRow matches a last row that is only controls, unlike the first, in a table with no header to tell it by.
func (s *surroundings) isPagerRow(row *ax.Element) bool {
	records := s.list.Records
	hasOwnText := func(e *ax.Element) bool { return e.Text(parts.ShortText, (*ax.Element).Actionable) != "" }
	return s.isThorough && row.Role == "row" && row == records[len(records)-1] && !row.Actionable() && !hasOwnText(row) &&
		hasOwnText(records[0]) && words.ReadStep(row.Text(parts.ShortText, nil)).Step != words.NoStep
}

// holdsFromEnd looks at the last kids first, and enters no box that is too small.
func holdsFromEnd(e, inner *ax.Element) bool {
	if e.Chars < inner.Chars || e.Controls < inner.Controls {
		return false
	}
	for _, k := range slices.Backward(e.Kids) {
		if k.El == inner || k.El != nil && holdsFromEnd(k.El, inner) {
			return true
		}
	}
	return false
}

// stretch is what one side of one level has, and the block with another list that ends it, or nil.
type stretch struct {
	items []*pagerItem
	other *ax.Element
}

// readLevel reads the siblings on one side of a box around the list.
func (s *surroundings) readLevel(a *parts.Place, to *listSide) (found stretch) {
	var run []ax.Kid
	flush := func() {
		if len(run) == 0 {
			return
		}
		if to.step < 0 {
			slices.Reverse(run)
		}
		context := itemContext{isAfter: to.step > 0, isFar: to.isFar, isShared: to.isShared, inPager: s.isPagerBox(a.Parent.Element) && a.Parent.Chars-a.Chars <= parts.ShortText}
		found.items, run = append(found.items, s.itemsOf(a.Parent.Element, run, context)...), nil
	}
	kids := a.Parent.Kids
	for i, blocks := a.Index+to.step, 0; !to.isClosed && i >= 0 && i < len(kids) && blocks < s.blocks && (i-a.Index)*to.step <= maxPagerKids; i += to.step {
		switch e := kids[i].El; {
		case e == nil || e.Chars <= parts.ShortText && (e.Has(ax.Inline|ax.Spaced) || e.Has(ax.Control)) && !e.Is(ax.Cell):
			run = append(run, kids[i])
		case e.Chars == 0 && e.Controls == 0 && !e.Actionable(), e.Is(ax.Dialog | ax.Popup | ax.Fleeting):
		case !s.isThorough && e.Chars > s.chars:
			to.isClosed = true
		case s.isThorough && e.Is(ax.Chrome) && (e.Role == "complementary" || s.holdsList(e)):
		case s.holdsList(e):
			flush()
			if to.step > 0 && s.isThorough && titleAmong(found.items) < 0 && s.mayBePartOfList(e) {
				to.isShared, blocks = true, blocks+1
			} else {
				to.isClosed, found.other = true, e
			}
		case e.Chars > s.chars:
			if to.step > 0 {
				run = append(run, s.leadingKids(e)...)
			}
			flush()
			to.isFar, blocks = true, blocks+1
		default:
			run, blocks = append(run, kids[i]), blocks+1
			if e.HoldsHeading && to.step < 0 && s.isThorough { // A list's title ends what belongs to it.
				flush()
				to.isFar = true
			}
		}
	}
	flush()
	return found
}

// titleAmong returns the index of the first heading that is no pager's own, or -1.
func titleAmong(items []*pagerItem) int {
	return slices.IndexFunc(items, func(it *pagerItem) bool { return it.isTitle && !it.inPager && !it.inNavigation })
}

// leadingKids returns the small boxes that a large block starts with.
func (s *surroundings) leadingKids(block *ax.Element) (kids []ax.Kid) {
	for _, k := range block.Kids[:min(len(block.Kids), pagerReach)] {
		switch {
		case k.El == nil:
		case k.El.Chars > s.chars:
			return append(kids, s.leadingKids(k.El)...)
		default:
			kids = append(kids, k)
		}
	}
	return kids
}

// mayBePartOfList matches a block with no title that holds a few totals or a legend, or a copy of the list's pinned columns.
func (s *surroundings) mayBePartOfList(block *ax.Element) bool {
	const maxRecords = 5
	budget := maxSearchedForLists
	return !block.HoldsHeading && !findWithin(block, &budget, func(e *ax.Element) bool {
		if !s.isOtherList(e) {
			return false
		}
		other := parts.ListOf(e)
		isCopy := parts.IsTable(e) && e.Name == "" && len(other.Records) == s.count
		return !isCopy && (len(other.Header) > 0 || len(other.Records) > maxRecords)
	})
}

// settleBetweenLists gives what stands between two lists to one of them. A heading starts the second. Without one, a pager
// belongs to the list above it, unless that has a pager above itself too.
func (s *surroundings) settleBetweenLists(a *parts.Place, following, preceding stretch, after, before *listSide) {
	switch title := titleAmong(following.items); {
	case title >= 0 && following.other != nil:
		following.items = following.items[:title]
	case title >= 0:
		share(following.items[title:])
	case following.other != nil && preceding.other == nil && hasSteps(preceding.items) && s.isLike(following.other):
		following.items = nil
	}
	switch title := titleAmong(preceding.items); {
	case preceding.other == nil:
	case title >= 0:
		preceding.items = slices.DeleteFunc(preceding.items[title:], func(it *pagerItem) bool { return it.isFar })
	case s.isLike(preceding.other) && !s.hasPagerAbove(a.Parent.Element, preceding.other):
		preceding.items = nil
	default:
		share(preceding.items)
	}
	after.items, before.items = append(after.items, following.items...), append(before.items, preceding.items...)
	for _, other := range []*ax.Element{following.other, preceding.other} {
		if other != nil && s.isPeer(a, other) {
			after.isShared, before.isShared = true, true
		}
	}
}

func share(items []*pagerItem) {
	for _, it := range items {
		it.isShared = true
	}
}

func hasSteps(items []*pagerItem) bool {
	return slices.ContainsFunc(items, func(it *pagerItem) bool { return it.isControl && (it.LeadsToMore() || it.Step == words.ToNumber) })
}

func (s *surroundings) hasPagerAbove(parent, block *ax.Element) bool {
	at := parent.IndexOf(block)
	kids := slices.DeleteFunc(slices.Clone(parent.Kids[max(0, at-pagerReach):at]), func(k ax.Kid) bool {
		return k.El != nil && (k.El.Chars > s.chars || s.holdsList(k.El))
	})
	return hasSteps(s.itemsOf(parent, kids, itemContext{}))
}

// isPeer says that a block beside a box around the list has as good a claim to what stands around both:
// it has a table with headers too, or both boxes are cards.
func (s *surroundings) isPeer(a *parts.Place, block *ax.Element) bool {
	if !parts.IsTable(s.place.Element) {
		return a != s.place && parts.KindAt(a.Parent.Element, a.Index) != parts.NoRecord && s.isLike(block)
	}
	budget := maxSearchedForLists
	return findWithin(block, &budget, func(e *ax.Element) bool {
		return parts.IsTable(e) && s.isOtherList(e) && len(parts.ListOf(e).Header) > 0
	})
}

// isLike says whether a block is or holds a list with the role of this one.
func (s *surroundings) isLike(block *ax.Element) bool {
	budget := maxSearchedForLists
	return findWithin(block, &budget, func(e *ax.Element) bool { return e.Role == s.place.Role && s.isOtherList(e) })
}

func (s *surroundings) holdsList(block *ax.Element) bool {
	budget := maxSearchedForLists
	return findWithin(block, &budget, s.isOtherList)
}

// findWithin tries an element and its descendants, apart from those of a site's navigation, while the budget lasts.
func findWithin(e *ax.Element, budget *int, match func(*ax.Element) bool) bool {
	if *budget--; *budget < 0 || e.Is(ax.Bar|ax.Popup) || e.Has(ax.Control) {
		return false
	}
	return match(e) || slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && findWithin(k.El, budget, match) })
}

// isOtherList matches a list that may have a pager of its own. The items of a pager, of a toolbar and of a legend make none.
func (s *surroundings) isOtherList(e *ax.Element) bool {
	const minRecords, minChars = 3, 12
	if !parts.IsTable(e) && (!s.isThorough || len(e.Kids) < minRecords || s.isPagerBox(e)) {
		return false
	}
	list := parts.ListOf(e)
	switch {
	case list == nil:
		return false
	case parts.IsTable(e):
		return len(list.Records) > 1 || len(list.Records) == 1 && len(list.Header) > 0
	case len(list.Records) < minRecords || e.Chars < minChars*len(list.Records):
		return false
	}
	return !slices.ContainsFunc(list.Records[:minRecords], func(r parts.Record) bool {
		text := r.Text(2*parts.ShortText, nil)
		counts := words.ReadCounts(text, s.count)
		return words.ReadStep(text).Step != words.NoStep || counts.To > 0 || counts.Pages > 0
	})
}
