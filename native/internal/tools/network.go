package tools

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/har"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

const networkHelp = "List requests, show one, mock or block URLs, or save a HAR.\n" +
	`examples: network list --search api; network show 7; network mock "**/api/stock" --status 503 --body busy; network block "**/*.png"; network clear; network har run.har`

type networkArgs struct {
	Action   string   `json:"action,omitempty" arg:"" optional:"" of:"list,show,mock,block,clear,har"`
	Subject  string   `json:"subject,omitempty" arg:"" optional:"" also:"number,glob,file" help:"A number for show, a file for har, else a glob: * within a segment of the URL, ** across, {a,b}. The later rule wins"`
	Search   string   `json:"search,omitempty" help:"For list: words of the method, status, URL or kind"`
	All      bool     `json:"all,omitempty" help:"For list: every request, also pictures and scripts"`
	MaxChars int      `json:"max_chars,omitempty" help:"For show: of each body (4000)"`
	Status   *int     `json:"status,omitempty" help:"For mock (200)"`
	Body     string   `json:"body,omitempty" help:"For mock"`
	Header   []string `json:"header,omitempty" also:"headers" sep:"none" help:"For mock: 'Name: value'; repeat it"`
	OnTab
}

// isLook overrides the table's, since it depends on the action.
func (a *networkArgs) isLook() bool {
	return a.Action == "" || a.Action == "list" || a.Action == "show"
}

// check refuses an argument that the action would ignore.
func (a *networkArgs) check() error {
	for _, arg := range []struct {
		name, action string
		given        bool
	}{
		{"search", "list", a.Search != ""}, {"all", "list", a.All}, {"max_chars", "show", a.MaxChars != 0},
		{"status", "mock", a.Status != nil}, {"body", "mock", a.Body != ""}, {"header", "mock", len(a.Header) > 0},
	} {
		if arg.given && arg.action != cmp.Or(a.Action, "list") {
			return fmt.Errorf("%s is only for `network %s`", arg.name, arg.action)
		}
	}
	return nil
}

// watchIn returns the client's recorder, and the rules of its tabs in a session.
func (c *Client) watchIn(s *session.Keeper) traffic.Watch {
	return traffic.Watch{Recorder: &c.recorder, Rules: c.member.Rules(s)}
}

func network(x *call, a *networkArgs) error {
	if x.borrowed != nil {
		return errors.New("network is not offered to CDP clients, which have the Network and Fetch domains")
	}
	if err := a.check(); err != nil {
		return err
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
func networkTab(x *call, on OnTab) (t *tab, err error) {
	if on.PageName != "" {
		if t, err = x.tab(on); err != nil {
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

func addRule(x *call, a *networkArgs) error {
	glob, err := traffic.ParseGlob(a.Subject)
	rule := &traffic.Rule{Glob: glob}
	if err == nil && a.Action == "mock" {
		rule.Mock, err = traffic.NewMock(*cmp.Or(a.Status, new(http.StatusOK)), a.Body, a.Header)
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
func clearRules(x *call, a *networkArgs) error {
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

func saveHAR(x *call, a *networkArgs, t *tab) error {
	if a.Subject == "" {
		return errors.New("har needs a file, as in `network har run.har`")
	}
	records, dropped := recordsOf(x, a.OnTab, t)
	file, missing, err := traffic.Archive(x.ctx, records, x.maskTyped, har.Creator{Name: "tabdelta", Version: protocol.Version})
	if err != nil {
		return err
	}
	path, err := x.policy.WriteFile(a.Subject, file, traffic.IsArchive)
	if err == nil {
		x.reply.tell(event.Archived{Path: path, Requests: len(records), Missing: missing, Dropped: dropped})
	}
	return err
}
