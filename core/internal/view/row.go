package view

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A cell with several lines and more text than this lays out a page, not data.
const maxCellBytes = 400

// row returns a table row's cells as one text, and the controls within them.
// A row that is used for layout keeps its content as lines.
func row(e *ax.Element) (string, []*tree.Node) {
	var r rowText
	texts := make([]string, 0, len(e.Kids))
	for _, cell := range cells(e, make([]*ax.Element, 0, len(e.Kids))) {
		if cell.Ref == 0 && cell.Chars > 0 && len(cell.Attrs) == 0 && !cell.HoldsStruck && len(cell.Kids) == 1 && cell.Kids[0].El == nil { // Most cells need no lines.
			texts, r.plain = append(texts, tree.InCell(strings.TrimSpace(cell.Kids[0].Text))), true
			continue
		}
		var nodes []*tree.Node
		if cell.Ref == 0 && cell.Chars > 0 {
			nodes = content(cell) // a label or state of a plain cell does not break the row
		} else {
			nodes = lines(cell)
		}
		r.words = r.words[:0]
		firstControl := len(r.controls)
		if !r.fold(nodes) || len(nodes) > 1 && cell.Chars > maxCellBytes {
			return "", content(e)
		}
		if icon, drawn := cell.Attr("icon"); drawn {
			r.words, r.plain = append(r.words, tree.Attr{Key: "icon", Value: icon}.String()), true
		}
		text := tree.InCell(strings.Join(r.words, " "))
		switch sort, sorted := cell.Attr("sort"); {
		case !sorted || cell.Ref != 0:
		case text == "" && len(r.controls) > firstControl:
			// Only the header's button says which column this is.
			r.controls[firstControl] = withState(r.controls[firstControl], tree.Attr{Key: "sort", Value: sort})
		default:
			text, r.plain = text+" ("+sort+")", true
		}
		texts = append(texts, text)
	}
	if len(texts) == 0 {
		return "", content(e)
	}
	if !r.plain {
		return "", r.controls
	}
	for len(texts) > 0 && texts[len(texts)-1] == "" {
		texts = texts[:len(texts)-1]
	}
	return strings.TrimSpace(strings.ReplaceAll(strings.Join(texts, " | "), "|  ", "| ")), r.controls
}

func withState(n *tree.Node, state tree.Attr) *tree.Node {
	line := n.Line
	line.Attrs = append(slices.Clip(line.Attrs), state)
	return tree.New(line, n.Source, n.Children)
}

// cells finds a row's cells through any wrappers. Content outside a cell
// counts as one.
func cells(e *ax.Element, out []*ax.Element) []*ax.Element {
	for _, k := range Kids(e) {
		switch {
		case k.El == nil && strings.TrimSpace(k.Text) != "":
			out = append(out, &ax.Element{Key: e.Key, Kids: []ax.Kid{k}})
		case k.El == nil:
		case !k.El.Is(ax.Cell) && silent(k.El):
			out = cells(k.El, out)
		case k.El.Is(ax.Cell):
			out = append(out, k.El)
		default:
			out = append(out, &ax.Element{Key: e.Key, Kids: []ax.Kid{k}})
		}
	}
	return out
}

type rowText struct {
	words    []string
	controls []*tree.Node
	plain    bool // some text belongs to no control
}

// fold takes in a cell's lines. It fails on those that need their structure.
func (r *rowText) fold(nodes []*tree.Node) bool {
	for _, n := range nodes {
		switch {
		case n.Role == "table", n.Role == "row", n.Role == "iframe", n.Role == "heading":
			return false
		case n.Ref != "":
			r.controls = append(r.controls, n)
			// Links and clickable cells are data as well; buttons and fields are not.
			if shapeOf(n.Role) == wrapper || n.Role == "link" {
				r.add(n.Name)
			}
		default:
			r.plain = r.plain || n.Name != "" || n.Value != ""
			r.add(n.Name)
			r.add(n.Value)
			if !r.fold(n.Children) {
				return false
			}
		}
	}
	return true
}

func (r *rowText) add(word string) {
	if word != "" {
		r.words = append(r.words, word)
	}
}
