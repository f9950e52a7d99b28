package main

import (
	"context"
	"fmt"
	"strings"
)

// tabdeltaDriver sends a turn as one `do`, with targets by name, and reads whatever that replies.
type tabdeltaDriver struct {
	*tabdelta
	origin string
}

func driveTabdelta(flags ...string) func(context.Context, string, string, counter) (driver, error) {
	return func(ctx context.Context, dir, origin string, _ counter) (driver, error) {
		t, err := newTabdelta(ctx, dir, flags...)
		return tabdeltaDriver{t, origin}, err
	}
}

func (d tabdeltaDriver) take(ctx context.Context, t turn, _ needs) (string, error) {
	var steps []string
	for _, a := range t.actions {
		steps = append(steps, d.step(a))
	}
	if t.saves {
		steps = append(steps, "expect "+savedWord)
	} else if t.near != "" {
		steps = append(steps, fmt.Sprintf("snapshot --search %q", t.near))
	}
	return d.call(ctx, "do", args{"steps": strings.Join(steps, "\n")})
}

func (d tabdeltaDriver) step(a action) string {
	switch a.verb {
	case "open":
		return "navigate " + d.origin + a.text
	case "fill":
		return fmt.Sprintf("type %q %q", a.name, a.text)
	case "select":
		return fmt.Sprintf("select %q %q", a.name, a.text)
	case "check":
		if row, found := strings.CutPrefix(a.name, rowBox); found {
			return fmt.Sprintf("click checkbox: --in %q", row)
		}
	}
	return fmt.Sprintf("click %q", a.role+":"+a.name)
}
