package lists

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// isLastPage says whether a pager shows no page after its current one. It may yet show more on the next.
func isLastPage(p engine.ListPaging) bool { return p.Page > 0 && p.Page == max(p.Pages, p.HighestPage) }

// promise words how the page shows that more rows follow those so far, or is empty.
func (w *walk) promise(p engine.ListPaging) string {
	switch {
	case w.meetsTotal():
		return ""
	case w.hasTotal && w.total > w.count && !w.totalIsGuess:
		return fmt.Sprintf("the page counts %d rows", w.total)
	case p.Page > 0 && p.Page < p.Pages:
		return fmt.Sprintf("the pager has %d pages", p.Pages)
	case p.Page > 0 && p.Page < p.HighestPage:
		return fmt.Sprint("the pager shows page ", p.HighestPage)
	case Next.isEnabledIn(p) && namesLaterPage(p.Next.Name, p.Page):
		return "the pager offers that page"
	}
	return ""
}

// namesLaterPage says whether the name of a control is a bare number, or ends in that of the page after the current one.
func namesLaterPage(name string, current int) bool {
	space := strings.LastIndexByte(name, ' ')
	number, err := strconv.Atoi(name[space+1:])
	return err == nil && (space < 0 && number > current || current > 0 && number == current+1)
}

// isAtEnd says whether the last page, with its paging, looks like the list's last.
func (w *walk) isAtEnd(p engine.ListPaging) bool {
	return w.meetsTotal() || w.promise(p) == "" && w.endsShort()
}

// nameOf words a control of a reading.
func nameOf(control Control, p engine.ListPaging) string {
	if e := control.In(p); e != nil && e.Name != "" {
		return core.Quote(e.Name, 24)
	}
	return [...]string{First: "First", Previous: "Previous", Next: "Next", More: "load more"}[control]
}

// endOfControls judges a page on which no control leads on.
func (w *walk) endOfControls(whole Whole) (reason string) {
	p, last := w.now.Paging, w.last()
	if pages := max(p.Pages, p.HighestPage); p.Page > 0 && p.Page < pages && len(last.seams) == 0 {
		w.noteDoubt("no control leads on from page %d of %d; name it with next", p.Page, pages)
	}
	if p.Doubtful != "" && p.DoubtfulKind == engine.DoubtfulControl && !p.StartIsDoubtful {
		w.noteDoubt("%s may lead to more rows; name it with next, or give this_page", core.Escape(p.Doubtful, maxQuoted))
	}
	if p.DoubtfulKind == engine.DoubtfulNotice {
		w.noteDoubt("the list ends in %s", core.Escape(p.Doubtful, maxQuoted))
	}
	if w.now.Busy {
		w.noteDoubt("the list still says that it is loading")
	}
	if !w.now.hasRows() && w.failure() != "" {
		w.noteDoubt("the list is empty, and %s", w.failure())
	}
	switch {
	case whole.How == Endless:
		return whole.Reason
	case len(last.seams) > 0:
		return "nothing more to load"
	case len(w.all) > 1:
		return event.Count(len(w.all), "page") + ", and no next one"
	case p.Next != nil:
		return "the pager has one page"
	case whole.How == Plain:
		return "no pager, and no more come on scrolling"
	}
	return whole.Reason
}

// endInPlace judges a press that has brought no new rows.
func (w *walk) endInPlace(control Control, before reading) (reason string, err error) {
	name, p := nameOf(control, before.Paging), w.last().paging
	nothingCame := fmt.Sprintf("%s brought no rows after %s", name, w.lastPlace())
	isOnlyPage := w.previousIsIdle && len(w.all) == 1 && len(w.last().seams) == 0 && !isRound(w.count)
	switch {
	case w.meetsTotal():
		return byTotal, nil
	case w.failure() != "" && !w.isPastEnd():
		return "", fmt.Errorf("%s: %s", nothingCame, w.failure())
	case w.now.Paging.DoubtfulKind == engine.DoubtfulNotice:
		return "", fmt.Errorf("%s, and the list shows %s", nothingCame, core.Escape(w.now.Paging.Doubtful, maxQuoted))
	case w.promise(p) != "":
		return "", fmt.Errorf("%s, though %s", nothingCame, w.promise(p))
	case positionOf(p).isBehind(positionOf(w.now.Paging)) && control == Next && !w.endsShort() && !isLastPage(p):
		return "", fmt.Errorf("%s, though the pager went on", nothingCame)
	case w.now.PageError != "" && !w.endsShort():
		return "", fmt.Errorf("%s: the page threw %s", nothingCame, core.Quote(w.now.PageError, maxQuoted))
	case isLastPage(p):
		return fmt.Sprintf("page %d is the pager's last", p.Page), nil
	case w.endsShort(), isOnlyPage:
	case !areSame(w.last().rows, withoutStandIns(w.now.Rows)) && !p.Partial:
		return "", fmt.Errorf("%s changed some cells after %s, and nothing tells whether that is a new page", name, w.lastPlace())
	case w.now.Address != before.Address && !areTellable(w.last().rows):
		return "", fmt.Errorf("%s led to the same rows after %s, and nothing tells whether that is a new page", name, w.lastPlace())
	case !w.wasAsked(before) && w.now.onward() != NoControl:
		return "", fmt.Errorf("%s, and nothing says that the list ends there", nothingCame)
	}
	return name + " brings no more", nil
}

// wasAsked says whether a press has loaded a document, or has had an answer where the page gets its data.
func (w *walk) wasAsked(before reading) bool {
	return w.now.Element.Doc != before.Element.Doc || slices.ContainsFunc(w.now.Answered, func(r Request) bool { return r.isOwn() && w.usual[r.route()] })
}

// isPastEnd says whether the failure of a press only tells that there is no page after a short one.
func (w *walk) isPastEnd() bool {
	return w.endsShort() && !slices.ContainsFunc(w.now.Failed, func(r Request) bool { return r.Outcome != "404" && !w.usual[r.failedRoute()] })
}

// endInNothing judges a press that has led to a page without rows, or without the list.
func (w *walk) endInNothing(ctx context.Context) (reason string, err error) {
	p, place := w.last().paging, w.lastPlace()
	w.offEnd = true
	switch failure := w.failure(); {
	case w.meetsTotal():
		return byTotal, nil
	case failure != "" && (w.now.gone || !w.isPastEnd()):
		return "", fmt.Errorf("after %s, %s", place, failure)
	case w.now.gone:
		return "", fmt.Errorf("after %s, %w", place, w.goneError())
	case w.now.Paging.DoubtfulKind != engine.DoubtfulControl:
		return "", fmt.Errorf("after %s, the list shows only %s", place, core.Escape(w.now.Paging.Doubtful, maxQuoted))
	case w.promise(p) != "":
		return "", fmt.Errorf("the list is empty after %s, though %s", place, w.promise(p))
	case w.now.PageError != "" && !w.endsShort():
		return "", fmt.Errorf("the list is empty after %s: the page threw %s", place, core.Quote(w.now.PageError, maxQuoted))
	}
	if control := w.now.onward(); control != NoControl && !w.endsShort() {
		if err := w.press(ctx, control); err != nil {
			return "", fmt.Errorf("after %s, %w", place, err)
		}
		if w.now.hasRows() {
			w.offEnd = false
			return "", errors.New("the page after " + place + " is empty, but more rows follow it")
		}
	}
	return "the page after " + place + " is empty", nil
}

// checkMessages notes an error that the page has come to show. Its request may have had the status 200.
func (w *walk) checkMessages(ctx context.Context) error {
	messages, err := w.page.Messages(ctx)
	for _, message := range messages {
		if core.ReportsFailure(message) && !slices.Contains(w.oldMessages, message) {
			w.noteDoubt("after %s, the page says %s", w.lastPlace(), core.Quote(message, maxQuoted))
		}
	}
	return err
}

// checkPrevious tries a Previous that did nothing where the walk began. If it
// does nothing on the last page either, it is broken, and that was no first page.
func (w *walk) checkPrevious(ctx context.Context) error {
	before := w.now
	if !w.previousIsIdle || len(w.all) < 2 || !Previous.isEnabledIn(before.Paging) || w.fault+w.doubt != "" {
		return nil
	}
	if err := w.press(ctx, Previous); err != nil {
		return err
	}
	if areAlike(before.Rows, w.now.Rows) && !positionOf(w.now.Paging).differsFrom(positionOf(before.Paging)) {
		w.noteDoubt("%s does nothing, so the list may have earlier pages", nameOf(Previous, before.Paging))
		return nil
	}
	w.leftAt = len(w.all)
	if !w.offEnd {
		w.leftAt--
	}
	w.offEnd = false
	return nil
}
