package cdplog

import (
	"bytes"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

const (
	redacted = `"` + redact.Redacted + `"`
	// jq stops at 256 levels.
	maxDepth = 100
	// A line remembers this many strings that need no masking, each at most this long.
	maxClean, maxCleanBytes = 1024, 64
)

// Members of the protocol that hold credentials under a name that does not say so.
var secretKeys = strings.Fields(`headerstext requestheaderstext cookieline binaryresponseheaders postdata postdataentries`)

// Members of the protocol whose names are those of credentials, and which hold none.
var plainKeys = strings.Fields(`sessionid storagekey`)

// Members that hold what a page sent, received or copied, in any form. The log has their size alone.
var payloadKeys = map[string][]string{
	"Network.webSocketFrameSent":         {"payloaddata"},
	"Network.webSocketFrameReceived":     {"payloaddata"},
	"Network.eventSourceMessageReceived": {"data"},
	"Network.dataReceived":               {"data"},
	"Network.streamResourceContent":      {"buffereddata"},
	"Network.getResponseBody":            {"body"},
	"Fetch.getResponseBody":              {"body"},
	"Fetch.fulfillRequest":               {"body"},
	"IO.read":                            {"data"},
	"Runtime.bindingCalled":              {"payload"},
}

// Members of a command's parameters that hold typed text or a cookie.
var secretParams = map[string][]string{
	"Input.insertText":            {"text"},
	"Input.imeSetComposition":     {"text"},
	"Input.dispatchKeyEvent":      {"text", "unmodifiedtext", "key", "code", "keyidentifier", "windowsvirtualkeycode", "nativevirtualkeycode"},
	"Page.handleJavaScriptDialog": {"prompttext"},
	"Page.javascriptDialogClosed": {"userinput"},
	"Page.setCookie":              {"cookievalue"},
	"Network.setCookie":           {"value"},
	// Playwright's fill, and tabdelta's, pass the text to a function in the page.
	"Runtime.callFunctionOn": {"arguments"},
	// Such a script is how a login gets into sessionStorage.
	"Page.addScriptToEvaluateOnNewDocument": {"source"},
}

// scrubber writes entries as lines, with strings cut and secrets blanked.
type scrubber struct {
	Options
	out []byte
	// secret and payload are the members of this line's method that are blanked, and that are only measured.
	secret, payload []string
	// inHeaders says that the object being written has a page's names, and not the protocol's.
	inHeaders bool
	// clean holds short strings of this line that need no masking. Keys and many values recur.
	clean map[string]bool
}

// line is good until the next call.
func (s *scrubber) line(e Entry) []byte {
	s.out = append(s.out[:0], `{"timestamp":"`+stamp(e.time)+`","direction":"`+e.Direction+`","message":`...)
	if s.secret = secretParams[e.Method]; strings.HasPrefix(e.Method, "Tabdelta.") {
		s.secret = []string{"text", "replace", "value", "steps", "fields", "key", "code", "request", "captures", "presses"}
	}
	s.payload = payloadKeys[e.Method]
	s.clean = map[string]bool{} // There may be new secrets.
	m := e.Message
	if e.size > 0 {
		m.Result = []byte(`{"bytes":` + strconv.Itoa(e.size) + `}`)
	}
	if e.Frame != nil { // what it holds is unknown, and so are its secrets
		s.out = append(s.out, `{"malformed":true,"bytes":`+strconv.Itoa(len(e.Frame))+`}`...)
	} else {
		s.message(m)
	}
	if e.Client != 0 {
		s.out = append(s.out, `,"clientId":`+strconv.Itoa(e.Client)+`,"source":"client"}`+"\n"...)
	} else {
		s.out = append(s.out, `,"source":"tabdelta"}`+"\n"...)
	}
	return s.out
}

func (s *scrubber) message(m cdpconn.Message) {
	s.out = append(s.out, '{')
	member := func(name string, value []byte) {
		if len(value) > 0 && string(value) != `""` {
			s.comma()
			s.out = append(append(append(s.out, '"'), name...), `":`...)
			s.value(value, 0)
		}
	}
	if m.HasID {
		member("id", strconv.AppendInt(nil, m.ID, 10))
	}
	member("method", cdpconn.Quote(m.Method))
	member("params", m.Params)
	member("result", m.Result)
	member("error", m.Error)
	member("sessionId", cdpconn.Quote(m.SessionID))
	s.out = append(s.out, '}')
}

func (s *scrubber) comma() {
	if last := s.out[len(s.out)-1]; last != '{' && last != '[' {
		s.out = append(s.out, ',')
	}
}

func (s *scrubber) value(raw []byte, depth int) {
	switch {
	case raw[0] == '"':
		s.text(raw)
	case raw[0] != '{' && raw[0] != '[':
		s.out = append(s.out, raw...)
	case depth > maxDepth:
		s.out = append(s.out, `"[too deep]"`...)
	default:
		s.out = append(s.out, raw[0])
		for key, value := range cdpconn.Members(raw) {
			if s.comma(); key != nil {
				s.text(key)
				s.out = append(s.out, ':')
			}
			if standIn := s.standIn(raw, key, value, depth); standIn != "" {
				s.out = append(s.out, standIn...)
			} else {
				outer := s.inHeaders
				s.inHeaders = bytes.HasSuffix(key, []byte(`eaders"`))
				s.value(value, depth+1)
				s.inHeaders = outer
			}
		}
		s.out = append(s.out, raw[len(raw)-1])
	}
}

// standIn returns what the log has in place of a member's value, or nothing if that is no secret.
func (s *scrubber) standIn(object, key, value []byte, depth int) string {
	if s.Plain || key == nil {
		return ""
	}
	name := strings.Trim(string(key), `"`)
	switch lower := strings.ToLower(name); {
	case slices.Contains(s.payload, lower):
		return `"[` + strconv.Itoa(len(bytes.Trim(value, `"`))) + ` bytes]"`
	case slices.Contains(secretKeys, lower), depth == 0 && slices.Contains(s.secret, lower):
		return redacted
	case slices.Contains(plainKeys, lower) && !s.inHeaders:
		return ""
	case lower == "value" && len(object) < 1<<20: // It may be a header or a property, given as a name and a value.
		name = cdpconn.Field(object, "name")
	}
	if redact.IsSecretMember(name, value) {
		return redacted
	}
	return ""
}

// text writes a raw JSON string, cut between characters.
func (s *scrubber) text(raw []byte) {
	body := raw[1:max(1, len(raw)-1)]
	if !s.Plain && s.Token != "" && bytes.Contains(body[:min(len(body), 12*s.MaxString+len(s.Token))], []byte(s.Token)) {
		body = bytes.ReplaceAll(body, []byte(s.Token), []byte("[token]"))
	}
	end := len(body)
	if end > s.MaxString || bytes.Contains(body, []byte(`\ud`)) {
		end = 0
		for chars := 0; end < len(body) && chars < s.MaxString; chars++ {
			end += charSize(body[end:])
		}
	}
	kept := body[:min(end, len(body))]
	if !utf8.Valid(kept) || bytes.Contains(kept, []byte(`\ud`)) { // jq refuses a lone surrogate
		var decoded string
		_ = cdpconn.Decode(slices.Concat([]byte{'"'}, kept, []byte{'"'}), &decoded) // at worst it is left empty
		kept = cdpconn.Encode(decoded)
		kept = kept[1 : len(kept)-1]
	}
	s.out = append(append(s.out, '"'), s.masked(kept, end < len(body))...)
	if end < len(body) {
		s.out = append(s.out, "…[+"+strconv.Itoa(len(body)-end)+" bytes]"...)
	}
	s.out = append(s.out, '"')
}

// masked masks the body of a JSON string. It decodes one that has escapes, so that none is left in halves.
func (s *scrubber) masked(body []byte, cut bool) []byte {
	if !cut && s.clean[string(body)] {
		return body
	}
	var mark string
	if cut {
		mark = "…"
	}
	text := string(body)
	if strings.Contains(text, `\`) {
		text = ""
		_ = cdpconn.Decode(slices.Concat([]byte{'"'}, body, []byte{'"'}), &text) // at worst it is left empty
	}
	shown := text + mark
	if s.Mask != nil {
		shown = s.Mask(shown)
	}
	if s.Redact != nil && !s.Plain {
		if cut { // A quote closes the JSON string that the cut may have left open.
			shown = strings.TrimSuffix(s.Redact(shown+`"`), `"`)
		} else {
			shown = s.Redact(shown)
		}
	}
	if shown == text+mark && text != "" {
		if !cut && len(body) <= maxCleanBytes && len(s.clean) < maxClean {
			s.clean[string(body)] = true
		}
		return body
	}
	encoded := cdpconn.Encode(strings.TrimSuffix(shown, mark))
	return encoded[1 : len(encoded)-1]
}

func charSize(body []byte) int {
	switch {
	case body[0] != '\\':
		_, size := utf8.DecodeRune(body)
		return size
	case len(body) < 2 || body[1] != 'u':
		return 2
	}
	return 6
}
