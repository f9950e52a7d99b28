package verb

import (
	"cmp"
	"errors"
	"time"
)

// longestWait bounds the timeout_ms of wait and of expect.
const longestWait = 2 * time.Minute

func checkTimeout(ms int, longest time.Duration) error {
	return checkRange("timeout_ms", ms, 1, int(longest.Milliseconds()))
}

func millisecondsOr(ms int, standard time.Duration) time.Duration {
	return cmp.Or(time.Duration(ms)*time.Millisecond, standard)
}

// Wait waits for a text to come or go, for requests to end, or for a time.
type Wait struct {
	Text      string `json:"text,omitempty" arg:"" optional:""`
	TextGone  string `json:"text_gone,omitempty"`
	Idle      bool   `json:"idle,omitempty"`
	TimeoutMs int    `json:"timeout_ms,omitempty"`
	OnTab
}

// Timeout is how long to wait at most, or with no condition how long to wait.
func (a *Wait) Timeout() time.Duration { return millisecondsOr(a.TimeoutMs, 10*time.Second) }

// HasText says whether the step waits for a text to come or to go.
func (a *Wait) HasText() bool { return a.Text+a.TextGone != "" }

func (a *Wait) check() error {
	if !a.HasText() && !a.Idle && a.TimeoutMs == 0 {
		return errors.New("wait takes text, text_gone, idle or timeout_ms")
	}
	return checkTimeout(a.TimeoutMs, longestWait)
}

// AnyDownload stands for the name of any file in the argument download.
const AnyDownload = "*"

// Expect waits until all that it is given holds, and fails otherwise.
type Expect struct {
	Text      string  `json:"text,omitempty" arg:"" optional:"" help:"Whole words, in any case"`
	Gone      bool    `json:"gone,omitempty" help:"Expect the text or the target not to be there"`
	URL       string  `json:"url,omitempty" kind:"address-part" help:"A part of the address"`
	Target    string  `json:"target,omitempty" kind:"target"`
	Value     *string `json:"value,omitempty" help:"The target's whole value"`
	State     string  `json:"state,omitempty" help:"Such as checked, disabled or \"not checked\""`
	Download  string  `json:"download,omitempty" help:"A part of the name of a file that was downloaded since the last action, or *"`
	Dialog    string  `json:"dialog,omitempty" help:"A part of the text of the open alert, confirm or prompt, or that word"`
	NewTab    bool    `json:"new_tab,omitempty" help:"Expect a tab that was opened since the last action; url is then a part of its address"`
	TimeoutMs int     `json:"timeout_ms,omitempty"`
	Narrow
	OnTab
}

// Timeout is how long to wait at most. The default is the caller's, since a flow waits longer.
func (a *Expect) Timeout(standard time.Duration) time.Duration {
	return millisecondsOr(a.TimeoutMs, standard)
}

func (a *Expect) isBeyondPage() bool { return a.Download+a.Dialog != "" || a.NewTab }
func (a *Expect) needsTarget() bool  { return a.Value != nil || a.State != "" }
func (*Expect) isRecorded() bool     { return true }

func (a *Expect) check() error {
	switch {
	case a.Text+a.URL+a.Target == "" && !a.isBeyondPage():
		return errors.New("expect takes a text, a url, a target, a download, a dialog or new_tab")
	case a.Gone && a.Text+a.Target == "":
		return errors.New("gone is for a text or a target")
	case a.needsTarget() && a.Target == "":
		return errors.New("value and state are for a target")
	}
	_, err := ParseState(a.State)
	return cmp.Or(err, checkTimeout(a.TimeoutMs, longestWait))
}

func (a *Expect) dropFillers(gaveAll bool) {
	if gaveAll && a.Value != nil && *a.Value == "" && (a.Target == "" || a.State != "" || a.Gone) {
		a.Value = nil
	}
}

func (a *Expect) moveFromPlace() {
	if a.needsTarget() && a.Target == "" {
		a.Target, a.Text = a.Text, ""
	}
}

func (a *Expect) moveToPlace() {
	if a.needsTarget() && a.Text == "" {
		a.Text, a.Target = a.Target, ""
	}
}

func (a *Expect) targets() []Target { return targetList(a.Target, a.Narrow) }

// withTargets gives the target a step of its own, since in holds for the text too.
// A ref that has gone got no other name, and is left out.
func (a *Expect) withTargets(targets []Target) (parts []Args) {
	ofTarget := &Expect{Target: a.Target, Value: a.Value, State: a.State, Gone: a.Gone, TimeoutMs: a.TimeoutMs, Narrow: a.Narrow, OnTab: a.OnTab}
	if a.Text+a.URL != "" || a.isBeyondPage() {
		a.Target, a.Value, a.State, a.Gone = "", nil, "", a.Gone && a.Text != ""
		parts = append(parts, a)
	}
	if len(targets) > 0 {
		ofTarget.Target, ofTarget.Narrow = targets[0].Text, targets[0].Narrow
	} else if ofTarget.Target == "" || IsRef(ofTarget.Target) {
		return parts
	}
	return append(parts, ofTarget)
}
