// Package event holds the kinds of notice, the only wording of them, and the
// numbered log in which they wait for their readers. It knows nothing of
// browsers or of who reads.
package event

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// Event is something that a reply tells besides the page's tree. Its fields
// hold page text as it came; Line escapes it.
type Event interface{ Line() string }

// What happens in a tab, and waits in its log.
type (
	// Download is a file that the browser has saved.
	Download struct{ Path string }
	// DownloadFailed is one that it gave up. The cause may be unknown.
	DownloadFailed struct{ Name, Cause string }
	// NewTab is a tab that the page opened, with the client's name for it.
	NewTab struct{ Name, URL string }
	// TabBarred is a new tab that was closed for going to a barred host.
	TabBarred struct{ Cause string }
	// Toast is a message that came and went.
	Toast struct{ Text string }
	// NavigationStopped is a navigation that was barred or failed.
	NavigationStopped struct{ Cause string }
	// SetupFailed is a command that should have prepared a tab or a frame.
	SetupFailed struct{ Cause string }
	// FramesCut says that a tab has more frames than are shown.
	FramesCut struct{ Limit int }
	// PageError is an uncaught exception. Place is its script and line, if known.
	PageError struct{ Text, Place string }
	// Console is a call of the page's console.
	Console struct{ Level, Text string }
	// Response is a request that was answered without an error.
	Response struct {
		Status      int
		Method, URL string
	}
	// RequestFailed is a request with an error status or no answer. Asset marks
	// a picture, font or style that a loading page missed, which is only counted.
	// NoData marks those kinds at any time.
	RequestFailed struct {
		Outcome, Method, URL string
		Asset, NoData        bool
	}
)

// What holds at the end of a call, and is told in its reply alone.
type (
	// Failure is the error that ended a call.
	Failure struct{ Err error }
	// Dialog is the browser's dialog that blocks the page.
	Dialog struct{ Kind, Message, Default string }
	// StillLoading is a request that an action started and gave up on.
	StillLoading struct{ Method, URL string }
	// DownloadRunning says that an action gave up on a download.
	DownloadRunning struct{}
	// FileChooser says that the page tried to open one.
	FileChooser struct{}
	// Scrolled is the offset of what was scrolled, and its largest one.
	Scrolled struct{ Offset, End int }
	// Result is the value of evaluate, as JSON.
	Result struct{ JSON string }
	// FieldsFilled says how far a form got.
	FieldsFilled struct{ Done, Total int }
	// ValueKept is a field that turned typed text back into what it held.
	ValueKept struct{ Field, Value string }
	// ValueFormatted is a field that holds typed text in a form of its own.
	ValueFormatted struct{ Field, Value string }
	// EditorChanged is an editor that took typed text, and draws too little to show it.
	EditorChanged struct {
		Field string
		Lines int
	}
	// NotShown is a page that is too large to capture.
	NotShown struct{ Cause string }
	// StaysOpen is a tab of the user's that a client let go of.
	StaysOpen struct{ Name string }
	// Tab is a line of the list of tabs.
	Tab struct {
		Name, Title, URL string
		// Session is the name that in_session gave the tab's session.
		Session                string
		Current, Shared, InUse bool
	}
	// MoreErrors and AssetsFailed count what a reply leaves to the logs tool.
	MoreErrors   struct{ Count int }
	AssetsFailed struct{ Count int }
	// linesDropped counts what a log lost before it was read.
	linesDropped struct{ Count int }
	// FromEngine is a line that the engine has worded and escaped.
	FromEngine string
)

const maxURLChars = 160

func request(method, url string) string { return method + " " + core.Escape(url, maxURLChars) }

func (e Download) Line() string          { return "download: " + core.QuotePath(e.Path) }
func (e TabBarred) Line() string         { return "note: a new tab was closed: " + e.Cause }
func (e Toast) Line() string             { return "toast: " + core.Quote(e.Text, 200) + " came and went" }
func (e NavigationStopped) Line() string { return "navigation stopped: " + e.Cause }
func (e StillLoading) Line() string      { return "still loading: " + request(e.Method, e.URL) }
func (DownloadRunning) Line() string     { return "download: still running; a later reply gives its path" }
func (e Scrolled) Line() string          { return fmt.Sprintf("scroll: at %d of %d px", e.Offset, e.End) }
func (e StaysOpen) Line() string         { return "note: " + e.Name + " is the user's, so it stays open" }
func (e AssetsFailed) Line() string      { return fmt.Sprintf("assets failed: %d (see logs)", e.Count) }
func (e NotShown) Line() string          { return "note: no snapshot, since " + e.Cause }
func (e FromEngine) Line() string        { return string(e) }

var copyNumber = regexp.MustCompile(` \(\d+\)(\.[^.]*)?$`)

// GivenName is the file's name without the number that keeps it from overwriting another.
func (e Download) GivenName() string { return copyNumber.ReplaceAllString(filepath.Base(e.Path), "$1") }

func (e DownloadFailed) Line() string {
	return strings.TrimSpace("download failed: " + core.Quote(e.Name, 200) + " " + core.Escape(e.Cause, 300))
}

func (e NewTab) Line() string {
	return strings.TrimSpace("new tab: page_name=" + e.Name + " " + core.Escape(strings.TrimPrefix(e.URL, "about:blank"), 200))
}

func (e SetupFailed) Line() string {
	return "note: the browser refused to set up the tab or a frame (" + core.Escape(e.Cause, 200) + "), so replies may miss changes"
}

func (e FramesCut) Line() string {
	return fmt.Sprintf("note: only the first %d frames are shown", e.Limit)
}

func (e PageError) Line() string {
	line := "page error: " + core.Escape(e.Text, 200)
	if e.Place != "" {
		line += " (" + core.Escape(e.Place, maxURLChars) + ")"
	}
	return line
}

func (e Console) Line() string {
	return "console " + e.Level + ": " + core.Escape(cmp.Or(e.Text, "(empty)"), 500)
}

func (e Response) Line() string {
	return fmt.Sprintf("request: %d %s", e.Status, request(e.Method, e.URL))
}

func (e RequestFailed) Line() string {
	return "request failed: " + e.Outcome + " " + request(e.Method, e.URL)
}

func (e Failure) Line() string {
	label := "error: "
	if errors.As(e.Err, new(Stopped)) {
		label = ""
	} else if IsRefusal(e.Err) {
		label = "refused: "
	}
	return label + strings.Join(strings.Fields(e.Err.Error()), " ")
}

func (FileChooser) Line() string {
	return "note: that opens a file chooser; use file_upload on the same ref"
}

// These escapes mean the same in JSON, and keep it from passing for a ref or a notice.
var defuseJSON = strings.NewReplacer(
	"ref=", `ref\u003d`, "nextCursor=", `nextCursor\u003d`, "page_name=", `page_name\u003d`,
	"\u2028", `\u2028`, "\u2029", `\u2029`, "\n", `\n`, "\r", `\r`,
)

func (e Result) Line() string { return "result: " + defuseJSON.Replace(e.JSON) }

func (e FieldsFilled) Line() string {
	return fmt.Sprintf("note: the first %d of %d fields were filled", e.Done, e.Total)
}

func (e ValueKept) Line() string {
	return "note: " + e.Field + " still holds " + core.Quote(e.Value, 200)
}

func (e ValueFormatted) Line() string {
	return "note: " + e.Field + " took the text as " + core.Quote(e.Value, 200)
}

func (e EditorChanged) Line() string {
	return fmt.Sprintf("note: %s took the text and has %d lines; read gives them all", e.Field, e.Lines)
}

func (e Tab) Line() string {
	line := "tab: page_name=" + e.Name + " " + core.Quote(e.Title, 80) + " " + core.Escape(e.URL, 200)
	if e.Session != "" {
		line += " in_session=" + e.Session
	}
	switch {
	case e.Current:
		return line + " (current)"
	case e.InUse:
		return line + " (shared by the user; another client is using it)"
	case e.Shared:
		return line + " (shared by the user)"
	}
	return line
}

func (e MoreErrors) Line() string {
	return fmt.Sprintf("note: %d more errors; see the logs tool", e.Count)
}

func (e linesDropped) Line() string {
	return fmt.Sprintf("note: %d earlier lines were dropped", e.Count)
}
