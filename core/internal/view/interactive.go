package view

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// How many characters the interactive view spends on a row's text and on the
// options of a select.
const (
	maxContext = tree.ContextChars
	maxOptions = 300
)

// A part of the page with more controls than this is a pane, not a card.
const maxItemControls = 6

// A longer alert is a part of the page, and is reduced like the rest.
const maxAlertBytes = 1500

// Interactive reduces an outline of the capture under root to its controls,
// headings and alerts, with enough of each row's text to tell twins apart.
func Interactive(root *ax.Element, outline *tree.Node) *tree.Node {
	r := newReducer(root)
	r.places.Survey()
	return tree.Root(r.reduce(outline, nil))
}

type reducer struct {
	// byHint tells different icons apart.
	places, byHint parts.Index
	// hints holds the answers of places.Hinted.
	hints map[string]int
	saying
	inRow  bool // a row's line above gives the context
	needed bool // and some control needs it

	// changes leads from the version whose reductions are in inner to this one.
	changes *parts.Changes
	inner   []*reduction
	// usesContext and reaches gather what the current reduction depends on.
	usesContext bool
	reaches     []*ax.Element
}

// saying is what the lines so far have said.
type saying struct {
	said     string      // the latest context
	saidItem *ax.Element // the latest row or card that gave one
}

func newReducer(root *ax.Element) *reducer {
	return &reducer{places: parts.Index{Root: root}, byHint: parts.Index{Root: root, ByHint: true}, hints: map[string]int{}}
}

// line appends what a line of the outline and those below it give.
func (r *reducer) line(n *tree.Node, out []*tree.Node) []*tree.Node {
	line := n.Line
	switch {
	case n.Role == "options":
		line.Value = tree.Clip(line.Value, maxOptions)
	case n.Role == "heading":
		r.said, r.usesContext = n.Name, true
	case n.Role == "alert" && n.Bytes() <= maxAlertBytes:
		return append(out, r.alert(n))
	case n.Role == "alert", n.Role == "status", n.Role == "dialog", n.Role == "alertdialog", n.Role == "note":
	case n.Lead() == "" && len(n.Children) == 0:
		return out
	case (n.Role == "row" || n.Role == "listitem") && n.Value != "":
		return r.row(n, out)
	case n.Role == "row" && n.Ref == "":
		return append(out, contextFirst(r.reduce(n, nil))...)
	case n.Ref == "":
		return r.reduce(n, out)
	default:
		out = r.context(n, out)
		if _, isLink := n.Attr("url"); isLink && n.Name != "" {
			line.Attrs = slices.DeleteFunc(slices.Clone(line.Attrs), func(a tree.Attr) bool { return a.Key == "url" })
		}
		if s := shapeOf(n.Role); s == region || s == wrapper {
			line.Value = tree.Clip(line.Value, maxContext)
		}
	}
	children := r.reduce(n, nil)
	if n.Role == "clickable" && line.Name == "" && line.Value == "" {
		line.Value, r.usesContext = untoldText(n, slices.Concat(out[max(0, len(out)-1):], children)), true
	}
	return append(out, reduced(n, line, children))
}

// reduced returns a line of the outline itself if nothing was taken from it.
func reduced(n *tree.Node, line tree.Line, children []*tree.Node) *tree.Node {
	if line.Value == n.Value && len(line.Attrs) == len(n.Attrs) && slices.Equal(children, n.Children) {
		return n
	}
	return tree.New(line, n.Source, children)
}

// untoldText is the text of a clickable that holds other controls, and so has no
// name, unless a line of context beside or within it has said that already.
func untoldText(n *tree.Node, near []*tree.Node) string {
	var texts []string
	for _, child := range n.Children {
		if child.Role == tree.Text {
			texts = append(texts, child.Value)
		}
	}
	text := tree.Clip(strings.Join(texts, " "), maxContext)
	if slices.ContainsFunc(near, func(line *tree.Node) bool { return line.Role == tree.Text && line.Value == text }) {
		return ""
	}
	return text
}

// alert keeps all text of a short alert, between its controls.
func (r *reducer) alert(n *tree.Node) *tree.Node {
	var children []*tree.Node
	for _, c := range n.Children {
		if c.Lead() == "" {
			children = append(children, c)
		} else {
			r.inner = nil
			children = r.line(c, children)
		}
	}
	r.inner = nil
	return tree.New(n.Line, n.Source, children)
}

// row keeps a row's line if it can be acted on or a control in it needs it.
func (r *reducer) row(n *tree.Node, out []*tree.Node) []*tree.Node {
	inRow, needed := r.inRow, r.needed
	r.inRow, r.needed = true, false
	children := r.reduce(n, nil)
	keep := r.needed || n.Ref != ""
	r.inRow, r.needed = inRow, needed
	if !keep {
		return append(out, children...)
	}
	line := n.Line
	line.Value = tree.Clip(line.Value, maxContext)
	return append(out, reduced(n, line, children))
}

// isCaptioned matches a field that has a hint, such as its column's header.
func isCaptioned(n *tree.Node) bool {
	_, hinted := n.Attr("hint")
	return hinted && ax.RolesOf(n.Role)&ax.Field != 0
}

// contextFirst moves a row's one context ahead of all its controls, which would
// otherwise stand under the text of the row before.
func contextFirst(lines []*tree.Node) []*tree.Node {
	isContext := func(n *tree.Node) bool { return n.Role == tree.Text }
	at := slices.IndexFunc(lines, isContext)
	if at <= 0 || slices.ContainsFunc(lines[at+1:], isContext) || slices.ContainsFunc(lines[:at], func(n *tree.Node) bool { return n.Ref == "" }) {
		return lines
	}
	return slices.Concat(lines[at:at+1], lines[:at], lines[at+1:])
}

// needsNoText says whether a control's context would be noise: the name of the
// control before it, or a whole pane's text for an icon that no other control has.
func (r *reducer) needsNoText(p *parts.Place, before []*tree.Node) bool {
	repeats := len(before) > 0 && before[len(before)-1].Ref != "" && before[len(before)-1].Name == p.Row().Text
	hint, hinted := p.Attr("hint")
	if !hinted {
		return repeats && p.Within(r.saidItem)
	}
	pane := p.Row().Item == nil || p.Row().Item.Refs > maxItemControls
	return repeats || r.hinted(hint) == 1 && pane && len(p.Row().Text) > maxContext
}

func (r *reducer) hinted(hint string) int {
	if _, known := r.hints[hint]; !known {
		r.hints[hint] = r.places.Hinted(hint)
	}
	return r.hints[hint]
}

// placeInRow finds the row of an icon whose nearest twins are the other icons of that row.
func (r *reducer) placeInRow(p *parts.Place) *parts.Place {
	if hint, ok := p.Attr("hint"); !ok || r.hinted(hint) < 2 || p.Row().Item != nil {
		return p
	}
	alike := r.byHint.Place(p.Ref)
	r.reaches = append(r.reaches, alike.Row().Reach)
	if alike.Row().Item != nil && !isPane(alike.Row().Item) {
		return alike
	}
	return p
}

// context puts an item's text ahead of its first ambiguous control.
func (r *reducer) context(n *tree.Node, out []*tree.Node) []*tree.Node {
	ref, _ := strconv.Atoi(n.Ref[1:])
	p := r.places.Place(ref)
	if p == nil || !p.NeedsContext() {
		return out
	}
	if r.inRow {
		r.needed = true
		return out
	}
	r.usesContext, r.reaches = true, append(r.reaches, p.Row().Reach)
	p = r.placeInRow(p)
	text, inSaidItem := contextText(p), p.Within(r.saidItem)
	switch {
	case r.needsNoText(p, out):
	case isCaptioned(n) && p.Row().Source != nil && p.Row().Source.Chars == 0: // The row has only the values of other fields.
	case text == "" || p.Row().Item != nil && p.Row().Item == r.saidItem:
	case inSaidItem && p.Row().Item == nil && strings.HasPrefix(r.said, text+" "):
	case (r.said == "" || !strings.HasPrefix(text, r.said+" ")) && text != r.said:
		r.said = text
		if p.Row().Item != nil || !inSaidItem {
			r.saidItem = p.Row().Item
		}
		out = append(out, tree.New(tree.Line{Role: tree.Text, Value: tree.Clip(text, maxContext)}, n.Source, nil))
	}
	return out
}
