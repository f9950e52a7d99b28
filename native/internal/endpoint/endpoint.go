// Package endpoint makes requests of the running daemon. It starts none.
package endpoint

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"strconv"
	"strings"

	"github.com/coder/websocket"

	"github.com/tabdelta/tabdelta/native/internal/home"
)

// ErrNotRunning says that there is no daemon.
var ErrNotRunning = errors.New("the daemon is not running; any tool starts it, as does `tabdelta serve`")

// ErrWrongToken says that what listens at the daemon's address does not take the home folder's token.
var ErrWrongToken = errors.New("the daemon refuses the token")

// direct never sends the token to a proxy.
var direct = &http.Client{Transport: &http.Transport{DisableKeepAlives: true}}

// Endpoint is a daemon's address, and the header that holds its token.
type Endpoint struct {
	URL    string
	Header http.Header
}

// Find returns the endpoint of a home folder's daemon.
func Find(dir home.Dir) (Endpoint, error) {
	address, ok := dir.Running()
	if !ok {
		return Endpoint{}, ErrNotRunning
	}
	token, err := dir.Token()
	return Endpoint{"http://127.0.0.1:" + strconv.Itoa(address.Port), http.Header{"Authorization": {"Bearer " + token}}}, err
}

// Dial opens a WebSocket.
func (e Endpoint) Dial(ctx context.Context, path string) (*websocket.Conn, error) {
	ws, response, err := websocket.Dial(ctx, e.URL+path, &websocket.DialOptions{HTTPHeader: e.Header, HTTPClient: direct})
	if response != nil && response.StatusCode == http.StatusUnauthorized {
		return nil, ErrWrongToken
	}
	return ws, err
}

// Do makes a request, and reads the answer's JSON into result unless that is nil.
func (e Endpoint) Do(ctx context.Context, method, path string, result any) error {
	request, err := http.NewRequestWithContext(ctx, method, e.URL+path, nil)
	if err != nil {
		return err
	}
	request.Header = e.Header
	response, err := direct.Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	body, err := io.ReadAll(io.LimitReader(response.Body, 1<<20))
	switch said := strings.TrimSpace(string(body)); {
	case response.StatusCode == http.StatusUnauthorized:
		return ErrWrongToken
	case response.StatusCode == http.StatusUnprocessableEntity: // The daemon has worded the refusal.
		return errors.New(said)
	case response.StatusCode != http.StatusOK:
		return fmt.Errorf("the daemon answered %s: %s", response.Status, said)
	case err != nil || result == nil:
		return err
	}
	return json.Unmarshal(body, result)
}
