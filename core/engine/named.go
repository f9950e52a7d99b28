package engine

import (
	"context"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	maxListedMatches = 8
	maxNearest       = 4
	maxQuotedChars   = 80
)

func quote(text string) string { return tree.Quote(tree.Clip(text, maxQuotedChars)) }

// query turns a masked target into a search of the page as it is now.
func (c *call) query(target Target) (targets.Query, error) {
	q := targets.Query{In: target.In, Nth: target.Nth, Exact: target.Exact, Use: target.Use, Choice: c.mask(target.Choice), InFlow: c.InFlow, WasShown: c.wasShown, Route: c.now.routes[c.now.mainDoc]}
	q.Role, q.Name = targets.Split(target.Text)
	q.Front, q.Held = c.aboveBackdrop(), ax.NewKey(target.Held.Doc, target.Held.ID)
	if q.Role == "css" {
		q.Selected = c.selected()
	}
	switch ref, isRef := target.inRef(); {
	case isRef && !c.InFlow:
		if c.element(ref) == nil {
			return q, &Refusal{Code: Gone, Cause: refs.Name(ref) + ", given as in, is not on the page", Advice: "take a snapshot"}
		}
		q.InPlaces = []*parts.Place{c.now.place(ref)}
	case selectorOf(target.In) == "":
	case q.Selected != nil: // The capture's one selector has both.
		q.In = ""
	default:
		q.InPlaces = []*parts.Place{}
		for _, key := range slices.Sorted(maps.Keys(c.selected())) {
			if path := c.mirror.Path(key); len(path) > 0 {
				q.InPlaces = append(q.InPlaces, parts.At(path))
			}
		}
	}
	return q, nil
}

// theOne returns the one match of a query for a masked target, or else the refusal.
func (c *call) theOne(target Target, q targets.Query, r targets.Result) (targets.Match, error) {
	m, isOne := r.One()
	switch {
	case c.ctx.Err() != nil: // A search that was cut short proves nothing.
		return m, context.Cause(c.ctx)
	case isOne:
		return m, nil
	case r.Scope.Crowded:
		return m, crowded(target)
	case len(r.Matches) > 0:
		return m, ambiguity(target, r)
	case r.Total > 0:
		return m, &Refusal{Code: Missing, Cause: "nth is " + strconv.Itoa(target.Nth) + ", but the matches of " + target.spelt() + " number " + strconv.Itoa(r.Total)}
	}
	return m, c.noMatch(target, q, r)
}

// find returns the one element that a name or a selector means.
func (c *call) find(target Target) (targets.Match, error) {
	target = c.masked(target)
	q, err := c.query(target)
	if err != nil {
		return targets.Match{}, err
	}
	return c.theOne(target, q, targets.Find(c.ctx, c.now.root, q))
}

// spelt is the target as a refusal gives it.
func (t Target) spelt() string {
	if t.In == "" {
		return quote(t.Text)
	}
	return quote(t.Text) + " in " + quote(t.In)
}

func crowded(target Target) *Refusal {
	return &Refusal{Code: Ambiguous, Cause: quote(target.In) + " stands in too many places", Advice: "give a ref, or other words as in"}
}

func ambiguity(target Target, r targets.Result) *Refusal {
	refusal := &Refusal{Code: Ambiguous, Cause: strconv.Itoa(r.Total) + " elements match " + target.spelt(), Advice: "give a ref, or add in or nth"}
	if r.Scope.Unsure {
		refusal.Cause = quote(target.In) + " is in several records, and " + quote(targets.CellsOf(r.Scope.Lacking[0])) + " has no " + quote(target.Text)
	}
	if target.In != "" {
		refusal.Advice = `give a ref, add nth, or name more cells in in, as "A | B"`
	}
	for _, m := range r.Matches[:min(len(r.Matches), maxListedMatches)] {
		match := candidate(m)
		match.Row = targets.RowOf(m.Place)
		refusal.Candidates = append(refusal.Candidates, match)
	}
	return refusal
}

// noMatch says what there is instead. For a control that its row may show only under the pointer, it gives that row.
func (c *call) noMatch(target Target, q targets.Query, r targets.Result) *Refusal {
	refusal := &Refusal{Code: Missing, Cause: "nothing matches " + target.spelt(), Advice: "look with snapshot"}
	if r.NoField {
		refusal.Cause = "no field matches " + target.spelt()
	}
	if q.In != "" && !r.Scope.Found {
		refusal.Cause += "; " + c.absentPart(q)
		refusal.Advice = ""
		return refusal
	}
	if len(r.Scope.Lacking) == 1 {
		refusal.Cause += ", which is " + quote(targets.CellsOf(r.Scope.Lacking[0]))
	}
	if r.Scope.Rest != nil && r.Scope.Rest.Key.ID() != 0 {
		refusal.Row = new(describe(r.Scope.Rest.Element))
	}
	if q.Selected != nil {
		return refusal
	}
	if e := c.focused(); e != nil && len(c.mirror.Path(e.Key)) > 0 {
		q.Focus = parts.At(c.mirror.Path(e.Key))
	}
	for _, near := range targets.Nearest(c.ctx, c.now.root, q, r, maxNearest) {
		found := candidate(near.Match)
		if near.Twins > 0 {
			found.Ref, found.Count = "", near.Twins+1
		} else if q.In != "" && len(r.Scope.Lacking) != 1 {
			found.Row = targets.RowOf(near.Place)
		}
		refusal.Candidates, refusal.Advice = append(refusal.Candidates, found), ""
	}
	return refusal
}

// absentPart says why the In of a query stands for nothing.
func (c *call) absentPart(q targets.Query) string {
	text, whole := targets.SplitIn(q.In)
	switch {
	case q.InPlaces != nil:
		return "that selector matches nothing that is visible"
	case !targets.Mentions(c.ctx, c.now.root, text):
		return "the page does not show " + quote(text)
	case whole:
		return quote(text) + " is only a part of a text"
	}
	return quote(text) + ` is no text of one cell or record; part the words of two cells with " | "`
}

func candidate(m targets.Match) Candidate {
	found := Candidate{Role: tree.Text, Name: tree.Clip(m.Name, maxValueChars)}
	if m.Ref != 0 {
		found.Ref = refs.Name(m.Ref)
	}
	if m.Ref != 0 || m.Role != "" {
		found.Role = m.ShownRole()
	}
	return found
}

// checkNamed answers a Check of a name or a selector.
func (c *call) checkNamed(target Target, g guard) (Element, error) {
	target = c.masked(target)
	q, err := c.query(target)
	if err != nil {
		return Element{}, err
	}
	if ref, isRef := target.inRef(); isRef && q.InPlaces != nil {
		if _, err := g.verify(ref); err != nil {
			return Element{}, err
		}
	}
	m, err := c.theOne(target, q, targets.Find(c.ctx, c.now.root, q))
	if err != nil {
		return Element{}, err
	}
	if err := c.verifyNamed(q, m, g); err != nil {
		return Element{}, err
	}
	found := describe(m.Element)
	if m.Ref != 0 {
		found = describeChecked(m.Place)
		if slices.Contains([]Use{ToWrite, ToChoose, ToFill}, target.Use) {
			g.batch.addCheck(m.Ref, c.now)
		}
	}
	if found.Name == "" || m.IsBorrowed() {
		found.Name = tree.Clip(m.Name, maxValueChars)
	}
	// A number that was left out may be no count, as in "Windows 11".
	lacksNumber := m.Rank == words.Decorated && strings.TrimRightFunc(m.Name, unicode.IsDigit) != m.Name
	found.Inexact = !m.Rank.IsWhole() || lacksNumber || m.In != "" || m.IsBorrowed() && target.Use == ToPoint || m.IsBySection()
	found.InPart = tree.Clip(m.In, maxValueChars)
	return found, nil
}

// selected returns the elements that the request's selector matches.
func (t *tab) selected() map[ax.Key]bool {
	matches := map[ax.Key]bool{}
	for _, c := range t.captures {
		for _, id := range c.Scope {
			matches[ax.NewKey(c.Doc, id)] = true
		}
	}
	return matches
}
