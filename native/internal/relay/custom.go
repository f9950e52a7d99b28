package relay

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

const customPrefix = "Tabdelta."

// custom serves Tabdelta.resolveRef, and each tool that works on one tab as
// Tabdelta.NAME, for the tab of the command's session or of its targetId.
func (c *client) custom(m cdpconn.Message) {
	name := strings.TrimPrefix(m.Method, customPrefix)
	var args map[string]cdpconn.Raw
	_ = cdpconn.Decode(m.Params, &args) // it is an object or absent
	delete(args, "targetId")
	c.mu.Lock()
	id := c.targets[m.SessionID]
	c.mu.Unlock()
	tab := c.browser.Tab(cmp.Or(cdpconn.Field(m.Params, "targetId"), id))
	isTool := name != "tabs" && slices.ContainsFunc(tools.All(), func(t tools.Tool) bool { return t.Name == name })
	switch {
	case !isTool && name != "resolveRef":
		c.send(m.Failure(cdpconn.CodeNotFound, "'"+m.Method+"' wasn't found"), m.Method)
		return
	case tab == nil:
		c.send(m.Failure(cdpconn.CodeServer, "send it on a page's session, or give a page's targetId"), m.Method)
		return
	}
	c.inFlight.Add(1)
	c.calls.Go(func() {
		defer c.inFlight.Add(-1)
		if isTool {
			c.tools.CallAndSend(c.ctx, name, cdpconn.Encode(args), tools.Caller{Tab: tab, Entries: true}, func(result protocol.Result) {
				c.send(m.Success(result), m.Method)
			})
		} else if entry, err := c.tools.Resolve(c.ctx, tab, cdpconn.Field(m.Params, "ref")); err != nil {
			c.send(m.Failure(cdpconn.CodeServer, err.Error()), m.Method)
		} else {
			c.send(m.Success(entry), m.Method)
		}
	})
}
