// Package effects chooses, from a page before and after a step, the checks that
// tell whether that step has worked. It also holds the rule by which a page
// shows a text, so that a check is chosen as it is later judged. It knows
// nothing of readers, or of how a check is spelt.
package effects

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/names"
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

// Line returns the first line that has the words of a text, within the part that has those of in, or nil.
func (p *Page) Line(text, in string) *brief.Item {
	var items []brief.Item
	if in == "" {
		items = p.Items()
	} else {
		matches, _ := targets.Find(p.Root, targets.Query{Name: text, In: in, Use: targets.Read})
		if len(matches) == 0 { // A field's value is no text of the page.
			matches, _ = targets.Find(p.Root, targets.Query{Name: text, In: in})
		}
		if len(matches) > 0 {
			items = brief.Layout(matches[0].Part()...)
		}
	}
	q := names.NewQuery(text)
	for i := range items {
		if shows(&items[i], q) {
			return &items[i]
		}
	}
	return nil
}

// shows leaves out the options that are not chosen, which are not on the page for a person.
func shows(it *brief.Item, q names.Query) bool {
	return it.Digest().Holds(q.Digest) && it.Role != "options" && (q.In(it.Labels()...) || !it.Escaped && q.In(it.Value))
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

// near returns the page without the far records of the long lists around an
// element. That spares a search of them all for words that only its record has.
func (p *Page) near(key ax.Key) *Page {
	const kept = 60
	elements := path(p.Root, key)
	if elements == nil {
		return p
	}
	inner := elements[len(elements)-1]
	for i := len(elements) - 2; i >= 0; i-- {
		outer := *elements[i]
		at := outer.IndexOf(elements[i+1])
		from, to := max(0, at-kept), min(len(outer.Kids), at+1+kept)
		outer.Kids = slices.Concat(outer.Kids[:min(from, kept)], outer.Kids[from:at], []ax.Kid{{El: inner}}, outer.Kids[at+1:to])
		outer.Lines, outer.Brief, inner = nil, nil, &outer
	}
	return &Page{Root: inner}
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

func (p *Page) judge(c Check) verdict {
	found := false
	if c.Target == "" {
		found = p.Line(c.Text, c.In) != nil
	} else {
		q := targets.Query{In: c.In, Exact: c.Exact}
		if q.Role, q.Name = targets.Split(c.Target); c.Value != "" {
			q.Use = targets.Fill
		}
		matches, total := targets.Find(p.Root, q)
		if total > 1 {
			return ambiguous
		}
		found = total == 1 && (c.State == "" || hasState(matches[0].Element, c.State)) && (c.Value == "" || Value(matches[0].Element) == c.Value)
	}
	if found != c.Gone {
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
