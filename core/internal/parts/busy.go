package parts

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// IsMarkedBusy matches an element that says that it is loading.
func IsMarkedBusy(e *ax.Element) bool {
	_, isBusy := e.Attr("busy")
	return isBusy || e.Role == "progressbar" && e.Value == ""
}

// IsBusy says whether the page marks the element as loading, in it or just around it.
func (p *Place) IsBusy() bool {
	const maxLevels = 4
	for level, a := 0, p; level < maxLevels && a.Parent != nil; level, a = level+1, a.Parent {
		spins := func(k ax.Kid) bool {
			return k.El != nil && k.El != a.Element && k.El.Chars <= ShortText && k.El.Controls == 0 && (IsMarkedBusy(k.El) || k.El.Holds(IsMarkedBusy))
		}
		if IsMarkedBusy(a.Element) || slices.ContainsFunc(a.near(), spins) {
			return true
		}
	}
	return false
}
