package refs

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
)

// identity is all that must agree for a redrawn element to be the same one.
func (p *Place) identity() string {
	parts := []string{p.kind(), p.Row()}
	if p.Name == "" {
		parts = append(parts, standInName(p.Element))
	}
	if p.Row() == "" {
		parts = append(parts, p.heading)
	}
	for a := p.parent; a != nil; a = a.parent {
		if a.Name != "" {
			parts = append(parts, a.Role, a.Name)
		}
	}
	return strings.Join(parts, "\x00")
}

// standInName tells controls without a name apart: by a hint, or by the field that a combobox wraps.
func standInName(e *ax.Element) string {
	hint, _ := e.Attr("hint")
	if e.Role == "combobox" {
		holds(e, func(inner *ax.Element) bool {
			if isField(inner) {
				hint += inner.Name + standInName(inner)
			}
			return isField(inner)
		})
	}
	return hint
}

// redrawn pairs born elements with removed ones of the same document, where
// each is the only one of its identity in its capture.
func redrawn(before, after *ax.Element, removed map[ax.Key]bool, born map[*ax.Element]bool) map[*ax.Element]*ax.Element {
	olds := sole(Survey(before), func(p *Place) bool { return removed[p.Key] })
	pairs := map[*ax.Element]*ax.Element{}
	for identity, p := range sole(Survey(after), func(p *Place) bool { return born[p.Element] }) {
		if old := olds[identity]; old != nil && old.Key.Doc() == p.Key.Doc() && !changedRow(old, p) {
			pairs[p.Element] = old.Element
		}
	}
	return pairs
}

// changedRow catches a lone control, such as a cell editor, that was drawn anew
// in another row of plain elements. Such a row is no part of its identity.
func changedRow(old, fresh *Place) bool {
	if old.Row() != "" || old.leadsToOwnTarget() {
		return false
	}
	bareField := isField(old.Element) && old.Label() == ""
	area := old.record()
	if area.top == nil && bareField {
		area = old.lead()
	}
	if area.top == nil {
		return false
	}
	was, is := area.read(old, nil), area.around(old, fresh).read(fresh, nil)
	switch {
	case was == is:
		return false
	case bareField:
		// Only the figures around it tell one column of a row from the next.
		return !sameText(was, is) && !onlyMessagesDiffer(was, is)
	}
	return parseRow(was).name() != parseRow(is).name() && (!isField(old.Element) || !onlyMessagesDiffer(was, is))
}

// sole indexes the wanted places by identity, without those that share one.
func sole(places []*Place, wanted func(*Place) bool) map[string]*Place {
	found := map[string]*Place{}
	seen := map[*[]*Place]bool{}
	for _, p := range places {
		if !wanted(p) || seen[p.twins] {
			continue
		}
		seen[p.twins] = true
		taken := map[string]bool{}
		for _, twin := range *p.twins {
			identity := twin.identity()
			if taken[identity] {
				delete(found, identity)
			} else if wanted(twin) {
				found[identity] = twin
			}
			taken[identity] = true
		}
	}
	return found
}
