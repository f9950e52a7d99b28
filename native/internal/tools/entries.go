package tools

import (
	"cmp"
	"context"
	"fmt"
	"regexp"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

var printedRef = regexp.MustCompile(`\[ref=(e\d+)\]`)

func (x *call) addEntries() {
	var refs []string
	for _, match := range printedRef.FindAllStringSubmatch(x.result.Text, -1) {
		refs = append(refs, match[1])
	}
	if len(refs) == 0 {
		return
	}
	ctx, release, err := x.tab.Acquire(x.ctx, callLimit)
	if err != nil {
		return
	}
	defer release()
	x.result.Refs, _ = x.resolve(ctx, refs) // the text stands without them
}

// resolve returns the entries of those refs that still have an element. It asks
// as no reader, so that a reply which is not yet confirmed stays pending.
func (x *call) resolve(ctx context.Context, refs []string) ([]protocol.Entry, error) {
	p, err := x.askCounting(ctx, engine.Request{Op: engine.Resolve, Refs: refs})
	if err != nil {
		return nil, err
	}
	return x.tab.Entries(ctx, p.Targets)
}

// Resolve returns the entry of a ref in a borrowed tab.
func (c *Client) Resolve(ctx context.Context, t *page.Tab, ref string) (protocol.Entry, error) {
	c.turn <- struct{}{}
	defer func() { <-c.turn }()
	x := &call{Client: c, ctx: ctx, borrowed: t, args: &OnTab{}}
	var entries []protocol.Entry
	err := x.onTab(callLimit, func(ctx context.Context) (err error) {
		entries, err = x.resolve(ctx, []string{ref})
		return err
	})
	if err != nil || len(entries) == 0 {
		return protocol.Entry{}, cmp.Or(err, fmt.Errorf("%s is unknown or gone; take a snapshot", core.Quote(ref, 40)))
	}
	return entries[0], nil
}
