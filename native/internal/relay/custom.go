package relay

import (
	"cmp"
	"os"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/tools"
	"github.com/tabdelta/tabdelta/native/internal/verb"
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
	isTool := name != "tabs" && slices.ContainsFunc(verb.All(), func(v *verb.Verb) bool { return v.Name == name })
	switch {
	case !isTool && name != "resolveRef":
		c.send(m.Failure(cdpconn.CodeNotFound, "'"+m.Method+"' wasn't found"), m.Method)
		return
	case tab == nil:
		c.send(m.Failure(cdpconn.CodeServer, "send it on a page's session, or give a page's targetId"), m.Method)
		return
	}
	c.inOrder(m, func(together bool, answer func(cdpconn.Message)) {
		caller := tools.Caller{Tab: tab, Entries: true, Together: together}
		// A CDP client names no folders, so its files are in the daemon's temporary one.
		caller.Folders = protocol.Folders{Temp: os.TempDir(), UserHomes: disk.UserHomes()}
		if isTool {
			result, receipt := c.tools.Call(c.ctx, name, cdpconn.Encode(args), caller)
			// The connection delivers every reply, in order, or ends.
			receipt.Report(protocol.Received)
			answer(m.Success(result))
		} else if entry, err := c.tools.Resolve(c.ctx, cdpconn.Field(m.Params, "ref"), caller); err != nil {
			answer(m.Failure(cdpconn.CodeServer, err.Error()))
		} else {
			answer(m.Success(entry))
		}
	})
}

// inOrder serves a command once those before it are answered. together says
// that some were not when it came.
func (c *client) inOrder(m cdpconn.Message, serve func(together bool, answer func(cdpconn.Message))) {
	previous, done := c.lastCall, make(chan struct{})
	c.lastCall = done
	together := c.unanswered.Add(1) > 1
	c.inFlight.Add(1)
	c.calls.Go(func() {
		defer close(done)
		if previous != nil {
			<-previous
		}
		serve(together, func(reply cdpconn.Message) {
			c.unanswered.Add(-1)
			c.inFlight.Add(-1)
			c.send(reply, m.Method)
		})
	})
}
