package engine

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A page with more controls or text than this holds nothing back.
const (
	maxDrawnAppControls = 6
	maxDrawnAppChars    = 200
)

// isAccessibilitySwitch matches the button by which an app that draws itself, as Flutter does, offers its controls to a screen reader.
func isAccessibilitySwitch(e *ax.Element) bool {
	says := func(phrase string) bool { return words.NewQuery(phrase).In(e.Label()) }
	return e.Role == "button" && (says("accessibility") || says("screen reader")) && (says("enable") || says("turn on"))
}

// accessibilitySwitch returns the name of that button, on a page that shows little else.
func accessibilitySwitch(root *ax.Element) string {
	if root.Controls > maxDrawnAppControls || root.Chars > maxDrawnAppChars {
		return ""
	}
	for _, k := range root.Kids {
		if k.El != nil && isAccessibilitySwitch(k.El) {
			return k.El.Label()
		}
		if k.El != nil && k.El.Controls > 0 {
			if name := accessibilitySwitch(k.El); name != "" {
				return name
			}
		}
	}
	return ""
}
