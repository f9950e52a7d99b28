// Package cdpconn is one browser-level CDP connection, over any transport. It
// matches replies to commands and routes events by session, in order, without
// decoding payloads. It knows nothing of pages or tools.
package cdpconn

import (
	"bytes"
	"errors"
	"iter"
	"strconv"

	"github.com/chromedp/cdproto/cdp/jsonv2"
)

// MaxMessageBytes is the size of the largest message on any connection.
const MaxMessageBytes = 256 << 20

// Message is a command, a reply or an event. Its payloads are raw JSON.
type Message struct {
	ID                    int64
	HasID                 bool
	Method, SessionID     string
	Params, Result, Error []byte
	// Client is not sent. It tells a transport whose command this is.
	Client int
}

// Raw is JSON that Encode and Decode leave as it is.
type Raw = jsonv2.Value

// Error codes of the protocol.
const (
	CodeParse    = -32700
	CodeInvalid  = -32600
	CodeNotFound = -32601
	CodeServer   = -32000
	CodeSession  = -32001
)

// Error is a command's failure.
type Error struct {
	Code    int    `json:"code"`
	Message string `json:"message"`
}

func (e *Error) Error() string { return e.Message }

// Failure is the reply that fails a command.
func (m Message) Failure(code int, text string) Message {
	return Message{ID: m.ID, HasID: m.HasID, SessionID: m.SessionID, Error: Encode(Error{code, text})}
}

// Success is the reply that answers a command.
func (m Message) Success(result any) Message {
	return Message{ID: m.ID, HasID: m.HasID, SessionID: m.SessionID, Result: Encode(result)}
}

// Err returns a reply's failure, or nil.
func (m Message) Err() error {
	if m.Error == nil {
		return nil
	}
	e := &Error{Code: CodeServer, Message: "the browser sent a malformed error"}
	_ = Decode(m.Error, e) // the default stands
	return e
}

// Pages send invalid UTF-8 and lone surrogates.
var lenient = jsonv2.AllowInvalidUTF8(true)

// Encode marshals a value of the program's own making. Nil is an empty object.
func Encode(v any) []byte {
	if v == nil {
		return []byte("{}")
	}
	data, err := jsonv2.Marshal(v, lenient)
	if err != nil {
		return []byte("null")
	}
	return data
}

// Decode unmarshals a payload. An absent one leaves v as it is.
func Decode(data []byte, v any) error {
	if len(data) == 0 {
		return nil
	}
	return jsonv2.Unmarshal(data, v, lenient)
}

// Parse splits a message into its members. It checks their types, not their content.
func Parse(data []byte) (Message, error) {
	var m Message
	if data = bytes.TrimSpace(data); len(data) < 2 || data[0] != '{' {
		return m, errors.New("message must be an object")
	}
	var err error
	for key, value := range Members(data) {
		switch string(key) {
		case `"id"`:
			var bad error
			if m.ID, bad = strconv.ParseInt(string(value), 10, 64); bad != nil {
				return m, errors.New("message must have integer 'id' property")
			}
			m.HasID = true
		case `"method"`:
			err = errors.Join(err, text(value, &m.Method))
		case `"sessionId"`:
			err = errors.Join(err, text(value, &m.SessionID))
		case `"params"`:
			m.Params = value
		case `"result"`:
			m.Result = value
		case `"error"`:
			m.Error = value
		}
	}
	return m, err
}

func text(value []byte, s *string) error {
	if len(value) >= 2 && value[0] == '"' && bytes.IndexByte(value, '\\') < 0 {
		*s = string(value[1 : len(value)-1])
		return nil
	}
	if Decode(value, s) != nil {
		return errors.New("'method' and 'sessionId' must be strings")
	}
	return nil
}

// Field returns a string member of a JSON object, or "".
func Field(object []byte, name string) string {
	var s string
	_ = text(Member(object, name), &s) // anything else counts as absent
	return s
}

// Member returns a raw member of a JSON object, or nil.
func Member(object []byte, name string) []byte {
	for key, value := range Members(object) {
		if len(key) == len(name)+2 && string(key[1:len(key)-1]) == name {
			return value
		}
	}
	return nil
}

// Bytes writes the message as JSON.
func (m Message) Bytes() []byte {
	b := make([]byte, 0, 128+len(m.Params)+len(m.Result)+len(m.Error))
	member := func(name string, value []byte) {
		if value != nil {
			b = append(append(append(append(b, `,"`...), name...), `":`...), value...)
		}
	}
	if m.HasID {
		b = strconv.AppendInt(append(b, `,"id":`...), m.ID, 10)
	}
	if m.Method != "" {
		member("method", Quote(m.Method))
	}
	member("params", m.Params)
	member("result", m.Result)
	member("error", m.Error)
	if m.SessionID != "" {
		member("sessionId", Quote(m.SessionID))
	}
	if len(b) == 0 {
		return []byte("{}")
	}
	b[0] = '{'
	return append(b, '}')
}

// Quote writes a string as JSON.
func Quote(s string) []byte {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' || s[i] == '"' || s[i] == '\\' {
			return Encode(s)
		}
	}
	return []byte(`"` + s + `"`)
}

// Size is about how many bytes the message holds.
func (m Message) Size() int { return 100 + len(m.Params) + len(m.Result) + len(m.Error) }

// Members yields the raw keys and values of a JSON object, or the values of an
// array with nil keys. On malformed input it stops early.
func Members(data []byte) iter.Seq2[[]byte, []byte] {
	return func(yield func(key, value []byte) bool) {
		if len(data) == 0 || data[0] != '{' && data[0] != '[' {
			return
		}
		for rest := data[1:]; ; {
			var key, value []byte
			if data[0] == '{' {
				key, rest = cutValue(rest)
			}
			if value, rest = cutValue(rest); len(value) == 0 || !yield(key, value) {
				return
			}
		}
	}
}

// cutValue skips separators and returns the next value.
func cutValue(data []byte) (value, rest []byte) {
	data = bytes.TrimLeft(data, " \t\r\n,:")
	depth := 0
	for i := 0; i < len(data); i++ {
		switch data[i] {
		case '"':
			if i = stringEnd(data, i); i < 0 {
				return nil, nil
			}
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth < 0 {
				return data[:i], nil
			}
		case ',', ' ', '\t', '\r', '\n':
			if depth == 0 {
				return data[:i], data[i:]
			}
			continue
		default:
			continue
		}
		if depth == 0 {
			return data[:i+1], data[i+1:]
		}
	}
	return nil, nil
}

func stringEnd(data []byte, start int) int {
	for i := start; ; {
		next := bytes.IndexByte(data[i+1:], '"')
		if next < 0 {
			return -1
		}
		i += 1 + next
		slashes := 0
		for data[i-1-slashes] == '\\' {
			slashes++
		}
		if slashes%2 == 0 {
			return i
		}
	}
}
