// Package brief lays a page out as a person takes it in, a record to a line,
// and folds what is known, repeated or beyond a budget. It knows nothing of
// readers or of how a diff is printed.
package brief

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
	"github.com/tabdelta/tabdelta/core/internal/words"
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
	headsList    // the count, the columns or the shared controls of a list
	isShared     // the line that names the controls which a list's rows share
	isAnchor     // a lone link to a place on its own page
	holdsMessage // a record with a message among its cells
)

// Item is one line of a page, before any is folded.
type Item struct {
	*content
	key    itemKey
	traits trait
	// parent is the index of the item that this one is nested in, or -1.
	parent, depth int
	// form is the form that the item is part of, or zero.
	form ax.Key
	// list is the one that the item is part of, or nil, and row counts the records before its own.
	list *laidList
	row  int
}

// content is the part of an item that does not depend on its place. The versions of a page share it.
type content struct {
	// Node is the line. It has no children.
	*tree.Node
	// labels are the texts and the names on the line.
	labels []string
	// elements are those that the line was made from.
	elements []ax.Key
	// digest has the words of the labels and of a plain value.
	digest words.Digest
	// bytes and offscreen spare the passes over a long list a look at each Node.
	bytes     int
	offscreen bool
	// textHash is zero until it is asked for.
	textHash uint64
	// memoryHashes has the item's hash outside and inside the site's chrome, or zero.
	memoryHashes [2]uint64
}

func newContent(line tree.Line, labels []string, elements []ax.Key) *content {
	c := &content{Node: tree.New(line, uint64(elements[0]), nil), labels: labels, elements: elements}
	for i, label := range labels {
		labels[i] = view.Unmarked(label)
		c.digest.AddWords(labels[i])
	}
	if !line.Escaped {
		c.digest.AddWords(line.Value)
	}
	c.bytes = c.Bytes()
	_, c.offscreen = line.Attr("offscreen")
	return c
}

// itemKey names an item for as long as its first element lasts.
type itemKey struct {
	element ax.Key
	nth     int
}

// These stand for nth in the lines that a list adds.
const (
	sharedKey = -1 - iota
	countKey
)

func (it *Item) has(t trait) bool { return it.traits&t != 0 }

// Text is what a person reads on the line.
func (it *Item) Text() string { return strings.Join(it.labels, " ") }

// isOffscreen matches a control that no scrolling reveals, and a line of links of which most are such.
func (it *Item) isOffscreen() bool {
	return it.offscreen || it.has(isLinks) && 2*strings.Count(it.Value, " [offscreen]") > len(it.labels)
}

// cost is the length of the printed line.
func (it *Item) cost() int { return it.bytes + 2*it.depth }

// Viewport is the set of the elements that are in view. The zero value is empty.
type Viewport struct {
	keys map[ax.Key]bool
	// low and high bound the keys, which spares most look-ups on a long page.
	low, high ax.Key
}

// Add puts an element in view.
func (v *Viewport) Add(key ax.Key) {
	if v.keys == nil {
		v.keys, v.low = map[ax.Key]bool{}, key
	}
	v.keys[key], v.low, v.high = true, min(v.low, key), max(v.high, key)
}

func (it *Item) isIn(v *Viewport) bool {
	for _, key := range it.elements {
		if key >= v.low && key <= v.high && v.keys[key] {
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
