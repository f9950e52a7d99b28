package pagers

import (
	"cmp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// readMore takes a control that adds records to the list.
func (r *pagerReader) readMore(groups []pagerGroup, hasPager bool) {
	for _, g := range groups {
		for _, it := range g.steps {
			if it.Step != words.ToMore && it.Step != words.ToAll || hasPager && !it.IsExplicit {
				continue
			}
			switch r.judgeMore(&g, it) {
			case notItsPager:
			case maybeItsPager:
				r.Doubtful = cmp.Or(r.Doubtful, it.Element)
			default:
				r.More, r.Doubtful = PagerControl{it.Element, it.isDisabled()}, nil
				r.hasOthers = r.hasOthers || r.More.isLive()
				return
			}
		}
	}
}

func (r *pagerReader) judgeMore(g *pagerGroup, it *pagerItem) verdict {
	isComplete := r.HasTotal && !r.TotalIsGuess && r.Total <= r.count
	leaves := it.move.Relation == words.Elsewhere || it.move.Relation == words.OtherNumber
	isAlone := (g.before == nil || !g.before.isControl) && (g.after == nil || !g.after.isControl || g.after.startsLine)
	switch {
	case isComplete || r.count == 0:
		return notItsPager
	case it.move.IsPaging() && !it.isShared && it.isAfter:
		return surelyItsPager
	case it.isShared || !g.isDirect && (!g.isBehindText || !it.IsExplicit):
		isCutText := g.before != nil && (strings.HasSuffix(g.before.text, "…") || strings.HasSuffix(g.before.text, "..."))
		isByList := g.isDirect || g.isBehindText && !it.inFooter && !isCutText && r.hasFullPage()
		return maybeIf((it.IsExplicit || isByList && !it.IsVague) && !it.isDisabled() && (it.isAfter || it.isClose()))
	case it.MayAct, it.IsVague && !r.statesMoreRecords() && (!isAlone || !r.mayOnlyLoad(it)):
		return maybeIf(isAlone && !it.isDisabled())
	case leaves, it.IsVague && !isAlone, it.Has(ax.Submits) && !it.IsExplicit && r.isInWizard():
		return maybeIf(!it.isDisabled())
	}
	return likelyItsPager
}

// mayOnlyLoad matches a button of one word under a full page of records that cannot be chosen, so that it can hardly be a menu of actions.
func (r *pagerReader) mayOnlyLoad(it *pagerItem) bool {
	isPlain := it.Role == "button" && !it.Has(ax.Submits|ax.Opener) && words.HasWords(it.text) && !strings.Contains(it.text, " ")
	return isPlain && r.count >= minRecordsOfAPage && r.hasFullPage() && !r.holdsInputs() && !r.isInWizard()
}

// readLoneControl doubts a control that stands alone right after the list, and whose words are no step, if it may bring
// more records. It is never pressed unasked, since it may as well act on them.
func (r *pagerReader) readLoneControl() {
	it := r.loneControl()
	if it == nil || it.isDisabled() || it.isOther || it.Step != words.NoStep || it.Has(ax.Submits|ax.Opener) || it.move.Relation == words.Elsewhere {
		return
	}
	drawsAll := !r.isPadded && r.setSize >= 0 && r.setSize <= r.count
	lacksRecords := drawsAll && r.statesMoreRecords() && it.isUnknown() && it.move.Relation == words.ByScript
	if lacksRecords || it.move.IsPaging() || r.hasFullPage() && words.SuggestsMore(it.Label()) && !r.isInWizard() {
		r.Doubtful = it.Element
	}
}

// loneControl returns the first control after the list if no other shares its line, or nil.
func (r *pagerReader) loneControl() (only *pagerItem) {
	var passed passedItems
	for _, it := range r.items {
		if !it.isOfPager {
			passed.add(it)
		}
		if !it.isAfter || !it.isClose() || it.inFooter || only != nil && it.startsRun || only == nil && (passed.hasProse || passed.hasOther) {
			break
		}
		if it.isControl && only != nil && !it.startsLine {
			return nil
		}
		if it.isControl && only == nil {
			only = it
		}
	}
	return only
}

// otherLetter returns a control of a pager of initials, such as "A B C", of which one is current, or nil.
func (r *pagerReader) otherLetter() (other *ax.Element) {
	const minLetters = 3
	letters, hasCurrent := 0, false
	for _, it := range r.items {
		if first, size := utf8.DecodeRuneInString(it.text); size != len(it.text) || !unicode.IsUpper(first) || !it.isClose() {
			continue
		}
		letters++
		if it.cues&cueCurrent != 0 {
			hasCurrent = true
		} else if !it.isDisabled() && it.Role == "link" {
			other = cmp.Or(other, it.Element)
		}
	}
	if letters < minLetters || !hasCurrent {
		return nil
	}
	return other
}
