// Package format prints trees and diffs for an agent, and reads printed diffs
// back. docs/formats.md gives the grammar. The package knows nothing of
// browsers or baselines.
package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// address finds a line of the old tree: by its ref, or as the nth line with
// some brief, counted from the top or from below an anchor.
type address struct {
	ref, brief string
	nth        int // from 1
	below      *address
}

func (a address) String() string {
	if a.ref != "" {
		return a.ref
	}
	s := `"` + a.brief + `"`
	if a.nth > 1 {
		s += " #" + strconv.Itoa(a.nth)
	}
	if a.below != nil {
		s += " below " + a.below.String()
	}
	return s
}

// cutAddress reads an address, and skips the remarks in brackets after it.
func cutAddress(s string) (a address, rest string, err error) {
	if a, rest, err = cutPlain(s); err != nil {
		return a, "", err
	}
	if after, ok := strings.CutPrefix(rest, " #"); ok {
		if a.nth, rest = cutNumber(after); a.nth < 1 {
			return a, "", errors.New("expected a number after #")
		}
	}
	if after, ok := strings.CutPrefix(rest, " below "); ok {
		a.below = new(address)
		*a.below, rest, err = cutPlain(after)
	}
	for strings.HasPrefix(rest, " (") && strings.Contains(rest, ")") {
		_, rest, _ = strings.Cut(rest, ")")
	}
	return a, rest, err
}

func cutPlain(s string) (address, string, error) {
	if quoted, ok := strings.CutPrefix(s, `"`); ok {
		if brief, rest, closed := strings.Cut(quoted, `"`); closed {
			return address{brief: brief, nth: 1}, rest, nil
		}
	}
	end := strings.IndexAny(s+" ", " :;,)")
	if !aria.IsRef(s[:end]) {
		return address{}, "", errors.New("expected a ref or a quoted line at " + tree.Quote(tree.Clip(s, 30)))
	}
	return address{ref: s[:end]}, s[end:], nil
}

func cutNumber(s string) (int, string) {
	rest := strings.TrimLeft(s, "0123456789")
	n, _ := strconv.Atoi(s[:len(s)-len(rest)])
	return n, rest
}

// index makes and resolves the addresses of one tree. It is built on first
// use, so a diff that needs only refs does not pay for the page's size.
type index struct {
	root    *tree.Node
	entries []entry
	// at holds the lines that may be given an address, and then their positions.
	at map[*tree.Node]int
	// briefs gives the positions of the lines with a brief: for those in at, or
	// for all lines once complete is set.
	briefs   map[string][]int32
	complete bool
	refs     map[string]int
	scans    int
}

// entry is a line in reading order. Positions of lines that do not exist are -1.
type entry struct {
	node            *tree.Node
	parent, sibling int32
	anchor, heading int32 // the nearest such lines before it
}

// want says which lines will be asked about.
func (x *index) want(nodes ...*tree.Node) {
	if x.at == nil {
		x.at = map[*tree.Node]int{}
	}
	for _, n := range nodes {
		if n != nil && n.Role != "" {
			x.at[n] = -1
		}
	}
}

func (x *index) build() {
	if x.briefs != nil {
		return
	}
	x.entries, x.briefs = make([]entry, 0, x.root.Lines()), map[string][]int32{}
	for n := range x.at {
		x.briefs[n.Brief()] = nil
	}
	heading := int32(-1)
	x.add(x.root, -1, &heading)
}

func (x *index) add(n *tree.Node, position int32, heading *int32) {
	for sibling, c := range n.Children {
		i := int32(len(x.entries))
		x.entries = append(x.entries, entry{node: c, parent: position, sibling: int32(sibling), heading: *heading})
		if _, wanted := x.at[c]; wanted {
			x.at[c] = int(i)
		}
		if c.Ref == "" {
			if same, wanted := x.briefs[c.Brief()]; wanted {
				x.briefs[c.Brief()] = append(same, i)
			}
		}
		if c.Role == "heading" {
			*heading = i
		}
		x.add(c, i, heading)
	}
}

// buildAll also indexes the briefs that nobody asked about, and finds the anchors.
func (x *index) buildAll() {
	if x.build(); x.complete {
		return
	}
	x.complete = true
	clear(x.briefs)
	for i, e := range x.entries {
		if e.node.Ref == "" {
			x.briefs[e.node.Brief()] = append(x.briefs[e.node.Brief()], int32(i))
		}
	}
	anchor := int32(-1)
	for i := range x.entries {
		e := &x.entries[i]
		if e.anchor = anchor; e.node.Ref != "" || len(x.briefs[e.node.Brief()]) == 1 {
			anchor = int32(i)
		}
	}
}

// plain is the address of a line that has a ref or a brief of its own.
func plain(n *tree.Node) address {
	if n.Ref != "" {
		return address{ref: n.Ref}
	}
	return address{brief: n.Brief(), nth: 1}
}

func (x *index) address(n *tree.Node) address {
	a := plain(n)
	if n.Ref != "" {
		return a
	}
	const maxScans = 8
	x.scans++
	if x.scans <= maxScans && countBrief(x.root, a.brief) == 1 {
		return a
	}
	if x.build(); len(x.briefs[a.brief]) == 1 {
		return a
	}
	x.buildAll()
	same, i := x.briefs[a.brief], int32(x.at[n])
	anchor := x.entries[i].anchor
	if anchor >= 0 {
		a.below = new(plain(x.entries[anchor].node))
	}
	a.nth = rank(same, i) - rank(same, anchor+1) + 1
	return a
}

// countBrief counts the lines below one that have a brief and no ref. A few such scans cost less than the index.
func countBrief(n *tree.Node, brief string) (count int) {
	for _, c := range n.Children {
		if c.Ref == "" && c.Brief() == brief {
			count++
		}
		if len(c.Children) > 0 {
			count += countBrief(c, brief)
		}
	}
	return count
}

// rank counts the positions before one.
func rank(positions []int32, position int32) int {
	n, _ := slices.BinarySearch(positions, position)
	return n
}

// find returns the position of the addressed line, or -1.
func (x *index) find(a address) int {
	if x.buildAll(); x.refs == nil {
		x.refs = map[string]int{}
		for i, e := range x.entries {
			x.refs[e.node.Ref] = i
		}
	}
	if a.ref != "" {
		if i, ok := x.refs[a.ref]; ok {
			return i
		}
		return -1
	}
	same := x.briefs[a.brief]
	if a.below != nil {
		anchor := x.find(*a.below)
		if anchor < 0 {
			return -1
		}
		same = same[rank(same, int32(anchor)+1):]
	}
	if a.nth > len(same) {
		return -1
	}
	return int(same[a.nth-1])
}

func (x *index) parent(i int) *tree.Node {
	if p := x.entries[i].parent; p >= 0 {
		return x.entries[p].node
	}
	return x.root
}

// context says where a line stands: under which heading, and in which lines.
func (x *index) context(n *tree.Node) string {
	x.build()
	i, ok := x.at[n]
	if !ok {
		return ""
	}
	var parts []string
	for p := x.entries[i].parent; p >= 0 && len(parts) < 2; p = x.entries[p].parent {
		if above := x.entries[p].node; above.Name != "" || above.Value != "" {
			parts = append([]string{above.Brief()}, parts...)
		}
	}
	if h := x.entries[i].heading; h >= 0 && h != x.entries[i].parent {
		parts = append([]string{x.entries[h].node.Brief()}, parts...)
	}
	return strings.Join(parts, " > ")
}
