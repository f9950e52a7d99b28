package tools

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/har"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(network) }

// watchIn returns the client's recorder, and the rules of its tabs in a session.
func (c *Client) watchIn(s *session.Keeper) traffic.Watch {
	return traffic.Watch{Recorder: &c.recorder, Rules: c.member.Rules(s)}
}

func network(x *call, a *verb.Network) error {
	if x.borrowed != nil {
		return errors.New("network is not offered to CDP clients, which have the Network and Fetch domains")
	}
	t, err := networkTab(x, a.OnTab)
	if err != nil {
		return err
	}
	switch a.Action {
	case "show":
		return showRequest(x, a, t)
	case "mock", "block":
		return addRule(x, a)
	case "clear":
		return clearRules(x, a)
	case "har":
		return saveHAR(x, a, t)
	}
	return listRequests(x, a, t)
}

// networkTab returns the tab that the call names, or else the one used last, or nil. The reply tells its notices.
func networkTab(x *call, on verb.OnTab) (t *clientTab, err error) {
	if on.PageName != "" {
		if t, err = x.findTab(on); err != nil {
			return nil, err
		}
	} else {
		for named, known := range x.client.tabs.known {
			if x.client.tabs.Has(named) && named.Info().Ended == nil && (t == nil || known.lastUsed.After(t.lastUsed)) {
				t = known
			}
		}
	}
	if t != nil {
		x.reply.concerns(t)
		x.client.tabs.NamePopups(t.Named)
	}
	return t, nil
}

func addRule(x *call, a *verb.Network) error {
	glob, err := traffic.ParseGlob(a.Subject)
	rule := &traffic.Rule{Glob: glob}
	if err == nil && a.Action == "mock" {
		rule.Mock, err = traffic.NewMock(a.MockStatus(), a.Body, a.Header)
	}
	if err != nil {
		return err
	}
	s, err := x.sessionOf(a.OnTab)
	if err != nil {
		return err
	}
	rules := x.client.member.Rules(s.Keeper)
	if err := s.ChangeRules(x.ctx, rules, func() []*traffic.Rule { return append(rules.Without(a.Subject), rule) }); err != nil {
		return err
	}
	x.reply.tell(ruleNotice(rule))
	records, _ := x.client.recorder.Records()
	if slices.ContainsFunc(records, func(r *traffic.Record) bool { return glob.Match(r.URL) }) {
		return nil
	}
	for _, r := range slices.Backward(records) {
		if path, _, _ := strings.Cut(r.URL, "?"); glob.Match(path) {
			x.reply.tell(event.GlobMissesQuery{Number: r.Number})
			break
		}
	}
	return nil
}

func ruleNotice(rule *traffic.Rule) event.Rule {
	if rule.Mock == nil {
		return event.Rule{Glob: rule.Glob.Given}
	}
	return event.Rule{Glob: rule.Glob.Given, Status: rule.Mock.Status}
}

// clearRules ends the rule of a glob, or with none all rules.
func clearRules(x *call, a *verb.Network) error {
	s, err := x.sessionOf(a.OnTab)
	if err != nil {
		return err
	}
	rules := x.client.member.Rules(s.Keeper)
	left := func() []*traffic.Rule {
		if a.Subject == "" {
			return nil
		}
		return rules.Without(a.Subject)
	}
	ended := len(rules.List()) - len(left())
	if ended == 0 && a.Subject != "" {
		return fmt.Errorf("no mock or block has the glob %s; `network list` names those in force", core.Quote(a.Subject, 200))
	}
	if ended > 0 {
		err = s.ChangeRules(x.ctx, rules, left)
	}
	if err == nil {
		x.reply.tell(event.RulesCleared{Count: ended, Left: len(rules.List())})
	}
	return err
}

func saveHAR(x *call, a *verb.Network, t *clientTab) error {
	if a.Subject == "" {
		return errors.New("har needs a file, as in `network har run.har`")
	}
	records, dropped := recordsOf(x, a.OnTab, t)
	file, missing, err := traffic.Archive(x.ctx, records, x.client.secrets.MaskTyped, har.Creator{Name: "tabdelta", Version: protocol.Version})
	if err != nil {
		return err
	}
	path, err := x.policy.WriteFile(a.Subject, file, traffic.IsArchive)
	if err == nil {
		x.reply.tell(event.Archived{Path: path, Requests: len(records), Missing: missing, Dropped: dropped})
	}
	return err
}
