package tools

import (
	"context"
	"errors"
	"slices"
	"strconv"
	"time"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/lists"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

// listPause is the time between two readings of a list that is awaited.
const listPause = 40 * time.Millisecond

// listPage is the [lists.Page] of a visit.
type listPage struct {
	visit *visit
	// request reads the list again. Its Same follows the latest reading.
	request engine.ReadList
	// since is where the tab's log stood at the last press.
	since event.Place
	// timerIn is the document of the last press, while a timer that the press has set there is still to fire.
	timerIn *page.Document
}

func newListPage(v *visit, request engine.ReadList, first engine.ListPart) *listPage {
	request.Same = first.Mark
	p := &listPage{visit: v, request: request, since: v.tab.Console.End()}
	if len(first.Rows) == 0 { // The last thing that happened may be why the list is empty.
		p.since = max(p.since-1, 0)
	}
	return p
}

func (p *listPage) Read(ctx context.Context, after string) (engine.ListPart, error) {
	request := p.request
	request.After = after
	part, err := ask(ctx, p.visit, request)
	if isNoMatch(err) {
		return engine.ListPart{}, lists.ErrGone
	}
	if err == nil {
		p.request.Same = part.Mark
	}
	return part, err
}

func (p *listPage) Whole(ctx context.Context, part engine.ListPart, o lists.ScrollOptions) (lists.Whole, error) {
	return lists.ReadWhole(ctx, &listScroller{listPage: p}, part, o)
}

func (p *listPage) Press(ctx context.Context, control lists.Control, of engine.ListPaging) error {
	v := p.visit
	elements, err := v.caller().Bind(*control.In(of))
	if err != nil {
		return err
	}
	// The control means the same as long as the list stands where it stood.
	verify := func(ctx context.Context, e page.Element) (page.Element, error) {
		part, err := p.Read(ctx, "")
		if err != nil && !errors.Is(err, lists.ErrGone) {
			return e, err
		}
		now := control.In(part.Paging)
		if now == nil || part.Paging.Page != of.Page || part.Paging.From != of.From {
			return e, e.Refuse("changed before it was pressed")
		}
		elements, err := v.caller().Bind(*now)
		if err != nil {
			return e, err
		}
		return elements[0], nil
	}
	p.since, p.timerIn = v.tab.Console.End(), nil
	gesture := enabledOnly{gestureFor(control, of)}
	err = v.tab.Settler.Act(ctx, func() error { return performWith(ctx, v, gesture, elements[0], verify) }, elements...)
	if v.tab.Settler.Pending().Timer {
		p.timerIn = elements[0].Document
	}
	return err
}

// gestureFor clicks a control, or chooses its page in a dropdown.
func gestureFor(control lists.Control, of engine.ListPaging) input.Action {
	if control.In(of).Role != "combobox" || of.Page == 0 {
		return &input.Click{Buttons: input.Buttons{Count: 1}}
	}
	number := of.Page + 1
	if control == lists.First {
		number = 1
	}
	return &input.Select{Text: strconv.Itoa(number), By: input.ByLabel, Whole: true}
}

func (p *listPage) Pause(ctx context.Context) error {
	if err := sleep(ctx, listPause); err != nil {
		return err
	}
	var isSet bool
	if p.timerIn != nil && (p.timerIn.Call(ctx, &isSet, "isOutstanding", "timer") != nil || !isSet) {
		p.timerIn = nil
	}
	return p.visit.tab.Settler.Settle(ctx)
}

func (p *listPage) Messages(ctx context.Context) ([]string, error) {
	return ask(ctx, p.visit, engine.Messages{All: true})
}

func (p *listPage) State() lists.State { return p.stateSince(p.since) }

func (p *listPage) stateSince(place event.Place) lists.State {
	// A cause cuts these texts, after which a secret in one would not be recognised.
	tab, redacted := p.visit.tab, p.visit.client.secrets.Redact
	s := lists.State{Address: redacted(tab.Info().URL), Timer: p.timerIn != nil}
	if pending := tab.Settler.Pending(); pending.Started {
		s.Request = redacted(pending.Request)
	}
	events, _ := tab.Console.Since(place)
	for _, e := range events {
		switch e := e.(type) {
		case event.RequestFailed:
			if !e.NoData {
				s.Failed = append(s.Failed, lists.Request{Outcome: e.Outcome, Method: e.Method, URL: redacted(e.URL)})
			}
		case event.Response:
			answered := lists.Request{Method: e.Method, URL: redacted(e.URL)}
			s.Answered = append(s.Answered, answered)
			s.Failed = slices.DeleteFunc(s.Failed, func(r lists.Request) bool { return r.Method == answered.Method && r.URL == answered.URL })
		case event.PageError:
			s.PageError = redacted(e.Text)
		}
	}
	return s
}
