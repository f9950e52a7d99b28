package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// ListPaging is what a page says of the records that a list does not show, and how to reach them.
type ListPaging struct {
	// Total is how many records the page says that there are, if HasTotal. TotalText is where it says so.
	Total     int
	HasTotal  bool
	TotalText string
	// TotalIsGuess says that the number may count something else, as that of "Invoices (87)" may.
	// It confirms a list of just that many records, and proves nothing against a pager that was walked to its end.
	TotalIsGuess bool
	// From and To are the places of the first and the last record shown, and Page and Pages count pages. Zero is unknown.
	From, To    int
	Page, Pages int
	// These are nil if the list has no such control. One that is there may be Disabled. Next may be the next page's number.
	First, Previous, Next, More *Element
	// Doubtful is the line of a control that may lead to more records, but that is not sure enough to press.
	Doubtful string
	// Partial says that the list draws only the records near its viewport.
	Partial bool
}

// listPaging reads what stands around a list, whose drawn records are given in their order.
// Unless its Text is empty, next names the control that leads on.
func (c *call) listPaging(list *parts.Place, records []*ax.Element, next Target) (ListPaging, error) {
	if parts.ListOf(list.Element) == nil {
		return ListPaging{}, nil
	}
	found := list.Paging()
	return ListPaging{Total: found.Total, HasTotal: found.Total > 0, Partial: found.Partial}, nil
}
