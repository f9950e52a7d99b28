package session

import (
	"log"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Downloads tells each tab of the files that it made the browser save. Its on
// methods run on the connection's goroutine.
type Downloads struct {
	session *Session
	// names are those that running downloads are to have, by their ids.
	names map[string]string
}

// Claim has the browser report downloads, and save them in our folder if there
// is one. Another CDP client can undo that, so it may be called again.
func (d *Downloads) Claim() {
	p := browser.SetDownloadBehaviorParams{Behavior: "default", BrowserContextID: d.session.ContextID, EventsEnabled: new(true)}
	if folder := d.folder(); folder != "" {
		p.Behavior, p.DownloadPath = "allowAndName", folder
	}
	cdpconn.Then(d.session.root, browser.SetDownloadBehavior, p, func(err error) {
		if err != nil && !cdpconn.SessionEnded(err) {
			log.Print("warning: the browser will not report downloads: ", err)
		}
	})
}

// folder is empty where the browser chooses.
func (d *Downloads) folder() string {
	if d.session.Traits.Downloads == "" {
		return ""
	}
	return d.session.Keeper.DownloadFolder()
}

func (d *Downloads) onBegin(e *browser.EventDownloadWillBegin) {
	d.names[e.GUID] = e.SuggestedFilename
	t := d.session.Tab(string(e.FrameID))
	if t == nil || !t.Claimed() {
		return
	}
	// A link with a target downloads in a tab of its own that closes at once.
	if opener := t.opener.Load(); opener != nil && isBlank(t.Info().URL) {
		t = opener
	}
	t.Outlets.DownloadBegan(e.GUID)
}

func (d *Downloads) onProgress(e *browser.EventDownloadProgress) {
	if e.State == browser.DownloadProgressStateInProgress {
		return
	}
	name := d.names[e.GUID]
	delete(d.names, e.GUID)
	var outcome event.Event
	for _, t := range d.session.Tabs() {
		if !t.Outlets.HasDownload(e.GUID) {
			continue
		}
		if outcome == nil {
			outcome = d.outcome(e, name)
		}
		t.Notices.Add(outcome)
		t.Outlets.DownloadEnded(e.GUID)
	}
}

func (d *Downloads) outcome(e *browser.EventDownloadProgress, name string) event.Event {
	if e.State != browser.DownloadProgressStateCompleted {
		return event.DownloadFailed{Name: name}
	}
	if path, ok := rename(d.folder(), e.GUID, name); ok {
		return event.Download{Path: path}
	}
	return event.Download{Path: e.FilePath}
}

// rename gives a file in a folder its own name, and overwrites nothing.
func rename(folder, saved, name string) (path string, ok bool) {
	if name = filepath.Base(name); folder == "" || name == "." || !filepath.IsLocal(name) {
		return "", false
	}
	ext := filepath.Ext(name)
	for n := 1; ; n++ {
		path = filepath.Join(folder, name)
		if n > 1 {
			path = strings.TrimSuffix(path, ext) + " (" + strconv.Itoa(n) + ")" + ext
		}
		if _, err := os.Lstat(path); err != nil {
			return path, os.Rename(filepath.Join(folder, saved), path) == nil
		}
	}
}
