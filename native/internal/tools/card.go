package tools

import (
	"cmp"
	"net/url"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// This file tells the extension's side panel what a call did, to what, and in which tab.

// A card lists this many of a call's steps, each in this many characters.
const (
	maxCardActions = 8
	maxCardChars   = 120
)

// cardActions are the latest steps of a call, with those of its script or flow.
type cardActions struct {
	latest  []session.Action
	earlier int
}

// noteAction adds a tool that has run to the call's card.
func (x *call) noteAction(verb string, args any) {
	c := x.card
	if c == nil || verb == "do" || verb == "execute" {
		return
	}
	object := x.redact(objectOf(args, x.draft))
	c.latest = append(c.latest, session.Action{Verb: verb, Object: core.Escape(object, maxCardChars)})
	if len(c.latest) > maxCardActions {
		c.latest = c.latest[1:]
		c.earlier++
	}
}

// objectOf says what a tool was used on. It never gives a text that was typed, a key or a script, since any may be a secret.
func objectOf(args any, d *draft) string {
	var names []string
	if d != nil {
		for _, found := range d.targets {
			names = append(names, spellTarget(found))
		}
	}
	if len(names) > 0 {
		return strings.Join(names, ", ")
	}
	switch a := args.(type) {
	case *navigateArgs:
		return cmp.Or(a.History, hostAndPath(a.URL))
	case *handoffArgs:
		return a.Message
	}
	for _, field := range []string{"Ref", "Action"} {
		if value := argument(args, field); value.IsValid() {
			return value.String()
		}
	}
	return ""
}

var roleAndName = regexp.MustCompile(`^([a-z]+):(\S.*)$`)

// spellTarget words a target for a person.
func spellTarget(f foundTarget) string {
	target := cmp.Or(f.durable.Target, f.given.text)
	if parts := roleAndName.FindStringSubmatch(target); parts != nil && parts[1] != "css" {
		target = parts[1] + " “" + cmp.Or(f.durable.Whole, parts[2]) + "”"
	}
	if in := cmp.Or(f.durable.In, f.given.In); in != "" {
		return target + " in “" + strings.TrimPrefix(in, "=") + "”"
	}
	return target
}

// hostAndPath leaves out the parts of an address that hold credentials.
func hostAndPath(address string) string {
	if !strings.Contains(address, "://") {
		address = "//" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host + strings.TrimSuffix(parsed.Path, "/")
}

// announce shows a call's card, if its tab's browser has a panel.
func (x *call) announce(tool string, t *tab, result protocol.Result) {
	info := t.Info()
	t.Session.Announce(session.Card{
		Tool: tool, Actions: x.card.latest, More: x.card.earlier, Tab: core.Escape(x.redact(cmp.Or(info.Title, hostAndPath(info.URL))), maxCardChars),
		Failed: result.IsError, Text: result.Text, PageBytes: x.reply.pageBytes,
	})
}
