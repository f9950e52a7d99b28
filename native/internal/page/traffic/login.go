package traffic

import (
	"net/http"
	"net/url"
	"regexp"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/fetch"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// A login is given to this many requests. The browser keeps one that is right, and asks no more.
const maxLoginTries = 100

const challengeHeader = "WWW-Authenticate"

// Challenge is a server's demand for a user and a password. It is read from the server's
// refusal, because CDP tells of one only for a request that was paused, and pausing all
// requests would copy every upload through the connection.
type Challenge struct{ URL, Realm string }

func (c *Challenge) Error() string { return Origin(c.URL) + " asks for a user and a password" }

var (
	// The browser prompts for these schemes, and shows the page that comes with any other.
	promptedScheme = regexp.MustCompile(`(?im)(^|,)\s*(basic|digest|ntlm)(\s|,|$)`)
	realmParameter = regexp.MustCompile(`(?i)\brealm="([^"]*)"`)
)

// challengeOf returns the challenge of a response with some WWW-Authenticate headers, or nil.
func challengeOf(address string, status int64, headers ...string) *Challenge {
	header := strings.Join(headers, "\n")
	if status != http.StatusUnauthorized || !promptedScheme.MatchString(header) {
		return nil
	}
	c := &Challenge{URL: address}
	if m := realmParameter.FindStringSubmatch(header); m != nil {
		c.Realm = m[1]
	}
	return c
}

// ReceivedChallenge returns the challenge of a Network.Response, or nil.
func ReceivedChallenge(response []byte) *Challenge {
	var r struct {
		URL     string            `json:"url"`
		Status  int64             `json:"status"`
		Headers map[string]string `json:"headers"`
	}
	if cdpconn.Decode(response, &r) != nil {
		return nil
	}
	for name, value := range r.Headers {
		if strings.EqualFold(name, challengeHeader) {
			return challengeOf(r.URL, r.Status, value)
		}
	}
	return nil
}

func pausedChallenge(e *fetch.EventRequestPaused) *Challenge {
	var headers []string
	for _, h := range e.ResponseHeaders {
		if strings.EqualFold(h.Name, challengeHeader) {
			headers = append(headers, h.Value)
		}
	}
	return challengeOf(e.Request.URL+e.Request.URLFragment, e.ResponseStatusCode, headers...)
}

// Login answers the challenges of one origin, and of no other that it redirects to.
type Login struct {
	origin, user, password string

	mu    sync.Mutex
	tried map[fetch.RequestID]bool
}

// NewLogin returns a login for the origin of an address.
func NewLogin(address, user, password string) *Login {
	return &Login{origin: Origin(address), user: user, password: password, tried: map[fetch.RequestID]bool{}}
}

// CutLogin takes user:password@ out of an address. A page whose address has it cannot fetch.
func CutLogin(address string) (rest string, login *Login) {
	scheme, userinfo, host, tail := splitAddress(address)
	if userinfo == "" || scheme != "http" && scheme != "https" {
		return address, nil
	}
	rest = scheme + "://" + host + tail
	user, password, _ := strings.Cut(userinfo, ":")
	return rest, NewLogin(rest, percentDecoded(user), percentDecoded(password))
}

// percentDecoded leaves a text with a stray % as it is, as a browser does.
func percentDecoded(text string) string {
	if plain, err := url.PathUnescape(text); err == nil {
		return plain
	}
	return text
}

// WasRefused says whether the login was given to the origin that has now asked again. A nil login was not.
func (l *Login) WasRefused(c *Challenge) bool { return l != nil && l.origin == Origin(c.URL) }

// answer gives the login to a request once. Asked again, it lets the server's refusal through.
func (l *Login) answer(e *fetch.EventAuthRequired) *fetch.AuthChallengeResponse {
	if l == nil || e.AuthChallenge.Source == "Proxy" || Origin(e.AuthChallenge.Origin) != l.origin {
		return &fetch.AuthChallengeResponse{Response: "Default"}
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.tried[e.RequestID] || len(l.tried) >= maxLoginTries {
		return &fetch.AuthChallengeResponse{Response: "CancelAuth"}
	}
	l.tried[e.RequestID] = true
	return &fetch.AuthChallengeResponse{Response: "ProvideCredentials", Username: l.user, Password: l.password}
}

// UseLogin has a login answer challenges, from the next Enable or WatchNavigation on. Nil ends that.
func (i *Interceptor) UseLogin(l *Login) { i.login.Store(l) }

// Authenticate answers the challenge of a paused request.
func (i *Interceptor) Authenticate(s cdpconn.Session, e *fetch.EventAuthRequired) {
	cdpconn.Start(s, fetch.ContinueWithAuth, fetch.ContinueWithAuthParams{RequestID: e.RequestID, AuthChallengeResponse: i.login.Load().answer(e)})
}
