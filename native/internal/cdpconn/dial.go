package cdpconn

import (
	"context"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

// A peer that takes longer than this to accept a message is dropped.
const writeLimit = 30 * time.Second

// Socket is a transport over a WebSocket.
type Socket struct{ *websocket.Conn }

// NewSocket lifts the connection's read limit to MaxMessageBytes.
func NewSocket(ws *websocket.Conn) Socket {
	ws.SetReadLimit(MaxMessageBytes)
	return Socket{ws}
}

// Read returns the next message.
func (s Socket) Read() (Message, error) {
	_, data, err := s.Conn.Read(context.Background())
	if err != nil {
		return Message{}, err
	}
	return Parse(data)
}

// Write sends a message.
func (s Socket) Write(m Message) error {
	ctx, cancel := context.WithTimeout(context.Background(), writeLimit)
	defer cancel()
	return s.Conn.Write(ctx, websocket.MessageText, m.Bytes())
}

// Close drops the connection.
func (s Socket) Close() error { return s.CloseNow() }

// ErrForbidden is the cause of an UnreachableError whose server turned the connection down.
var ErrForbidden = errors.New("it answered 403 Forbidden")

// UnreachableError says that nothing at an address answered as a browser does.
// The rest of the address may hold a key, so it names only the host.
type UnreachableError struct {
	Host  string
	Cause error
}

func (e UnreachableError) Error() string {
	return fmt.Sprintf("cannot reach a browser at %s (%v)", e.Host, e.Cause)
}

func (e UnreachableError) Unwrap() error { return e.Cause }

// Dial connects to a running browser by its http(s) or ws(s) address. Headers
// are given as "Name: value".
func Dial(ctx context.Context, address string, headers []string) (Socket, error) {
	header := http.Header{}
	for _, line := range headers {
		name, value, ok := strings.Cut(line, ":")
		if !ok {
			return Socket{}, errors.New(`--cdp-header takes "Name: value"`)
		}
		header.Add(strings.TrimSpace(name), strings.TrimSpace(value))
	}
	u, err := url.Parse(address)
	if err != nil || u.Host == "" || !strings.Contains(" http https ws wss ", " "+u.Scheme+" ") {
		return Socket{}, errors.New("--cdp takes an http://, https://, ws:// or wss:// URL, or the word chrome")
	}
	fail := func(err error) error {
		if wrapped, ok := errors.AsType[*url.Error](err); ok {
			err = wrapped.Err
		}
		return event.Errorf(event.Failed, "%w", UnreachableError{u.Host, err}).WithAdvice("start it with --remote-debugging-port, or use --launch")
	}
	if strings.HasPrefix(u.Scheme, "http") {
		if address, err = discover(ctx, *u, header); err != nil {
			return Socket{}, fail(err)
		}
	}
	ws, response, err := websocket.Dial(ctx, address, &websocket.DialOptions{HTTPHeader: header})
	if err != nil && response != nil && response.StatusCode == http.StatusForbidden {
		err = ErrForbidden
	}
	if err != nil {
		return Socket{}, fail(err)
	}
	return NewSocket(ws), nil
}

// discover asks an HTTP endpoint for its WebSocket. Only the path is taken
// from the answer: a browser behind a proxy does not know its own address.
func discover(ctx context.Context, u url.URL, header http.Header) (string, error) {
	request, err := http.NewRequestWithContext(ctx, http.MethodGet, u.JoinPath("json/version").String(), nil)
	if err != nil {
		return "", err
	}
	request.Header = header
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return "", err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	if err != nil {
		return "", err
	}
	found, err := url.Parse(Field(body, "webSocketDebuggerUrl"))
	if err != nil || found.Host == "" {
		return "", fmt.Errorf("/json/version answered %s and named no WebSocket", response.Status)
	}
	u.Scheme, u.Path = strings.Replace(u.Scheme, "http", "ws", 1), found.Path
	if found.RawQuery != "" {
		u.RawQuery = found.RawQuery
	}
	return u.String(), nil
}
