package pagers

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// settleUnsureLabels keeps a label such as "Purge older" from being pressed, unless its address or its markup pages,
// or its unknown word is what the list is called.
func (r *pagerReader) settleUnsureLabels() {
	for _, it := range r.items {
		switch {
		case it.Stranger == "":
			continue
		case it.move.IsPaging() || it.inPager || it.cues&(cueRel|cueMore) != 0 || r.isCalled(it.Stranger):
			it.Stranger = ""
		case it.Step == words.ToNext || it.Step == words.ToMore || it.Step == words.ToAll:
			it.StepLabel = words.StepLabel{Step: words.ToMore, IsVague: true, MayAct: true}
		default:
			it.StepLabel = words.StepLabel{}
		}
	}
}

// isUnknown matches a control of which neither the words, the icon, the markup nor the address say what it does.
func (it *pagerItem) isUnknown() bool {
	if !it.isControl || it.isOther || it.isOfPager || it.Step != words.NoStep || it.Role == "tab" || it.Has(ax.Submits|ax.Opener) {
		return false
	}
	_, isExpanded := it.Attr("expanded")
	url, _ := it.Attr("url")
	hint, _ := it.Attr("hint")
	isAnchor := it.move.Relation == words.ByScript && len(url) > len("#")
	namesAction := slices.ContainsFunc(append([]string{it.Tag().ID, it.Tag().Field, hint}, it.Tag().Classes...), words.MarksAction)
	return !isExpanded && !isAnchor && !namesAction && it.move.Relation != words.Elsewhere && (it.isNameless() || words.IsUnknownLabel(it.Label()))
}

// isInOtherLanguage is false for plain letters among English texts: English words that page are known.
func (r *pagerReader) isInOtherLanguage(control *pagerItem) bool {
	isPlain := !strings.ContainsFunc(control.Label(), func(r rune) bool { return r > unicode.MaxASCII })
	return !isPlain || !slices.ContainsFunc(r.items, func(it *pagerItem) bool {
		return it.isClose() && (words.IsEnglish(it.text) || it.Role == "button" && words.IsEnglish(it.Name))
	})
}

// unknownBar is some unknown controls in a row, with the texts of a position between and beside them.
type unknownBar struct {
	controls []*pagerItem
	// position is nil if it has none. isFlanked says that controls stand on both sides of it.
	position  *pagerItem
	isFlanked bool
	// isDirect says that it comes right after the list.
	isDirect bool
}

// nameByPlace finds Previous and Next by where they stand, on a page where no control says that it pages.
func (r *pagerReader) nameByPlace() {
	if slices.ContainsFunc(r.items, func(it *pagerItem) bool {
		return it.isControl && it.isClose() && !it.isOther && (it.turnsPage() || it.LeadsToMore() || it.move.Relation == words.OtherPage || it.move.Relation == words.OtherOffset)
	}) {
		return
	}
	for _, bar := range r.unknownBars() {
		steps := r.stepsOfBar(&bar)
		for i, step := range steps {
			bar.controls[i].Step = step
		}
		if steps != nil {
			return
		}
	}
}

// statesPosition matches "Page 2 of 7", "2 / 7", and a range of just the records shown.
func (r *pagerReader) statesPosition(it *pagerItem) bool {
	c := it.counts
	return it.isClose() && !it.isOther && (c.Page > 0 && c.Pages > 0 || c.Part > 0 || c.Basis == words.ByRange && c.To > 0 && c.To-c.From+1 == r.count)
}

func (r *pagerReader) unknownBars() (bars []unknownBar) {
	var bar unknownBar
	var passed passedItems
	before := 0
	flush := func() {
		if len(bar.controls) > 0 {
			bar.isFlanked = before > 0 && before < len(bar.controls)
			bars = append(bars, bar)
		}
		bar, before = unknownBar{}, 0
	}
	for _, it := range r.items {
		if it.startsRun {
			flush()
		}
		isDeadText := it.isText() && it.cues&cueDisabled != 0 && words.IsUnknownLabel(it.text)
		switch {
		case !it.isClose() || it.inFooter:
			flush()
		case it.isUnknown() || isDeadText:
			bar.controls = append(bar.controls, it)
			bar.isDirect = it.isAfter && !passed.hasProse && !passed.isOtherPart()
		case r.statesPosition(it):
			bar.position, before = it, len(bar.controls)
		case !it.isOfPager && (!it.isText() || !it.mayBeOfPager()):
			flush()
			passed.add(it)
		}
	}
	flush()
	return bars
}

// stepsOfBar says where each control leads, or returns nil. Unless they flank a position, each must be disabled just where it leads nowhere.
func (r *pagerReader) stepsOfBar(bar *unknownBar) []words.Step {
	position := bar.position
	if at := slices.IndexFunc(r.items, r.statesPosition); position == nil && at >= 0 && bar.isDirect {
		position = r.items[at]
	}
	if position == nil {
		return r.stepsOfPair(bar)
	}
	c := position.counts
	page, pages := cmp.Or(c.Page, c.Part), cmp.Or(c.Pages, c.Whole)
	isFirst, isLast := page == 1, page == pages
	if pages == 0 {
		isFirst, isLast = c.From <= 1, c.To >= c.Total
	}
	var steps []words.Step
	switch count := len(bar.controls); {
	case count == 4:
		steps = []words.Step{words.ToFirst, words.ToPrevious, words.ToNext, words.ToLast}
	case count == 2:
		steps = []words.Step{words.ToPrevious, words.ToNext}
	case count != 1 || bar.position == nil || isFirst == isLast || pages == 0 && !bar.controls[0].isNameless():
		return nil
	case isFirst:
		steps = []words.Step{words.ToNext}
	default:
		steps = []words.Step{words.ToPrevious}
	}
	for i, it := range bar.controls {
		leadsNowhere := steps[i] <= words.ToPrevious && isFirst || steps[i] >= words.ToNext && isLast
		mayAct := !it.isNameless() && (r.holdsInputs() || !r.isInOtherLanguage(it))
		isAsPaged := it.isDisabled() == leadsNowhere
		if bar.isFlanked && (isAsPaged || leadsNowhere) || isAsPaged && !mayAct {
			continue
		}
		if last := bar.controls[len(steps)-1]; !last.isDisabled() && (!isFirst || !isLast) {
			r.stranger = cmp.Or(r.stranger, last.Element)
		}
		return nil
	}
	return steps
}

// stepsOfPair takes a disabled control and a live one under a full page for a pager on its first page. A bar of actions
// looks so only where records can be ticked or edited. The other way round it may be on its last page.
func (r *pagerReader) stepsOfPair(bar *unknownBar) []words.Step {
	if len(bar.controls) != 2 || !bar.isDirect {
		return nil
	}
	first, second := bar.controls[0], bar.controls[1]
	isSure := !r.holdsInputs() && r.isInOtherLanguage(second) && !second.isNameless()
	switch {
	case first.isDisabled() == second.isDisabled():
	case first.isDisabled() && isSure && r.hasFullPage():
		return []words.Step{words.ToPrevious, words.ToNext}
	case first.isDisabled() && (isSure || r.hasFullPage()):
		r.stranger = cmp.Or(r.stranger, second.Element)
	case isSure && second.isDisabled():
		r.stranger = cmp.Or(r.stranger, first.Element)
	}
	return nil
}
