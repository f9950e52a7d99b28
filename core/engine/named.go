package engine

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	maxListedMatches = 8
	maxNearest       = 4
)

var uses = map[string]targets.Use{
	"write": targets.Write, "choose": targets.Choose, "fill": targets.Fill, "upload": targets.Upload, "show": targets.Show, "read": targets.Read,
}

func (t *tab) query(q *Request, target string) targets.Query {
	query := targets.Query{In: q.In, Nth: q.Nth, Exact: q.Exact, Use: uses[q.Use]}
	query.Role, query.Name = targets.Split(target)
	if query.Role == "css" {
		query.Selected = t.selected()
	}
	return query
}

// findNamed returns the one element that a target means, or else a refusal.
func (t *tab) findNamed(q *Request, target string) (targets.Match, Response) {
	query := t.query(q, target)
	matches, total := targets.Find(t.now.root, query)
	what := tree.Quote(tree.Clip(target, 80))
	if q.In != "" {
		what += " in " + tree.Quote(tree.Clip(q.In, 80))
	}
	switch {
	case len(matches) == 1:
		return matches[0], Response{}
	case len(matches) > 1:
		p := Response{Kind: Refused, Text: strconv.Itoa(total) + " elements match " + what + "; give a ref, or add in or nth"}
		for _, m := range matches[:min(total, maxListedMatches)] {
			line := "match: " + describeMatch(m)
			if row := m.Row(); row != "" {
				line += " in " + tree.Quote(tree.Clip(row, 60))
			}
			p.Notices = append(p.Notices, line)
		}
		return targets.Match{}, p
	case total > 0:
		return targets.Match{}, Response{Kind: Refused, Missing: true, Text: "nth is " + strconv.Itoa(q.Nth) + ", but the matches of " + what + " number " + strconv.Itoa(total)}
	}
	return targets.Match{}, t.noMatch(query, what)
}

// noMatch says what there is instead. For a control that its row may show only under the pointer, it gives that row.
func (t *tab) noMatch(query targets.Query, what string) Response {
	p := Response{Kind: Refused, Missing: true, Text: "nothing matches " + what}
	if query.In != "" {
		words, whole := targets.SplitIn(query.In)
		rows, _ := targets.Find(t.now.root, targets.Query{Name: words, Exact: whole, Use: targets.Read})
		if len(rows) == 0 && !whole {
			p.Text += "; the page does not show " + tree.Quote(tree.Clip(words, 80))
			return p
		}
		if len(rows) == 1 {
			p.Targets = []Target{target(rows[0].Element)}
		}
	}
	var near []string
	for _, m := range targets.Nearest(t.now.root, query, maxNearest) {
		near = append(near, tree.Line{Role: m.ShownRole(), Name: tree.Clip(m.Name, 50)}.String())
	}
	if len(near) == 0 || query.Selected != nil {
		p.Text += "; look with snapshot"
	} else {
		p.Text += "; nearest: " + strings.Join(near, ", ")
	}
	return p
}

func describeMatch(m targets.Match) string {
	line := tree.Line{Role: tree.Text, Name: tree.Clip(m.Name, 60)}
	if m.Ref == 0 {
		return line.String()
	}
	line.Role = m.ShownRole()
	return refs.Name(m.Ref) + " (" + line.String() + ")"
}

// checkNamed answers a Check of a name. What it finds now is what the agent means, so nothing is compared.
func (t *tab) checkNamed(q *Request, name string, g guard) Response {
	m, refusal := t.findNamed(q, name)
	if refusal.Kind == Refused {
		return refusal
	}
	found := target(m.Element)
	if place := t.now.place(m.Ref); m.Ref != 0 && place != nil {
		found = checkedTarget(place)
		if slices.Contains([]string{"write", "choose", "fill"}, q.Use) {
			g.batch.addCheck(m.Ref, t.now)
		}
	}
	if found.Name == "" {
		found.Name = tree.Clip(m.Name, maxValueChars)
	}
	found.Inexact = !m.Whole
	return Response{Targets: []Target{found}}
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
