package traffic

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/redact"
)

// maxHeaderBytes bounds the recorded headers of one request or response.
const maxHeaderBytes = 32 << 10

// Header is one line of a request's or a response's head.
type Header struct{ Name, Value string }

func named(name string) func(Header) bool {
	return func(h Header) bool { return strings.EqualFold(h.Name, name) }
}

// headerBlock is headers as one JSON object, which is small and quick to keep.
type headerBlock string

// keepHeaders copies the headers of an event. It leaves out the values of
// cookies, which would be most of a record's bytes.
func keepHeaders(object []byte) headerBlock {
	var block strings.Builder
	block.Grow(min(len(object), maxHeaderBytes))
	separator := byte('{')
	for key, value := range cdpconn.Members(object) {
		var text string
		if len(key) == len(`"cookie"`) && strings.EqualFold(string(key), `"cookie"`) && cdpconn.Decode(value, &text) == nil {
			value = cdpconn.Quote(redact.Cookies(text))
		}
		if block.Len()+len(key)+len(value) > maxHeaderBytes {
			value = []byte(`"[too long to keep]"`)
		}
		if block.Len()+len(key) > 2*maxHeaderBytes {
			break
		}
		block.WriteByte(separator)
		block.Write(key)
		block.WriteByte(':')
		block.Write(value)
		separator = ','
	}
	if block.Len() == 0 {
		return ""
	}
	return headerBlock(block.String() + "}")
}

// list returns a header for each line, since the browser joins those of one name.
func (b headerBlock) list() (headers []Header) {
	for key, value := range cdpconn.Members([]byte(b)) {
		var name, lines string
		if cdpconn.Decode(key, &name) == nil && cdpconn.Decode(value, &lines) == nil {
			for line := range strings.SplitSeq(lines, "\n") {
				headers = append(headers, Header{name, line})
			}
		}
	}
	return headers
}

func (b headerBlock) get(name string) string {
	headers := b.list()
	if i := slices.IndexFunc(headers, named(name)); i >= 0 {
		return headers[i].Value
	}
	return ""
}

// Sent returns a request's headers.
func (r *Record) Sent(mask redact.Redactor) []Header { return r.sent.redacted(mask) }

// Received returns the headers of its response.
func (r *Record) Received(mask redact.Redactor) []Header { return r.received.redacted(mask) }

func (b headerBlock) redacted(mask redact.Redactor) []Header {
	headers := b.list()
	for i, h := range headers {
		headers[i] = Header{mask(h.Name), mask.Header(h.Name, h.Value)}
	}
	return headers
}
