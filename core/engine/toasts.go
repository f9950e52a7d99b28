package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

func toastsOf(captures []*ax.Capture) []string {
	var texts []string
	for _, c := range captures {
		texts = append(texts, c.Toasts...)
	}
	return texts
}

// goneToasts returns each toast of the captures once, without those that the page still shows.
func (c *call) goneToasts() []string {
	var gone []string
	for _, text := range toastsOf(c.captures) {
		if !slices.Contains(gone, text) && !shows(c.outlineOf(region{}), text) {
			gone = append(gone, text)
		}
	}
	return gone
}

func shows(outline *tree.Node, text string) bool {
	for n := range outline.All() {
		if n.Value == text {
			return true
		}
	}
	return false
}
