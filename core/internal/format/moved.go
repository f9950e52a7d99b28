package format

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A new order is told by this many of its first lines.
const maxOrderLines = 5

// movedText says where lines that the interactive view drops stand now. The
// moved lines are those of a flattened outline.
func movedText(moved []*tree.Node, outline *tree.Node) string {
	if len(moved) == 0 {
		return ""
	}
	flat := flatten(outline.Children).Children
	at := slices.IndexFunc(flat, func(n *tree.Node) bool { return n.Source == moved[0].Source && n.Hash() == moved[0].Hash() })
	if at < 0 {
		return ""
	}
	if len(moved) > 1 {
		return newOrder(flat[at:], moved)
	}
	// Where a heading or control has swapped places with text, it is the text that moved.
	for _, beside := range []int{at + 1, at - 1} {
		if isInView(flat[at]) && beside >= 0 && beside < len(flat) && !isInView(flat[beside]) {
			at = beside
		}
	}
	return "text moved: " + quoteBriefly(flat[at]) + " is now " + position(flat, at) + "\n"
}

// newOrder lists the first lines of a sorted or shuffled run.
func newOrder(flat, moved []*tree.Node) string {
	var names []string
	for _, n := range flat {
		if len(names) == maxOrderLines || len(names) > len(moved) {
			break
		}
		if !isInView(n) {
			names = append(names, quoteBriefly(n))
		}
	}
	return "text moved: " + plural(len(moved), "line", "lines") + "; from the first of them the order is now " + strings.Join(names, ", ") + "\n"
}

// position names the line before one, and the heading above both.
func position(flat []*tree.Node, at int) string {
	if at == 0 {
		return "at the top"
	}
	place := "after " + quoteBriefly(flat[at-1])
	for i, n := range slices.Backward(flat[:at]) {
		if n.Role == "heading" && i == at-1 {
			return "first under " + quoteBriefly(n)
		}
		if n.Role == "heading" {
			return place + " under " + quoteBriefly(n)
		}
	}
	return place
}

func quoteBriefly(n *tree.Node) string {
	return tree.Quote(tree.Clip(cmp.Or(n.Name, n.Value, n.Role), tree.BriefChars))
}
