package event

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
)

// What the network tool tells.
type (
	// Request is a line of the list of requests. Tab is empty for the current tab.
	Request struct {
		Number, Next         int
		Method, Outcome, URL string
		Kind, Source, Tab    string
		Size                 int
		Duration             time.Duration
	}
	// RequestsLeftOut says what a list lacks: routine requests by their kind,
	// earlier ones that did not fit, and those that are no longer kept.
	RequestsLeftOut struct {
		Routine          map[string]int
		Earlier, Dropped int
	}
	// NoRequests is an empty list.
	NoRequests struct{ Search string }
	// RequestURL is a request's whole address.
	RequestURL struct{ URL string }
	// Header is one of a request, or of its response.
	Header struct {
		Received    bool
		Name, Value string
	}
	// HeadersCut counts the headers that are not shown.
	HeadersCut struct{ Count int }
	// Body is that of a request, or of its response. Missing says why there is no Text.
	Body struct {
		Received, Binary, JSON   bool
		MediaType, Text, Missing string
		Size, MaxChars           int
	}
	// Rule is a mock or, with no status, a block.
	Rule struct {
		Glob   string
		Status int
	}
	// GlobMissesQuery is a glob that would match a recorded request but for its query.
	GlobMissesQuery struct{ Number int }
	// RulesCleared counts the mocks and blocks that were ended, and those that are left.
	RulesCleared struct{ Count, Left int }
	// PageMocked says that a mock answered a tab's navigation.
	PageMocked Rule
	// RuleMissed is a mock or a block that a new tab's first request went past.
	RuleMissed struct{ Glob string }
	// Archived is a HAR that was written.
	Archived struct {
		Path                       string
		Requests, Missing, Dropped int
	}
)

func (e Request) Line() string {
	parts := []string{fmt.Sprint("#", e.Number), core.Escape(e.Method, 20), core.Escape(e.Outcome, 200), core.Escape(e.URL, maxURLChars), e.Kind}
	if e.Size > 0 {
		parts = append(parts, bytesInWords(e.Size))
	}
	if e.Duration >= time.Millisecond {
		parts = append(parts, fmt.Sprint(e.Duration.Milliseconds(), "ms"))
	}
	if e.Source != "" {
		parts = append(parts, "("+e.Source+")")
	}
	if e.Next != 0 {
		parts = append(parts, fmt.Sprint("redirects to #", e.Next))
	}
	if e.Tab != "" {
		parts = append(parts, "in "+e.Tab)
	}
	return strings.Join(parts, " ")
}

func bytesInWords(size int) string {
	switch {
	case size < 1000:
		return fmt.Sprint(size, "B")
	case size < 1e6:
		return fmt.Sprint((size+500)/1000, "kB")
	}
	return fmt.Sprintf("%.1fMB", float64(size)/1e6)
}

func (e RequestsLeftOut) Line() string {
	var hidden, parts []string
	for kind, count := range e.Routine {
		hidden = append(hidden, fmt.Sprint(kind, " ×", count))
	}
	slices.Sort(hidden)
	if e.Earlier > 0 {
		hidden = append(hidden, fmt.Sprint(e.Earlier, " earlier"))
	}
	if hidden != nil {
		parts = append(parts, strings.Join(hidden, ", ")+" (use --search or --all)")
	}
	if e.Dropped > 0 {
		parts = append(parts, fmt.Sprint(e.Dropped, " that are no longer kept"))
	}
	return "left out: " + strings.Join(parts, "; ")
}

func (e NoRequests) Line() string {
	if e.Search != "" {
		return "note: no recorded request holds " + core.Quote(e.Search, 80)
	}
	return "note: no request has been recorded"
}

func (e RequestURL) Line() string { return "url: " + core.Escape(e.URL, 2000) }

func direction(received bool) string {
	if received {
		return "received"
	}
	return "sent"
}

func (e Header) Line() string {
	return direction(e.Received) + ": " + core.Escape(e.Name, 100) + ": " + core.Escape(e.Value, 500)
}

func (e HeadersCut) Line() string {
	return fmt.Sprintf("note: %d more headers are left out; `network har` has them", e.Count)
}

func (e Body) Line() string {
	label := direction(e.Received) + " body: "
	switch {
	case e.Missing != "":
		return label + "not available: " + e.Missing
	case e.Binary:
		return label + bytesInWords(e.Size) + " of " + core.Escape(cmp.Or(e.MediaType, "binary data"), 100) + ", not shown"
	}
	text, more := []rune(e.Text), ""
	if len(text) > e.MaxChars {
		more = fmt.Sprintf("…\nnote: that body has %d more characters; raise --max-chars for them", len(text)-e.MaxChars)
		text = text[:e.MaxChars]
	}
	if e.JSON {
		return label + defuseJSON.Replace(string(text)) + more
	}
	return label + core.Escape(string(text), e.MaxChars) + more
}

func (e Rule) Line() string {
	if e.Status == 0 {
		return "blocking: " + core.Quote(e.Glob, 200)
	}
	return fmt.Sprintf("mocking: %s with %d", core.Quote(e.Glob, 200), e.Status)
}

func (e GlobMissesQuery) Line() string {
	return fmt.Sprintf("note: the glob does not match #%d, which has a query; end it with ** for that", e.Number)
}

func (e RulesCleared) Line() string {
	if e.Count == 0 {
		return "note: there was no mock or block"
	}
	return fmt.Sprintf("mocks and blocks: %d ended, %d left", e.Count, e.Left)
}

func (e PageMocked) Line() string {
	return fmt.Sprintf("note: the mock of %s answered the page's load, with %d", core.Quote(e.Glob, 200), e.Status)
}

func (e RuleMissed) Line() string {
	return "note: the new tab loaded before the rule of " + core.Quote(e.Glob, 200) + " could hold there; reload it for that"
}

func (e Archived) Line() string {
	line := fmt.Sprintf("saved: %s (requests: %d", core.QuotePath(e.Path), e.Requests)
	if e.Missing > 0 {
		line += fmt.Sprint("; bodies not available: ", e.Missing)
	}
	if e.Dropped > 0 {
		line += fmt.Sprint("; earlier ones no longer kept: ", e.Dropped)
	}
	return line + ")"
}
