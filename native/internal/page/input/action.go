// Package input makes what a person's hands make: pointer events, keys, values
// in fields, drags and uploads. It does not know what a ref was shown as; its
// caller verifies that between an action's two halves.
package input

import (
	"context"
	"errors"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

// Action is done to one element, in two halves. The caller calls Watch between
// them, and starts again at Aim if Do returns ErrChanged.
type Action interface {
	// Aim does all the scrolling and waiting, and nothing that needs undoing.
	Aim(ctx context.Context, e page.Element) error
	// Do acts at once.
	Do(ctx context.Context, e page.Element) error
}

// ErrChanged says that the page scripts stopped an action before it took effect,
// because its element changed or moved after Watch.
var ErrChanged = inject.ErrChanged

// Incomplete returns the error of an action that failed after some of its input had
// reached the page. Unlike a refusal, it does not promise that nothing happened.
func Incomplete(format string, args ...any) error {
	return event.Errorf(event.Incomplete, format, args...)
}

// MaxTries is how often an action is tried on an element that keeps changing or moving.
const MaxTries = 8

// Watch has the page scripts stop the next action on an element if the element
// or its subject changes first. try counts from 1. It says whether they have
// changed since the last capture, in which case the element must be verified anew.
func Watch(ctx context.Context, e page.Element, try int) (changed bool, err error) {
	subject := map[string]any{"record": e.Record, "context": append([]int{}, e.Context...)}
	err = e.Call(ctx, &changed, "watch", subject, try)
	return changed, err
}

// inView is the Aim of an action that needs its element on screen and uncovered.
type inView struct{}

func (inView) Aim(ctx context.Context, e page.Element) error {
	spot, err := reach(ctx, e)
	if err != nil {
		return err
	}
	return spot.Refusal(ctx, e)
}

// followUp does a later part of an action, on what find returns. Where that has
// changed before the press, it is found again.
func followUp(ctx context.Context, action Action, find func() (page.Element, error)) error {
	for try := 1; ; try++ {
		e, err := find()
		if err == nil {
			err = action.Aim(ctx, e)
		}
		var changed bool
		if err == nil {
			changed, err = Watch(ctx, e, try)
		}
		if err == nil && changed {
			err = stillFound(e, find)
		}
		if err == nil {
			err = action.Do(ctx, e)
		}
		if !errors.Is(err, ErrChanged) {
			return err
		}
		if try == MaxTries {
			return Incomplete("the choice in %s keeps changing or moving, so it was not made", e)
		}
	}
}

func stillFound(e page.Element, find func() (page.Element, error)) error {
	again, err := find()
	if err == nil && again.ID != e.ID {
		return ErrChanged
	}
	return err
}
