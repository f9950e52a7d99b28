package session

import (
	"context"
	"errors"
	"strings"

	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// This file has what passes between an agent and the person at the browser.

// The side panel shows this many bytes of a reply.
const maxAnnounced = 4000

// Card is what the extension's side panel shows of a call.
type Card struct {
	Tool string `json:"tool"`
	// Actions are the call's latest steps, and More counts those before them.
	Actions []Action `json:"actions,omitempty"`
	More    int      `json:"more"`
	// Tab is the title of the call's tab.
	Tab    string `json:"tab"`
	Failed bool   `json:"failed"`
	Text   string `json:"text"`
	// Bytes is the length of the whole reply, and PageBytes that of the page which it stands for.
	Bytes     int `json:"bytes"`
	PageBytes int `json:"pageBytes"`
}

// Action is a tool and what it was used on.
type Action struct {
	Verb   string `json:"verb"`
	Object string `json:"object"`
}

// Announce shows a card in the extension's side panel, if there is one.
func (c *connection) Announce(card Card) {
	if !c.EngineCall {
		return
	}
	card.Bytes = len(card.Text)
	card.Text = strings.ToValidUTF8(card.Text[:min(card.Bytes, maxAnnounced)], "")
	c.Conn.Send(cdpconn.Message{Method: "Tabdelta.announce", Params: cdpconn.Encode(card)}, 0, nil)
}

// eventWithdrawn says that the person has taken a tab away. The tab's end follows.
type eventWithdrawn struct {
	TargetID   string           `json:"targetId"`
	Withdrawal event.Withdrawal `json:"withdrawal"`
}

var withdrawn = cdp.Event[eventWithdrawn]{Method: "Tabdelta.withdrawn"}

func (c *connection) onWithdrawn(e *eventWithdrawn) {
	if t := c.tabOf(e.TargetID); t != nil {
		t.End(e.Withdrawal)
	}
}

// Withdrawal says how the person took the tab away, if they did.
func (t *Tab) Withdrawal() (event.Withdrawal, bool) {
	return errors.AsType[event.Withdrawal](t.Info().Ended)
}

// HandOff wraps page.Tab.HandOff. The person may switch tabs meanwhile, so the session forgets which one is in front.
func (t *Tab) HandOff(ctx context.Context, message string) (done bool, err error) {
	t.Session.mu.Lock()
	t.Session.newest = 0
	t.Session.mu.Unlock()
	return t.Tab.HandOff(ctx, message, t.Session.Ready)
}
