package parts

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A date and a time have seven parts, beside the buttons that clear them and open a calendar.
const maxDateControls = 10

// IsDateInParts matches a group that is one field to a person: most of its own are a day, a month, a year, an hour or a minute.
func IsDateInParts(e *ax.Element) bool {
	if e.Role != "group" || !e.HoldsField || e.Controls > maxDateControls {
		return false
	}
	dated, all := countDateParts(e)
	return dated >= 2 && 2*dated > all
}

func countDateParts(e *ax.Element) (dated, all int) {
	if e.Is(ax.Field) {
		placeholder, _ := e.Attr("placeholder")
		if words.NamesPartOfDate(e.Name) || words.NamesPartOfDate(placeholder) {
			return 1, 1
		}
		return 0, 1
	}
	for _, k := range e.Kids {
		if k.El != nil && k.El.HoldsField {
			innerDated, innerAll := countDateParts(k.El)
			dated, all = dated+innerDated, all+innerAll
		}
	}
	return dated, all
}
