package pagers

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// The columns of a longer list are not summed to tell a sum from a count.
	maxSummedRecords = 1000
	// A list's first header is among its first so many elements.
	maxSearchedForHeader = 40
)

// readTotal takes the surest count, unless a range has given the total.
func (r *pagerReader) readTotal() {
	if r.basis == words.ByRange {
		return
	}
	if r.setSize > r.count {
		r.Total, r.HasTotal, r.TotalText = r.setSize, true, "its markup counts "+strconv.Itoa(r.setSize)+" rows"
		// The markup of a paged list may count only the rows of one page.
		r.TotalIsGuess = r.isThorough && r.hasOthers
		if !r.TotalIsGuess {
			return
		}
	}
	for _, it := range r.items {
		if it.counts.Basis > r.basis && it.counts.Basis < words.ByRange && r.countsThisList(it) {
			// A count of just the records shown may be of this page alone, or grow as they load.
			r.setTotal(it, !r.isSureCount(it) || it.isFar || it.counts.Total == r.count && r.count > 0)
		}
	}
	r.doubtOpenTotal()
}

// isSureCount says that a count can only be that of the list's records. "25 overdue invoices" may count some of them,
// and "Total: 570" may be the sum of a column over all pages.
func (r *pagerReader) isSureCount(it *pagerItem) bool {
	const numberAndNoun = 2
	c := it.counts
	switch {
	case c.Basis == words.ByRecordsWord, c.Basis == words.ByTotalWord && it.inPager:
		return true
	case !r.isThorough || !r.hasOthers:
		return false
	case c.Basis == words.ByTotalWord:
		return !slices.ContainsFunc(r.sumsOfColumns(), func(sum int) bool { return sum > 0 && sum <= c.Total })
	}
	return c.Basis == words.ByNoun && r.isCalled(c.Noun) && len(strings.Fields(words.Passage(it.sentence).String())) <= numberAndNoun
}

// countsThisList is lenient beside a pager, where a count that is only a guess yields to the pager's end.
func (r *pagerReader) countsThisList(it *pagerItem) bool {
	const firstYear, lastYear = 1900, 2100
	total := it.counts.Total
	switch {
	case it.isOther || it.isShared || it.inRow || total < r.count || total == r.count && r.hasOthers:
		return false
	case total == r.count || !r.isThorough:
		return true
	case r.hasOthers:
		return r.More.Element == nil && r.Next.Element != nil || it.counts.Basis > words.ByNoun || r.isTitled(it.counts.Noun)
	case it.isFar, it.counts.Basis == words.ByNoun && !r.isTitled(it.counts.Noun):
		return false
	case it.counts.Basis == words.ByBrackets && (!it.isTitle || total >= firstYear && total <= lastYear):
		return false
	}
	return !r.isSumOfAColumn(total)
}

// isTitled says whether the list's name, its title or its first column has a noun.
func (r *pagerReader) isTitled(noun string) bool {
	header, budget := "", maxSearchedForHeader
	findWithin(r.place.Element, &budget, func(e *ax.Element) bool {
		isHeader := e.Role == "columnheader" && e.Chars > 0
		if isHeader {
			header = e.Text(parts.ShortText, nil)
		}
		return isHeader
	})
	return words.HasNoun(header, noun) || r.isCalled(noun)
}

// isCalled says whether the list's name or its title has a noun.
func (r *pagerReader) isCalled(noun string) bool {
	return words.HasNoun(r.place.Name, noun) || slices.ContainsFunc(r.items, func(it *pagerItem) bool { return it.isTitle && words.HasNoun(it.text, noun) })
}

// isSumOfAColumn tells "Total: 130" under a column of amounts, and "12 items" above a cart of five rows, from a count of records.
func (r *pagerReader) isSumOfAColumn(total int) bool {
	return slices.Contains(r.sumsOfColumns(), total)
}

func (r *pagerReader) sumsOfColumns() (sums []int) {
	if r.count > maxSummedRecords {
		return nil
	}
	for _, record := range r.list.Records {
		for i, cell := range parts.Cells(record) {
			if i == len(sums) {
				sums = append(sums, 0)
			}
			if value, isWhole := words.WholeNumber(cell.Text(parts.ShortText, nil)); isWhole {
				sums[i] += value
			}
		}
	}
	return sums
}

// doubtOpenTotal keeps a list from passing for whole while a text says "1–20 of many" or "and 44 more", or "about 1,200 results" above 20.
func (r *pagerReader) doubtOpenTotal() {
	if r.Next.Element != nil || r.More.Element != nil || r.Previous.Element != nil || r.isPadded || r.setSize != 0 {
		return
	}
	for _, it := range r.items {
		c := it.counts
		tellsOfMore := c.IsOpen && (c.Roughly > 2*r.count || c.Roughly == 0 && c.To > 0) || c.IsCut || c.Omitted > 0 && it.isAfter
		if tellsOfMore && !it.isOther && it.isClose() {
			r.OpenTotal = words.Passage(it.sentence).String()
		}
	}
}
