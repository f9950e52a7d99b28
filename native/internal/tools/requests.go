package tools

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/redact"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

const (
	listedRequests = 40
	// A list has up to this many pictures, scripts and the like: all there are, or else those that failed.
	listedRoutine    = 8
	defaultBodyChars = 4000
	shownHeaders     = 60
	// An address that is longer than this may be cut in a request's line.
	wholeURLBytes = 150
)

// recordsOf returns the client's requests, or those of the tab that the call names. dropped counts those no longer kept.
func recordsOf(x *call, on verb.OnTab, t *clientTab) (records []*traffic.Record, dropped int) {
	records, total := x.client.recorder.Records()
	dropped = total - len(records)
	if on.PageName != "" {
		records = slices.DeleteFunc(records, func(r *traffic.Record) bool { return string(r.Tab) != string(t.ID) })
	}
	return records, dropped
}

func listRequests(x *call, a *verb.Network, t *clientTab) error {
	records, dropped := recordsOf(x, a.OnTab, t)
	search := strings.TrimSpace(a.Search + " " + a.Subject)
	left := event.RequestsLeftOut{Dropped: dropped}
	if search != "" {
		records = slices.DeleteFunc(records, func(r *traffic.Record) bool { return !holdsWords(x, r, search) })
	} else if !a.All {
		records, left.Routine = withoutRoutine(records)
	}
	if !a.All {
		left.Earlier = max(0, len(records)-listedRequests)
	}
	var lines []event.Event
	for _, r := range records[left.Earlier:] {
		lines = append(lines, requestLine(x, r, t))
	}
	if len(records)+len(left.Routine) == 0 {
		lines = append(lines, event.NoRequests{Search: search})
	}
	if len(left.Routine)+left.Earlier+left.Dropped > 0 {
		lines = append(lines, left)
	}
	if search == "" {
		name, _ := x.client.tabs.Resolve(a.PageName) // networkTab has checked it.
		for _, rule := range x.client.member.Rules(x.client.tabs.keeperOf(name, x.client.member)).List() {
			lines = append(lines, ruleNotice(rule))
		}
	}
	x.reply.body = x.lines(lines...)
	return nil
}

// holdsWords searches only what may be shown, so that a search tells nothing of a credential.
func holdsWords(x *call, r *traffic.Record, search string) bool {
	text := strings.ToLower(strings.Join([]string{r.Method, r.Outcome(), redact.Redactor(x.client.secrets.MaskTyped).Text(r.URL), r.Kind(), r.Source()}, " "))
	if r.Failed() {
		text += " failed"
	}
	return !slices.ContainsFunc(strings.Fields(strings.ToLower(search)), func(word string) bool { return !strings.Contains(text, word) })
}

// withoutRoutine counts by kind what it leaves out.
func withoutRoutine(records []*traffic.Record) (kept []*traffic.Record, hidden map[string]int) {
	routine := slices.DeleteFunc(slices.Clone(records), func(r *traffic.Record) bool { return !r.Routine() })
	if len(routine) <= listedRoutine {
		return records, nil
	}
	notable := slices.DeleteFunc(routine, func(r *traffic.Record) bool { return !r.Failed() && r.Source() != string(traffic.Mocked) })
	notable = notable[max(0, len(notable)-listedRoutine):]
	hidden = map[string]int{}
	for _, r := range records {
		switch {
		case !r.Routine() || slices.Contains(notable, r):
			kept = append(kept, r)
		case r.Failed():
			hidden["failed "+r.Kind()]++
		default:
			hidden[r.Kind()]++
		}
	}
	return kept, hidden
}

// requestLine words a request as seen from a tab, which may be nil.
func requestLine(x *call, r *traffic.Record, from *clientTab) event.Request {
	redactor := redact.Redactor(x.client.secrets.MaskTyped)
	line := event.Request{
		Number: r.Number, Next: r.Next, Method: r.Method, Outcome: redactor.Text(r.Outcome()), URL: redactor.Text(r.URL),
		Kind: r.Kind(), Source: r.Source(), Size: r.Size, Duration: r.Duration(),
	}
	if from != nil {
		line.URL = traffic.ShortURL(line.URL, from.Info().URL)
	}
	if from == nil || string(from.ID) != string(r.Tab) {
		line.Tab = cmp.Or(x.client.tabs.NameOf(string(r.Tab)), "a closed tab")
	}
	return line
}

func showRequest(x *call, a *verb.Network, t *clientTab) error {
	r, err := findRequest(x, a.Subject)
	if err != nil {
		return err
	}
	bodyChars := cmp.Or(a.MaxChars, defaultBodyChars)
	x.reply.maxChars = min(defaultMaxChars+2*max(0, bodyChars-defaultBodyChars), verb.LargestMaxChars-1)
	bodies := &traffic.Bodies{Redactor: x.client.secrets.MaskTyped}
	head := requestLine(x, r, t)
	lines := []event.Event{head}
	if len(head.URL) > wholeURLBytes {
		lines = append(lines, event.RequestURL{URL: head.URL})
	}
	lines = append(lines, messageLines(r.Sent(bodies.Redactor), bodies.OfRequest(x.ctx, r), event.Body{MaxChars: bodyChars})...)
	lines = append(lines, messageLines(r.Received(bodies.Redactor), bodies.OfResponse(x.ctx, r), event.Body{Received: true, MaxChars: bodyChars})...)
	x.reply.body = strings.Join(event.Lines(lines), "\n")
	return nil
}

func findRequest(x *call, given string) (*traffic.Record, error) {
	if given == "" {
		return nil, errors.New("show needs a request's number without its #, which would begin a comment, as in `network show 7`")
	}
	number, err := strconv.Atoi(strings.TrimPrefix(given, "#"))
	if err != nil {
		return nil, fmt.Errorf("%s is not a request's number; `network list` gives those", core.Quote(given, 60))
	}
	records, total := x.client.recorder.Records()
	if at := slices.IndexFunc(records, func(r *traffic.Record) bool { return r.Number == number }); at >= 0 {
		return records[at], nil
	}
	if number >= 1 && number <= total {
		return nil, fmt.Errorf("request #%d is no longer kept; `network list` gives those that are", number)
	}
	return nil, fmt.Errorf("there is no request #%d, of %d so far; `network list` gives their numbers", number, total)
}

// messageLines words a request or a response. line has the direction and the limit for its body.
func messageLines(headers []traffic.Header, body traffic.Body, line event.Body) (lines []event.Event) {
	headers = slices.DeleteFunc(headers, func(h traffic.Header) bool { return isBoilerplate(h.Name) })
	for _, h := range headers[:min(len(headers), shownHeaders)] {
		lines = append(lines, event.Header{Received: line.Received, Name: strings.ToLower(h.Name), Value: h.Value})
	}
	if len(headers) > shownHeaders {
		lines = append(lines, event.HeadersCut{Count: len(headers) - shownHeaders})
	}
	if body.Text == "" && !body.Binary && body.Missing == "" {
		return lines
	}
	line.Binary, line.MediaType, line.Text, line.Missing, line.Size = body.Binary, body.MediaType, body.Text, body.Missing, body.Size
	var compact bytes.Buffer
	if json.Compact(&compact, []byte(body.Text)) == nil {
		line.JSON, line.Text = true, compact.String()
	}
	return append(lines, line)
}

// isBoilerplate says whether a header repeats the request's line, or is the same on every request of the browser's.
func isBoilerplate(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ":") || strings.HasPrefix(name, "sec-ch-ua") || strings.HasPrefix(name, "sec-fetch-") ||
		slices.Contains([]string{"connection", "keep-alive", "accept-encoding", "upgrade-insecure-requests", "priority"}, name)
}
