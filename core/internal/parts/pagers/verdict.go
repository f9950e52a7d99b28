package pagers

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// verdict is how sure it is that a group is the list's pager.
type verdict uint8

const (
	notItsPager verdict = iota
	maybeItsPager
	// likelyItsPager rests on the words of its controls, and surelyItsPager on numbers, addresses or markup.
	likelyItsPager
	surelyItsPager
)

// A page has commonly at least this many records, and hardly ever fewer than the second number.
const minRecordsOfAPage, minRecordsOfASmallPage = 10, 3

// judge says how sure it is that a group is this list's pager.
func (r *pagerReader) judge(g *pagerGroup) verdict {
	// A lone "to the first" leads to the top of the page, or to the site's home.
	isLoneFirst := len(g.items) == 1 && g.items[0].Step == words.ToFirst && !g.items[0].move.IsPaging() && !g.items[0].inPager
	if !g.has((*pagerItem).turnsPage) && g.pages == 0 || isLoneFirst {
		return notItsPager
	}
	proof := r.proofOf(g)
	if g.mayBeRating() && !proof.isMarked && !proof.hasRange {
		return maybeIf(g.isDirect && g.page > 0 && r.hasFullPage())
	}
	return min(r.judgeByProof(g, proof), r.judgeByPlace(g, proof), r.judgeByAddress(g, proof), r.judgeByForm(g, proof))
}

// mayBeRating matches numbered radio buttons that do not stand by themselves right under the list, or of which none is chosen.
func (g *pagerGroup) mayBeRating() bool {
	isAsked := g.before != nil && g.before.isText()
	return len(g.numbers) > 0 && g.numbers[0].Role == "radio" && (!g.isDirect || isAsked || g.page == 0)
}

func (it *pagerItem) turnsPage() bool {
	return it.Step >= words.ToFirst && it.Step <= words.ToNumber
}

// pagerProof is what shows that a group turns the pages of some list.
type pagerProof struct {
	// hasRange says that it holds the range of just the records shown, and hasLinks that an address of its links pages.
	hasRange, hasLinks bool
	// hasPages says that it tells the current page among others.
	hasPages bool
	// isMarked says that only a pager has such markup or such words.
	isMarked bool
}

func (p pagerProof) isFirm() bool { return p.hasRange || p.hasLinks || p.hasPages }

func (r *pagerReader) proofOf(g *pagerGroup) pagerProof {
	statesPage := g.page > 0 && (len(g.numbers) > 0 || g.has(func(it *pagerItem) bool { return it.counts.Pages > 0 || it.isField }))
	return pagerProof{
		hasRange: r.hasRange && g.has(func(it *pagerItem) bool { return it.counts.To == r.To }),
		hasLinks: g.hasLinkThatPages(),
		hasPages: statesPage || len(g.numbers) > 1 && r.hasRange && !g.items[0].isFar,
		isMarked: g.has(func(it *pagerItem) bool { return it.turnsPage() && (it.inPager || it.IsExplicit || it.isKnown) }),
	}
}

func (r *pagerReader) judgeByProof(g *pagerGroup, proof pagerProof) verdict {
	switch first := g.items[0]; {
	case proof.isFirm():
		return surelyItsPager
	case !first.isAfter && g.page > 0 && (!proof.isMarked || first.isFar): // A bare "3 / 57" above a list may step through the records that have such a list.
		return maybeIf(!first.isFar)
	case proof.isMarked && first.isFar && !first.isAfter:
		return maybeItsPager
	case proof.isMarked:
		return surelyItsPager
	}
	byWords := r.judgeByWords(g)
	if byWords == likelyItsPager && r.To == 0 && g.pages == 0 && !r.statesMoreRecords() && r.mayBeStage(g) {
		return maybeItsPager
	}
	return byWords
}

func maybeIf(isPossible bool) verdict {
	if isPossible {
		return maybeItsPager
	}
	return notItsPager
}

// judgeByPlace doubts a pager that may be another list's, and one beside the title of a calendar or the picture of a carousel.
func (r *pagerReader) judgeByPlace(g *pagerGroup, proof pagerProof) verdict {
	first := g.items[0]
	switch {
	case proof.hasRange && (first.isAfter || !first.isShared):
	case first.isShared:
		return maybeItsPager
	case !proof.isMarked && !proof.hasLinks && g.isOfPeriod():
		return maybeIf(first.isAfter && (g.isDirect || g.isBehindText) && len(g.steps) > 1)
	}
	return surelyItsPager
}

// judgeByAddress doubts links that may lead to the next article, chapter or record.
func (r *pagerReader) judgeByAddress(g *pagerGroup, proof pagerProof) verdict {
	link := cmp.Or(g.find(words.ToNext), g.find(words.ToPrevious))
	if link == nil || !link.isControl {
		link = g.anyLive()
	}
	switch {
	case link == nil || proof.hasLinks || proof.hasRange || proof.hasPages:
	case link.move.Relation == words.OtherNumber && !link.inPager && !link.isKnown && !r.statesMoreRecords() && !r.countsPagesInPath(link):
		return maybeItsPager
	case link.move.Relation == words.Elsewhere:
		hasTitle := words.HasWords(link.text) && words.ReadStep(link.text).Step == words.NoStep
		return maybeIf(!hasTitle && (link.IsExplicit || g.isDirect && r.count >= minRecordsOfAPage))
	}
	return surelyItsPager
}

// countsPagesInPath matches a Next from /list to /list/2, and one that raises the number under a full page. A title with a number is a record's.
func (r *pagerReader) countsPagesInPath(link *pagerItem) bool {
	m := link.move
	isNumbered := slices.ContainsFunc(r.items, func(it *pagerItem) bool {
		return it.isTitle && it.counts.Page == 0 && strings.ContainsFunc(it.text, unicode.IsDigit)
	})
	return link.Step == words.ToNext && m.IsAlone && (m.From < 0 && m.To == 2 || m.To == m.From+1 && r.hasFullPage() && !isNumbered)
}

// judgeByForm doubts a Next that would commit a step of a wizard, or send what was filled in.
func (r *pagerReader) judgeByForm(g *pagerGroup, proof pagerProof) verdict {
	next, previous := g.find(words.ToNext), g.find(words.ToPrevious)
	submits := next != nil && next.Has(ax.Submits)
	hasBack := previous != nil && previous.IsVague
	switch isInWizard := r.isInWizard(); {
	case proof.hasLinks:
	case submits && (isInWizard || r.holdsAnswers() || !proof.isFirm() && !next.inPager):
		return maybeIf(!isInWizard && !hasBack || proof.hasRange)
	case !isInWizard, proof.hasRange && !hasBack, g.pages > 0 && proof.hasPages && !hasBack:
	case len(g.numbers) > 0 && proof.hasPages && (proof.isMarked || g.isDirect):
	default:
		return maybeIf(proof.isMarked || proof.hasRange || g.isDirect && proof.hasPages)
	}
	return surelyItsPager
}

// holdsAnswers says that the records are the questions of a form.
func (r *pagerReader) holdsAnswers() bool {
	isAnswer := func(e *ax.Element) bool { return e.Is(ax.TextField) || e.Role == "radio" }
	return len(r.list.Records) > 0 && r.list.Records[0].HoldsField && r.list.Records[0].Holds(isAnswer)
}

// holdsInputs says that the records can be ticked or filled in, so that a button beside them may act on that.
func (r *pagerReader) holdsInputs() bool {
	isInput := func(e *ax.Element) bool { return e.Is(ax.TickBox) || e.IsField() }
	return len(r.list.Records) > 0 && r.list.Records[0].Holds(isInput)
}

// mayBeStage says that something speaks for a step of a form: a Cancel or a Save beside the group, or a title that sets a task.
func (r *pagerReader) mayBeStage(g *pagerGroup) bool {
	return slices.ContainsFunc(g.run, func(it *pagerItem) bool { return it.isControl && words.EndsForm(it.Label()) }) ||
		slices.ContainsFunc(r.items, func(it *pagerItem) bool { return it.isTitle && !it.isAfter && it.isClose() && words.SetsTask(it.text) })
}

// mayBeSmallPage says that a few records and a lone Next show nothing to choose or to fill in.
func (r *pagerReader) mayBeSmallPage(g *pagerGroup) bool {
	return r.count >= minRecordsOfASmallPage && !r.holdsInputs() && !slices.ContainsFunc(g.run, func(it *pagerItem) bool { return it.isField })
}

// judgeByWords is for a group that has only such words as "Next", or arrows. Wizards and carousels have the same.
func (r *pagerReader) judgeByWords(g *pagerGroup) verdict {
	next, previous, first := g.find(words.ToNext), g.find(words.ToPrevious), g.items[0]
	isPair := next != nil && previous != nil && !previous.IsVague
	isToldOf := r.To > 0 || r.Pages > 0 || g.pages > 0 || r.statesMoreRecords()
	switch {
	case next == nil && len(g.numbers) > 1:
		return maybeIf(g.isDirect)
	case next == nil:
		if previous != nil && !previous.IsVague && !previous.isArrow && (g.isDirect || g.isBehindText || isToldOf && !first.isFar) {
			return likelyItsPager
		}
		return notItsPager
	case first.isFar:
		return maybeIf(first.isAfter && isPair)
	case len(g.numbers) > 1, isToldOf && (isPair || g.isDirect || !next.isArrow):
		return likelyItsPager
	case previous != nil && previous.IsVague:
		return maybeIf(first.isAfter)
	case isPair && (g.isDirect || !next.isArrow && !g.followsPicture() && (g.isBehindText || !first.isAfter)):
		return likelyItsPager
	case !next.isArrow && g.isDirect && (r.count >= minRecordsOfAPage || r.mayBeSmallPage(g) || next.isDisabled() || next.move.Relation == words.OtherQuery):
		return likelyItsPager
	}
	return maybeIf(g.isDirect || (first.isAfter || r.hasFullPage()) && !next.isArrow || isPair && !g.followsPicture())
}

func (g *pagerGroup) followsPicture() bool {
	return g.before != nil && g.before.isPicture || g.after != nil && g.after.isPicture
}

func (g *pagerGroup) hasLinkThatPages() bool {
	return g.has(func(it *pagerItem) bool {
		return it.move.IsPaging() && it.turnsPage()
	})
}

// isOfPeriod matches the arrows beside the title of a calendar or a carousel.
func (g *pagerGroup) isOfPeriod() bool {
	return slices.ContainsFunc([]*pagerItem{g.before, g.after}, func(it *pagerItem) bool {
		return it != nil && (it.isOther || it.isPicture && g.page > 0 && len(g.numbers) == 0 || !it.isField && words.NamesPeriod(it.text) && g.has(func(it *pagerItem) bool { return it.isArrow || !it.isAfter }))
	})
}

// isInWizard says that the list stands in one step of a process, whose Next would commit it.
func (r *pagerReader) isInWizard() bool {
	return r.inWizard || slices.ContainsFunc(r.items, func(it *pagerItem) bool {
		current, _ := it.Attr("current")
		return current == "step" || it.inWizard || it.isText() && (it.sentence != "" || it.isTitle) && words.NamesStage(cmp.Or(it.sentence, it.text), it.isTitle)
	})
}

// statesMoreRecords says that a count which is likely the list's is higher than that of the records shown.
func (r *pagerReader) statesMoreRecords() bool {
	return r.HasTotal && r.Total > r.count || r.setSize > r.count || slices.ContainsFunc(r.items, func(it *pagerItem) bool {
		c := it.counts
		isItsOwn := c.Basis == words.ByRecordsWord || c.Basis == words.ByNoun && r.isTitled(c.Noun) || c.Basis == words.ByBrackets && it.isTitle || c.Basis == words.ByTotalWord
		return isItsOwn && c.Total > r.count && it.isClose() && !it.isOther && !it.inRow && !r.isSumOfAColumn(c.Total)
	})
}
