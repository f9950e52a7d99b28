// Package loopback decides which requests a server on this machine answers:
// those of a program that has the token, and none of a web page.
package loopback

import (
	"crypto/subtle"
	"net"
	"net/http"
	"strings"
)

// isLoopbackHost says whether a host, with a port or without, names this machine without the help of DNS.
func isLoopbackHost(address string) bool {
	host, _, err := net.SplitHostPort(address)
	if err != nil {
		host = address
	}
	return host == "127.0.0.1" || host == "localhost" || host == "::1"
}

// RefusePages refuses what a web page could send: its requests carry an Origin, or with
// DNS rebinding a Host of its own. mayHaveOrigin, if not nil, picks the requests that may carry an Origin.
func RefusePages(next http.Handler, mayHaveOrigin func(*http.Request) bool) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch {
		case !isLoopbackHost(r.Host):
			http.Error(w, "tabdelta answers only to the Host 127.0.0.1 or localhost", http.StatusForbidden)
		case r.Header.Get("Origin") != "" && (mayHaveOrigin == nil || !mayHaveOrigin(r)):
			http.Error(w, "tabdelta does not answer web pages", http.StatusForbidden)
		default:
			next.ServeHTTP(w, r)
		}
	})
}

// DemandToken refuses a request that has the token neither as a bearer token nor in its query.
func DemandToken(token string, next http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		given, bearer := strings.CutPrefix(r.Header.Get("Authorization"), "Bearer ")
		if !bearer {
			given = r.URL.Query().Get("token")
		}
		if subtle.ConstantTimeCompare([]byte(given), []byte(token)) != 1 {
			http.Error(w, "the token is missing or wrong; `tabdelta status` prints a URL that holds it", http.StatusUnauthorized)
			return
		}
		next(w, r)
	}
}
