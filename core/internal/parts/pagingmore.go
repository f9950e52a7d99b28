package parts

import (
	"cmp"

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
		return maybeIf((it.IsExplicit || g.isDirect && !it.IsVague) && !it.isDisabled() && (it.isAfter || it.isClose()))
	case it.IsVague && !r.statesMoreRecords():
		return maybeIf(isAlone && !it.isDisabled())
	case leaves, it.IsVague && !isAlone, it.Has(ax.Submits) && !it.IsExplicit && r.isInWizard():
		return maybeIf(!it.isDisabled())
	}
	return likelyItsPager
}

// strangeButton returns a button that stands alone right after the list, and may be a "load more" in a language that is not known.
// Only the list can speak for it: by a total that is higher, or by a round number of records.
func (r *pagerReader) strangeButton() *ax.Element {
	var only *pagerItem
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
	if only == nil || only.isDisabled() || only.isOther || only.Step != words.NoStep || only.Has(ax.Submits|ax.Opener) || only.move.Relation == words.Elsewhere {
		return nil
	}
	isRound := r.count >= minRecordsOfAPage && (r.count%5 == 0 || r.count%12 == 0)
	if only.move.IsPaging() || isRound && only.move.Relation == words.ByScript && words.IsStrangeLabel(only.text) {
		return only.Element
	}
	return nil
}
