package cardlist

import (
	"math/bits"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// markSet is a set of names by their hashes, which are the same in every run.
type markSet [4]uint64

func (s *markSet) add(names ...string) {
	const offset, prime = 2166136261, 16777619
	hash := uint32(offset)
	for _, name := range names {
		for i := range len(name) {
			hash = (hash ^ uint32(name[i])) * prime
		}
		hash *= prime
	}
	bit := uint8(hash ^ hash>>8 ^ hash>>16 ^ hash>>24)
	s[bit/64] |= 1 << (bit % 64)
}

func (s markSet) union(other markSet) markSet {
	for i := range s {
		s[i] |= other[i]
	}
	return s
}

func (s markSet) common(other markSet) markSet {
	for i := range s {
		s[i] &= other[i]
	}
	return s
}

func (s markSet) size() (count int) {
	for _, word := range s {
		count += bits.OnesCount64(word)
	}
	return count
}

func (s markSet) holds(other markSet) bool { return s.common(other) == other }

// cardTraits sums up what an element holds, to tell whether it is like another. It is decided once for each version of the element.
type cardTraits struct {
	// inside has the names, roles and classes of the descendants.
	inside markSet
	// values counts the runs of text, the pictures and the icons with a title, and plain those of them that are in no control.
	values, plain int
	forms         words.Forms
	// wraps counts the levels at which it has one box that holds all.
	wraps int
	// isPagePart says that it is or holds what no card does, such as a table with headers.
	isPagePart bool
	knowsList  bool
	list       *CardList
	reading    *cardReading
}

func traitsOf(e *ax.Element) *cardTraits {
	t, known := e.Card.(*cardTraits)
	if !known {
		t = newCardTraits(e)
		e.Card = t
	}
	return t
}

func newCardTraits(e *ax.Element) *cardTraits {
	t := &cardTraits{isPagePart: e.Role == "main" || e.Role == "search" || e.Role == "grid" || e.Role == "treegrid"}
	if t.isPagePart && parts.IsTable(e) || e.Role == "table" && hasHeaderRow(e) {
		return &cardTraits{values: 1, isPagePart: true}
	}
	for _, k := range e.Kids {
		if k.El == nil {
			if text := strings.TrimSpace(k.Text); !parts.IsFiller(text) {
				t.values, t.plain, t.forms = t.values+1, t.plain+1, t.forms|words.FormOf(text)
			}
			continue
		}
		kid := traitsOf(k.El)
		t.values, t.plain, t.forms = t.values+kid.values, t.plain+kid.plain, t.forms|kid.forms
		t.isPagePart = t.isPagePart || kid.isPagePart
		t.inside = t.inside.union(kid.inside).union(marksOf(k.El))
	}
	for _, k := range e.Kids {
		if k.El != nil && traitsOf(k.El).values == t.values {
			t.wraps = traitsOf(k.El).wraps + 1
		}
	}
	if e.Role == "img" && e.Name != "" || e.Role == "heading" && e.Controls < 2 && t.values > 1 && parts.HasBareText(e.Kids) {
		t.values = 1
	}
	if t.values == 0 && e.Tag().Title != "" && e.Controls == 0 && !e.Actionable() {
		t.values = 1
	}
	if e.Has(ax.Control) {
		t.plain = 0
	}
	return t
}

func hasHeaderRow(table *ax.Element) bool {
	list := parts.ListOf(table)
	return list != nil && len(list.Header) > 0
}

// marksOf returns what an element adds to the traits around it. Later classes are often states.
func marksOf(e *ax.Element) (marks markSet) {
	marks.add(e.Tag().Name, e.Role)
	if classes := e.Tag().Classes; len(classes) > 0 {
		marks.add(classes[0])
	}
	return marks
}

// isRich matches an element with several values.
func isRich(e *ax.Element) bool { return traitsOf(e).values > 1 }

func sharedClasses(a, b []string) (count int) {
	for _, class := range a {
		if slices.Contains(b, class) {
			count++
		}
	}
	return count
}

func haveOneName(a, b *ax.Element) bool { return a.Role == b.Role && a.Tag().Name == b.Tag().Name }

// areWrittenAlike matches two elements of one name that share half of their classes, or have none.
func areWrittenAlike(a, b *ax.Element) bool {
	x, y := a.Tag().Classes, b.Tag().Classes
	shared := sharedClasses(x, y)
	return haveOneName(a, b) && (len(x)+len(y) == 0 || shared > 0 && 2*shared >= min(len(x), len(y)))
}

// overlap returns the percentage of the smaller inside, and of the larger, that two elements share.
func overlap(a, b *ax.Element) (ofSmaller, ofLarger int) {
	x, y := traitsOf(a).inside, traitsOf(b).inside
	shared := 100 * (x.common(y).size() + 1)
	return shared / (min(x.size(), y.size()) + 1), shared / (max(x.size(), y.size()) + 1)
}

// areBuiltAlike says whether two elements could be cards of one list. Either may have parts that the other lacks.
func areBuiltAlike(a, b *ax.Element) bool {
	switch {
	case !haveOneName(a, b):
		return false
	case a.Role == "row":
		return len(parts.Cells(a)) == len(parts.Cells(b))
	}
	ofSmaller, ofLarger := overlap(a, b)
	if areWrittenAlike(a, b) {
		return ofSmaller >= 60 && ofLarger >= 25
	}
	return ofSmaller >= 80 && ofLarger >= 60 && (isRich(a) && isRich(b) || len(a.Tag().Classes) == 0 || len(b.Tag().Classes) == 0)
}

// FilledKids returns those that show something, apart from words within a sentence.
func FilledKids(e *ax.Element) (kids []*ax.Element) {
	inSentence := parts.HasBareText(e.Kids)
	for _, k := range e.Kids {
		if k.El != nil && traitsOf(k.El).values > 0 && (!k.El.Has(ax.Inline) || !inSentence && k.El.Holds(isTextBlock)) {
			kids = append(kids, k.El)
		}
	}
	return kids
}

func isTextBlock(e *ax.Element) bool { return !e.Has(ax.Inline|ax.Spaced) && e.Chars > 0 }

// classNames returns what some classes say that their element holds.
func classNames(classes []string) (names []string) {
	for _, class := range classes {
		// Beside List-root, List-dense is only a variant.
		if component, variant, _ := strings.Cut(class, "-"); variant != "root" && slices.Contains(classes, component+"-root") {
			continue
		}
		if name := words.ClassName(class); name != "" && !slices.Contains(names, name) {
			names = append(names, name)
		}
	}
	return names
}
