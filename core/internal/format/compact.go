package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// NoChanges is the whole compact diff of two equal trees.
const NoChanges = "No changes"

// Reloaded starts the diff of a page that was loaded again. It takes all refs out of the old tree.
const Reloaded = "reloaded (earlier refs are void; use names)"

// linesFrom stands between the length of a run and its first line.
const linesFrom = " lines from "

const (
	// Up to this many siblings that go are each named.
	maxListed = 3
	// A value longer than this is edited in place, not printed again.
	longValue = 160
	// How many bytes of unchanged text frame such an edit.
	frameBytes = 24
)

// Compact prints a delta from old. With context set it also says where each
// edit stands, for a reader who has not seen all of old. discount is the
// length of the longest line that says a run is hidden.
func Compact(old *tree.Node, d diff.Delta, context bool) (text string, discount int) {
	p := printer{index: &index{root: old}, delta: d, context: context}
	return p.print(), p.discount
}

// Terse is Compact for the brief view. The same change in many lines is one line, a row
// that changed gives only its old cells, and a long run is named by its start.
func Terse(old *tree.Node, d diff.Delta) string {
	p := printer{index: &index{root: old}, delta: d, terse: true}
	return p.print()
}

func (p *printer) print() string {
	d := p.delta
	for _, r := range d.Restores {
		p.want(r.At.After, r.At.Before, r.At.Parent)
	}
	for _, r := range d.Restores {
		p.line("restored #", strconv.Itoa(r.Number), " ", p.place(r.At), ": ", p.longSpan(r.Nodes, remark))
	}
	if len(d.Restores) > 0 {
		p.index = &index{root: d.Base}
	}
	for _, from := range d.Moved {
		p.want(from)
	}
	for _, e := range d.Edits {
		p.want(e.Line, e.At.After, e.At.Before, e.At.Parent)
		p.want(e.Out[:min(len(e.Out), maxListed)]...)
		p.want(e.Out[max(len(e.Out)-1, 0):]...)
	}
	shared := p.sharedChanges()
	for _, e := range d.Edits {
		p.locate(e)
		switch same := shared[e.Line]; {
		case same != nil && same.lines[0] == e.Line:
			p.changeOfMany(same)
		case same != nil:
		case e.Line != nil:
			p.change(e.Line, e.To)
		case len(e.Out) > 0:
			p.takeOut(e)
		case len(e.In) == 1 && d.Moved[e.In[0]] != nil:
			p.line("moved ", p.named(d.Moved[e.In[0]]), " ", p.place(e.At))
		default:
			p.line(p.place(e.At), ":")
			p.incoming(e.In, "")
		}
	}
	return p.out.String()
}

type printer struct {
	*index
	delta    diff.Delta
	out      strings.Builder
	discount int
	context  bool
	terse    bool
	within   string
}

func (p *printer) line(parts ...string) {
	for _, part := range parts {
		p.out.WriteString(part)
	}
	p.out.WriteByte('\n')
}

func (p *printer) locate(e diff.Edit) {
	if !p.context {
		return
	}
	for _, n := range append(slices.Clone(e.Out[:min(1, len(e.Out))]), e.Line, e.At.After, e.At.Before, e.At.Parent) {
		if n == nil {
			continue
		}
		within := p.index.context(n)
		if within != p.within && within != "" {
			p.line("within: ", within)
		}
		p.within = within
		return
	}
}

// remark names a line for the reader alone.
func remark(n *tree.Node) string {
	return strings.ReplaceAll(strings.ReplaceAll(n.Brief(), "(", "["), ")", "]")
}

// named is an address that also says what the line is.
func (p *printer) named(n *tree.Node) string {
	if n.Ref != "" {
		return n.Ref + " (" + remark(n) + ")"
	}
	return p.address(n).String()
}

func (p *printer) place(at diff.Place) string {
	name := func(n *tree.Node) string { return p.address(n).String() }
	if p.context {
		name = p.named
	}
	switch {
	case at.After == nil && at.Parent.Role == "":
		return "at top"
	case at.After != nil && (at.After.Ref != "" || at.Before == nil || len(name(at.After)) <= len(name(at.Before))):
		return "after " + name(at.After)
	case at.Before != nil:
		return "before " + name(at.Before)
	}
	return "in " + name(at.Parent)
}

// span names a run of siblings: each of a few, else the two ends.
func span(nodes []*tree.Node, name func(*tree.Node) string) string {
	var s string
	if len(nodes) > maxListed {
		s = name(nodes[0]) + " to " + name(nodes[len(nodes)-1])
	} else {
		names := make([]string, len(nodes))
		for i, n := range nodes {
			names[i] = name(n)
		}
		s = strings.Join(names, ", ")
	}
	if total := tree.CountLines(nodes); total > maxListed {
		s += " (" + strconv.Itoa(total) + " lines)"
	}
	return s
}

// longSpan is span for a run whose end the reader has no use for.
func (p *printer) longSpan(nodes []*tree.Node, name func(*tree.Node) string) string {
	if !p.terse || len(nodes) < maxListed {
		return span(nodes, name)
	}
	return strconv.Itoa(tree.CountLines(nodes)) + linesFrom + name(nodes[0])
}

func (p *printer) takeOut(e diff.Edit) {
	number, start := p.delta.Hides[e.Out[0]], p.out.Len()
	name := p.longSpan
	// Which records went is news, unless a new list takes their place.
	if number == 0 && (len(e.In) == 0 || len(e.Out) <= maxListed) && e.Out[len(e.Out)-1].Role == "row" {
		name = span
	}
	what := name(e.Out, p.named)
	switch {
	case number > 0 && len(e.In) > 0:
		p.line("hidden #", strconv.Itoa(number), ": ", what, "; now there:")
	case number > 0:
		p.line("hidden #", strconv.Itoa(number), ": ", what)
	case len(e.In) > 0:
		p.line("replaced ", what, " with:")
	default:
		p.line("removed ", what)
	}
	if number > 0 {
		p.discount = max(p.discount, p.out.Len()-start)
	}
	p.incoming(e.In, "")
}

func (p *printer) incoming(nodes []*tree.Node, indent string) {
	for i := 0; i < len(nodes); i++ {
		n := nodes[i]
		if run := p.movedRun(nodes[i:]); len(run) >= diff.MinMovedRun {
			p.line("+ ", indent, "(moved here) ", span(run, p.named))
			i += len(run) - 1
			continue
		}
		if from := p.delta.Moved[n]; from != nil {
			p.line("+ ", indent, "(moved here) ", p.named(from))
			continue
		}
		p.line("+ ", indent, n.Printed())
		p.incoming(n.Children, indent+"  ")
	}
}

// movedRun returns the old siblings that move, in their order, to the first of some nodes.
func (p *printer) movedRun(nodes []*tree.Node) []*tree.Node {
	if len(nodes) < diff.MinMovedRun || p.delta.Moved[nodes[0]] == nil || p.delta.Moved[nodes[1]] == nil {
		return nil
	}
	p.build()
	first := p.at[p.delta.Moved[nodes[0]]]
	olds := p.parent(first).Children[p.entries[first].sibling:]
	n := 0
	for n < len(olds) && n < len(nodes) && p.delta.Moved[nodes[n]] == olds[n] {
		n++
	}
	return olds[:n]
}

func (p *printer) change(old *tree.Node, to tree.Line) {
	if was, is, ok := splice(old.Line, to); ok {
		p.line("edited ", p.named(old), ": ", tree.Quote(was), " → ", tree.Quote(is))
		return
	}
	var was string
	implied := p.terse && p.impliesAddress(old, to)
	if !implied && (old.Ref == "" || old.Ref != to.Ref) {
		was = " " + p.address(old).String()
	}
	if old.Ref != "" && old.Role != to.Role {
		was += " role " + old.Role
	}
	if old.Ref != "" && old.Name != to.Name {
		was += " " + tree.Quote(former(old.Name, to.Name))
	}
	for _, a := range old.Attrs {
		// The brief view shows a placeholder only while its field is empty.
		if !slices.Contains(to.Attrs, a) && (a.Key != "placeholder" || to.Value == "") {
			was += " " + tree.Attr{Key: a.Key, Value: tree.Clip(a.Value, 2*tree.BriefChars)}.String()
		}
	}
	switch {
	case old.Ref == "" && !implied, old.Value == to.Value, old.Value == "":
	case p.terse && (implied || hasCells(old.Line)):
		was += formerCells(old.Line, to)
	default:
		was += ": " + tree.Escape(former(old.Value, to.Value))
	}
	if was != "" {
		was = " (was" + was + ")"
	}
	p.line("~ ", to.String(), was)
}

// former gives an old text briefly: a long one from the word where it differs.
func former(old, now string) string {
	head, _ := diff.CommonAffixes(old, now)
	if word := strings.LastIndexByte(old[:head], ' ') + 1; len(old) > tree.BriefChars && word > tree.BriefChars/2 && word < len(old) {
		old = "…" + old[word:]
	}
	return tree.Clip(old, tree.BriefChars)
}

// splice finds the part of a long value that changed, framed by enough text
// that its first occurrence is the one meant.
func splice(old, to tree.Line) (was, is string, ok bool) {
	a, b := old.Value, to.Value
	if len(b) < longValue || old.Escaped || to.Escaped || !utf8.ValidString(a) || !utf8.ValidString(b) {
		return "", "", false
	}
	if old.Value, to.Value = "", ""; old.String() != to.String() {
		return "", "", false
	}
	head, tail := diff.CommonAffixes(a, b)
	for frame := frameBytes; ; frame *= 2 {
		start, rest := max(0, head-frame), max(0, tail-frame)
		if space := strings.IndexByte(a[start:head], ' '); start > 0 && space >= 0 && space < frame/2 {
			start += space + 1
		}
		if space := strings.LastIndexByte(a[len(a)-tail:len(a)-rest], ' '); rest > 0 && space > frame/2 {
			rest = tail - space
		}
		for start > 0 && !utf8.RuneStart(a[start]) {
			start--
		}
		for rest > 0 && !utf8.RuneStart(a[len(a)-rest]) {
			rest--
		}
		was, is = a[start:len(a)-rest], b[start:len(b)-rest]
		if len(was)+len(is) >= len(b) {
			return "", "", false
		}
		if strings.Index(a, was) == start {
			return was, is, true
		}
	}
}
