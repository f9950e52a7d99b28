package engine

import (
	"context"
	"fmt"
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	maxListedMatches = 8
	maxNearest       = 4
)

func (t *tab) query(target Target) targets.Query {
	query := targets.Query{In: target.In, Nth: target.Nth, Exact: target.Exact, Use: target.Use}
	query.Role, query.Name = targets.Split(target.Text)
	if query.Role == "css" {
		query.Selected = t.selected()
	}
	return query
}

// findNamed returns the one element that a name or a selector means.
func (c *call) findNamed(target Target) (targets.Match, error) {
	target = c.masked(target)
	query := c.query(target)
	matches, total := targets.Find(c.now.root, query)
	what := tree.Quote(tree.Clip(target.Text, 80))
	if target.In != "" {
		what += " in " + tree.Quote(tree.Clip(target.In, 80))
	}
	switch {
	case c.ctx.Err() != nil: // A search that was cut short proves nothing.
		return targets.Match{}, context.Cause(c.ctx)
	case len(matches) == 1:
		return matches[0], nil
	case len(matches) > 1:
		refusal := &Refusal{Code: Ambiguous, Cause: fmt.Sprintf("%d elements match %s", total, what), Advice: "give a ref, or add in or nth"}
		for _, m := range matches[:min(total, maxListedMatches)] {
			match := candidate(m)
			match.Row = m.Row()
			refusal.Candidates = append(refusal.Candidates, match)
		}
		return targets.Match{}, refusal
	case total > 0:
		return targets.Match{}, &Refusal{Code: Missing, Cause: fmt.Sprintf("nth is %d, but the matches of %s number %d", target.Nth, what, total)}
	}
	return targets.Match{}, c.noMatch(query, what)
}

// noMatch says what there is instead. For a control that its row may show only under the pointer, it gives that row.
func (c *call) noMatch(query targets.Query, what string) *Refusal {
	refusal := &Refusal{Code: Missing, Cause: "nothing matches " + what}
	if query.In != "" {
		words, whole := targets.SplitIn(query.In)
		rows, _ := targets.Find(c.now.root, targets.Query{Name: words, Exact: whole, Use: targets.Read})
		if len(rows) == 0 && !whole {
			refusal.Cause += "; the page does not show " + tree.Quote(tree.Clip(words, 80))
			return refusal
		}
		if len(rows) == 1 {
			refusal.Row = new(describe(rows[0].Element))
		}
	}
	if query.Selected == nil {
		for _, m := range targets.Nearest(c.now.root, query, maxNearest) {
			refusal.Candidates = append(refusal.Candidates, candidate(m))
		}
	}
	if len(refusal.Candidates) == 0 {
		refusal.Advice = "look with snapshot"
	}
	return refusal
}

func candidate(m targets.Match) Candidate {
	found := Candidate{Role: m.ShownRole(), Name: tree.Clip(m.Name, maxValueChars)}
	if m.Ref != 0 {
		found.Ref = refs.Name(m.Ref)
	}
	return found
}

// checkNamed answers a Check of a name. What it finds now is what the agent means, so nothing is compared.
func (c *call) checkNamed(target Target, g guard) (Element, error) {
	m, err := c.findNamed(target)
	if err != nil {
		return Element{}, err
	}
	found := describe(m.Element)
	if place := c.now.place(m.Ref); m.Ref != 0 && place != nil {
		found = describeChecked(place)
		if slices.Contains([]Use{ToWrite, ToChoose, ToFill}, target.Use) {
			g.batch.addCheck(m.Ref, c.now)
		}
	}
	if found.Name == "" {
		found.Name = tree.Clip(m.Name, maxValueChars)
	}
	found.Inexact = !m.Whole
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
