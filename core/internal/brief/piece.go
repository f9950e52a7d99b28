package brief

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

type pieceKind int

const (
	textPiece pieceKind = iota
	linkPiece
	controlPiece
	// A gap parts two blocks of a record. Every cell ends in a cell gap, also an empty one.
	gapPiece
	cellGapPiece
)

// piece is a run of text, a link or a control.
type piece struct {
	kind    pieceKind
	text    string
	element ax.Key
	// line is a control's.
	line tree.Line
	// icon says that a control has no text of its own.
	icon bool
	// opensMenu marks a dropdown of the page's own, which outside a form is rather a menu than a field.
	opensMenu bool
	url       string
	// unprinted marks a control that its list names for all rows, and isRemark a text that is not the page's.
	unprinted, isRemark bool
	// isDatum marks a button that stands by its text, isLeftOut a gap of a column that is left out, and isAside a text in such a column.
	isDatum, isLeftOut, isAside bool
	// saidOnce is how many bytes at the start of the text its list names for all rows.
	saidOnce int
	// unhinted is a link's text without a hint that repeats it, or "" if it has none.
	unhinted string
}

// pieceOf turns a line of the outline into a piece. A link stands by its text,
// and so does anything else that has text and only takes a click.
func pieceOf(n *tree.Node, e *ax.Element) piece {
	p := piece{text: strings.TrimSpace(e.Undoubled(n.Name) + " " + n.Value), element: e.Key}
	p.url, _ = n.Attr("url")
	_, scrolls := n.Attr("scrollable")
	switch {
	case n.Ref == "" && (n.Role == tree.Text || n.Role == "img" || n.Role == "heading"):
	case p.text != "" && !scrolls && (n.Role == "link" || e.Chars > 0 && !e.Has(ax.Control) && n.Role != "menu" && n.Role != "listbox"):
		p.kind, p.text = linkPiece, linkText(n, e)
		hint, _ := n.Attr("hint")
		isRepeated := hint != "" && strings.Contains(hint, p.text)
		for _, a := range n.Attrs {
			if a.Key != "url" && a.Key != "level" {
				p.text += " " + a.String()
			}
		}
		if isRepeated {
			p.unhinted = strings.Replace(p.text, " "+tree.Attr{Key: "hint", Value: hint}.String(), "", 1)
		}
	default:
		p.kind, p.line, p.icon = controlPiece, n.Line, e.Chars <= 1
		p.line.Name = e.Undoubled(n.Name)
		p.opensMenu = (n.Role == "combobox" || n.Role == "menu") && e.Chars > 0
		if n.Role == "clickable" && e.Chars == 0 { // Such a name is a tooltip, and may be a paragraph.
			p.line.Name = tree.Clip(n.Name, parts.ShortText/2)
		}
		opensList := n.Role == "menu" || n.Role == "combobox" || n.Role == "button" && n.Name != "" && (p.icon || e.Has(ax.Opener))
		if _, isShut := n.Attr("collapsed"); isShut && opensList { // One that is open says so, and shows its entries.
			p.line.Attrs = withoutAttr(n.Attrs, "collapsed")
		}
		p.line = withoutRepeats(p.line)
	}
	return p
}

// linkText is what a person reads on a link. A name that only a tooltip gives is left out, unless the text is a bare figure.
func linkText(n *tree.Node, e *ax.Element) string {
	switch {
	case e.Role == "" && strings.ContainsFunc(n.Value, unicode.IsLetter):
		return n.Value
	case e.Has(ax.NamedByOwnText) && slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return k.El != nil && k.El.Chars > 0 }):
		// The label of an element within may have taken the place of its text in the name.
		if text := e.Text(4*e.Chars+parts.ShortText, nil); strings.ContainsFunc(text, unicode.IsLetter) && !strings.Contains(squeeze(n.Name), squeeze(text)) {
			return e.Undoubled(text)
		}
	}
	return strings.TrimSpace(e.Undoubled(n.Name) + " " + n.Value)
}

func squeeze(text string) string { return strings.ToLower(strings.Join(strings.Fields(text), "")) }

// isFiller matches space, and the marks that part links.
func (p piece) isFiller() bool {
	return p.kind >= gapPiece || p.kind == textPiece && parts.IsFiller(p.text)
}

// labels says whether a text is the label that a control has as its name.
func (p piece) labels(control piece) bool {
	name := strings.TrimRight(control.line.Name, " *:")
	_, isFileInput := control.line.Attr("type")
	return p.kind == textPiece && name != "" && (control.line.Role != "button" || isFileInput) && strings.TrimRight(strings.TrimSpace(p.text), " *:") == name
}

// withoutLabels drops the texts that the controls beside them say again.
func withoutLabels(pieces []piece) []piece {
	for i := 0; i < len(pieces); i++ {
		if pieces[i].kind != controlPiece {
			continue
		}
		from, control := max(0, i-4), pieces[i]
		if at := slices.IndexFunc(pieces[from:min(i+4, len(pieces))], func(p piece) bool { return p.labels(control) }); at >= 0 {
			pieces[from+at].text = " "
		} else if rest := pieces[i+1:]; !slices.ContainsFunc(rest, func(p piece) bool { return p.kind == controlPiece || p.kind == linkPiece }) {
			var w lineWriter
			if w.write(rest); (piece{text: w.line(tree.Line{}).Value}).labels(control) {
				return pieces[:i+1]
			}
		}
	}
	return pieces
}

// withoutEchoes drops what a record says twice: a nameless link to where a
// named one leads, and the record's own title within the name of its tick box.
func withoutEchoes(pieces []piece) []piece {
	const minTitleBytes = 8
	for i := range pieces {
		switch p := &pieces[i]; {
		case p.kind != controlPiece:
		case p.url != "" && slices.ContainsFunc(pieces, func(named piece) bool { return named.kind != controlPiece && named.url == p.url }):
			*p = piece{text: " "}
		case p.line.Role == "checkbox" && slices.ContainsFunc(pieces, func(title piece) bool {
			return title.kind <= linkPiece && len(strings.TrimSpace(title.text)) >= minTitleBytes && strings.Contains(p.line.Name, strings.TrimSpace(title.text))
		}):
			p.line.Name, p.text = "", ""
		}
	}
	return pieces
}

// lineWriter joins pieces into the value of one line.
type lineWriter struct {
	// escaped holds all up to the last control, and plain the text since.
	escaped, plain strings.Builder
	gaps           int
	// isRecord says that a | parts cells or blocks in this line.
	isRecord   bool
	hasPrinted bool
	last       *piece
	labels     []string
	elements   []ax.Key
}

// write takes all the pieces of the line in one call.
func (w *lineWriter) write(pieces []piece) {
	size := 0
	for i := range pieces {
		size += len(pieces[i].text) + 1
	}
	w.plain.Grow(size)
	w.last = &piece{}
	for i := range pieces {
		p := &pieces[i]
		text := strings.TrimSpace(p.text)
		switch {
		case p.isLeftOut:
			continue
		case p.kind == cellGapPiece && w.last.kind == cellGapPiece:
			w.gaps++
		case p.kind >= gapPiece:
			w.gaps = max(w.gaps, 1)
		case p.unprinted, p.saidOnce > 0 && strings.TrimSpace(p.text[p.saidOnce:]) == "":
			w.space()
			w.labels, w.elements = append(w.labels, text), append(w.elements, p.element)
			continue
		case p.kind == textPiece && text == "":
			w.space()
			continue
		case p.kind == textPiece && text == w.lastLabel() && w.last.kind == linkPiece, p.kind == linkPiece && text == w.lastLabel() && p.element != w.last.element && w.gaps == 0:
			continue // A picture's link stands beside a link of the same name.
		case p.isRemark, p.line.Role == "options": // A person does not read the options that are not chosen.
			w.add(p)
		default:
			w.add(p)
			w.labels, w.elements = append(w.labels, text), append(w.elements, p.element)
		}
		if p.kind != gapPiece {
			w.last = p
		}
	}
}

func (w *lineWriter) lastLabel() string {
	if len(w.labels) == 0 {
		return ""
	}
	return w.labels[len(w.labels)-1]
}

func (w *lineWriter) space() {
	if text := w.plain.String(); !strings.HasSuffix(text, " ") {
		w.plain.WriteByte(' ')
	}
}

func (w *lineWriter) add(p *piece) {
	if !w.hasPrinted && w.last.kind != cellGapPiece {
		w.gaps = 0
	}
	w.hasPrinted = true
	if w.gaps == 1 && w.last.kind == controlPiece && w.last.line.Value == "" {
		w.gaps = 0 // Its ref ends it plainly.
	}
	if w.last.line.Role == "options" { // What follows is no option.
		w.gaps = max(w.gaps, 1)
	}
	if w.gaps > 0 {
		w.space()
		for ; w.gaps > 0; w.gaps-- {
			w.plain.WriteByte('|')
		}
		w.plain.WriteByte(' ')
	}
	if p.kind != textPiece && w.last.kind != textPiece || w.last.kind == controlPiece || strings.HasPrefix(p.text, " ") {
		w.space()
	}
	text, line := p.text[p.saidOnce:], p.line
	if p.isAside {
		text = "(" + strings.TrimSpace(text) + ") "
		w.space()
	}
	if line.Role == "options" && !strings.Contains(line.Value, ",") { // A bar would part cells.
		line.Value = strings.ReplaceAll(line.Value, " | ", ", ")
	}
	if w.isRecord {
		text, line.Value = tree.InCell(text), tree.InCell(line.Value)
	}
	if p.kind != controlPiece {
		w.plain.WriteString(strings.TrimLeft(text, " "))
		return
	}
	w.flush()
	w.escaped.WriteString(" " + line.String())
}

func (w *lineWriter) flush() {
	if text := strings.TrimSpace(w.plain.String()); text != "" {
		w.escaped.WriteString(" " + tree.Escape(text))
	}
	w.plain.Reset()
}

// line gives a line its value.
func (w *lineWriter) line(line tree.Line) tree.Line {
	if w.escaped.Len() == 0 {
		line.Value = strings.TrimSpace(w.plain.String())
		return line
	}
	w.flush()
	line.Value, line.Escaped = w.escaped.String()[1:], true
	return line
}
