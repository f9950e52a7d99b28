package page

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"

	cdpbrowser "github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// Files go to a browser that cannot read their paths by content, up to this size in all.
const maxInlineUpload = 40 << 20

// chooser is a file chooser that the page tried to open.
type chooser struct {
	session cdpconn.Session
	*page.EventFileChooserOpened
}

// Upload gives files to an input, or to the chooser that an element opens.
func (t *Tab) Upload(ctx context.Context, e Element, paths []string) error {
	w, node, multiple, err := t.fileInput(ctx, e)
	if err != nil {
		return err
	}
	if len(paths) > 1 && !multiple {
		return &Refusal{"takes one file only", &e}
	}
	if !t.browser.Remote {
		err := cdpconn.Start(w.session, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: paths, BackendNodeID: node}).Err(ctx)
		if _, refused := errors.AsType[*cdpconn.Error](err); !refused {
			return err
		}
	}
	var files []map[string]any
	total := int64(0)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
		if total > maxInlineUpload {
			return fmt.Errorf("this browser takes uploads of up to %d MB; for more, let the extension access file URLs, or use --launch", maxInlineUpload>>20)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		kind, _, _ := strings.Cut(mime.TypeByExtension(filepath.Ext(path)), ";")
		files = append(files, map[string]any{"name": filepath.Base(path), "type": kind, "data": data})
	}
	return w.withNode(ctx, node, "giveFiles", files)
}

func (t *Tab) fileInput(ctx context.Context, e Element) (w *world, node cdp.BackendNodeID, multiple bool, err error) {
	var state fieldState
	if err := e.call(ctx, &state, "inspect"); err != nil {
		return nil, 0, false, err
	}
	if state.Kind == "file" {
		nodes, err := e.world.nodes(ctx, "controls", []int{e.ID})
		if err != nil {
			return nil, 0, false, e.blame(err)
		}
		return e.world, nodes[0].Value.BackendNodeID, state.On, nil
	}
	t.update(func() { t.chooser = nil })
	if err := t.Click(ctx, e, Press{}); err != nil {
		return nil, 0, false, err
	}
	t.await(ctx, time.Now().Add(settleLimit), func() bool { return t.chooser != nil })
	var c *chooser
	t.update(func() { c, t.chooser = t.chooser, nil })
	for _, w := range t.worlds {
		if c != nil && w.frame.ID == c.FrameID && c.BackendNodeID != 0 {
			return w, c.BackendNodeID, c.Mode == page.FileChooserOpenedModeSelectMultiple, nil
		}
	}
	return nil, 0, false, errors.Join(context.Cause(ctx), &Refusal{"was clicked but opened no file chooser; give the input, or what opens it", &e})
}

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
