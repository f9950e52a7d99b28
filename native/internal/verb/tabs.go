package verb

import (
	"cmp"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"
	"unicode/utf8"
)

// Navigate loads an address, or goes through the tab's history.
type Navigate struct {
	URL       string `json:"url,omitempty" arg:"" optional:"" kind:"address"`
	History   string `json:"history,omitempty" of:"back,forward,reload"`
	InSession string `json:"in_session,omitempty" kind:"keyword" help:"Open the tab as another user, in a new session by this name."`
	View
	OnTab
}

func (a *Navigate) check() error {
	switch {
	case (a.URL == "") == (a.History == ""):
		return errors.New("navigate takes either a url or history")
	case a.InSession != "" && a.URL == "":
		return errors.New("in_session opens a tab, so it needs a url")
	}
	return checkMaxChars(a.MaxChars)
}

func (a *Navigate) dropFillers(gaveAll bool) {
	if gaveAll && a.URL != "" {
		a.History = ""
	}
}

func (a *Navigate) caption() string { return cmp.Or(a.History, HostAndPath(a.URL)) }

// HostAndPath leaves out the parts of an address that hold credentials.
func HostAndPath(address string) string {
	if !strings.Contains(address, "://") {
		address = "//" + address
	}
	parsed, err := url.Parse(address)
	if err != nil {
		return ""
	}
	return parsed.Host + strings.TrimSuffix(parsed.Path, "/")
}

// Tabs lists the client's tabs, after switching to one or closing one.
type Tabs struct {
	Action string `json:"action,omitempty" arg:"" optional:"" of:"list,switch,close"`
	OnTab
}

func (a *Tabs) check() error {
	if a.Action == "switch" && a.PageName == "" {
		return errors.New("switch needs the page_name of a tab")
	}
	return nil
}

func (a *Tabs) isRecorded() bool { return a.Action == "switch" || a.Action == "close" }

// Handoff asks the person to do something in a tab.
type Handoff struct {
	Message   string `json:"message" arg:"" need:"" help:"What to do, in up to 500 characters."`
	TimeoutMs int    `json:"timeout_ms,omitempty" help:"How long to wait: 5 minutes, and at most 30."`
	OnTab
}

// Timeout is how long to wait for the person.
func (a *Handoff) Timeout() time.Duration { return millisecondsOr(a.TimeoutMs, 5*time.Minute) }

func (a *Handoff) check() error {
	const maxChars = 500
	if length := utf8.RuneCountInString(strings.TrimSpace(a.Message)); length == 0 || length > maxChars {
		return fmt.Errorf("the message has %d characters; say what the person is to do in 1 to %d", length, maxChars)
	}
	return checkTimeout(a.TimeoutMs, 30*time.Minute)
}

func (a *Handoff) caption() string { return a.Message }
