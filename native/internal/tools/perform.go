package tools

import (
	"context"
	"errors"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/input"
)

// perform aims an action, verifies that its element still means what the agent
// was shown, and acts. From the verification to the press the page scripts
// watch the element. If they stop the action, it starts again.
func perform(ctx context.Context, v *visit, action input.Action, e page.Element) error {
	return performWith(ctx, v, action, e, v.recheck)
}

// verifier returns an element as it is now, or refuses it.
type verifier func(context.Context, page.Element) (page.Element, error)

// performWith is perform for an element that no target has found.
func performWith(ctx context.Context, v *visit, action input.Action, e page.Element, verify verifier) error {
	pressed := false
	var err error
	for try := 1; try <= input.MaxTries; try++ {
		if e, err = aimAndVerify(ctx, verify, action, e, try); err == nil {
			err = action.Do(ctx, e)
			v.acted = v.acted || !errors.Is(err, input.ErrChanged)
		}
		if pressed = pressed || errors.Is(err, input.ErrReleaseMissed); !errors.Is(err, input.ErrChanged) {
			break
		}
	}
	if errors.Is(err, input.ErrChanged) {
		err = e.Refuse("keeps changing or moving; wait for the page to rest")
	}
	if pressed && event.IsRefusal(err) {
		return input.Incomplete("%s, which happened between the press and the release, so no click was made", err)
	}
	return err
}

// aimAndVerify returns the element as it is now. With ErrChanged that is not the one that was aimed at.
func aimAndVerify(ctx context.Context, verify verifier, action input.Action, e page.Element, try int) (page.Element, error) {
	var changed bool
	err := action.Aim(ctx, e)
	if err == nil {
		changed, err = input.Watch(ctx, e, try)
	}
	// An aim can fail because the element was redrawn or recycled, which the check then tells.
	if !changed && !event.IsRefusal(err) {
		return e, err
	}
	now, refusal := verify(ctx, e)
	if refusal != nil {
		return e, refusal
	}
	if !sameElement(e, now) {
		return now, input.ErrChanged
	}
	return now, err
}

func sameElement(a, b page.Element) bool {
	return a.Document == b.Document && a.ID == b.ID && a.Disabled == b.Disabled && a.Record == b.Record && slices.Equal(a.Context, b.Context)
}

// enabledOnly refuses to aim an action at a disabled element.
type enabledOnly struct{ input.Action }

func (a enabledOnly) Aim(ctx context.Context, e page.Element) error {
	if e.Disabled {
		return e.Refuse("is disabled")
	}
	return a.Action.Aim(ctx, e)
}
