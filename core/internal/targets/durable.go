package targets

import (
	"context"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A longer name is given by its first words.
	maxWrittenBytes = 100
	// Each try of a name with other words for In is a search, so there are few.
	maxTries = 8
)

// Durable is a query that finds an element now, and should find it on another day too.
type Durable struct {
	Query
	// Whole is the element's name, if the query has only a part of it.
	Whole string
	// Varies says that the query has words that may differ next time, since no others tell the element from its twins.
	Varies bool
}

// Name returns the most durable query for an element. given is how the agent found it: its Use
// holds, its In is tried first, and its Nth stays. If it has Selected, only that selector is tried.
func Name(ctx context.Context, p *parts.Place, given Query, typed []string) (Durable, bool) {
	// A name with a number that is on the page now, such as "Order 12", is what tells its record from the others.
	n := namer{place: p, given: given, known: words.Known{Typed: typed, Before: func(string) bool { return true }}}
	n.record, n.phrases = recordOf(p)
	root := p.Page().Element
	var lastResort Durable
	counted := false
	for _, d := range n.forms() {
		for _, in := range n.narrowings(d) {
			try := d
			try.In, try.Varies = in, d.Varies || !n.isSteady(in)
			r := Find(ctx, root, try.Query)
			at := n.indexAmong(r.Matches)
			switch _, isOne := r.One(); {
			case at < 0:
			case isOne:
				// With its row gone, "Spelt" must not reach "Spelt flour".
				if _, marked := SplitIn(in); in != "" && !marked {
					strict := try
					strict.In = wholeMark + in
					if m, ok := Find(ctx, root, strict.Query).One(); ok && m.Element == r.Matches[0].Element {
						return strict, true
					}
				}
				return try, true
			case given.Nth == at+1 || given.Nth == at-r.Total:
				try.Nth = given.Nth
				return try, true
			case !counted:
				lastResort, counted = try, true
				lastResort.Nth = at + 1
			}
		}
	}
	return lastResort, counted
}

// namer looks for a durable query.
type namer struct {
	place *parts.Place
	given Query
	known words.Known
	// record is the row or card of the element, or nil, and phrases are what that says.
	record  *parts.Place
	phrases []string
}

// indexAmong returns the place of the element among matches, or -1. A control with its name that does the same stands for it.
func (n *namer) indexAmong(matches []Match) int {
	url, isLink := n.given.ownURL(n.place)
	return slices.IndexFunc(matches, func(m Match) bool {
		other, _ := m.Attr("url")
		return m.Element == n.place.Element || m.Name == n.place.Name && (isLink && other == url || len(matches) == 1 && n.given.doTheSame(m.Place, n.place))
	})
}

// isSteady also takes "order 12" for a name: without its number it would be any order.
func (n *namer) isSteady(text string) bool {
	last := ' '
	return n.known.Is(text) || n.known.Is(strings.Map(func(r rune) rune {
		if unicode.IsSpace(last) {
			r = unicode.ToUpper(r)
		}
		last = r
		return r
	}, text))
}

// forms returns the queries to try, without In: the steady ones, then those that vary, then the role alone.
func (n *namer) forms() []Durable {
	p := n.place
	base := Query{Role: p.ShownRole(), Exact: true, Use: n.given.Use, InFlow: true, Route: n.given.Route}
	switch {
	case n.given.Selected != nil:
		return []Durable{{Query: Query{Role: "css", Selected: n.given.Selected, Use: base.Use, InFlow: true, Route: n.given.Route}}}
	case p.Ref == 0 && p.Role == "":
		base.Role = "text"
	case !slices.Contains(roles, base.Role):
		base.Role = ""
	}
	var firm, varying []Durable
	for _, name := range n.texts() {
		whole := Durable{Query: base, Varies: !n.isSteady(name) || n.endsInBadge(name)}
		whole.Name = name
		part := Durable{Query: base, Whole: name}
		part.Name, part.Exact = n.steadyPart(name, whole.Varies), false
		if part.Name != name && isSpellable(part.Query) && !losesID(name, part.Name) {
			firm = append(firm, part)
		}
		if isSpellable(whole.Query) && (whole.Varies || part.Name != name) {
			varying = append(varying, whole)
		} else if isSpellable(whole.Query) {
			firm = append(firm, whole)
		}
	}
	if base.Role != "" && base.Role != "text" {
		varying = append(varying, Durable{Query: base})
	}
	return append(firm, varying...)
}

// losesID matches the "Order" of "Order 48151623", which would find any order.
func losesID(whole, part string) bool {
	const minIDLength = 6
	return !strings.Contains(part, " ") && slices.ContainsFunc(strings.Fields(whole), func(word string) bool {
		return len(word) >= minIDLength && strings.ContainsFunc(word, unicode.IsDigit) && !strings.ContainsAny(word, "(,:")
	})
}

// texts returns what the element may be called by, apart from a field's value.
func (n *namer) texts() (texts []string) {
	p := n.place
	add := func(text string) {
		if text = strings.Join(strings.Fields(text), " "); text != "" && text != p.Value && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	for _, name := range namesOf(p) {
		if name.source != fromValue {
			add(name.text)
		}
	}
	if isOneControl(p.Element) && !p.Is(ax.Field) && (len(texts) == 0 || !p.IsDropdown()) || len(texts) == 0 && !p.Is(ax.Field|ax.Item) {
		// A text of several lines goes by any one of them.
		text := ownText(p.Element)
		add(text.String())
		for _, line := range text.Cells()[:min(len(text.Cells()), 2)] {
			add(line)
		}
	}
	return texts
}

// endsInBadge matches "Inbox 12" where the number is set apart in a link or a tab, as a count is.
func (n *namer) endsInBadge(name string) bool {
	count := name[strings.LastIndexByte(name, ' ')+1:]
	if count == name || strings.TrimFunc(count, unicode.IsDigit) != "" {
		return false
	}
	return n.record == nil && hasElementWith(n.place.Element, count)
}

func hasElementWith(e *ax.Element, text string) bool {
	return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		return k.El != nil && (k.El.Text(len(text)+1, nil) == text || hasElementWith(k.El, text))
	})
}

// steadyPart returns the words of a name to write down, which may be all or none.
func (n *namer) steadyPart(name string, varies bool) string {
	switch {
	case varies && n.isSteady(name):
		name = words.Known{}.Longest(name)
	case varies:
		name = n.known.Longest(name)
	}
	if at := strings.IndexAny(name, "=["); at >= 0 && n.given.Use == Fill {
		name = strings.TrimSpace(name[:at])
	}
	if len(name) > maxWrittenBytes {
		name = words.First(name, unguessableWords)
	}
	return name
}

// isSpellable says whether a query's name can be written as a target, and as a field of fill_form.
func isSpellable(q Query) bool {
	prefix, _ := Split(q.Name)
	_, isRef := refs.Parse(q.Name)
	return q.Name != "" && (q.Role != "" || prefix == "" && !isRef) && (q.Use != Fill || !strings.ContainsAny(q.Name, "=["))
}

// narrowings returns the words to try as In. The empty one is left out where the query does not say which record it means.
func (n *namer) narrowings(d Durable) (all []string) {
	add := func(texts ...string) {
		for _, text := range texts {
			if len(all) < maxTries && !slices.Contains(all, text) {
				all = append(all, text)
			}
		}
	}
	if n.given.Nth != 0 || n.given.In != "" {
		add(n.given.In)
	}
	if n.record == nil || n.namesRecord(d) {
		add("")
	}
	if n.record != nil {
		add(n.ranked(n.phrases)...)
	} else {
		add(n.surroundings()...)
	}
	if !slices.Contains(all, "") { // In does not reach every block that looks like a record.
		all = append(all, "")
	}
	return all
}

// namesRecord says whether a name is that of its record, as a row's title or "Delete Spelt" is.
func (n *namer) namesRecord(d Durable) bool {
	if d.Whole != "" && !strings.Contains(d.Name, " ") || d.Name == "" {
		return false
	}
	if words.NewQuery(n.ranked(n.phrases)[0]).In(d.Name) {
		return true
	}
	leads := words.NewQuery(d.Name).Name(words.Plain(n.record.Text(maxNameBytes, nil))) >= words.Leading
	// In a list of one, a link at the start may as well be the Edit that every row will have.
	isAlone := n.place.Role == "link" && n.record.Parent.Chars == n.record.Chars && n.place.Parent.Role != "heading"
	return leads && n.place.Role != "button" && !isAlone
}
