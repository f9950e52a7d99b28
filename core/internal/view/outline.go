// Package view turns captured elements into the lines that an agent reads: the
// outline, and the interactive view. It knows nothing of baselines or diffs.
package view

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

type shape int

const (
	wrapper shape = iota // says nothing unless it has a name or a ref
	region               // has a line of its own above its content
	leaf                 // its text is its name; only controls show below it
	field                // a leaf whose text is its value
)

func shapeOf(role string) shape {
	switch roles := ax.RolesOf(role); {
	case role == "textbox" || role == "searchbox":
		return field
	case roles&ax.Leaf != 0:
		return leaf
	case roles&(ax.Dialog|ax.Chrome|ax.Bar|ax.Popup|ax.Choices) != 0:
		return region
	}
	switch role {
	case "alert", "article", "blockquote", "grid", "iframe", "listitem", "log", "main", "note",
		"search", "status", "table", "tabpanel", "toolbar", "tooltip", "tree", "treegrid":
		return region
	}
	return wrapper
}

// Outline returns all text and controls of some elements, without the
// wrappers that say nothing. Only elements that it has not seen cost work.
func Outline(elements ...*ax.Element) *tree.Node {
	var top []*tree.Node
	for _, e := range elements {
		top = append(top, lines(e)...)
	}
	return tree.Root(top)
}

func lines(e *ax.Element) []*tree.Node {
	if e.Lines == nil {
		if e.Lines = build(e); e.Lines == nil {
			e.Lines = []*tree.Node{}
		}
	}
	return e.Lines
}

func silent(e *ax.Element) bool {
	return e.Ref == 0 && e.Name == "" && shapeOf(e.Role) == wrapper && e.Role != "row" && len(attrs(e)) == 0
}

// attrs leaves out the hint of an element that turned out not to be a control, or to have a name that is more than a symbol.
func attrs(e *ax.Element) []tree.Attr {
	if _, hinted := e.Attr("hint"); !hinted || e.Ref != 0 && !words.HasWords(e.Label()) {
		return e.Attrs
	}
	return slices.DeleteFunc(slices.Clone(e.Attrs), func(a tree.Attr) bool { return a.Key == "hint" })
}

func build(e *ax.Element) []*tree.Node {
	if silent(e) {
		return content(e)
	}
	line := tree.Line{Role: e.ShownRole(), Name: e.Label(), Value: e.Value, Attrs: attrs(e)}
	if e.Ref != 0 {
		line.Ref = refs.Name(e.Ref)
	}
	if e.Has(ax.Scrolls) {
		line.Attrs = append(slices.Clip(line.Attrs), tree.Attr{Key: "scrollable"})
	}
	var children []*tree.Node
	switch s := shapeOf(e.Role); {
	case e.Role == "row":
		line.Value, children = row(e)
	case s == leaf, s == field, line.Name != e.Name, e.Is(ax.Cell) && e.Controls == 0 && e.Ref != 0:
		children = leafContent(e, &line)
	default:
		children = hoistText(&line, content(e))
	}
	// A select's options get a line of their own, so that a choice does not repeat them.
	if at := slices.IndexFunc(line.Attrs, func(a tree.Attr) bool { return a.Key == "options" }); at >= 0 {
		children = append(children, tree.New(tree.Line{Role: "options", Value: line.Attrs[at].Value}, uint64(e.Key), nil))
		line.Attrs = slices.Delete(slices.Clone(line.Attrs), at, at+1)
	}
	if line.Name == "" && line.Value == "" && line.Ref == "" {
		if len(children) == 0 && len(line.Attrs) == 0 && e.Role != "progressbar" {
			return nil
		}
		if len(line.Attrs) == 0 && (e.Role == "listitem" && isMenuEntry(children) || e.Role == "row" && len(children) == 1) {
			return children
		}
	}
	return []*tree.Node{tree.New(line, uint64(e.Key), children)}
}

// isMenuEntry matches one line, or a control and the links that it has opened.
// Their item would add nothing, and would come and go with those links.
func isMenuEntry(lines []*tree.Node) bool {
	return len(lines) == 1 || len(lines) > 1 && lines[0].Ref != "" &&
		!slices.ContainsFunc(lines[1:], func(n *tree.Node) bool { return n.Role != "link" && n.Role != "heading" })
}

// leafContent returns the controls within a leaf, and puts on the line any
// visible text that the name does not hold.
func leafContent(e *ax.Element, line *tree.Line) []*tree.Node {
	children := nested(e, nil)
	if e.Role == "heading" && len(children) > 0 && e.Has(ax.NamedByOwnText) {
		// The controls below say their own names. Only links are part of a heading's sentence.
		if line.Name = e.Text(4*e.Chars+64, hasRef); line.Name != "" {
			line.Name = e.Text(4*e.Chars+64, func(e *ax.Element) bool { return e.Ref != 0 && e.Role != "link" })
		}
	}
	if line.Value == "" && shapeOf(e.Role) != field && !e.Has(ax.NamedByOwnText) && e.Chars > 0 {
		text := e.Text(4*e.Chars+64, hasRef)
		if words.HasWords(text) && !strings.Contains(strings.ToLower(line.Name), strings.ToLower(text)) {
			line.Value = text
		}
	}
	if shapeOf(e.Role) != field {
		markStruck(e, line)
	}
	return children
}

func nested(e *ax.Element, out []*tree.Node) []*tree.Node {
	for _, k := range e.Kids {
		switch {
		case k.El == nil:
		case k.El.Ref != 0:
			out = append(out, lines(k.El)...)
		case k.El.Refs > 0:
			out = nested(k.El, out)
		}
	}
	return out
}

// hoistText moves a container's only text onto its line. An item's text also
// goes there from among its controls, unless they are links in a sentence.
func hoistText(line *tree.Line, children []*tree.Node) []*tree.Node {
	if len(children) > 0 && children[0].Role == tree.Text && children[0].Value == line.Name {
		children = children[1:] // the caption or legend that gave the name
	}
	isText := func(n *tree.Node) bool { return n.Role == tree.Text }
	at := slices.IndexFunc(children, isText)
	if at < 0 || line.Value != "" || slices.ContainsFunc(children[at+1:], isText) {
		return children
	}
	item := line.Role == "listitem" && !slices.ContainsFunc(children[:at], func(n *tree.Node) bool { return n.Role != "checkbox" && n.Role != "radio" })
	if len(children) > 1 && !item {
		return children
	}
	line.Value = children[at].Value
	return slices.Delete(slices.Clone(children), at, at+1)
}

// content lays out an element's kids, joining runs of text.
func content(e *ax.Element) []*tree.Node {
	f := flow{source: uint64(e.Key)}
	if len(e.Kids) > maxWholeLines {
		f.out = make([]*tree.Node, 0, len(e.Kids))
	}
	f.kids(e)
	f.flush()
	return f.out
}

type flow struct {
	out    []*tree.Node
	run    []byte
	source uint64
}

func (f *flow) kids(e *ax.Element) {
	for _, k := range Kids(e) {
		switch {
		case k.El == nil && e.Has(ax.Verbatim):
			f.run = append(f.run, k.Text...)
		case k.El == nil:
			f.text(k.Text)
		case k.El.Has(ax.Inline) && silent(k.El):
			f.kids(k.El)
		case k.El.Has(ax.Spaced) && silent(k.El) && len(lines(k.El)) == 1 && lines(k.El)[0].Role == tree.Text:
			f.text(" " + lines(k.El)[0].Value + " ")
		case k.El.Has(ax.Inline|ax.Spaced) && len(lines(k.El)) == 0:
			f.text(" ")
		default:
			f.flush()
			f.add(lines(k.El)...)
		}
	}
}

func (f *flow) text(s string) {
	if len(f.run) == 0 || f.run[len(f.run)-1] == ' ' {
		s = strings.TrimLeft(s, " ")
	}
	f.run = append(f.run, s...)
}

func (f *flow) flush() {
	if len(f.run) == 0 {
		return
	}
	if text := strings.TrimSpace(string(f.run)); text != "" && (len(f.out) == 0 || !isSeparator(text)) {
		f.add(tree.New(tree.Line{Role: tree.Text, Value: text}, f.source, nil))
	}
	f.run = f.run[:0]
}

// isSeparator matches the full stop or the bar after a link, which the line break stands for.
func isSeparator(text string) bool {
	return len(text) <= 3 && strings.Trim(text, ".,;|·•") == "" && !strings.HasPrefix(text, "..")
}

// add appends lines. A label's text beside the control that it names is said once.
func (f *flow) add(nodes ...*tree.Node) {
	if last := len(f.out) - 1; last >= 0 && len(nodes) > 0 {
		if labels(f.out[last], nodes[0]) {
			f.out = f.out[:last]
		} else if labels(nodes[0], f.out[last]) {
			nodes = nodes[1:]
		}
	}
	f.out = append(f.out, nodes...)
}

func labels(text, control *tree.Node) bool {
	if text.Role != tree.Text || control.Ref == "" || control.Name == "" || control.Role == "link" || control.Role == "button" {
		return false
	}
	// A name has no space where only a margin parts two words.
	return strings.ReplaceAll(text.Value, " ", "") == strings.ReplaceAll(control.Name, " ", "")
}

// Lines returns the outline of one element.
func Lines(e *ax.Element) []*tree.Node { return lines(e) }
