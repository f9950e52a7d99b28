package cardlist

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// underStrip finds a table of blocks whose rows have a wrapper of their own, behind the strip of headers.
func underStrip(kids []*ax.Element) *CardList {
	const maxKids = 4
	for i := 1; i < len(kids) && len(kids) <= maxKids; i++ {
		if traitsOf(kids[i-1]).forms != words.Wording || kids[i-1].Role != "" {
			continue
		}
		if body := listWithin(kids[i]); body != nil && body.Strip == nil && isStrip(kids[i-1], body.Cards, true) {
			return &CardList{Strip: kids[i-1], Cards: body.Cards}
		}
	}
	return nil
}

// withStrip looks for the headers in the first of some cards, and just ahead of it.
func withStrip(kids []*ax.Element, cards []Card) *CardList {
	at := slices.Index(kids, cards[0].Element)
	switch {
	case at > 0 && isStrip(kids[at-1], cards, true):
		return &CardList{Strip: kids[at-1], Cards: cards}
	case len(cards[0].Rest) == 0 && isStrip(cards[0].Element, cards[1:], false):
		return &CardList{Strip: cards[0].Element, Cards: cards[1:]}
	}
	return &CardList{Cards: cards}
}

// isStrip says whether an element names the cells of some rows. One that is not set apart from them
// needs better evidence, since a row that is taken for the headers is lost.
func isStrip(e *ax.Element, rows []Card, isApart bool) bool {
	if t := traitsOf(e); t.forms != words.Wording || t.values < 2 || t.values > maxCardParts || len(rows[0].Rest) > 0 {
		return false
	}
	headers := cellsOf(readCard(Card{Element: e})).kids
	if len(headers) < 2 || slices.ContainsFunc(headers, func(h *piece) bool { return len(h.whole()) > parts.ShortText/2 }) {
		return false
	}
	if e.HoldsHeading && slices.ContainsFunc(headers, func(h *piece) bool { return h.values > 0 && h.name() != headers[0].name() }) {
		return false
	}
	rows = rows[:min(len(rows), sampleSize)]
	// worded and figured count, for each header, the cells under it that are wording and those that are not.
	worded, figured := make([]int, len(headers)), make([]int, len(headers))
	var fitting, boldRows int
	for _, row := range rows {
		cells := cellsOf(readCard(row))
		if cells.isBold {
			boldRows++
		}
		if under := cellsUnder(len(headers), cells.kids); under != nil {
			fitting++
			for i, cell := range under {
				if cell.forms == words.Wording {
					worded[i]++
				} else if cell.values > 0 {
					figured[i]++
				}
			}
		}
	}
	var figuredColumns, commonHeaders int
	for i, header := range headers {
		if header.values > 0 && figured[i] > 4*worded[i] {
			figuredColumns++
		}
		if words.NamesColumn(header.text) {
			commonHeaders++
		}
	}
	isCalledSo := (words.RolesOfClasses(e.Tag().Classes)&^words.RolesOfClasses(rows[0].Tag().Classes))&words.OfHeader != 0
	isSetOff := boldRows == 0 && readCard(Card{Element: e}).isBold
	switch {
	case 2*fitting < len(rows):
		return false
	case commonHeaders > 1, figuredColumns > 0 && (commonHeaders > 0 || isSetOff):
		return true
	}
	return isApart && (figuredColumns > 0 && traitsOf(e).plain > 0 || isSetOff || isCalledSo && (len(headers) > 2 || !e.HoldsHeading))
}

// cellsOf returns the piece whose kids are the cells of a row, within any wrappers.
func cellsOf(row *piece) *piece {
	for {
		filled := slices.DeleteFunc(slices.Clone(row.kids), func(p *piece) bool { return p.values == 0 || p.isIdle && len(row.kids) == 2 })
		if len(filled) != 1 || len(row.kids) > 1 && filled[0].values < 2 || filled[0].isText() {
			return row
		}
		if filled[0].link == nil {
			filled[0].link = row.link
		}
		row = filled[0]
	}
}

// cellsUnder returns a row's cells if they are as many as the headers, apart from controls and empty boxes at its ends.
func cellsUnder(headers int, cells []*piece) []*piece {
	isSpare := func(p *piece) bool { return p.values == 0 || p.isIdle }
	for len(cells) > headers && isSpare(cells[len(cells)-1]) {
		cells = cells[:len(cells)-1]
	}
	for len(cells) > headers && isSpare(cells[0]) {
		cells = cells[1:]
	}
	if len(cells) != headers {
		return nil
	}
	return cells
}
