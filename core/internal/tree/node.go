// Package tree holds the node type that parsers, the differ and the formatters
// share, and the one way to print a node as a line. It knows nothing of
// browsers or baselines.
package tree

import (
	"hash/maphash"
	"iter"
	"strings"
)

// Text is the role of a line that holds only page text.
const Text = "text"

// RefMark starts a ref. Page text never holds it unescaped.
const RefMark = "[ref="

// Attr is a state or property. An empty Value prints as [Key].
type Attr struct{ Key, Value string }

// Line is all that one printed line says.
type Line struct {
	Role, Name string
	Attrs      []Attr
	Ref, Value string
	// Escaped says that Value holds controls among its text, and is printed as it is.
	Escaped bool
}

// Node is a line and the lines below it. It never changes after New, so trees
// of successive captures share their unchanged parts. A node stands at most
// once in a tree. A root has no role and is not printed.
type Node struct {
	hash uint64
	Line
	Children []*Node
	// Source is an opaque key of the element behind the line, or zero.
	Source uint64
	// Flat caches the line without its states and children, for the report of changed text.
	Flat *Node

	text         string
	lead, brief  string
	lines, bytes int32
}

// The seed is random so that a page cannot build two subtrees with one hash.
var seed = maphash.MakeSeed()

// New makes a node.
func New(line Line, source uint64, children []*Node) *Node {
	n := &Node{Line: line, Children: children, Source: source, lead: line.Ref}
	var indent int32
	if line.Role != "" {
		n.text = line.String()
		if strings.HasSuffix(n.text, line.Value) { // One copy of the value is enough to keep.
			n.Value = n.text[len(n.text)-len(line.Value):]
		}
		n.lines, n.bytes, indent = 1, int32(len("- \n")+len(n.text)), 2
	}
	if line.Escaped && n.lead == "" {
		_, rest, _ := strings.Cut(line.Value, RefMark)
		n.lead, _, _ = strings.Cut(rest, "]")
	}
	n.hash = maphash.String(seed, n.text)
	for _, c := range children {
		n.hash = mix(n.hash, c.hash)
		n.lines += c.lines
		n.bytes += c.bytes + indent*c.lines
		if n.lead == "" {
			n.lead = c.lead
		}
	}
	return n
}

// mix makes a hash of two, in their order. Each step can be undone, so that either alone cannot collide.
func mix(first, second uint64) uint64 {
	const odd = 0x9e3779b97f4a7c15
	hash := ((first^first>>32)*odd ^ second) * odd
	return hash ^ hash>>29
}

// Root makes the unprinted node above a page's top lines.
func Root(children []*Node) *Node { return New(Line{}, 0, children) }

// Printed is the node's own line, without indent or dash.
func (n *Node) Printed() string { return n.text }

// Hash is equal for subtrees that print the same.
func (n *Node) Hash() uint64 { return n.hash }

// Lines counts the printed lines of the subtree.
func (n *Node) Lines() int { return int(n.lines) }

// Bytes is the length of what Print returns for the subtree.
func (n *Node) Bytes() int { return int(n.bytes) }

// Lead is the first ref in the subtree, or empty.
func (n *Node) Lead() string { return n.lead }

// All yields the printed nodes of the subtree in reading order.
func (n *Node) All() iter.Seq[*Node] {
	return func(yield func(*Node) bool) { n.walk(yield) }
}

func (n *Node) walk(yield func(*Node) bool) bool {
	if n.Role != "" && !yield(n) {
		return false
	}
	for _, c := range n.Children {
		if !c.walk(yield) {
			return false
		}
	}
	return true
}

// CountLines adds up the printed lines of some subtrees.
func CountLines(nodes []*Node) int {
	total := 0
	for _, n := range nodes {
		total += n.Lines()
	}
	return total
}

// Print writes the subtree as snapshot text.
func (n *Node) Print() string {
	var b strings.Builder
	b.Grow(n.Bytes())
	n.print(&b, 0)
	return b.String()
}

func (n *Node) print(b *strings.Builder, depth int) {
	if n.Role != "" {
		for range depth {
			b.WriteString("  ")
		}
		b.WriteString("- ")
		b.WriteString(n.text)
		b.WriteByte('\n')
		depth++
	}
	for _, c := range n.Children {
		c.print(b, depth)
	}
}

// Attr returns the value of a state and whether the line has it.
func (l Line) Attr(key string) (string, bool) {
	for _, a := range l.Attrs {
		if a.Key == key {
			return a.Value, true
		}
	}
	return "", false
}

// Refs returns the line's own ref, and those of the controls within its value.
func (l Line) Refs() (refs []string) {
	if l.Ref != "" {
		refs = append(refs, l.Ref)
	}
	if l.Escaped {
		for _, rest := range strings.Split(l.Value, RefMark)[1:] {
			ref, _, _ := strings.Cut(rest, "]")
			refs = append(refs, ref)
		}
	}
	return refs
}

// WithoutRefs drops the line's own ref, and those of the controls within its value.
func (l Line) WithoutRefs() Line {
	l.Ref = ""
	if !l.Escaped {
		return l
	}
	for _, ref := range l.Refs() {
		l.Value = strings.Replace(l.Value, " "+RefMark+ref+"]", "", 1)
	}
	l.Value, l.Escaped = Unescape(l.Value), false
	return l
}

// WithoutRefs returns the subtree with no ref in any line.
func (n *Node) WithoutRefs() *Node {
	if n.lead == "" {
		return n
	}
	children := make([]*Node, len(n.Children))
	for i, c := range n.Children {
		children[i] = c.WithoutRefs()
	}
	return New(n.Line.WithoutRefs(), n.Source, children)
}

// String prints the attribute with its brackets.
func (a Attr) String() string {
	if a.Value == "" {
		return "[" + a.Key + "]"
	}
	return "[" + a.Key + "=" + escape(a.Value, ']') + "]"
}

// String prints the line: role "name" [state]… [ref=eN]: value.
func (l Line) String() string {
	var b strings.Builder
	b.Grow(len(l.Role) + len(l.Name) + len(l.Value) + len(l.Ref) + len(` "" [ref=]: `))
	b.WriteString(l.Role)
	if l.Name != "" {
		b.WriteString(` "`)
		b.WriteString(escape(l.Name, '"'))
		b.WriteByte('"')
	}
	for _, a := range l.Attrs {
		b.WriteByte(' ')
		b.WriteString(a.String())
	}
	if l.Ref != "" {
		b.WriteString(" " + RefMark)
		b.WriteString(l.Ref)
		b.WriteByte(']')
	}
	if l.Value != "" {
		b.WriteString(": ")
	}
	if l.Escaped {
		b.WriteString(l.Value)
	} else {
		b.WriteString(Escape(l.Value))
	}
	return b.String()
}
