package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// Layout returns the items of some elements.
func Layout(elements ...*ax.Element) []Item { return new(Cache).Layout(elements...) }

// Layout returns the items of some elements. Only the records that it has not seen cost much work.
func (c *Cache) Layout(elements ...*ax.Element) []Item {
	const roomToGrow = 16
	l := layout{lines: lines{parent: -1, items: make([]Item, 0, c.items+roomToGrow), started: map[ax.Key]int{}, linked: make([]string, 0, c.links+roomToGrow)}}
	l.hasMain = slices.ContainsFunc(elements, func(e *ax.Element) bool { return holdsMain(e, 0) })
	for _, e := range elements {
		l.fields = fieldsIn(e)
		l.element(e)
		l.endRun()
	}
	l.endGroup()
	*c = Cache{len(l.items), len(l.linked)}
	if l.ended.list != nil {
		l.items = withPagersJoined(l.items)
	}
	if !l.hasPictureLinks {
		return l.items
	}
	return withoutPictureLinks(l.items, l.linked)
}

// LayoutRecord returns the items of an element that is a record where it stands.
func LayoutRecord(e *ax.Element) []Item {
	l := layout{lines: lines{parent: -1, started: map[ax.Key]int{}}}
	l.record(e, "row", isRecord, nil)
	return l.items
}

func holdsMain(e *ax.Element, depth int) bool {
	const maxDepth = 12
	return e.Role == "main" || depth < maxDepth && slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		return k.El != nil && 4*k.El.Chars > e.Chars/8 && holdsMain(k.El, depth+1)
	})
}

// layout walks elements, and gives their pieces to lines.
type layout struct {
	lines
	// Without a main landmark, the content starts at the first heading.
	hasMain bool
	fields  fields
	// path leads from the top to the element whose kids are walked.
	path []*ax.Element
	// table is not nil between a table and its rows.
	table *laidList
	// lists counts those whose surroundings were read.
	lists int
	// untoldPartial holds within a box that draws only a part of its content, until a list has said so.
	untoldPartial bool
	// These are room for the pieces of a record or a leaf, and for the labels and elements of a record.
	spare    []piece
	labels   []string
	elements []ax.Key
}

func traitsOfRole(role string) trait {
	switch roles := ax.RolesOf(role); {
	case roles&ax.Chrome != 0:
		return inChrome
	case roles&ax.Form != 0:
		return inForm
	case roles&ax.Dialog != 0:
		return inDialog
	case role == "main":
		return inContent
	case role == "toolbar":
		return inToolbar
	case role == "listitem":
		return inList
	}
	return 0
}

// isMarkedLink matches an item that is only a link, whose bold look or dot would otherwise take a line of its own.
func isMarkedLink(e *ax.Element) bool {
	return e.Role == "listitem" && e.IsMarked() && e.Controls == 1 && e.Chars <= parts.ShortText
}

func (l *layout) element(e *ax.Element) {
	if e.Has(ax.Echo) {
		return
	}
	if l.field(e) {
		return
	}
	switch {
	case e.Role == "heading":
		l.heading(e)
	case parts.IsLeaf(e):
		l.leaf(e)
	case e.IsMarkedMessage() && !e.Has(ax.Inline) && parts.IsSentence(e):
		l.record(e, "message", isMessage, nil)
	case parts.KindByRole(e) == parts.Line, isMarkedLink(e):
		l.record(e, "row", isRecord, nil)
	case e.Has(ax.Inline) && e.Role == "" && e.Chars > 0 && !e.Actionable():
		l.kids(e)
	default:
		l.block(e)
	}
}

func (l *layout) kids(e *ax.Element) {
	l.path = append(l.path, e)
	l.untoldPartial = l.untoldPartial || e.SetSize < 0
	if l.table == nil || parts.IsTable(e) {
		l.listOrKids(e)
	} else {
		l.kidsOf(l.table, e)
	}
	if e.SetSize < 0 && l.untoldPartial {
		l.tellPartial(e)
	}
	l.path = l.path[:len(l.path)-1]
}

// kidsOf lays out the kids of an element, which may be rows of a list unless that is nil.
func (l *layout) kidsOf(list *laidList, e *ax.Element) {
	for i, k := range view.Kids(e) {
		switch {
		case k.El == nil:
			l.run = append(l.run, piece{text: k.Text, element: e.Key})
		case list != nil && l.listKid(list, k.El):
		case !k.El.Is(ax.Item) && parts.KindAt(e, i) == parts.Line:
			l.record(k.El, "row", isRecord, nil)
		default:
			l.element(k.El)
		}
	}
}

// block lays out an element that has no line, or one with its content below it.
func (l *layout) block(e *ax.Element) {
	line, own := ownLine(e)
	// A box that takes clicks for the field or the button within says nothing that those do not.
	own = own && (e.Role != "" || e.Name != "" || len(line.Attrs) > 0 || !e.HoldsField && !onlyListensForButton(e))
	if own && e.Role == "" && line.Name != "" && line.Ref != "" && strings.Contains(e.Text(parts.SmallPart, nil), line.Name) {
		line.Name = ""
	}
	added := traitsOfRole(e.Role)
	if e.Role == "form" || l.form == 0 && added&inForm != 0 {
		defer func(outer ax.Key) {
			l.endGroup()
			l.form = outer
		}(l.form)
		l.endRun()
		l.endGroup()
		l.form = e.Key
	}
	if e.IsMarkedMessage() {
		added |= isMessage
	}
	if !own && added == 0 && e.Has(ax.Inline|ax.Spaced) {
		l.run = append(l.run, piece{text: " "})
		l.kids(e)
		l.run = append(l.run, piece{text: " "})
		return
	}
	l.endRun()
	traits, parent := l.traits, l.parent
	l.traits |= added
	if own {
		l.addItem(line, 0, []string{line.Name}, []ax.Key{e.Key})
		l.parent = len(l.items) - 1
	}
	l.kids(e)
	l.endRun()
	if own {
		l.endGroup()
	}
	l.traits, l.parent = traits|l.traits&inContent&l.contentGoesOn(), parent
}

// onlyListensForButton matches a box around one button that listens for clicks, and does not look it.
func onlyListensForButton(e *ax.Element) bool {
	return e.Controls == 1 && !e.Has(ax.Pointer|ax.Scrolls) && e.Holds(func(e *ax.Element) bool { return e.Role == "button" })
}

// contentGoesOn keeps the content open past the block of its first heading, where no landmark ends it.
func (l *layout) contentGoesOn() trait {
	if l.hasMain {
		return 0
	}
	return inContent
}

// ownLine returns the line of a container, and whether it says anything. A landmark's does not.
func ownLine(e *ax.Element) (tree.Line, bool) {
	line := tree.Line{Role: e.ShownRole(), Name: e.Name, Value: e.Value}
	if e.Role == "" && e.Ref == 0 && e.Name == "" && len(e.Attrs) == 0 {
		return line, false
	}
	line.Attrs = slices.DeleteFunc(slices.Clone(e.Attrs), func(a tree.Attr) bool { return a.Key == "hint" })
	if e.Actionable() {
		line.Ref = refs.Name(e.Ref)
	}
	switch {
	case traitsOfRole(e.Role)&inDialog != 0, e.Role == "iframe", parts.IsOpenList(e), line.Ref != "", len(line.Attrs) > 0:
		return line, true
	// The name of a box with no role, which has text of its own, is a tooltip.
	case traitsOfRole(e.Role)&(inChrome|inContent|inToolbar) != 0, e.Name == "", holdsLandmark(e), e.Role == "" && e.Chars > 0:
		return line, false
	}
	return line, !strings.Contains(e.Text(len(e.Name)+parts.ShortText, nil), e.Name)
}

func holdsLandmark(e *ax.Element) bool {
	return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && traitsOfRole(k.El.Role)&inChrome != 0 })
}

func (l *layout) heading(e *ax.Element) {
	l.endRun()
	if !l.hasMain && l.traits&(inChrome|inDialog) == 0 {
		l.traits |= inContent
	}
	var r recordPieces
	r.leaf(e)
	controls := slices.DeleteFunc(slices.Clone(r.pieces), func(p piece) bool { return p.kind != controlPiece })
	var w lineWriter
	w.write(slices.DeleteFunc(r.pieces, func(p piece) bool { return p.kind == controlPiece }))
	if len(w.labels) > 0 {
		name := w.line(tree.Line{}).Value
		l.dropLinkTo(name)
		l.addItem(tree.Line{Role: "heading", Name: name}, isHeading, w.labels, []ax.Key{e.Key})
	}
	l.run = append(l.run, controls...)
	l.endRun()
}

func (l *layout) leaf(e *ax.Element) {
	r := recordPieces{pieces: l.spare[:0]}
	r.leaf(e)
	l.spare = r.pieces
	block := !e.Has(ax.Inline | ax.Spaced)
	if block {
		l.endRun()
	}
	l.run = append(l.run, r.pieces...)
	if block {
		l.endRun()
	}
}

// recordPieces gathers the pieces of one line.
type recordPieces struct {
	pieces []piece
	traits trait
}

func (r *recordPieces) kids(e *ax.Element) {
	for _, k := range view.Kids(e) {
		if k.El == nil {
			r.pieces = append(r.pieces, piece{text: k.Text, element: e.Key})
			continue
		}
		before, after := piece{kind: gapPiece}, piece{kind: gapPiece}
		switch {
		case k.El.Is(ax.Cell):
			after.kind = cellGapPiece
		case k.El.Has(ax.Inline):
			before, after = piece{}, piece{}
		case k.El.Has(ax.Spaced), k.El.Chars == 0 && k.El.Controls == 0:
			before, after = piece{text: " "}, piece{text: " "}
		}
		if before.kind != textPiece || before.text != "" {
			r.pieces = append(r.pieces, before)
		}
		r.element(k.El)
		if after.kind != textPiece || after.text != "" {
			r.pieces = append(r.pieces, after)
		}
	}
}

func (r *recordPieces) element(e *ax.Element) {
	if r.dropdownInRecord(e) {
		return
	}
	if parts.IsLeaf(e) {
		r.leaf(e)
		return
	}
	start := len(r.pieces)
	r.kids(e)
	if e.Ref == 0 && e.Name == "" && len(e.Attrs) == 0 && e.Is(ax.Cell) { // A plain cell says nothing itself.
		return
	}
	line, own := ownLine(e)
	switch {
	case line.Ref != "":
		r.pieces = append(r.pieces, piece{})
		copy(r.pieces[start+1:], r.pieces[start:])
		r.pieces[start] = piece{kind: controlPiece, line: line, element: e.Key}
	case own || e.Chars == 0 && e.Name != "":
		mark := line.Name
		for _, a := range line.Attrs {
			mark += " " + a.String()
		}
		r.pieces = append(r.pieces, piece{text: " " + mark + " ", element: e.Key})
	}
}

// leaf adds the lines that the outline has for an element.
func (r *recordPieces) leaf(e *ax.Element) {
	var add func(nodes []*tree.Node, in *tree.Node)
	add = func(nodes []*tree.Node, in *tree.Node) {
		for _, n := range nodes {
			from := within(e, ax.Key(n.Source))
			p := pieceOf(n, from)
			switch {
			case in != nil && in.Role == "heading" && p.kind == linkPiece && (strings.Contains(in.Name, n.Name) || strings.Contains(in.Name, p.text)):
				r.pieces = append(r.pieces, piece{text: " ", url: p.url})
			case n.Role == "options":
				line := tree.Line{Role: n.Role, Value: withoutBlankOption(n.Value)}
				r.pieces = append(r.pieces, piece{kind: controlPiece, line: line, text: line.Value, element: e.Key})
			case p.kind == textPiece:
				p.text = " " + p.text + " "
				r.pieces = append(r.pieces, p)
			default:
				if ax.RolesOf(n.Role)&ax.Field != 0 && n.Role != "checkbox" && !p.opensMenu {
					r.traits |= isField
				}
				r.pieces = append(r.pieces, p)
			}
			add(n.Children, n)
		}
	}
	add(view.Lines(e), nil)
}

// within finds an element among a leaf and its descendants, or else returns the leaf.
func within(e *ax.Element, key ax.Key) *ax.Element {
	for _, k := range e.Kids {
		if e.Key == key {
			break
		}
		if k.El != nil {
			if found := within(k.El, key); found.Key == key {
				return found
			}
		}
	}
	return e
}
