package pagelist

import (
	"cmp"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// cellContent says where the text of a cell comes from.
type cellContent uint8

const (
	// hasWords is text outside any control, and hasPicture what an icon or a switch says.
	hasWords cellContent = 1 << iota
	hasPicture
	hasLinkText
	hasButtonText
	hasTyped
	hasChosen
	hasEmptyField
	hasSpinner

	hasText = hasWords | hasLinkText
	hasData = hasWords | hasPicture | hasTyped | hasChosen
)

// cellWriter gathers the text of a cell. What is not written out, such as a picture's description, counts only where nothing is.
type cellWriter struct {
	shown      strings.Builder
	needsSpace bool
	// pictures, unseen and controls are those stand-ins, the best first.
	pictures, unseen, controls []string
	content                    cellContent
	// inHeader leaves out fields and tools, and skipsTicks the box that selects a row.
	inHeader, isSorted, skipsTicks bool
}

// readCell returns the whole text of a cell as it is shown.
func readCell(cell *ax.Element, isFirst bool) (string, cellContent) {
	if len(cell.Kids) == 1 && cell.Kids[0].El == nil && len(cell.Attrs) == 0 && cell.Is(ax.Cell) { // Most cells need no copy.
		if text := strings.TrimSpace(cell.Kids[0].Text); text != "" && !strings.Contains(text, zeroWidthSpace) {
			return text, hasWords
		}
	}
	w := cellWriter{skipsTicks: isFirst && cell.Chars > 0}
	w.element(cell, hasWords)
	text := strings.TrimSpace(w.shown.String())
	if icon, isDrawn := cell.Attr("icon"); isDrawn && !words.HasWords(text) {
		return strings.Join(append(w.pictures, wholeTitle(cell, icon)), ", "), w.content | hasPicture
	}
	if text != "" {
		return text, w.content
	}
	return cmp.Or(strings.Join(w.pictures, ", "), strings.Join(w.unseen, " "), strings.Join(w.controls, ", ")), w.content
}

// readHeader returns the name that a cell gives its column, and whether a person sees it written there.
func readHeader(cell *ax.Element) (name string, isWritten bool) {
	sort, _ := cell.Attr("sort")
	w := cellWriter{inHeader: true, isSorted: sort != ""}
	w.kids(cell, hasWords)
	if name = words.WithoutSortMarks(strings.Join(strings.Fields(w.shown.String()), " ")); name != "" {
		return name, true
	}
	if cell.HoldsField {
		return "", false
	}
	return words.WithoutSortMarks(cmp.Or(strings.Join(w.unseen, " "), strings.Join(w.pictures, " "), cell.Name)), false
}

const zeroWidthSpace = "\u200b"

func (w *cellWriter) write(text string, source cellContent) {
	text = strings.ReplaceAll(text, zeroWidthSpace, "")
	trimmed := strings.Trim(text, " ")
	w.needsSpace = w.needsSpace || strings.HasPrefix(text, " ")
	if trimmed == "" {
		return
	}
	if w.needsSpace && w.shown.Len() > 0 {
		w.shown.WriteByte(' ')
	}
	w.shown.WriteString(trimmed)
	w.needsSpace = strings.HasSuffix(text, " ")
	if !parts.IsFiller(trimmed) {
		w.content |= source
	}
}

func (w *cellWriter) kids(e *ax.Element, source cellContent) {
	for _, k := range e.Kids {
		if k.El == nil {
			w.write(k.Text, source)
			continue
		}
		standsApart := !k.El.Has(ax.Inline)
		w.needsSpace = w.needsSpace || standsApart
		w.element(k.El, source)
		w.needsSpace = w.needsSpace || standsApart
	}
}

func (w *cellWriter) element(e *ax.Element, source cellContent) {
	switch {
	case e.Has(ax.Echo) || e.Role == "tooltip" || e.Is(ax.Dialog) || parts.IsOpenList(e) && e.Value == "" || w.inHeader && w.isTool(e):
	case e.Role == "button" && e.Chars > 0 && isToggle(e) && !words.HasWords(e.Text(parts.ShortText, nil)):
	case e.Has(ax.ReaderOnly) && !e.IsField():
		w.unseen = appendText(w.unseen, e.Text(2*e.Chars+parts.ShortText, nil))
	case e.Is(ax.TickBox):
		w.tickBox(e, source)
	case e.Role == "progressbar" || e.Role == "meter":
		w.gauge(e, source)
	case e.IsField() && e.Role != "radiogroup":
		w.field(e)
	case e.Role == "img" && e.Chars == 0:
		w.picture(e.Name, source)
	case e.Role == "link":
		w.control(e, hasLinkText)
	case e.Role == "button":
		w.control(e, hasButtonText)
	case e.Actionable() && e.Chars == 0 && !e.Is(ax.Cell):
		w.control(e, hasButtonText)
	default:
		w.kids(e, source)
	}
}

// isTool matches what stands in a header beside its name: a filter, a menu's button, the rank of a sort, or the headers below.
func (w *cellWriter) isTool(e *ax.Element) bool {
	if e.IsField() || e.Role == "columnheader" {
		return true
	}
	if w.shown.Len() == 0 || e.Chars > parts.ShortText {
		return false
	}
	text := e.Text(parts.ShortText, nil)
	isRank := w.isSorted && len(text) == 1 && '1' <= text[0] && text[0] <= '9' && !e.Has(ax.Inline)
	return isRank || e.Role == "button" && words.NamesHeaderTool(text)
}

func (w *cellWriter) tickBox(e *ax.Element, source cellContent) {
	state, isChecked := e.Attr("checked")
	switch {
	case w.skipsTicks:
	case isChecked:
		w.write(" "+cmp.Or(state, "true")+" ", 0)
	default:
		w.write(" false ", 0)
	}
	if e.Role == "switch" && !w.skipsTicks { // It has the words of both of its states.
		w.content |= hasPicture
	} else {
		w.kids(e, source)
	}
}

func (w *cellWriter) gauge(e *ax.Element, source cellContent) {
	if e.Value == "" && e.Role == "progressbar" {
		w.content |= hasSpinner
	}
	w.picture(e.Value, source)
	w.kids(e, source)
}

func (w *cellWriter) field(e *ax.Element) {
	source := hasTyped
	if _, hasOptions := e.Attr("options"); hasOptions || e.Has(ax.Dropdown) || e.Role == "combobox" || e.Role == "listbox" {
		source = hasChosen
	}
	switch {
	case e.Value != "":
		w.write(" "+e.Value+" ", source)
	case e.Chars > 0 || e.Controls > 0:
		w.kids(e, source)
	default:
		w.content |= hasEmptyField
	}
}

func (w *cellWriter) picture(name string, source cellContent) {
	switch {
	case name == "":
	case source == hasButtonText:
	case source == hasWords:
		w.content |= hasPicture
		fallthrough
	default:
		w.pictures = append(w.pictures, name)
	}
}

func (w *cellWriter) control(e *ax.Element, source cellContent) {
	length, standIns := w.shown.Len(), len(w.pictures)+len(w.unseen)
	w.kids(e, source)
	if w.shown.Len() == length && len(w.pictures)+len(w.unseen) == standIns {
		hint, _ := e.Attr("hint")
		w.controls = appendText(w.controls, cmp.Or(e.Name, wholeTitle(e, hint)))
	}
}

// wholeTitle returns the title that a capture has cut to an icon's words or a hint, or else those.
func wholeTitle(e *ax.Element, cut string) string {
	// The titles of several icons are cut one by one.
	first, _, _ := strings.Cut(cut, ", ")
	if title := e.Tag().Title; cut != "" && len(title) > len(cut) && strings.HasPrefix(title, first) {
		return title
	}
	return cut
}

func appendText(texts []string, text string) []string {
	if text == "" {
		return texts
	}
	return append(texts, text)
}
