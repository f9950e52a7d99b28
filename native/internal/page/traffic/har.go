package traffic

import (
	"cmp"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/har"

	"github.com/tabdelta/tabdelta/native/internal/redact"
)

// maxArchivedBytes bounds the bodies in one HAR.
const maxArchivedBytes = 20 << 20

// cdproto writes a body as base64 whatever its encoding says, so these types put a string in its place.
type (
	harLog struct {
		har.Log
		Entries []*harEntry `json:"entries"`
	}
	harEntry struct {
		har.Entry
		Response harResponse `json:"response"`
	}
	harResponse struct {
		har.Response
		Content harContent `json:"content"`
	}
	harContent struct {
		har.Content
		Text string `json:"text,omitempty"`
	}
)

// Archive writes records as HAR 1.2, and counts the bodies that it lacks.
func Archive(ctx context.Context, records []*Record, mask redact.Redactor, creator har.Creator) (file []byte, missing int, err error) {
	log := harLog{Log: har.Log{Version: "1.2", Creator: &creator, Comment: "Credentials are redacted."}, Entries: []*harEntry{}}
	bodies, room := &Bodies{Redactor: mask, WithData: true}, maxArchivedBytes
	take := func(get func(context.Context, *Record) Body, r *Record, expected int) Body {
		body := Body{Size: expected, Missing: fmt.Sprintf("the file's bodies are at their limit of %d MB", maxArchivedBytes>>20)}
		if expected <= room {
			body = get(ctx, r)
		}
		room -= len(body.Text) + len(body.Data)
		if body.Missing != "" && r.Next == 0 {
			missing++
		}
		return body
	}
	// Routine requests get the room that the others leave.
	for _, routine := range []bool{false, true} {
		for _, r := range records {
			if r.Routine() == routine {
				log.Entries = append(log.Entries, entryOf(r, mask, take(bodies.OfRequest, r, 0), take(bodies.OfResponse, r, r.Size)))
			}
		}
	}
	if ctx.Err() != nil {
		return nil, 0, context.Cause(ctx)
	}
	slices.SortStableFunc(log.Entries, func(a, b *harEntry) int { return strings.Compare(a.StartedDateTime, b.StartedDateTime) })
	file, err = json.MarshalIndent(map[string]harLog{"log": log}, "", " ")
	return file, missing, err
}

// IsArchive says whether a file is a HAR.
func IsArchive(file []byte) bool {
	var content struct {
		Log struct{ Entries []struct{} }
	}
	return json.Unmarshal([]byte(strings.TrimPrefix(string(file), "\uFEFF")), &content) == nil && content.Log.Entries != nil
}

func entryOf(r *Record, mask redact.Redactor, sent, received Body) *harEntry {
	address, version := mask.Text(r.URL), cmp.Or(strings.ToUpper(strings.NewReplacer("h2", "http/2", "h3", "http/3").Replace(r.protocol)), "HTTP/1.1")
	request := &har.Request{
		Method: r.Method, URL: address, HTTPVersion: version, Cookies: []*har.Cookie{}, Headers: pairsOf(r.Sent(mask)),
		QueryString: queryOf(address), HeadersSize: -1, BodySize: int64(sent.Size),
	}
	if r.hasSentBody {
		request.PostData = &har.PostData{MimeType: sent.MediaType, Params: []*har.Param{}, Text: sent.Text, Comment: missingComment(sent)}
		if sent.Binary {
			request.PostData.Comment = "The body is no text."
		} else if sent.Missing != "" {
			request.BodySize = -1
		}
	}
	response := harResponse{
		Response: har.Response{
			Status: int64(r.Status), StatusText: mask(r.statusText), HTTPVersion: version, Cookies: []*har.Cookie{}, Headers: pairsOf(r.Received(mask)),
			RedirectURL: mask.Text(r.received.get("Location")), HeadersSize: -1, BodySize: -1,
		},
		Content: harContent{har.Content{Size: int64(received.Size), MimeType: cmp.Or(received.MediaType, r.mediaType, "x-unknown"), Comment: missingComment(received)}, received.Text},
	}
	if received.Binary {
		response.Content.Encoding, response.Content.Text = "base64", base64.StdEncoding.EncodeToString(received.Data)
	}
	timings, total := timingsOf(r)
	return &harEntry{har.Entry{
		StartedDateTime: r.started.UTC().Format("2006-01-02T15:04:05.000000Z"), Time: total, Request: request, Cache: &har.Cache{}, Timings: timings,
		ServerIPAddress: strings.Trim(r.address, "[]"), Comment: strings.TrimSpace(fmt.Sprintf("#%d %s %s %s", r.Number, r.Kind(), mask.Text(r.Outcome()), r.Source())),
	}, response}
}

func missingComment(b Body) string {
	if b.Missing == "" {
		return ""
	}
	return "The body is missing: " + b.Missing + "."
}

func pairsOf(headers []Header) []*har.NameValuePair {
	pairs := []*har.NameValuePair{}
	for _, h := range headers {
		pairs = append(pairs, &har.NameValuePair{Name: h.Name, Value: h.Value})
	}
	return pairs
}

// queryOf keeps the order of the parameters, which net/url does not.
func queryOf(address string) []*har.NameValuePair {
	_, query, _ := strings.Cut(address, "?")
	var params []Header
	for param := range strings.FieldsFuncSeq(query, func(r rune) bool { return r == '&' }) {
		name, value, _ := strings.Cut(param, "=")
		params = append(params, Header{redact.Unescape(name), redact.Unescape(value)})
	}
	return pairsOf(params)
}

// timingsOf parts a request's time into phases that add up to the total, as HAR demands.
func timingsOf(r *Record) (timings *har.Timings, total float64) {
	p := r.timing
	// until gives the time from the end of the phase before to a moment of the browser's.
	until := func(moment float64) float64 {
		span := round(max(0, (p.RequestTime-r.began)*1000+moment-total))
		total = round(total + span)
		return span
	}
	whole := round(r.Duration().Seconds() * 1000)
	timings = &har.Timings{Blocked: new(-1.0), DNS: new(-1.0), Connect: new(-1.0), Ssl: new(-1.0)}
	if p.RequestTime == 0 {
		timings.Wait = whole
		return timings, whole
	}
	firstWork := p.SendStart
	for _, start := range []float64{p.ConnectStart, p.DNSStart} {
		if start >= 0 {
			firstWork = start
		}
	}
	*timings.Blocked = until(firstWork)
	if p.DNSStart >= 0 {
		*timings.DNS = until(p.DNSEnd)
	}
	if p.ConnectStart >= 0 {
		*timings.Connect = until(p.ConnectEnd)
	}
	if p.SSLStart >= 0 {
		*timings.Ssl = min(*timings.Connect, round(p.SSLEnd-p.SSLStart))
	}
	timings.Send = until(p.SendEnd)
	timings.Wait = until(p.ReceiveHeadersEnd)
	timings.Receive = round(max(0, whole-total))
	return timings, round(total + timings.Receive)
}

func round(milliseconds float64) float64 { return math.Round(milliseconds*1000) / 1000 }
