package effects

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// changed is an element in two versions of a page.
type changed struct{ was, is *ax.Element }

// compare visits the elements that both versions have, and that differ or hold
// one that does. Versions share all others, so it does not walk the page.
func compare(was, is *ax.Element, visit func(c changed, left, came []ax.Kid)) {
	if was == is {
		return
	}
	start, wasEnd, isEnd := diff.CommonEndsFunc(len(was.Kids), len(is.Kids), func(i, j int) bool { return was.Kids[i] == is.Kids[j] })
	// An element that both have unchanged neither left nor came.
	left, came := unshared(was.Kids[start:wasEnd], is.Kids[start:isEnd])
	type identity struct {
		key  ax.Key
		text string
	}
	identify := func(k ax.Kid) identity {
		if k.El != nil {
			return identity{key: k.El.Key}
		}
		return identity{text: k.Text}
	}
	old := make(map[identity]ax.Kid, len(left))
	for _, k := range left {
		old[identify(k)] = k
	}
	came = slices.DeleteFunc(came, func(k ax.Kid) bool {
		before, stayed := old[identify(k)]
		if delete(old, identify(k)); stayed && k.El != nil {
			compare(before.El, k.El, visit)
		}
		return stayed
	})
	left = slices.DeleteFunc(left, func(k ax.Kid) bool { return old[identify(k)] != k })
	visit(changed{was, is}, left, came)
}

// unshared copies two lists of kids, without most of the elements that both have.
func unshared(was, is []ax.Kid) (left, came []ax.Kid) {
	sharedBefore, sharedNow := make([]bool, len(was)), make([]bool, len(is))
	tree.Align(len(was), len(is), func(i, j int) bool { return was[i].El == is[j].El }, func(i, j int) {
		if i >= 0 && j >= 0 && is[j].El != nil {
			sharedBefore[i], sharedNow[j] = true, true
		}
	})
	without := func(kids []ax.Kid, shared []bool) (rest []ax.Kid) {
		for i, k := range kids {
			if !shared[i] {
				rest = append(rest, k)
			}
		}
		return rest
	}
	return without(was, sharedBefore), without(is, sharedNow)
}

// walk visits an element and, while visit says so, those within it.
func walk(e *ax.Element, visit func(*ax.Element) bool) {
	if e == nil || !visit(e) {
		return
	}
	for _, k := range e.Kids {
		walk(k.El, visit)
	}
}

// Restless holds the elements of a document whose content has changed with no
// action, such as a feed or a rotating banner. The zero value is ready.
type Restless struct {
	// times counts each element's changes, and lately holds those since the last step.
	times  map[ax.Key]int
	lately map[ax.Key]bool
}

const maxRestless = 1000

// Note takes a change that no action caused. Content that only leaves, or
// takes the place of a placeholder, is the late end of an action or a load.
func (r *Restless) Note(was, is *ax.Element) {
	if r.times == nil || len(r.times) > maxRestless {
		r.times, r.lately = map[ax.Key]int{}, map[ax.Key]bool{}
	}
	compare(was, is, func(c changed, _, came []ax.Kid) {
		isBody := c.is == is || len(is.Kids) == 1 && is.Kids[0].El == c.is && c.is.Role == ""
		if len(came) > 0 && !isBody && c.was.Chars > 0 && !isProgress(c.was.Text(maxPhraseBytes, nil)) {
			r.times[c.is.Key]++
			r.lately[c.is.Key] = true
		}
	})
}

// Changed says whether an element has ever changed with no action.
func (r *Restless) Changed(key ax.Key) bool { return r.times[key] > 0 }

// StepEnded forgets the elements that have changed only once.
func (r *Restless) StepEnded() { clear(r.lately) }

func (r *Restless) has(e *ax.Element) bool { return r.lately[e.Key] || r.times[e.Key] > 1 }

// isFleeting matches what its role or state says will not stay as it is.
func isFleeting(e *ax.Element) bool {
	_, busy := e.Attr("busy")
	return busy || e.Is(ax.Fleeting)
}

// isProgress matches "Loading", "Saving…" and their like.
func isProgress(text string) bool {
	text = strings.ToLower(strings.TrimSpace(text))
	first, _, _ := strings.Cut(strings.TrimRight(text, ".…"), " ")
	trailsOff := strings.HasSuffix(text, "…") || strings.HasSuffix(text, "...")
	return first == "loading" || text == "saving" || strings.Contains(text, "please wait") || trailsOff && (strings.HasSuffix(first, "ing") || strings.Count(text, " ") < 2)
}

// changes is how the elements of a page differ after a step.
type changes struct {
	// ofText says that some text or element came or left.
	ofText bool
	// ofState are the elements whose states or value changed.
	ofState []changed
	// unprompted holds the elements that came, left or changed by themselves, or will.
	unprompted map[ax.Key]bool
}

func (s *Step) changes() changes {
	all := changes{unprompted: map[ax.Key]bool{}}
	mark := func(e *ax.Element) bool {
		all.unprompted[e.Key] = true
		return true
	}
	markFleeting := func(e *ax.Element) bool {
		if isFleeting(e) {
			walk(e, mark)
		}
		return !all.unprompted[e.Key]
	}
	if s.Before.Doc != s.After.Doc {
		all.ofText = true
		walk(s.After.Root, markFleeting)
		return all
	}
	compare(s.Before.Root, s.After.Root, func(c changed, left, came []ax.Kid) {
		if c.was.Value != c.is.Value || !slices.Equal(c.was.Attrs, c.is.Attrs) {
			all.ofState = append(all.ofState, c)
		}
		all.ofText = all.ofText || len(left)+len(came) > 0 || c.was.Name != c.is.Name
		if isFleeting(c.is) {
			walk(c.was, mark)
			walk(c.is, mark)
		}
		for _, k := range slices.Concat(left, came) {
			switch {
			case !s.Restless.has(c.is):
				walk(k.El, markFleeting)
			case k.El == nil:
				mark(c.is)
			default:
				walk(k.El, mark)
			}
		}
	})
	return all
}
