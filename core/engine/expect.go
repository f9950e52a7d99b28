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

func (q ExpectText) answer(c *call) (FoundText, error) {
	words, in := c.mask(q.Text), c.mask(q.In)
	it := c.steps.now.Line(words, in)
	if it == nil {
		if q.Gone && isBehindModal(c, ExpectText{Text: q.Text, In: q.In}) {
			return FoundText{Line: behindModal(words)}, nil
		}
		if text := c.steps.passedMessage(words); text != "" && in == "" {
			return FoundText{Line: tree.Quote(tree.Clip(text, maxMessageChars)) + " came and went", Passed: true}, nil
		}
		cause := "the page does not show " + tree.Quote(tree.Clip(words, 80))
		if in != "" {
			cause += " in " + tree.Quote(tree.Clip(in, 80))
		}
		return FoundText{}, &Refusal{Code: Missing, Cause: cause}
	}
	line := it.Line
	if line.Escaped && len(line.Value) > maxExpectedRowBytes {
		line.Value, line.Escaped = it.Text(), false
	}
	if !line.Escaped {
		line.Value = format.Excerpt(line.Value, names.Normalize(words))
	}
	return FoundText{Line: line.String()}, nil
}

func (q ExpectTarget) answer(c *call) (FoundTarget, error) {
	found, err := q.find(c)
	if q.Gone && CodeOf(err) == Missing && isBehindModal(c, ExpectTarget{Target: q.Target}) {
		return FoundTarget{Line: behindModal(c.mask(q.Target.Text))}, nil
	}
	return found, err
}

func (q ExpectTarget) find(c *call) (FoundTarget, error) {
	var e *ax.Element
	if ref, isRef := refs.Parse(q.Target.Text); isRef {
		if e = c.element(ref); e == nil {
			return FoundTarget{}, &Refusal{Code: Missing, Cause: refs.Name(ref) + " is not on the page"}
		}
	} else {
		m, err := c.findNamed(q.Target)
		if err != nil {
			return FoundTarget{}, err
		}
		e = m.Element
	}
	found := FoundTarget{Element: describe(e)}
	found.Element.Value = effects.Value(e)
	if q.Durable {
		found.Element.Durable = c.durable(found.Element, q.Target, q.Needs().Selector)
	}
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
	found.Line = line.String()
	return found, nil
}

func (Messages) answer(c *call) ([]string, error) {
	var known []string
	if b := c.reader.baselines[viewKey{view: Brief}]; b != nil {
		for _, e := range markedMessages(b.root, nil) {
			known = append(known, clippedMessage(e))
		}
	}
	// A heading in a warning's colour that the page before had too is the title of a section.
	now, before := markedMessages(c.now.root, nil), textSet{root: c.shownBefore[c.Reader.Name].outline}
	for _, e := range now {
		if e.Role == "heading" && before.has(e.Name) {
			known = append(known, clippedMessage(e))
		}
	}
	return slices.DeleteFunc(messageTexts(now), func(text string) bool { return slices.Contains(known, text) }), nil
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
