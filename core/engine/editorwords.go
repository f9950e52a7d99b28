package engine

import (
	"errors"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Words are the part of a rich editor's text that a target means.
type Words struct {
	// Text is empty if the target means all of its element.
	Text string
	// Nth picks among its occurrences in the element, as a target's does.
	Nth int
}

// isRichEditor tells an editor from an input or a textarea, which has no text within it.
func isRichEditor(e *ax.Element) bool { return e.Role == "textbox" && e.Chars > 0 && e.Value != "" }

// checkNamedOrWords is checkNamed, where a name may also be words of a rich editor's text.
// A flow waits for its controls, so there only text: reaches words from within a line.
func (c *call) checkNamedOrWords(target Target, g guard) (Element, error) {
	found, err := c.checkNamed(target, g)
	role, name := targets.Split(c.masked(target).Text)
	if role != "" && role != "text" {
		return found, err
	}
	refusal, refused := errors.AsType[*Refusal](err)
	switch {
	case err == nil && c.meansWords(found, name, target.Use):
		found.Words.Text = name
	case refused && refusal.Code == Missing && target.Use == ToPoint && (role == "text" || !c.InFlow && !mayMeanControl(refusal, name)):
		return c.editorWith(target, name, refusal)
	}
	return found, err
}

// meansWords says whether a name has reached an editor, or a part of one, by some of the text in it.
func (c *call) meansWords(found Element, name string, use Use) bool {
	path := c.mirror.Path(ax.NewKey(found.Doc, found.ID))
	if !slices.ContainsFunc(path, isRichEditor) {
		return false
	}
	e, query := path[len(path)-1], words.NewQuery(name)
	if !isRichEditor(e) {
		return use == ToPoint && !e.Has(ax.Control)
	}
	labels := []string{parts.Caption(e)}
	if placeholder, ok := e.Attr("placeholder"); ok {
		labels = append(labels, placeholder)
	}
	if e.Name == "" {
		labels = append(labels, parts.At(path).LabelBeside())
	}
	isLabel := slices.ContainsFunc(labels, func(label string) bool { return query.Name(words.Plain(label)) >= words.Leading })
	return !isLabel && query.In(e.Value) && query.Name(words.Plain(e.Value)) < words.Closed
}

// mayMeanControl says whether a name that matched nothing is a part of a control's, which is likelier to be meant than a word in an editor.
func mayMeanControl(missing *Refusal, name string) bool {
	query := words.NewQuery(name)
	return slices.ContainsFunc(missing.Candidates, func(near Candidate) bool {
		return near.Role != "textbox" && (near.Ref != "" || near.Count > 0) && query.In(near.Name)
	})
}

// editorWith returns the one rich editor that has some words as they are spelt, or else a refusal.
func (c *call) editorWith(target Target, name string, missing *Refusal) (Element, error) {
	q, err := c.query(c.masked(target))
	if err != nil {
		return Element{}, err
	}
	q.Role, q.Name, q.Nth, q.Exact = "textbox", "", 0, false
	r, query := targets.Find(c.ctx, c.now.root, q), words.NewQuery(name)
	r.Matches = slices.DeleteFunc(r.Matches, func(m targets.Match) bool {
		return !isRichEditor(m.Element) || !strings.Contains(m.Value, name) || !query.In(m.Value)
	})
	r.Total = len(r.Matches)
	if r.Total == 0 {
		return Element{}, missing
	}
	m, err := c.theOne(c.masked(target), q, r)
	if err != nil {
		return Element{}, err
	}
	found := describeChecked(m.Place)
	found.Words = Words{Text: name, Nth: target.Nth}
	if _, inRef := target.inRef(); !inRef {
		found.Durable = Durable{Target: "text:" + name, In: c.mask(target.In), Nth: target.Nth}
	}
	return found, nil
}
