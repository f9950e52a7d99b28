package traffic

import (
	"net/url"
	"regexp"
	"strings"
)

// splitAddress finds an address's parts as a browser does. url.Parse refuses
// some that a browser takes, such as one with a stray % in its fragment.
func splitAddress(address string) (scheme, userinfo, host, tail string) {
	scheme, rest, _ := strings.Cut(address, ":")
	rest = strings.TrimLeft(rest, `/\`)
	if end := strings.IndexAny(rest, `/\?#`); end >= 0 {
		rest, tail = rest[:end], rest[end:]
	}
	at := strings.LastIndex(rest, "@")
	return strings.ToLower(scheme), rest[:max(at, 0)], rest[at+1:], tail
}

// Origin returns the scheme, host and port of an address, or of the one within a blob: address.
func Origin(address string) string {
	scheme, _, host, _ := splitAddress(strings.TrimPrefix(address, "blob:"))
	defaultPort := map[string]string{"http": ":80", "https": ":443"}[scheme]
	return scheme + "://" + strings.ToLower(strings.TrimSuffix(host, defaultPort))
}

// ownScheme matches the addresses that the browser opens itself. attend.js has the same list.
var ownScheme = regexp.MustCompile(`(?i)^(https?|about|blob|data|file|filesystem|javascript|view-source|chrome[\w-]*|edge|brave):`)

// IsForApp says whether the browser would hand an address to another program.
func IsForApp(address string) bool {
	return strings.Contains(address, ":") && !ownScheme.MatchString(address)
}

// hostOf returns an address with only its host and port.
func hostOf(address string) (*url.URL, error) {
	_, _, host, _ := splitAddress(address)
	return url.Parse("//" + host)
}

// ShortURL leaves out the origin of an address if it is the page's.
func ShortURL(address, pageURL string) string {
	scheme, _, host, _ := splitAddress(pageURL)
	if path, ok := strings.CutPrefix(address, scheme+"://"+host+"/"); ok && host != "" {
		return "/" + path
	}
	return address
}
