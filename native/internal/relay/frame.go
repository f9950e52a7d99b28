package relay

import (
	"encoding/json"
	"errors"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// parseCommand checks a client's frame as the browser would. Nothing may go on
// that the browser would answer without an id, since that answer could not be
// routed back.
func parseCommand(frame []byte) (m cdpconn.Message, code int, err error) {
	if !json.Valid(frame) {
		return m, cdpconn.CodeParse, errors.New("message must be valid JSON")
	}
	m, err = cdpconn.Parse(frame)
	switch {
	case err != nil:
	case !m.HasID:
		err = errors.New("message must have integer 'id' property")
	case m.Method == "":
		err = errors.New("message must have string 'method' property")
	case string(m.Params) == "null":
		m.Params = nil
	case m.Params != nil && m.Params[0] != '{':
		err = errors.New("message may have object 'params' property")
	case nestsTooDeep(m.Params):
		err = errors.New("message is nested too deep")
	}
	return m, cdpconn.CodeInvalid, err
}

// The browser's parser stops at 300 levels, the message's own among them.
const maxNesting = 290

func nestsTooDeep(params []byte) bool {
	if len(params) < 2*maxNesting {
		return false
	}
	depth, quoted := 0, false
	for i := 0; i < len(params) && depth <= maxNesting; i++ {
		switch c := params[i]; {
		case c == '\\':
			i++
		case c == '"':
			quoted = !quoted
		case quoted:
		case c == '{' || c == '[':
			depth++
		case c == '}' || c == ']':
			depth--
		}
	}
	return depth > maxNesting
}
