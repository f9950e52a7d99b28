package parts

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Row is a control's record as one line of text, which tells it from its twins.
type Row struct {
	// Text is empty where the control is in no record, or its address says enough.
	Text string
	// Item is the record or the dialog that gave the text, or nil. Source is that, or else the neighbour that did.
	Item, Source *ax.Element
	// Reach is the outermost element that was read.
	Reach *ax.Element
}

// Row returns that of a control.
func (p *Place) Row() *Row {
	if p.row == nil {
		p.row = new(p.findRow())
	}
	return p.row
}

func (p *Place) findRow() Row {
	_, isLink := p.Attr("url")
	if isLink && !p.HasTwin() {
		return Row{Reach: p.Element}
	}
	// Buttons say what can be done, not to what, and they come and go on hover.
	skip := func(e *ax.Element) bool { return e == p.Element || e.Role == "button" }
	found := p.searchRecord()
	row, item := Row{Reach: found.reach.Element}, found.Top
	if dialog := p.In(ax.Dialog); item == nil && dialog != nil && dialog.Depth > p.twinDepth() {
		if row.Reach = dialog.Element; dialog.Chars <= SmallPart {
			item = dialog
		}
	}
	switch {
	case item == nil, isLink && !item.IsRecord():
	case found.Extent == NextSibling || item.Depth <= p.twinDepth():
		beside := found.alone.neighbour(skip)
		if len(beside.Kids) > 0 {
			row.Source = beside.Kids[0].El
		}
		// A neighbour with a twin is the next item, and its text is its own.
		if !p.Within(row.Source) && !p.twin(before).Within(row.Source) && !p.twin(after).Within(row.Source) {
			row.Text = beside.Text(SmallPart, skip)
		}
	default:
		// In a row of nothing but buttons, one of them names it.
		if row.Text = item.Text(SmallPart, skip); row.Text == "" {
			row.Text = item.Text(SmallPart, func(e *ax.Element) bool { return e == p.Element })
		}
		if item != p && row.Text != "" {
			row.Item, row.Source = item.Element, item.Element
		}
	}
	return row
}

// MayHaveRow is false only if Row has the words of none of some digests.
func (p *Place) MayHaveRow(rows []words.Digest) bool {
	top := p
	for shared := p.twinDepth(); top.Depth > shared+1; {
		top = top.Parent
	}
	if top.Parent == nil {
		return true
	}
	for _, k := range top.Parent.Kids[max(0, top.Index-neighbourReach):min(len(top.Parent.Kids), top.Index+neighbourReach+1)] {
		var near words.Digest
		if k.El != nil {
			near = k.El.Digest
		} else {
			near.AddWords(k.Text)
		}
		for _, row := range rows {
			if near.Holds(row) {
				return true
			}
		}
	}
	return false
}
