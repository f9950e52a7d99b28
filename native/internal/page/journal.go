package page

import (
	"cmp"
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// How much of what happens in a tab is kept for the next reply and for the logs tool.
const (
	maxTroubles = 5
	maxNews     = 20
	maxLogLines = 500
)

// journal holds printed lines. Page text in them is escaped.
type journal struct {
	news, troubles, log              []string
	moreTroubles, missedAssets, lost int
}

func (j *journal) record(line string) {
	if len(j.log) >= maxLogLines {
		j.log, j.lost = j.log[1:], j.lost+1
	}
	j.log = append(j.log, line)
}

func (j *journal) trouble(line string) {
	j.record(line)
	if len(j.troubles) >= maxTroubles {
		j.moreTroubles++
	} else if !slices.Contains(j.troubles, line) {
		j.troubles = append(j.troubles, line)
	}
}

func (j *journal) tell(line string) {
	j.news = append(j.news[max(0, len(j.news)+1-maxNews):], line)
}

// TakeNotices returns a line for each thing since the last call that the tree
// does not show, and for a dialog that is open.
func (t *Tab) TakeNotices() (lines []string) {
	t.update(func() {
		lines = slices.Concat(t.news, t.troubles)
		if t.moreTroubles > 0 {
			lines = append(lines, fmt.Sprintf("note: %d more errors; see the logs tool", t.moreTroubles))
		}
		if t.missedAssets > 0 {
			lines = append(lines, fmt.Sprintf("assets failed: %d (see logs)", t.missedAssets))
		}
		if t.aborted != nil {
			lines = append(lines, "navigation stopped: "+t.aborted.Error())
		}
		if t.chooser != nil {
			lines = append(lines, "note: that opens a file chooser; use file_upload on the same ref")
		}
		t.news, t.troubles, t.moreTroubles, t.missedAssets, t.chooser, t.aborted = nil, nil, 0, 0, nil, nil
		if d := t.dialog; d != nil {
			what := string(d.Type) + " " + core.Quote(d.Message, 500)
			if d.Type == "beforeunload" {
				what = `beforeunload "Leave this page?"`
			} else if d.DefaultPrompt != "" {
				what += " (default " + core.Quote(d.DefaultPrompt, 100) + ")"
			}
			lines = append(lines, "dialog: "+what+" is open; answer it with the dialog tool")
		}
	})
	return lines
}

// TakeLog returns the console's and the network's lines since the last call.
func (t *Tab) TakeLog() (lines []string) {
	t.update(func() {
		if t.lost > 0 {
			lines = append(lines, fmt.Sprintf("note: %d earlier lines were dropped", t.lost))
		}
		lines = append(lines, t.log...)
		t.log, t.lost = nil, 0
	})
	return lines
}

// onRuntime runs with mu held.
func (t *Tab) onRuntime(m cdpconn.Message) {
	cdpconn.On(m, runtime.ConsoleAPICalled, func(e *runtime.EventConsoleAPICalled) {
		parts := make([]string, len(e.Args))
		for i, arg := range e.Args {
			parts[i] = show(arg)
		}
		t.record("console " + strings.ToLower(string(e.Type)) + ": " + core.Escape(cmp.Or(strings.Join(parts, " "), "(empty)"), 500))
	})
	cdpconn.On(m, runtime.ExceptionThrown, func(e *runtime.EventExceptionThrown) {
		if d := e.ExceptionDetails; d != nil {
			line := "page error: " + core.Escape(exceptionText(d), 200)
			if d.URL != "" {
				line += fmt.Sprintf(" (%s:%d)", t.shortURL(d.URL), d.LineNumber+1)
			}
			t.trouble(line)
		}
	})
	if m.Method == "Runtime.executionContextsCleared" {
		t.framesOld = true
	}
}

func exceptionText(d *runtime.ExceptionDetails) string {
	if d.Exception == nil {
		return d.Text
	}
	text, _, _ := strings.Cut(show(d.Exception), "\n    at ")
	return text
}

// show prints a value as a console does.
func show(o *runtime.RemoteObject) string {
	var text string
	switch {
	case o == nil:
		return ""
	case o.Type == "string" && cdpconn.Decode(o.Value, &text) == nil:
		return text
	case o.Preview != nil && (o.Subtype == "" || o.Subtype == "array"):
		var parts []string
		for _, p := range o.Preview.Properties {
			if o.Subtype == "array" {
				parts = append(parts, p.Value)
			} else {
				parts = append(parts, p.Name+": "+p.Value)
			}
		}
		if o.Subtype == "array" {
			return "[" + strings.Join(parts, ", ") + "]"
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	return cmp.Or(o.Description, string(o.Value), string(o.Type))
}

// shortURL leaves out the origin if it is the page's. It runs with mu held.
func (t *Tab) shortURL(address string) string {
	if own, err := url.Parse(t.url); err == nil && own.Host != "" {
		if path, ok := strings.CutPrefix(address, own.Scheme+"://"+own.Host+"/"); ok {
			address = "/" + path
		}
	}
	return core.Escape(address, 160)
}
