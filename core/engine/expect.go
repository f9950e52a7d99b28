package engine

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/effects"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// The line that meets an expectation is about this long at most.
const maxExpectedChars = 120

func (q ExpectText) answer(c *call) (FoundText, error) {
	target := c.masked(Target{In: q.In})
	target.Text = c.mask(q.Text)
	r, query, err := c.findText(target, q.Gone)
	if err != nil {
		return FoundText{}, err
	}
	if len(r.Matches) > 0 {
		return FoundText{Line: lineWith(r.Matches[0], target.Text)}, nil
	}
	hasPart := r.Scope.Found
	if unveiled := c.unveiled(); unveiled != nil {
		behind, _, _ := unveiled.findText(target, q.Gone)
		if len(behind.Matches) > 0 {
			return FoundText{Line: behindModal(target.Text)}, nil
		}
		hasPart = hasPart || behind.Scope.Found
	}
	if text := c.steps.passedMessage(target.Text); text != "" && q.In == "" {
		return FoundText{Line: tree.Quote(tree.Clip(text, maxMessageChars)) + " came and went", Passed: true}, nil
	}
	refusal := &Refusal{Code: Missing, Cause: "the page does not show " + target.spelt()}
	switch {
	case q.In != "" && !hasPart:
		refusal.Cause = c.absentPart(query)
		if q.Gone {
			refusal.Code = NoPart
		}
	case len(r.Withheld) > 0 && r.Withheld[0].IsValue():
		refusal.Cause += "; it only stands in the field that it was typed into"
	case len(r.Withheld) > 0:
		refusal.Cause += "; it is only a part of the label of " + candidate(r.Withheld[0]).String()
	case len(r.Scope.Lacking) == 1:
		refusal.Cause += ", which is " + quote(targets.CellsOf(r.Scope.Lacking[0]))
	}
	return FoundText{}, refusal
}

func (c *call) findText(target Target, gone bool) (targets.Result, targets.Query, error) {
	query, err := c.query(Target{In: target.In})
	if err != nil {
		return targets.Result{}, query, err
	}
	query.Name, query.Gone = target.Text, gone
	r := targets.FindText(c.ctx, c.now.root, query, c.steps.typed)
	if c.ctx.Err() != nil {
		return targets.Result{}, query, context.Cause(c.ctx)
	}
	if r.Scope.Crowded {
		return r, query, crowded(target)
	}
	return r, query, nil
}

// lineWith prints the line of the brief view that has a match of some words.
func lineWith(m targets.Match, text string) string {
	holder := m.Run.Line().AsElement()
	var items []brief.Item
	for p := m.Place; p.Parent != nil && (p == m.Place || p.Chars <= 2*parts.SmallPart); p = p.Parent {
		if p.IsMessage() || p.Role == "heading" || p == m.Place && (p.WantsRef() || p.Name != "") {
			holder = p.InParent().AsElement()
		}
		if p.Kind() == parts.Line {
			items = brief.LayoutRecord(p.Element)
			break
		}
	}
	q, line := words.NewQuery(text), tree.Line{Role: tree.Text, Value: m.Name}
	if items == nil {
		items = brief.Layout(holder)
	}
	if at := slices.IndexFunc(items, func(it brief.Item) bool { return it.Shows(q) }); at >= 0 {
		line = items[at].Line
		if line.Escaped && (!items[at].Facts().Field || len(line.Value) > maxExpectedChars) { // Only a field adds to the text.
			line.Value, line.Escaped = strings.Join(words.Passage(strings.Join(items[at].Labels(), string(words.LineBreak))).Cells(), " | "), false
		}
	}
	if line.Role == "row" && m.Closest(isMarkedMessage) != nil {
		line.Role = "message"
	}
	if !line.Escaped {
		line.Value = format.Excerpt(line.Value, strings.ToLower(text), maxExpectedChars)
	}
	return line.String()
}

func isMarkedMessage(p *parts.Place) bool { return p.IsMarkedMessage() }

func (q ExpectTarget) answer(c *call) (FoundTarget, error) {
	found, hasPart, err := q.find(c)
	if !q.Gone || CodeOf(err) != Missing {
		return found, err
	}
	if unveiled := c.unveiled(); unveiled != nil {
		_, hasPartBehind, errBehind := ExpectTarget{Target: q.Target}.find(unveiled)
		if CodeOf(errBehind) != Missing {
			return FoundTarget{Line: behindModal(c.mask(q.Target.Text))}, nil
		}
		hasPart = hasPart || hasPartBehind
	}
	if !hasPart {
		return found, &Refusal{Code: NoPart, Cause: "the page does not show " + quote(c.mask(q.Target.In))}
	}
	return found, err
}

// element returns that of the target, and whether the page has the part that its In names, if it has one.
func (q ExpectTarget) element(c *call) (e *ax.Element, hasPart bool, err error) {
	if ref, isRef := refs.Parse(q.Target.Text); isRef {
		if c.element(ref) == nil {
			return nil, true, &Refusal{Code: Missing, Cause: refs.Name(ref) + " is not on the page"}
		}
		return c.element(ref), true, nil
	}
	target := c.masked(q.Target)
	query, err := c.query(target)
	if err != nil {
		return nil, false, err
	}
	query.Expected = true
	if q.Gone { // Another control whose name starts the same does not keep it from being gone.
		query.WasShown = nil
	}
	r := targets.Find(c.ctx, c.now.root, query)
	m, err := c.theOne(target, query, r)
	if err != nil {
		return nil, query.In == "" || r.Scope.Found, err
	}
	return m.Element, true, nil
}

func (q ExpectTarget) find(c *call) (_ FoundTarget, hasPart bool, _ error) {
	e, hasPart, err := q.element(c)
	if err != nil {
		return FoundTarget{}, hasPart, err
	}
	found := FoundTarget{Element: describe(e)}
	found.Element.Value = effects.Value(e)
	if q.Durable {
		found.Element.Durable = c.durable(found.Element, q.Target, cmp.Or(q.DurableBy, q.Target.Selector()))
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
	return found, true, nil
}
