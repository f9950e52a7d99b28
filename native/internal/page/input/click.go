package input

import (
	"context"
	"errors"
	"fmt"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// ErrReleaseMissed is ErrChanged for a press that reached its element, where
// only the release was stopped. The next try completes that click.
var ErrReleaseMissed = fmt.Errorf("%w, between the press and the release", ErrChanged)

// Click clicks an element, and confirms that the click reached it.
type Click struct {
	Buttons
	at page.Point
	// unseen says that the element is there only for a screen reader, and is pressed as one would.
	unseen bool
}

// Aim moves the pointer onto the element.
func (c *Click) Aim(ctx context.Context, e page.Element) error {
	spot, err := pointAt(ctx, e)
	c.at, c.unseen = spot.Point, !spot.Found() && e.IsAccessibilitySwitch
	if err == nil && c.unseen { // A button of that name which a person sees is clicked as any other.
		err = e.Call(ctx, &c.unseen, "isTiny")
	}
	if err != nil || c.unseen {
		return err
	}
	return pressRefusal(ctx, e, spot)
}

// Do presses and releases the button.
func (c *Click) Do(ctx context.Context, e page.Element) error {
	if c.unseen {
		return e.Document.Call(ctx, nil, "activate")
	}
	if c.Hold > 0 {
		return c.longPress(ctx, e)
	}
	// The first click on a row's button may put another row's under the pointer.
	if c.Count > 1 && e.Record != 0 && (e.Role == "button" || e.Role == "link") {
		return c.oneByOne(ctx, e)
	}
	return confirmPress(ctx, e, func() error { return Mouse{e.Tab}.Click(ctx, c.at, c.Buttons) }, nil)
}

// longPress guards only the press. While the button is down, the page may rightly change the element or take it away.
func (c *Click) longPress(ctx context.Context, e page.Element) error {
	mouse := Mouse{e.Tab}
	press := func() error { return mouse.press(c.at, c.Buttons, 1).Err(ctx) }
	release := func() error { return mouse.release(c.at, c.Buttons, 1).Err(ctx) }
	if err := confirmPress(ctx, e, press, release); err != nil {
		return err
	}
	return mouse.releaseAfterHold(ctx, c.at, c.Buttons)
}

// oneByOne verifies the element before each click of several.
func (c *Click) oneByOne(ctx context.Context, e page.Element) error {
	click := func(number int) error {
		return confirmPress(ctx, e, func() error { return Mouse{e.Tab}.clickNumber(c.at, c.Buttons, number).Err(ctx) }, nil)
	}
	if err := click(1); err != nil {
		return err
	}
	for number := 2; number <= c.Count; number++ {
		var err error
		if e, err = e.Tab.Engine.Recheck(ctx, e); err == nil {
			_, err = Watch(ctx, e, 1)
		}
		if err == nil {
			err = click(number)
		}
		if event.IsRefusal(err) || errors.Is(err, ErrChanged) {
			return Incomplete("%d of %d clicks were made, and then %v", number-1, c.Count, err)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// verdict is what press.js saw of a press.
type verdict string

const (
	reached       verdict = "reached"
	pressMissed   verdict = "pressMissed"
	releaseMissed verdict = "releaseMissed"
)

// confirmPress sends a press that the page scripts let through only to a
// watched element. The other documents of the tab swallow one that strays to them.
// release, if not nil, ends a press that is held and was stopped, so that the release is stopped too.
func confirmPress(ctx context.Context, e page.Element, press, release func() error) error {
	documents := e.Tab.Documents.All()
	// The questions go ahead of the press: once that has begun a navigation, the browser holds new calls back.
	var others []inject.Call
	for _, doc := range documents {
		if doc != e.Document {
			doc.Start("swallowPress")
			others = append(others, doc.Start("pressSwallowed"))
		}
	}
	own := e.Document.Start("pressVerdict")
	// Input takes another way to the page than calls do, and overtakes any that the page has not
	// got to yet. Calls keep their order, so the answer to this one shows that the question has arrived too.
	err := e.Document.Call(ctx, nil, "guardPress")
	if err == nil {
		err = press()
	}
	if err == nil && release != nil {
		var held bool
		if err = e.Document.Call(ctx, &held, "pressHolds"); err == nil && !held {
			err = release()
		}
	}
	for _, doc := range documents {
		doc.Start("endPress")
	}
	if err != nil {
		return err
	}
	var seen verdict
	switch err := own.Wait(ctx, &seen); {
	case seen == reached:
		return nil
	case err != nil && !errors.Is(err, inject.ErrNavigated):
		return err
	case seen == pressMissed:
		return ErrChanged
	case seen == releaseMissed:
		return ErrReleaseMissed
	}
	limited, cancel := context.WithTimeout(ctx, page.FrameLimit)
	defer cancel()
	for _, other := range others {
		var swallowed bool
		if other.Wait(limited, &swallowed) == nil && swallowed {
			return ErrChanged
		}
	}
	return Incomplete("the button was pressed, but it is not sure that %s got the press; check the page before you try again", e)
}
