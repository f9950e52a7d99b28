package bridge

import (
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// This file carries what passes between an agent and the person whose browser it is.

// onTabGone removes a tab. If the person took it away, an event says how before any of its commands fails.
func (b *Bridge) onTabGone(d *debuggee, withdrawal string) {
	if withdrawal != "" {
		b.event(b.sessions[""], "Tabdelta.withdrawn", map[string]string{"targetId": string(d.info.TargetID), "withdrawal": withdrawal})
	}
	b.remove(d)
}

// passHandoff gives the worker a command about a handoff, with the worker's own number for the tab.
func (b *Bridge) passHandoff(m cdpconn.Message, method string) {
	d, _ := b.find(target.ID(cdpconn.Field(m.Params, "targetId")))
	var params map[string]any
	if d == nil || cdpconn.Decode(m.Params, &params) != nil {
		b.refuse(m, "No target with given id found")
		return
	}
	params["tab"] = d.tab
	b.pass(m, "", method, cdpconn.Encode(params))
}
