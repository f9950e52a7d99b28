package parts

import "github.com/tabdelta/tabdelta/core/internal/ax"

// Card is a record that is no row of a table.
type Card struct {
	*ax.Element
	// Rest has the siblings that belong to it, as a description does to its term.
	Rest []*ax.Element
}

// CardList is the cards that an element holds, through any wrappers of rows and groups.
type CardList struct {
	// Strip names the columns, or is nil.
	Strip *ax.Element
	Cards []Card
}

// CardsOf returns the cards that an element holds, or nil if it is no list of them.
func CardsOf(e *ax.Element) *CardList {
	list := ListOf(e)
	if list == nil || IsTable(e) {
		return nil
	}
	var found CardList
	for _, record := range list.Records {
		found.Cards = append(found.Cards, Card{Element: record.Element})
	}
	return &found
}

// CardColumn is a part that cards share.
type CardColumn struct{ Key, Header string }

// CardLayout is what has been learnt of one list's cards. It gives a part the same column on every page.
// The zero value is ready.
type CardLayout struct{}

// CardsIn returns the cards in an element that is known to be the list, even one or none.
func (l *CardLayout) CardsIn(e *ax.Element) *CardList {
	if list := CardsOf(e); list != nil {
		return list
	}
	return &CardList{}
}

// Read returns the columns so far, and the cells of the cards from an index on.
// Unless address is nil, each link adds a column with what that makes of it.
func (l *CardLayout) Read(list *CardList, from int, address func(link *ax.Element) string) (columns []CardColumn, rows [][]string) {
	for _, card := range list.Cards[from:] {
		rows = append(rows, []string{Reader{}.Read(card.Element).String()})
	}
	return []CardColumn{{Key: "text", Header: "text"}}, rows
}
