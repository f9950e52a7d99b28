package page

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// download is one that the browser is saving.
type download struct {
	name string
	tab  *Tab
}

// ClaimDownloads has the browser report downloads, and save them in our folder
// if it is ours. Another CDP client can undo that, so it may be called again.
func (b *Browser) ClaimDownloads() {
	p := cdpbrowser.SetDownloadBehaviorParams{Behavior: "default", EventsEnabled: new(true)}
	if b.Downloads != "" {
		p.Behavior, p.DownloadPath = "allowAndName", b.Downloads
	}
	cdpconn.Start(b.root, cdpbrowser.SetDownloadBehavior, p)
}

// downloadDue runs with the tab's mu held, when its page starts a download.
func (t *Tab) downloadDue(guid string) {
	if t.saving == nil {
		t.saving = map[string]bool{}
	}
	t.saving[guid], t.navigation, t.popupDue = true, idle, time.Time{}
	t.browser.download(guid, func(d *download) { d.tab = t })
}

func (b *Browser) download(guid string, change func(*download)) {
	b.downloadsMu.Lock()
	defer b.downloadsMu.Unlock()
	if b.downloads[guid] == nil {
		b.downloads[guid] = &download{}
	}
	change(b.downloads[guid])
}

func (b *Browser) onDownload(e *cdpbrowser.EventDownloadWillBegin) {
	b.download(e.GUID, func(d *download) { d.name = e.SuggestedFilename })
	// A link with a target downloads in a tab of its own that closes at once.
	if t := b.Tab(string(e.FrameID)); t != nil && t.Info().Claimed {
		if opener := read(t, func() *Tab { return t.opener }); opener != nil && len(t.Info().URL) <= len("about:blank") {
			t = opener
		}
		t.update(func() { t.downloadDue(e.GUID) })
	}
}

func (b *Browser) onDownloadProgress(e *cdpbrowser.EventDownloadProgress) {
	if e.State == cdpbrowser.DownloadProgressStateInProgress {
		return
	}
	var d download
	b.download(e.GUID, func(found *download) {
		d = *found
		delete(b.downloads, e.GUID)
	})
	if d.tab == nil {
		return
	}
	line := "download failed: " + core.Quote(d.name, 200)
	if e.State == cdpbrowser.DownloadProgressStateCompleted {
		line = "download: " + core.Quote(b.nameDownload(e, d.name), 4096)
	}
	d.tab.update(func() {
		delete(d.tab.saving, e.GUID)
		d.tab.tell(line)
	})
}

// nameDownload gives a file in our folder its own name, and overwrites nothing.
func (b *Browser) nameDownload(e *cdpbrowser.EventDownloadProgress, name string) string {
	saved := filepath.Join(b.Downloads, e.GUID)
	if name = filepath.Base(name); b.Downloads == "" || !filepath.IsLocal(name) {
		return e.FilePath
	}
	ext := filepath.Ext(name)
	for n := 1; ; n++ {
		path := filepath.Join(b.Downloads, name)
		if n > 1 {
			path = strings.TrimSuffix(path, ext) + " (" + strconv.Itoa(n) + ")" + ext
		}
		if _, err := os.Lstat(path); err == nil {
			continue
		}
		if os.Rename(saved, path) != nil {
			return e.FilePath
		}
		return path
	}
}
