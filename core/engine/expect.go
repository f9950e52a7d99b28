package engine

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/effects"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/names"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// A longer record is given by its text alone.
const maxExpectedRowBytes = 160

// expect answers Expect.
func (t *tab) expect(q *Request) Response {
	if len(q.Refs) > 0 {
		return t.expectTarget(q)
	}
	it := t.steps.now.Line(q.Search, q.In)
	if it == nil {
		p := Response{Kind: Refused, Missing: true}
		if text := t.steps.passedMessage(q.Search); text != "" && q.In == "" {
			p.Text = tree.Quote(tree.Clip(text, maxMessageChars)) + " came and went"
		}
		return p
	}
	line := it.Line
	if line.Escaped && len(line.Value) > maxExpectedRowBytes {
		line.Value, line.Escaped = it.Text(), false
	}
	if !line.Escaped {
		line.Value = format.Excerpt(line.Value, names.Normalize(q.Search))
	}
	return Response{Kind: Found, Text: line.String()}
}

func (t *tab) expectTarget(q *Request) Response {
	var e *ax.Element
	if ref, isRef := refs.Parse(q.Refs[0]); isRef {
		if e = t.element(ref); e == nil {
			return Response{Kind: Refused, Missing: true, Text: refs.Name(ref) + " is not on the page"}
		}
	} else {
		m, refusal := t.findNamed(q, q.Refs[0])
		if refusal.Kind == Refused {
			return refusal
		}
		e = m.Element
	}
	found := target(e)
	found.Value = effects.Value(e)
	line := tree.Line{Role: tree.Text, Value: e.Text(maxValueChars, nil)}
	if lines := view.Lines(e); len(lines) > 0 && e.Ref != 0 {
		line = lines[0].Line
	}
	for _, a := range e.Attrs {
		if a.Value == "" {
			found.States = append(found.States, a.Key)
		} else if a.Key != "options" {
			found.States = append(found.States, a.Key+"="+a.Value)
		}
	}
	line.Value = tree.Clip(line.Value, maxValueChars)
	return Response{Kind: Found, Text: line.String(), Targets: []Target{found}}
}

// messages answers Messages.
func (t *tab) messages(q *Request, r *reader) Response {
	var known []string
	if b := r.baselines[viewKey{brief: true}]; b != nil {
		for _, e := range markedMessages(b.root, nil) {
			known = append(known, clippedMessage(e))
		}
	}
	// A heading in a warning's colour that the page before had too is the title of a section.
	now, before := markedMessages(t.now.root, nil), textSet{root: t.shownBefore[q.Reader].outline}
	for _, e := range now {
		if e.Role == "heading" && before.has(e.Name) {
			known = append(known, clippedMessage(e))
		}
	}
	return Response{Notices: slices.DeleteFunc(messageTexts(now), func(text string) bool { return slices.Contains(known, text) })}
}

func clippedMessage(e *ax.Element) string { return tree.Clip(messageText(e), maxMessageChars) }

// messageTexts leaves out coloured text where colour is the page's style.
func messageTexts(messages []*ax.Element) []string {
	var named, coloured []string
	for _, e := range messages {
		switch text := clippedMessage(e); {
		case !strings.ContainsFunc(text, unicode.IsLetter):
		case !e.Has(ax.OnlyColoured):
			named = append(named, text)
		case !e.Has(ax.Inline | ax.Spaced):
			coloured = append(coloured, text)
		}
	}
	if len(coloured) <= maxColoured {
		named = append(named, coloured...)
	}
	return named[:min(len(named), maxMessages)]
}
