package refs

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Where no more controls than this were redrawn, digests spare a look at the rest of the page.
const maxSingledOut = 32

// identityOf is all that must agree for a redrawn element to be the same one.
func identityOf(p *parts.Place) string {
	url, _ := p.Attr("url")
	facts := []string{p.Role, p.Label(), url, p.Row().Text}
	if p.Name == "" {
		facts = append(facts, standInName(p.Element))
	}
	if p.Row().Text == "" {
		facts = append(facts, p.Heading)
	}
	for a := p.Parent; a != nil; a = a.Parent {
		if a.Name != "" {
			facts = append(facts, a.Role, a.Name)
		}
	}
	return strings.Join(facts, "\x00")
}

// standInName tells controls without a name apart: by a hint, or by the field that a combobox wraps.
func standInName(e *ax.Element) string {
	hint, _ := e.Attr("hint")
	if e.Role == "combobox" {
		e.Holds(func(inner *ax.Element) bool {
			if inner.Is(ax.TextField) {
				hint += inner.Name + standInName(inner)
			}
			return inner.Is(ax.TextField)
		})
	}
	return hint
}

// redrawn pairs born elements with removed ones of the same document, where
// each is the only one of its identity in its capture.
func redrawn(was, is *ax.Element, removed map[ax.Key]bool, born map[*ax.Element]bool) map[*ax.Element]*ax.Element {
	var kinds []words.Digest
	for e := range born {
		if len(born) <= maxSingledOut {
			kinds = append(kinds, parts.KindDigest(e))
		}
	}
	olds := sole(parts.Survey(was, kinds...), func(p *parts.Place) bool { return removed[p.Key] })
	pairs := map[*ax.Element]*ax.Element{}
	if len(olds) == 0 {
		return pairs
	}
	for identity, p := range sole(parts.Survey(is, kinds...), func(p *parts.Place) bool { return born[p.Element] }) {
		if old := olds[identity]; old != nil && old.Key.Doc() == p.Key.Doc() && !changedRow(old, p) {
			pairs[p.Element] = old.Element
		}
	}
	return pairs
}

// changedRow catches a lone control, such as a cell editor, that was drawn anew
// in another row of plain elements. Such a row is no part of its identity.
func changedRow(old, fresh *parts.Place) bool {
	if old.Row().Text != "" || old.LeadsToOwnTarget() {
		return false
	}
	bareField := old.Is(ax.TextField) && old.Label() == ""
	area := old.Record()
	if area.Top == nil && bareField {
		area = old.Lead()
	}
	if area.Top == nil {
		return false
	}
	was, is := area.Read(old, nil), area.Around(old, fresh).Read(fresh, nil)
	switch {
	case was == is:
		return false
	case bareField:
		// Only the figures around it tell one column of a row from the next.
		return !words.SameText(was, is) && !words.OnlyMessagesDiffer(was, is)
	}
	return words.ReadRecord(was).Name() != words.ReadRecord(is).Name() && (!old.Is(ax.TextField) || !words.OnlyMessagesDiffer(was, is))
}

// sole indexes the wanted places by identity, without those that share one.
func sole(places []*parts.Place, wanted func(*parts.Place) bool) map[string]*parts.Place {
	found, taken := map[string]*parts.Place{}, map[string]bool{}
	var rows []words.Digest
	for _, p := range places {
		if !wanted(p) {
			continue
		}
		identity := identityOf(p)
		found[identity] = p
		if taken[identity] {
			delete(found, identity)
		}
		taken[identity] = true
		if p.HasTwin() {
			rows = append(rows, words.DigestOf(p.Row().Text))
		}
	}
	// The controls of one record have the same words.
	rows = slices.Compact(rows)
	for _, p := range places {
		if len(rows) > 0 && p.HasTwin() && (len(rows) > maxSingledOut || p.MayHaveRow(rows)) && !wanted(p) {
			delete(found, identityOf(p))
		}
	}
	return found
}
