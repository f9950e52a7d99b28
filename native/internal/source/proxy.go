package source

import (
	"errors"
	"net/url"
	"slices"
	"strings"
)

// ProxyLoopbackToo is the list of exceptions that leaves a proxy with none. The browser would go round it for loopback.
const ProxyLoopbackToo = "<-loopback>"

// ProxyFlags have a new browser send every request through a proxy.
func ProxyFlags(proxy string) []string {
	return []string{"--proxy-server=" + proxy, "--proxy-bypass-list=" + ProxyLoopbackToo}
}

// CheckProxy returns a proxy's address as the browser takes it.
func CheckProxy(given string) (string, error) {
	if !strings.Contains(given, "://") {
		given = "http://" + given
	}
	u, err := url.Parse(given)
	switch {
	case err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || strings.ContainsAny(u.Host, ";,=") ||
		!slices.Contains([]string{"http", "https", "socks4", "socks5"}, u.Scheme):
		return "", errors.New("--proxy takes an address such as http://localhost:3128 or socks5://localhost:1080")
	case u.User != nil:
		return "", errors.New("--proxy takes no user or password")
	}
	return u.Scheme + "://" + u.Host, nil
}
