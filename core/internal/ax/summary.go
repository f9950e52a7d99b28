package ax

import (
	"cmp"
	"hash/maphash"
	"math"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

var seed = maphash.MakeSeed()

// Tally sums up what is within an element, so that a search need not enter it. The kids must be tallied already.
func (e *Element) Tally() {
	e.HoldsHeading = e.Role == "heading"
	e.HoldsField = e.IsField()
	e.HoldsUnnamedField = e.LacksLabel()
	e.dot = e.ownDot
	mayJoin := false
	for _, k := range e.Kids {
		if k.El == nil {
			e.Chars += len(strings.TrimSpace(k.Text))
			e.Digest.AddWords(k.Text)
			e.countLooks(k.Text)
		} else {
			e.count(k.El)
		}
		mayJoin = mayJoin || k.El == nil || k.El.Flags&Inline != 0
	}
	if e.HoldsField && e.Chars == 0 { // A dot there is the knob of a switch, or the middle of a radio button.
		e.dot = 0
	}
	e.Digest.AddWords(e.Name)
	e.Digest.AddWords(e.Value)
	for _, a := range e.Attrs {
		if a.Key == "hint" || a.Key == "placeholder" {
			e.Digest.AddWords(a.Value)
		}
		if a.Key == "icon" || a.Key == "hint" { // It says what the dot within is.
			e.dot = 0
		}
	}
	if inWord := false; mayJoin && len(e.Kids) > 1 && e.joinsWords(&inWord) {
		e.Digest = words.AnyWords
	}
	e.actionable = e.takesInput()
	e.wantsRef = e.actionable || e.Has(Scrolls) || e.isNamedContainer()
	if e.wantsRef {
		e.Digest.AddHash(e.KindHash())
	}
}

func (e *Element) countLooks(text string) {
	if e.Has(Bold|Struck) && strings.TrimSpace(text) != "" {
		e.HoldsStruck = e.HoldsStruck || e.Has(Struck)
		e.addBoldRuns(boldCount(e))
	}
}

// addBoldRuns never comes back to zero, which would say that nothing within is bold.
func (e *Element) addBoldRuns(count int) {
	if sum := int(e.boldRuns) + count; sum > 0 {
		e.boldRuns = uint8((sum-1)%math.MaxUint8 + 1)
	}
}

func (e *Element) count(kid *Element) {
	e.HoldsStruck = e.HoldsStruck || kid.HoldsStruck
	e.dot = cmp.Or(e.dot, kid.dot)
	if kid.Role != "columnheader" {
		e.addBoldRuns(int(kid.boldRuns))
	}
	e.Chars += kid.Chars
	e.Controls += kid.Controls
	e.Refs += kid.Refs
	e.Digest.Add(kid.Digest)
	e.HoldsMessage = e.HoldsMessage || kid.HoldsMessage || kid.IsMessage()
	e.HoldsHeading = e.HoldsHeading || kid.HoldsHeading
	e.HoldsField = e.HoldsField || kid.HoldsField
	e.HoldsUnnamedField = e.HoldsUnnamedField || kid.HoldsUnnamedField
	if kid.actionable {
		e.Controls++
	}
	if kid.wantsRef {
		e.Refs++
	}
}

// joinsWords says whether a word goes on from one run of text into the next.
func (e *Element) joinsWords(inWord *bool) bool {
	for _, k := range e.Kids {
		switch {
		case k.El != nil && !k.El.Has(Inline):
			*inWord = false
		case k.El != nil:
			if k.El.joinsWords(inWord) {
				return true
			}
		case k.Text == "":
		case *inWord && words.IsWordByte(k.Text[0]):
			return true
		default:
			*inWord = words.IsWordByte(k.Text[len(k.Text)-1])
		}
	}
	return false
}

// KindHash is equal for elements with the same role, label and URL. It differs from run to run.
func (e *Element) KindHash() uint64 {
	url, _ := e.Attr("url")
	return maphash.String(seed, e.Role) + 3*maphash.String(seed, e.Label()) + 5*maphash.String(seed, url)
}

// MayHoldRef says whether a ref lies in the range of those of the element and its descendants.
// They must have been given out.
func (e *Element) MayHoldRef(ref int) bool {
	if e.Refs == 0 {
		return e.Ref == ref
	}
	if e.highRef == 0 {
		e.findRefRange()
	}
	return int(e.lowRef) <= ref && ref <= int(e.highRef)
}

func (e *Element) findRefRange() {
	e.lowRef = 1<<32 - 1
	if e.Ref != 0 {
		e.lowRef, e.highRef = uint32(e.Ref), uint32(e.Ref)
	}
	for _, k := range e.Kids {
		if k.El == nil || k.El.Refs == 0 && k.El.Ref == 0 {
			continue
		}
		if k.El.highRef == 0 {
			k.El.findRefRange()
		}
		e.lowRef, e.highRef = min(e.lowRef, k.El.lowRef), max(e.highRef, k.El.highRef)
	}
}
