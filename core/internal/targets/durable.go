package targets

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/names"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/steady"
)

const (
	// A longer name is given by its first words.
	maxNameBytes = 100
	maxNameWords = 8
	// Each try of a name with other words for In looks at all its twins, so there are few.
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

// Name returns the most durable query for the last element of a path from the
// root. given is how the agent found it: its Use holds, its In is tried first,
// and its Nth stays. If it has Selected, only that selector is tried.
func Name(path []*ax.Element, given Query, typed []string) (Durable, bool) {
	p := &Place{Element: path[0]}
	for _, e := range path[1:] {
		p = &Place{Element: e, parent: p, index: p.IndexOf(e)}
	}
	// A name with a number that is on the page now, such as "Order 12", is what tells its record from the others.
	n := namer{root: path[0], place: p, given: given, known: steady.Known{Typed: typed, Before: func(string) bool { return true }}}
	var lastResort Durable
	counted := false
	for _, d := range n.forms() {
		s := newSearch(d.Query)
		n.all = nil
		for _, in := range n.narrowings(d) {
			try := d
			try.In, try.Varies = in, d.Varies || !n.isSteady(in)
			matches := s.narrow(n.rivals(*s, in), in)
			at := n.rank(matches)
			switch {
			case at < 0:
			case len(matches) == 1:
				// With its row gone, "Spelt" must not reach "Spelt flour".
				if _, marked := SplitIn(in); in != "" && !marked && n.rank(s.narrow(matches, wholeMark+in)) == 0 {
					try.In = wholeMark + in
				}
				return try, true
			case given.Nth == at+1 || given.Nth == at-len(matches):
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
	root  *ax.Element
	place *Place
	given Query
	known steady.Known
	// all holds the matches of the current query, if they were needed.
	all []Match
}

// rivals returns the matches of a query without the far records of the element's own list that lack
// some words. Those could have them only in a part around the list, which gives way to the element's record.
func (n *namer) rivals(s search, words string) []Match {
	record, phrases := n.record()
	if words == "" || record == nil || !isRecord(record.Element) || !names.NewQuery(words).In(phrases...) {
		if n.all == nil {
			n.all = s.in(n.root)
		}
		return n.all
	}
	// The last word is the likeliest to differ, as in "Order 12".
	last := names.NewQuery(words[strings.LastIndexByte(words, ' ')+1:])
	s.skip = func(parent *ax.Element, index int) bool {
		e, isFar := parent.Kids[index].El, max(index-record.index, record.index-index) > maxSiblings
		return parent == record.parent.Element && isFar && isRecord(e) && (!e.Digest.Holds(last.Digest) || !last.In(textOf(e, nil)))
	}
	return slices.DeleteFunc(s.in(n.root), func(m Match) bool {
		for a := m.Place; a.parent != nil; a = a.parent {
			if s.skip(a.parent.Element, a.index) {
				return true
			}
		}
		return false
	})
}

// rank returns the place of the element among matches, or -1. A link with its name and URL stands for it.
func (n *namer) rank(matches []Match) int {
	url, isLink := n.place.Attr("url")
	return slices.IndexFunc(matches, func(m Match) bool {
		other, _ := m.Attr("url")
		return m.Element == n.place.Element || isLink && other == url && m.Name == n.place.Name && !m.isScripted(url) && !n.place.isScripted(url)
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
	base := Query{Role: p.ShownRole(), Exact: true, Use: n.given.Use}
	switch {
	case n.given.Selected != nil:
		return []Durable{{Query: Query{Role: "css", Selected: n.given.Selected, Use: base.Use}}}
	case p.Ref == 0 && p.Role == "":
		base.Role = "text"
	case !slices.Contains(roles, base.Role):
		base.Role = ""
	}
	var firm, varying []Durable
	for _, name := range n.texts() {
		whole := Durable{Query: base, Varies: !n.isSteady(name) || n.endsInBadge(name) || n.holdsValue(name)}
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
	own, others := p.names()
	all := append([]string{p.Undoubled(own)}, others...)
	if own == "" && !p.IsField() && !isRecord(p.Element) {
		all = append(all, p.Text(4*maxValueBytes, nil))
	}
	for i, text := range all {
		shown := p.IsField() && (text == p.Value || i > 0 && text == p.Text(maxValueBytes, func(e *ax.Element) bool { return e.Ref != 0 }))
		if text = strings.Join(strings.Fields(text), " "); text != "" && !shown && !slices.Contains(texts, text) {
			texts = append(texts, text)
		}
	}
	return texts
}

func (n *namer) holdsValue(name string) bool {
	return n.place.Role == "combobox" && n.place.Value != "" && strings.HasSuffix(name, " "+n.place.Value)
}

// endsInBadge matches "Inbox 12" where the number is set apart in a link or a tab, as a count is.
func (n *namer) endsInBadge(name string) bool {
	count := name[strings.LastIndexByte(name, ' ')+1:]
	if count == name || strings.TrimFunc(count, unicode.IsDigit) != "" {
		return false
	}
	record, _ := n.record()
	return record == nil && hasElementWith(n.place.Element, count)
}

func hasElementWith(e *ax.Element, text string) bool {
	return slices.ContainsFunc(e.Kids, func(k ax.Kid) bool {
		return k.El != nil && (k.El.Text(len(text)+1, nil) == text || hasElementWith(k.El, text))
	})
}

// steadyPart returns the words of a name to write down, which may be all or none.
func (n *namer) steadyPart(name string, varies bool) string {
	switch {
	case n.holdsValue(name):
		name = strings.TrimSuffix(name, " "+n.place.Value)
	case varies && n.isSteady(name):
		name = steady.Known{}.Longest(name)
	case varies:
		name = n.known.Longest(name)
	}
	if at := strings.IndexAny(name, "=["); at >= 0 && n.given.Use == Fill {
		name = strings.TrimSpace(name[:at])
	}
	if len(name) > maxNameBytes {
		name = firstWords(name, maxNameWords)
	}
	return name
}

func firstWords(text string, count int) string {
	words := strings.Fields(text)
	return strings.Join(words[:min(len(words), count)], " ")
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
	record, phrases := n.record()
	if record == nil || n.namesRecord(d, record, phrases) {
		add("")
	}
	if record != nil {
		add(n.ranked(phrases)...)
	} else {
		add(n.surroundings()...)
	}
	if !slices.Contains(all, "") { // In does not reach every block that looks like a record.
		all = append(all, "")
	}
	return all
}

// namesRecord says whether a name is that of its record, as a row's title or "Delete Spelt" is.
func (n *namer) namesRecord(d Durable, record *Place, phrases []string) bool {
	name := names.Normalize(d.Name)
	if d.Whole != "" && !strings.Contains(d.Name, " ") || name == "" {
		return false
	}
	if title := n.ranked(phrases)[0]; names.Match(names.Normalize(title), name) != names.None {
		return true
	}
	leads := names.Match(name, names.Normalize(record.Text(maxValueBytes, nil))) >= names.Leading
	// In a list of one, a link at the start may as well be the Edit that every row will have.
	isAlone := n.place.Role == "link" && countParts(record.parent.Element) < 2 && !n.place.inHeading()
	return leads && n.place.Role != "button" && !isAlone
}
