// Package effects chooses, from a page before and after a step, the checks that
// tell whether that step has worked. A check is judged by package targets, as
// it will be in a replay. It knows nothing of readers, or of how a check is spelt.
package effects

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/targets"
)

// Page is one version of a document.
type Page struct {
	Root       *ax.Element
	URL, Title string
	Doc        int
	// Layout returns the items of Root. It is called once at most, and only if they are needed.
	Layout func() []brief.Item

	items []brief.Item
}

// Items returns the page's lines.
func (p *Page) Items() []brief.Item {
	if p.Layout != nil {
		p.items, p.Layout = p.Layout(), nil
	}
	return p.items
}

// path returns the elements from the root to the one with a key, or nil.
func path(e *ax.Element, key ax.Key) []*ax.Element {
	if e.Key == key {
		return []*ax.Element{e}
	}
	for _, k := range e.Kids { // A record is found without a walk through those before it.
		if k.El != nil && k.El.Key == key {
			return []*ax.Element{e, k.El}
		}
	}
	for _, k := range e.Kids {
		if k.El == nil {
			continue
		}
		if rest := path(k.El, key); rest != nil {
			return append([]*ax.Element{e}, rest...)
		}
	}
	return nil
}

// Check is what an expect step asks. It has a Text, a Target or a URL.
type Check struct {
	Text, In string
	// Target is role:name, and State or Value what it must have, if anything.
	Target, State, Value string
	Exact                bool
	// Gone says that the text or the target must not be there.
	Gone bool
	URL  string
}

// verdict is what an expect step would make of a page.
type verdict int

const (
	fails verdict = iota
	holds
	// ambiguous is a target with several matches.
	ambiguous
)

// judge answers a check as a replay would.
func (c *chooser) judge(p *Page, check Check) verdict {
	q := targets.Query{Name: check.Text, In: check.In, Exact: check.Exact, Expected: true, Gone: check.Gone, InFlow: true, Route: parts.Route(p.URL)}
	var r targets.Result
	if check.Target == "" {
		r = targets.FindText(c.ctx, p.Root, q, c.Typed)
	} else {
		q.Role, q.Name = targets.Split(check.Target)
		if check.Value != "" {
			q.Use = targets.Fill
		}
		r = targets.Find(c.ctx, p.Root, q)
	}
	found := len(r.Matches) > 0
	if m, isOne := r.One(); found && check.Target != "" {
		if !isOne {
			return ambiguous
		}
		found = (check.State == "" || hasState(m.Element, check.State)) && (check.Value == "" || Value(m.Element) == check.Value)
	}
	if check.Gone && check.In != "" && (!r.Scope.Found || r.Scope.Crowded) {
		return fails
	}
	if found != check.Gone {
		return holds
	}
	return fails
}

// Value is what an expect step takes for an element's value.
func Value(e *ax.Element) string {
	if e.Value == "" && (!e.Has(ax.Control) || e.Role == "combobox") {
		return e.Text(e.Chars*4, nil)
	}
	return e.Value
}
