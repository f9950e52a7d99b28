package pagers

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// KnownPager is the controls that were sure on an earlier page of a list. Its later pages may show less of what made them so.
type KnownPager struct {
	previous, next, more likeness
	// path is the letters of the path of the list's address.
	path string
}

func (k KnownPager) isEmpty() bool { return k == KnownPager{path: k.path} }

// At returns what is known for a new walk at an address, which is nothing unless its path differs only in numbers.
func (k KnownPager) At(url string) KnownPager {
	if k.path != lettersOfPath(url) {
		return KnownPager{}
	}
	return k
}

func lettersOfPath(url string) string {
	path, _, _ := strings.Cut(url, "?")
	return words.WithoutNumbers(path)
}

// likeness is what stays of a control when its pager is drawn anew.
type likeness struct {
	role, label               string
	isAfter, inPager, submits bool
}

// likeness is zero for a control with no words.
func (it *pagerItem) likeness() likeness {
	label := words.WithoutNumbers(it.Label())
	if !it.isControl || label == "" || !it.isClose() || it.isOther || it.Step == words.ToNumber {
		return likeness{}
	}
	return likeness{it.Role, label, it.isAfter, it.inPager, it.Has(ax.Submits)}
}

// nameKnown finds the controls of an earlier page again. A Previous may have been missing there.
func (r *pagerReader) nameKnown() {
	known := r.list.Known
	if known.isEmpty() {
		return
	}
	for i, it := range r.items {
		switch like := it.likeness(); {
		case like == likeness{}:
		case like == known.next && it.Step != words.ToMore:
			it.StepLabel, it.isKnown = words.StepLabel{Step: words.ToNext}, true
			r.nameControlBefore(i)
		case like == known.previous, it.Step == words.ToPrevious && !it.IsVague && known.previous.label == "" && known.next.label != "" && it.isAfter == known.next.isAfter:
			it.StepLabel, it.isKnown = words.StepLabel{Step: words.ToPrevious}, true
		case like == known.more && it.Step == words.NoStep:
			it.StepLabel, it.isKnown = words.StepLabel{Step: words.ToMore}, true
		}
	}
}

// remember notes the controls that were taken, but none that has a twin, which could be left when it is gone.
func (r *pagerReader) remember() {
	r.Known = r.list.Known
	r.Known.path = lettersOfPath(r.list.URL)
	note := func(known *likeness, control PagerControl) {
		at := slices.IndexFunc(r.items, func(it *pagerItem) bool { return it.Element == control.Element })
		if at < 0 {
			return
		}
		like := r.items[at].likeness()
		hasTwin := slices.ContainsFunc(r.items, func(it *pagerItem) bool { return it != r.items[at] && it.likeness() == like })
		if like.label != "" && !hasTwin {
			*known = like
		}
	}
	note(&r.Known.previous, r.Previous)
	note(&r.Known.next, r.Next)
	note(&r.Known.more, r.More)
}

// nameChosen makes a Next of the control that the agent named, so that the rest of its pager is read with it.
func (r *pagerReader) nameChosen() {
	at := slices.IndexFunc(r.items, func(it *pagerItem) bool { return it.isControl && it.Element == r.list.Named })
	if at < 0 || slices.Contains([]words.Step{words.ToMore, words.ToAll, words.ToNumber}, r.items[at].Step) {
		return
	}
	r.items[at].StepLabel = words.StepLabel{Step: words.ToNext}
	r.nameControlBefore(at)
}

// nameControlBefore reads the control before a Next that its own words did not show to be one.
func (r *pagerReader) nameControlBefore(at int) {
	hasPosition := false
	for ; at > 0 && !r.items[at].startsRun; at-- {
		switch it := r.items[at-1]; {
		case it.isText() && it.mayBeOfPager():
			hasPosition = hasPosition || it.Step == words.ToNumber || it.counts.Page > 0 || it.counts.Part > 0
			continue
		case it.IsVague && it.move.Relation == words.Elsewhere:
			it.StepLabel = words.StepLabel{}
		case !it.isUnknown():
		case hasPosition || it.isDisabled() && !r.holdsInputs():
			it.Step = words.ToPrevious
		case !it.isDisabled():
			r.DoubtfulStart = it.Element
		}
		return
	}
}
