// Package brief lays a page out as a person takes it in, a record to a line,
// and folds what is known, repeated or beyond a budget. It knows nothing of
// readers or of how a diff is printed.
package brief

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// trait is what an item is, or where it stands.
type trait int

const (
	isMessage trait = 1 << iota
	isField
	isButton
	isHeading
	isRecord
	isLinks
	isIcon // a control with no text of its own
	ofRows // taken out of a record above it
	inDialog
	inForm
	inToolbar
	inChrome  // in the site's navigation, header, footer or sidebar
	inContent // in the main content
	inList
)

// Item is one line of a page, before any is folded.
type Item struct {
	// Node is the line. It has no children.
	*tree.Node
	key    itemKey
	traits trait
	// parent is the index of the item that this one is nested in, or -1.
	parent, depth int
	// form is the form that the item is part of, or zero.
	form ax.Key
	// labels are the texts and the names on the line.
	labels []string
	// elements are those that the line was made from.
	elements []ax.Key
}

// itemKey names an item for as long as its first element lasts.
type itemKey struct {
	element ax.Key
	nth     int
}

func (it *Item) has(t trait) bool { return it.traits&t != 0 }

// Text is what a person reads on the line.
func (it *Item) Text() string { return strings.Join(it.labels, " ") }

// isOffscreen matches a control that no scrolling reveals, and a line of links of which most are such.
func (it *Item) isOffscreen() bool {
	_, marked := it.Attr("offscreen")
	return marked || it.has(isLinks) && 2*strings.Count(it.Value, " [offscreen]") > len(it.labels)
}

// cost is the length of the printed line.
func (it *Item) cost() int { return it.Bytes() + 2*it.depth }

func (it *Item) isFrom(elements map[ax.Key]bool) bool {
	for _, key := range it.elements {
		if elements[key] {
			return true
		}
	}
	return false
}

// placed is a line and how deep it stands.
type placed struct {
	*tree.Node
	depth int
}

// nest makes a tree of lines in reading order.
func nest(lines []placed) *tree.Node {
	var children func(depth int) []*tree.Node
	children = func(depth int) (nodes []*tree.Node) {
		for len(lines) > 0 && lines[0].depth >= depth {
			line := lines[0]
			lines = lines[1:]
			if inner := children(line.depth + 1); inner != nil {
				line.Node = tree.New(line.Line, line.Source, inner)
			}
			nodes = append(nodes, line.Node)
		}
		return nodes
	}
	return tree.Root(children(0))
}

// Tree returns all items, with none folded.
func Tree(items []Item) *tree.Node {
	lines := make([]placed, len(items))
	for i, it := range items {
		lines[i] = placed{it.Node, it.depth}
	}
	return nest(lines)
}
