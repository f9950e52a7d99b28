package view

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// strike stands on both sides of struck text, as in Markdown.
const strike = "~~"

// Kids returns an element's kids as they are printed. Each run of struck text is within marks in the
// place of its first kid, and its other kids are empty, so that indexes stay as they are.
func Kids(e *ax.Element) []ax.Kid {
	if !e.Has(ax.Struck) {
		return e.Kids
	}
	kids := slices.Clone(e.Kids)
	for start := 0; start < len(kids); start++ {
		var run strings.Builder
		end := start
		for ; end < len(kids) && isStruckText(kids[end]); end++ {
			writeText(&run, kids[end])
			kids[end] = ax.Kid{}
		}
		if end > start {
			kids[start].Text, start = struckOut(run.String()), end
		}
	}
	return kids
}

// Unmarked returns a printed text without the marks of struck text, as the page has it.
func Unmarked(text string) string { return strings.ReplaceAll(text, strike, "") }

func isStruckText(k ax.Kid) bool {
	if k.El == nil {
		return true
	}
	e := k.El
	return e.Has(ax.Inline) && e.Has(ax.Struck) && e.Role == "" && silent(e) && !slices.ContainsFunc(e.Kids, func(k ax.Kid) bool { return !isStruckText(k) })
}

func writeText(b *strings.Builder, k ax.Kid) {
	if k.El == nil {
		b.WriteString(k.Text)
		return
	}
	for _, inner := range k.El.Kids {
		writeText(b, inner)
	}
}

// struckOut keeps the space at a text's ends outside the marks.
func struckOut(text string) string {
	core := strings.TrimSpace(text)
	if core == "" {
		return text
	}
	return strings.Replace(text, core, strike+core+strike, 1)
}

// markStruck tells of the struck text within a leaf. A control gets a state, so that its name stays one that reaches it.
func markStruck(e *ax.Element, line *tree.Line) {
	texts := struckTexts(e, nil)
	if len(texts) == 0 {
		return
	}
	if e.Ref == 0 && strings.Contains(line.Name, texts[0]) {
		var marked strings.Builder
		rest := line.Name
		for _, text := range texts {
			if before, after, found := strings.Cut(rest, text); found {
				marked.WriteString(before + struckOut(text))
				rest = after
			}
		}
		line.Name = marked.String() + rest
		return
	}
	state := tree.Attr{Key: "struck", Value: strings.Join(texts, " ")}
	if state.Value == e.Text(4*e.Chars+64, hasRef) {
		state.Value = ""
	}
	line.Attrs = append(slices.Clip(line.Attrs), state)
}

// struckTexts appends the text of each outermost struck element, apart from those with lines of their own.
func struckTexts(e *ax.Element, texts []string) []string {
	if !e.HoldsStruck {
		return texts
	}
	if e.Has(ax.Struck) {
		if text := e.Text(4*e.Chars+64, hasRef); text != "" {
			texts = append(texts, text)
		}
		return texts
	}
	for _, k := range e.Kids {
		if k.El != nil && !hasRef(k.El) {
			texts = struckTexts(k.El, texts)
		}
	}
	return texts
}

func hasRef(e *ax.Element) bool { return e.Ref != 0 }
