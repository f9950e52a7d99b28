// Package storage reads and writes the logins of a browser context: its cookies,
// web storage, IndexedDB and private files. It knows Playwright's storageState format, and
// nothing of sessions, clients or replies. No error of its holds a stored value.
package storage

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/network"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
)

const (
	maxFileBytes = 64 << 20
	maxCookies   = 10_000
	maxOrigins   = 1000
)

// State is Playwright's storageState.
type State struct {
	Cookies []Cookie `json:"cookies"`
	Origins []Origin `json:"origins"`
	// Passkeys are those of Playwright's virtual authenticator, which are not loaded.
	Passkeys []json.RawMessage `json:"credentials,omitempty"`
}

// Origin is what one origin stores.
type Origin struct {
	Origin       string `json:"origin"`
	LocalStorage []item `json:"localStorage"`
	// IndexedDB has a member for each database. Only the page scripts look inside.
	IndexedDB []json.RawMessage `json:"indexedDB,omitempty"`
	// Files has a member for each entry of the origin private file system.
	Files []json.RawMessage `json:"opfs,omitempty"`
	// SessionStorage is one tab's. Playwright ignores it.
	SessionStorage []item `json:"sessionStorage,omitempty"`
}

// item holds its strings as JSON, since a Go string would lose the lone
// surrogates of a compressed value.
type item struct {
	Name  json.RawMessage `json:"name"`
	Value json.RawMessage `json:"value"`
}

// empty says that the origin stores nothing that outlasts a tab.
func (o Origin) empty() bool { return len(o.LocalStorage)+len(o.IndexedDB)+len(o.Files) == 0 }

// ReadFile reads and checks a storageState file.
func ReadFile(path string) (State, error) {
	data, err := readLimited(path)
	if err != nil {
		return State{}, err
	}
	return parse(data)
}

var errTooLarge = fmt.Errorf("it is over %d MB, which is the limit", maxFileBytes>>20)

func readLimited(path string) ([]byte, error) {
	switch info, err := os.Stat(path); {
	case err != nil:
		return nil, errors.Unwrap(err) // The caller names the file.
	case !info.Mode().IsRegular():
		return nil, errors.New("it is not a file")
	case info.Size() > maxFileBytes:
		return nil, errTooLarge
	}
	data, err := os.ReadFile(path)
	return data, disk.Cause(err)
}

// IsState says whether a file's content is a storageState, so that another may replace it.
func IsState(data []byte) bool {
	_, err := parse(data)
	return err == nil
}

func parse(data []byte) (State, error) {
	var s State
	text, err := disk.Text(data)
	if err != nil {
		return s, err
	}
	data = []byte(text)
	if err := json.Unmarshal(data, &s); err != nil {
		return s, explainJSON(data, err)
	}
	return s, s.check()
}

// explainJSON gives the place and the cause, where the library's words would quote the content.
func explainJSON(data []byte, err error) error {
	line := func(offset int64) int { return 1 + bytes.Count(data[:min(int(offset), len(data))], []byte("\n")) }
	if mistyped, ok := errors.AsType[*json.UnmarshalTypeError](err); ok && mistyped.Field != "" {
		kind, _, _ := strings.Cut(mistyped.Value, " ")
		return fmt.Errorf("line %d: %s cannot be a JSON %s", line(mistyped.Offset), mistyped.Field, kind)
	}
	syntax, ok := errors.AsType[*json.SyntaxError](err)
	switch {
	case !ok:
		return errNotState
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("it is empty")
	case errors.Is(json.NewDecoder(bytes.NewReader(data)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF):
		return fmt.Errorf("its JSON breaks off in line %d", line(syntax.Offset))
	}
	return fmt.Errorf("line %d is not valid JSON", line(syntax.Offset-1))
}

var errNotState = errors.New(`it is not a storageState, which is an object with the lists "cookies" and "origins"`)

// check also completes cookies and origins as a browser would.
func (s State) check() error {
	switch {
	case s.Cookies == nil && s.Origins == nil:
		return errNotState
	case len(s.Cookies) > maxCookies:
		return fmt.Errorf("it has %d cookies, and the limit is %d", len(s.Cookies), maxCookies)
	case len(s.Origins) > maxOrigins:
		return fmt.Errorf("it has %d origins, and the limit is %d", len(s.Origins), maxOrigins)
	}
	for i := range s.Cookies {
		if s.Cookies[i].Name == nil {
			return fmt.Errorf("cookie %d has no name", i+1)
		}
		if err := s.Cookies[i].check(); err != nil {
			return fmt.Errorf("cookie %d (%s) %w", i+1, core.Quote(*s.Cookies[i].Name, 60), err)
		}
	}
	isString := func(raw json.RawMessage) bool { return bytes.HasPrefix(raw, []byte(`"`)) }
	for i, o := range s.Origins {
		origin := originOf(o.Origin)
		if origin == "" {
			return fmt.Errorf("origin %d is not an http or https origin such as https://example.com", i+1)
		}
		if slices.ContainsFunc(s.Origins[:i], func(earlier Origin) bool { return earlier.Origin == origin }) {
			return fmt.Errorf("it lists %s twice", origin)
		}
		s.Origins[i].Origin = origin
		for kind, items := range map[string][]item{"localStorage": o.LocalStorage, "sessionStorage": o.SessionStorage} {
			if at := slices.IndexFunc(items, func(it item) bool { return !isString(it.Name) || !isString(it.Value) }); at >= 0 {
				return fmt.Errorf("%s item %d of %s needs a name and a value that are strings", kind, at+1, origin)
			}
		}
	}
	return nil
}

// originOf returns the origin of an http or https address as a browser writes it, and otherwise "".
func originOf(address string) string {
	if parts := strings.SplitN(address, "/", 4); len(parts) == 4 { // Browsers take paths that Go does not.
		address = strings.Join(parts[:3], "/")
	}
	u, err := url.Parse(address)
	if err != nil || u.Hostname() == "" {
		return ""
	}
	defaultPort, web := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	if !web {
		return ""
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort)
}

// Encode returns the file that Playwright would write.
func (s State) Encode() ([]byte, error) {
	out := State{Cookies: []Cookie{}, Origins: append([]Origin{}, s.Origins...)}
	for _, c := range s.Cookies {
		c.SameSite = cmp.Or(c.SameSite, string(network.CookieSameSiteLax))
		c.SourceScheme, c.SourcePort = "", 0
		out.Cookies = append(out.Cookies, c)
	}
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "  ")
	if err := encoder.Encode(out); err != nil {
		return nil, err
	}
	if data.Len() > maxFileBytes {
		return nil, errTooLarge
	}
	return data.Bytes(), out.check()
}
