package session

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"regexp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Policy is what a client may load, read and write.
type Policy struct {
	Hosts                  traffic.Hosts
	FileURLs, InternalURLs bool
	// Devices are those that the client may grant to sites, and SharedDevices those that every client may.
	Devices, SharedDevices []string
	// Steps use files in Dir and Temp, which are the client's working and temporary folder.
	// Neither lets them read a hidden name, and Dir grants no reading if it holds one of UserHomes.
	Dir, Temp string
	UserHomes []string
	// UploadFolders are those that a person has allowed, with all that is in them.
	UploadFolders []string
	// Base is where relative paths start, if not in Dir. It allows nothing.
	Base string
	// Home is tabdelta's own folder. Of that, only the client's Downloads may be read.
	Home      string
	Downloads []string
	// SecretFiles are never read, loaded or replaced, by any path.
	SecretFiles []string
}

var hostAndPort = regexp.MustCompile(`^[\w.-]+:\d+(/|\?|#|$)`)

// CheckURL completes an address as a browser's bar does, and refuses what the client may not load.
func (p Policy) CheckURL(address string) (string, error) {
	if address = strings.TrimSpace(address); address == "" {
		return "", nil
	}
	scheme, _, found := strings.Cut(address, ":")
	if !found || hostAndPort.MatchString(address) || strings.ContainsAny(scheme, "/?#[") {
		scheme, address = "https", "//"+address
		if u, err := url.Parse(address); err == nil && (u.Port() != "" && u.Port() != "443" || u.Hostname() == "localhost" || net.ParseIP(u.Hostname()) != nil) {
			scheme = "http"
		}
		address = scheme + ":" + address
	}
	switch scheme = strings.ToLower(scheme); {
	case scheme == "http" || scheme == "https":
		if u, err := url.Parse(strings.ReplaceAll(address, "%", "%25")); err != nil || u.Hostname() == "" {
			return "", fmt.Errorf("%s is not a URL; give one such as https://example.com", core.Quote(address, 200))
		}
		if !p.Hosts.Allow(address) {
			return "", p.Hosts.Barred(address)
		}
	case scheme == "data", address == "about:blank":
	case scheme == "javascript":
		return "", errors.New("a javascript: URL is not a page; use evaluate")
	case !p.FileURLs && (scheme == "file" || scheme == "view-source" && strings.Contains(strings.ToLower(address), "file:")):
		return "", errors.New("file: URLs are not allowed; allow them with --allow-file-urls")
	case p.isSecretURL(address):
		return "", errors.New("that is a secrets file, which is never loaded")
	case !p.InternalURLs && scheme != "file":
		return "", fmt.Errorf("%s URLs are the browser's own and not allowed; allow them with --allow-internal-urls", core.Quote(scheme+":", 40))
	}
	return address, nil
}

func (p Policy) isSecretURL(address string) bool {
	u, err := url.Parse(strings.TrimPrefix(address, "view-source:"))
	if err != nil || u.Scheme != "file" {
		return false
	}
	// On Windows the path's first slash stands before the drive.
	return p.isSecretFile(u.Path) || p.isSecretFile(strings.TrimPrefix(u.Path, "/"))
}

// isSecretFile compares files and not paths, so it sees through links of both kinds.
func (p Policy) isSecretFile(path string) bool {
	info, err := os.Stat(path)
	return err == nil && slices.ContainsFunc(p.SecretFiles, func(secrets string) bool {
		other, err := os.Stat(secrets)
		return err == nil && os.SameFile(info, other)
	})
}
