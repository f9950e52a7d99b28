package tools

import (
	"cmp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/recording"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// A card lists this many of a call's steps, each in this many characters.
const (
	maxCardActions = 8
	maxCardChars   = 120
)

// cardActions are the latest steps of a call, with those of its script or flow, for the extension's side panel.
type cardActions struct {
	latest  []session.Action
	earlier int
}

// addToCard adds the step that has run to the call's card.
func (x *call) addToCard() {
	c := x.card
	if c == nil || !x.step.IsStep() {
		return
	}
	var names []string
	for _, found := range x.draft.Targets() {
		names = append(names, spellTarget(found))
	}
	object := x.client.secrets.Redact(cmp.Or(strings.Join(names, ", "), x.step.Caption()))
	c.latest = append(c.latest, session.Action{Verb: x.step.Name, Object: core.Escape(object, maxCardChars)})
	if len(c.latest) > maxCardActions {
		c.latest = c.latest[1:]
		c.earlier++
	}
}

// spellTarget words a target for a person.
func spellTarget(f recording.FoundTarget) string {
	target := cmp.Or(f.Durable.Target, f.Given.Text)
	if role, name := core.SplitTarget(target); role != "" && role != "css" && name != "" {
		target = role + " “" + cmp.Or(f.Durable.Whole, name) + "”"
	}
	if in := cmp.Or(f.Durable.In, f.Given.In); in != "" {
		return target + " in “" + strings.TrimPrefix(in, "=") + "”"
	}
	return target
}

// announce shows a call's card, if its tab's browser has a panel.
func (x *call) announce(tool string, t *clientTab, result protocol.Result) {
	info := t.Info()
	t.Session.Announce(session.Card{
		Tool: tool, Actions: x.card.latest, More: x.card.earlier, Tab: core.Escape(x.client.secrets.Redact(cmp.Or(info.Title, verb.HostAndPath(info.URL))), maxCardChars),
		Failed: result.IsError, Text: result.Text, PageBytes: x.reply.pageBytes,
	})
}
