package tools

import (
	"cmp"
	"path"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// downloadPrefix and a name stand for the latest download of that name. A * in the name is any text.
const downloadPrefix = "download:"

// stamp matches the date, time or id in a file's name.
var stamp = regexp.MustCompile(`[0-9a-f]{8}(-?[0-9a-f]{4,})+|\d{4,}([-_.:T ]?\d+)*`)

func isDownload(file string) bool { return strings.HasPrefix(file, downloadPrefix) }

// latestDownload returns the latest file of the client's sessions that fits.
func (x *call) latestDownload(fits func(session.SavedFile) bool) (latest session.SavedFile, found bool) {
	for _, name := range x.client.tabs.Names() {
		for _, f := range x.client.tabs.Get(name).Session.Downloads.Saved() {
			if f.Time.After(latest.Time) && fits(f) {
				latest, found = f, true
			}
		}
	}
	return latest, found
}

// uploadPath returns the path of a file to upload. It waits a moment for a download.
func (x *call) uploadPath(given string) (string, error) {
	name, ok := strings.CutPrefix(given, downloadPrefix)
	if !ok {
		return x.policy.CheckRead(given)
	}
	pattern := strings.NewReplacer(`\`, `\\`, "[", `\[`, "?", `\?`).Replace(name)
	for deadline := time.Now().Add(x.patience(matchLimit)); ; {
		if f, found := x.latestDownload(func(f session.SavedFile) bool {
			matches, _ := path.Match(pattern, f.Name) // All but its stars are escaped.
			return matches
		}); found {
			return x.policy.CheckRead(f.Path)
		}
		if time.Now().After(deadline) || !pause(x.ctx) {
			return "", cmp.Or(x.ctx.Err(), event.Refuse("no download is named %s; download it first, or give a path", core.Quote(name, 100)))
		}
	}
}

// spellDownload returns a path as a flow is to give it: by name, if the file was downloaded during the recording.
func (x *call) spellDownload(given string) string {
	resolved, _ := x.policy.CheckRead(given)
	f, found := x.latestDownload(func(f session.SavedFile) bool {
		return f.Time.After(x.client.recording.started) && slices.Contains([]string{filepath.Clean(given), resolved}, f.Path)
	})
	if !found {
		return given
	}
	return downloadPrefix + stamp.ReplaceAllString(f.Name, "*")
}
