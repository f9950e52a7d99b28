package main

import (
	"context"
	"fmt"
)

// playwrightDriver sends a turn's calls together, with automatic snapshots off.
// It uses refs on the page just seen, and selectors on a page seen earlier.
type playwrightDriver struct {
	*playwright
	origin, seen string
	count        counter
}

func drivePlaywright(ctx context.Context, dir, origin string, count counter) (driver, error) {
	p, err := newPlaywright(ctx, dir, "--snapshot-mode", "none", "--timeout-action", "30000")
	return &playwrightDriver{playwright: p, origin: origin, count: count}, err
}

func (d *playwrightDriver) take(ctx context.Context, t turn, n needs) (reply string, err error) {
	for _, a := range t.actions {
		said, err := d.act(ctx, a)
		if reply += said + "\n"; err != nil {
			return reply, err
		}
	}
	if t.saves {
		d.seen, err = d.call(ctx, "wait_for", args{"text": savedWord})
	} else {
		d.seen, err = cheapest(d.looks(ctx, t), n.words, d.count)
	}
	return reply + d.seen, err
}

func (d *playwrightDriver) act(ctx context.Context, a action) (string, error) {
	if a.verb == "open" {
		d.seen = ""
		return d.call(ctx, "navigate", args{"url": d.origin + a.text})
	}
	target := refIn(d.seen, a)
	if target == "" {
		target = fmt.Sprintf("role=%s[name=%q]", a.role, a.name)
	}
	switch a.verb {
	case "fill":
		return d.call(ctx, "type", args{"target": target, "text": a.text})
	case "select":
		return d.call(ctx, "select_option", args{"target": target, "values": []string{a.text}})
	}
	return d.call(ctx, "click", args{"target": target})
}

func (d *playwrightDriver) looks(ctx context.Context, t turn) []look {
	looks := []look{
		func() (string, error) { return d.call(ctx, "snapshot", args{}) },
		func() (string, error) { return d.call(ctx, "snapshot", args{"target": "main"}) },
	}
	if t.near != "" {
		looks = append(looks, func() (string, error) { return d.call(ctx, "find", args{"text": t.near}) })
	}
	return looks
}
