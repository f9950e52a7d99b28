package cardlist

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

// headerHint is what the slots around a value say of it.
type headerHint struct {
	// label is the page's word for it, and field that of its markup.
	label, field string
	// kind comes from a role or a tag, and name from a class.
	kind, name string
	// isNameShared says that the name is that of a box with several values.
	isNameShared bool
}

// ownHint adds what a slot says to what those around it do.
func (s *slot) ownHint(around headerHint) headerHint {
	hint := around
	hint.label = cmp.Or(s.label, around.label)
	if s.title != "" && s.seen > 1 && s.forms == words.Figure && words.MayNameValue(s.title) {
		hint.label = cmp.Or(hint.label, s.title)
	}
	if len(s.spellings) == 0 {
		return hint
	}
	written := s.spellings[0]
	hint.field = cmp.Or(words.ClassName(written.field), hint.field)
	switch {
	case written.role == "heading", words.RolesOfClasses(s.classes)&words.OfTitle != 0:
		hint.kind = "title"
	case written.role == "img":
		hint.kind = "picture"
	case written.role == "button":
		hint.kind = "action"
	case written.role == "checkbox":
		hint.kind = "checked"
	case written.name == "time", written.name == "relative-time":
		hint.kind = "date"
	case written.name == "dt":
		hint.kind = "term"
	case written.name == "dd":
		hint.kind = "description"
	}
	if names := classNames(s.classes); len(names) > 0 {
		hint.name, hint.isNameShared = asHeader(names[0]), false
	} else if len(s.names) > 0 {
		hint.name, hint.isNameShared = asHeader(s.names[0]), false
	}
	return hint
}

// asHeader makes of a class's name one that SQL takes without quotes.
func asHeader(name string) string {
	switch {
	case strings.HasSuffix(name, " title"):
		return "title"
	case slices.Contains([]string{"from", "index", "order", "limit", "when", "where", "values", "update", "check"}, name):
		return name + " text"
	}
	return name
}

// forKids is the hint for the kids of a slot that has several.
func (h headerHint) forKids() headerHint {
	if h.kind == "action" {
		h.kind = ""
	}
	return headerHint{label: h.label, kind: h.kind, name: cmp.Or(h.field, h.name), isNameShared: true}
}

// header names the column of a slot's values.
func (h headerHint) header(s *slot) string {
	name, shared := h.name, ""
	if h.isNameShared {
		name, shared = "", h.name
	}
	switch {
	case s.forms == oldAmount:
		return "old " + cmp.Or(h.label, "price")
	case h.label != "", h.field != "":
		return cmp.Or(h.label, h.field)
	case h.kind == "picture" && name != "rating" && name != "avatar", h.kind == "checked", h.kind == "title" && !h.isNameShared:
		return h.kind
	case s.forms == words.Amount && name == "":
		return "price"
	case s.forms == words.Moment && name == "":
		return "date"
	}
	return cmp.Or(name, h.kind, unitOf(s), headerByForm(s.forms), shared, "text")
}

// unitOf returns "points" for values such as "12 points".
func unitOf(s *slot) string {
	const zero = len("0 ")
	if s.forms != words.Quantity || len(s.texts) == 0 || len(s.texts) > 2 {
		return ""
	}
	if longest := slices.MaxFunc(s.texts, func(a, b string) int { return len(a) - len(b) }); len(longest) > zero && longest[:zero] == "0 " && !strings.Contains(longest[zero:], "0") {
		return longest[zero:]
	}
	return ""
}

func headerByForm(forms words.Forms) string {
	switch forms {
	case words.Figure:
		return "number"
	case words.Code:
		return "id"
	}
	return ""
}

// nameColumns gives new columns headers that no other has, in their order. Where no column is the title,
// the first text becomes it if it is a link.
func (l *CardLayout) nameColumns() {
	if len(l.headers) == 0 && !slices.ContainsFunc(l.columns, func(c *cardColumn) bool { return c.wanted == "title" || c.wanted == "name" }) {
		if at := slices.IndexFunc(l.columns, func(c *cardColumn) bool { return c.wanted == "text" && !c.OnlyIfVaried }); at >= 0 && !l.columns[at].isUnlinked {
			l.columns[at].wanted = "title"
		}
	}
	// A column that may be dropped takes no header from another, and an address is named after its text.
	rank := func(c *cardColumn) int {
		switch {
		case c.isAddress:
			return 2
		case c.OnlyIfVaried:
			return 1
		}
		return 0
	}
	for _, c := range slices.SortedStableFunc(slices.Values(l.columns), func(a, b *cardColumn) int { return rank(a) - rank(b) }) {
		if c.Header == "" {
			c.Header = l.freeHeader(c.wantedHeader())
		}
	}
}

func (c *cardColumn) wantedHeader() string {
	switch {
	case !c.isAddress:
		return c.wanted
	case c.beside == nil, c.beside.Header == "title":
		return "link"
	}
	return c.beside.Header + " url"
}

func (l *CardLayout) freeHeader(wanted string) string {
	if l.headers == nil {
		l.headers = map[string]int{}
	}
	l.headers[wanted]++
	if count := l.headers[wanted]; count > 1 {
		return wanted + " " + strconv.Itoa(count)
	}
	return wanted
}
