package session

import (
	"errors"
	"fmt"
	"net"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Policy is what a client may load and upload.
type Policy struct {
	Hosts                  traffic.Hosts
	FileURLs, InternalURLs bool
	// Uploads may come from Dir, which is the client's working folder, from the
	// temporary folder and from UploadFolders.
	Dir           string
	UploadFolders []string
	// Home is tabdelta's own folder. Of that, only downloads may be uploaded.
	Home string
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
			return "", traffic.Barred(address)
		}
	case scheme == "data", address == "about:blank":
	case scheme == "javascript":
		return "", errors.New("a javascript: URL is not a page; use evaluate")
	case !p.FileURLs && (scheme == "file" || scheme == "view-source" && strings.Contains(strings.ToLower(address), "file:")):
		return "", errors.New("file: URLs are not allowed; allow them with --allow-file-urls")
	case !p.InternalURLs && scheme != "file":
		return "", fmt.Errorf("%s URLs are the browser's own and not allowed; allow them with --allow-internal-urls", core.Quote(scheme+":", 40))
	}
	return address, nil
}

// CheckUpload returns a file's path without links, if it may be uploaded.
func (p Policy) CheckUpload(given string) (string, error) {
	path := given
	if !filepath.IsAbs(path) {
		path = filepath.Join(p.Dir, path)
	}
	resolved, missing := filepath.EvalSymlinks(path)
	if missing == nil {
		path = resolved
	}
	under := func(folder string) bool {
		if resolved, err := filepath.EvalSymlinks(folder); err == nil {
			folder = resolved
		}
		inner, err := filepath.Rel(folder, path)
		return folder != "" && err == nil && filepath.IsLocal(inner)
	}
	// Clients that are started from a desktop often work in the root folder.
	working := p.Dir
	if filepath.Dir(working) == working {
		working = ""
	}
	downloads := filepath.Join(p.Home, "downloads")
	switch allowed := slices.Concat([]string{working, os.TempDir(), downloads}, p.UploadFolders); {
	case under(p.Home) && !under(downloads):
		return "", fmt.Errorf("%s is one of tabdelta's own files, which are never uploaded", core.Quote(given, 300))
	case !slices.ContainsFunc(allowed, under):
		return "", fmt.Errorf("%s is outside the working and the temporary folder; allow its folder with --allow-upload", core.Quote(given, 300))
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file; check the path", core.Quote(strings.TrimSpace(given), 300))
	}
	return path, nil
}
