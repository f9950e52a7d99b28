package refs

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Find returns the place of a ref in a capture, or nil.
func Find(root *ax.Element, ref int) *Place {
	for _, p := range Survey(root) {
		if p.Ref == ref {
			return p
		}
	}
	return nil
}

// Describe names an element for a message: e5 (button "Save").
func Describe(e *ax.Element) string {
	return Name(e.Ref) + " (" + tree.Line{Role: e.ShownRole(), Name: tree.Clip(e.Label(), 60)}.String() + ")"
}

// Drift says how an element has come to mean something else since it was
// shown, or returns "". With again set, the ref was refused before, and
// numbers that have moved on once more count as a countdown.
func Drift(shown, now *Place, again bool) string {
	was, is := shown.Label(), now.Label()
	if shown.Role != now.Role || was != is && (!again || words(was) != words(is)) {
		return "is now " + tree.Line{Role: now.ShownRole(), Name: tree.Clip(is, 60)}.String()
	}
	wasURL, _ := shown.Attr("url")
	if url, _ := now.Attr("url"); url != wasURL && !again {
		return "now leads to " + tree.Quote(tree.Clip(url, 80))
	}
	if !sameRow(shown, now) {
		return "now stands in " + tree.Quote(tree.Clip(now.Row(), 60)) + ", not in " + tree.Quote(tree.Clip(shown.Row(), 60))
	}
	return ""
}

// sameRow lets numbers tick as long as something else still says which row
// this is.
func sameRow(shown, now *Place) bool {
	was, is := shown.Row(), now.Row()
	if was == is {
		return true
	}
	alone := len(*shown.twins) == 1
	if alone && was == "" {
		return true // twins have come, but the element had no row to leave
	}
	if len(*now.twins) == 1 && is == "" && shown.Key == now.Key {
		return strings.Contains(words(now.root().Text(1<<20, nil)), words(was)) // its twins have gone
	}
	if words(was) != words(is) {
		return false
	}
	// What is left of the row once the ticking numbers are out must fit no
	// twin. A number that comes before all others and is no time is a row's id.
	old, fresh := numbers(was), numbers(is)
	steady := func(list []string) string {
		var kept []string
		for i, n := range list {
			if i < len(old) && i < len(fresh) && old[i] == fresh[i] {
				kept = append(kept, n)
			}
		}
		return strings.Join(kept, " ")
	}
	lookalike := false
	for _, twin := range *shown.twins {
		if twin == shown || words(twin.Row()) != words(was) {
			continue
		}
		theirs := numbers(twin.Row())
		if steady(theirs) == steady(old) {
			return false
		}
		lookalike = lookalike || len(old) > 0 && len(theirs) > 0 && theirs[0] != old[0]
	}
	return !lookalike || len(fresh) > 0 && old[0] == fresh[0] || strings.Contains(old[0], ":")
}

func (p *Place) root() *Place {
	for p.parent != nil {
		p = p.parent
	}
	return p
}

// Words that change with a clock's numbers.
var timeWords = strings.Fields("am pm ms s m h sec secs second seconds min mins minute minutes hour hours ago just now")

// words is a text without its numbers, punctuation and units of time.
func words(s string) string {
	list := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsLetter(r) })
	return strings.Join(slices.DeleteFunc(list, func(w string) bool { return slices.Contains(timeWords, strings.ToLower(w)) }), " ")
}

// numbers lists a text's numbers, with a time such as 12:05:59 as one.
func numbers(s string) []string {
	list := strings.FieldsFunc(s, func(r rune) bool { return !unicode.IsDigit(r) && r != ':' && r != '.' && r != ',' })
	for i := range list {
		list[i] = strings.Trim(list[i], ":.,")
	}
	return slices.DeleteFunc(list, func(n string) bool { return n == "" })
}
