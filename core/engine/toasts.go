package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// At most this many toasts wait for a reply.
const maxToasts = 5

func toastsOf(captures []*ax.Capture) []string {
	var texts []string
	for _, c := range captures {
		texts = append(texts, c.Toasts...)
	}
	return texts
}

// goneToasts returns each text once, without those that an outline still shows.
func goneToasts(texts []string, outline *tree.Node) []string {
	var gone []string
	for _, text := range texts {
		if !slices.Contains(gone, text) && !shows(outline, text) {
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
