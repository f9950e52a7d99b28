package input

import (
	"context"
	"strconv"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

// checkTick fails if a box or a radio that was clicked does not have its value once the page has settled.
// One that has gone, or that now stands for something else, cannot tell.
func (f *Fill) checkTick(ctx context.Context, e page.Element) error {
	if _, clicked := f.action.(*Click); !clicked || e.Tab.Info().Dialog {
		return nil
	}
	wanted, _ := strconv.ParseBool(f.Value) // Aim has refused any other value.
	if holdsTick(ctx, e, wanted) {
		return nil
	}
	now, err := e.Tab.Engine.Recheck(ctx, e)
	if err != nil || now.Name != e.Name || now.Record != e.Record || holdsTick(ctx, now, wanted) {
		return context.Cause(ctx)
	}
	return Incomplete("%s was clicked, but is still %t; the page has refused the change, or asks for more", e, !wanted)
}

func holdsTick(ctx context.Context, e page.Element, wanted bool) bool {
	var field fieldState
	return e.Call(ctx, &field, "inspect") == nil && field.On == wanted
}
