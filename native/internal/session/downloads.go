package session

import (
	"context"
	"crypto/rand"
	"log"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/chromedp/cdproto/browser"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// Downloads tells each tab of the files that it made the browser save. Its on
// methods run on the connection's goroutine.
type Downloads struct {
	session *Session
	// names are those that running downloads are to have, by their ids.
	names map[string]string
	// fetching lets one file at a time come from another machine.
	fetching sync.Mutex

	mu    sync.Mutex
	files []SavedFile
}

// A session remembers this many downloads.
const maxSavedFiles = 100

// SavedFile is a download. Its Name is the site's, which its Path lacks if a file had that already.
type SavedFile struct {
	Name, Path string
	Time       time.Time
	// owner has the tab that downloaded it.
	owner *Roster
}

// Saved returns the latest downloads.
func (d *Downloads) Saved() []SavedFile {
	d.mu.Lock()
	defer d.mu.Unlock()
	return slices.Clone(d.files)
}

// Claim has the browser report downloads, and save them in our folder if there
// is one. Another CDP client can undo that, so it may be called again.
func (d *Downloads) Claim() {
	p := browser.SetDownloadBehaviorParams{Behavior: "default", BrowserContextID: d.session.ContextID, EventsEnabled: new(true)}
	folder := d.folder()
	if remote := d.session.Remote; remote != nil {
		folder = remote.Folder
	}
	if folder != "" {
		p.Behavior, p.DownloadPath = "allowAndName", folder
	}
	cdpconn.Then(d.session.root, browser.SetDownloadBehavior, p, func(err error) {
		if err != nil && !cdpconn.SessionEnded(err) {
			log.Print("warning: the browser will not report downloads: ", err)
		}
	})
}

// folder is empty where the browser chooses. In a context it would choose none, and cancel the download.
func (d *Downloads) folder() string {
	if d.session.Traits.Downloads == "" && d.session.ContextID == "" {
		return ""
	}
	return d.session.Keeper.downloadFolder()
}

func (d *Downloads) onBegin(e *browser.EventDownloadWillBegin) {
	d.names[e.GUID] = e.SuggestedFilename
	t := d.session.Tab(string(e.FrameID))
	if t == nil || !t.isClaimed() {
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
	tabs := slices.DeleteFunc(d.session.Tabs(), func(t *Tab) bool { return !t.Outlets.HasDownload(e.GUID) })
	tell := func(outcome event.Event) {
		for _, t := range tabs {
			t.Notices.Add(outcome)
			t.Outlets.DownloadEnded(e.GUID)
		}
	}
	switch {
	case len(tabs) == 0:
	case e.State != browser.DownloadProgressStateCompleted:
		tell(event.DownloadFailed{Name: name})
	case d.session.Remote != nil:
		// An event handler must not block. The session's Close waits for this work.
		d.session.work.Go(func() { tell(d.fetch(e, name, tabs[0].owner.Load())) })
	default:
		tell(d.saved(e.GUID, name, e.FilePath, tabs[0].owner.Load()))
	}
}

// folderOf returns the folder for the finished downloads of a client, which may be nil.
func (d *Downloads) folderOf(owner *Roster) string {
	keeper := d.session.Keeper
	if keeper.IsDefault() && owner != nil {
		if project := owner.project.Load(); project != nil {
			return filepath.Join(keeper.downloadFolder(), *project)
		}
	}
	return keeper.downloadFolder()
}

// saved gives a file in our folder its name, in the folder of its owner. One that cannot get it stays at its path.
func (d *Downloads) saved(id, name, path string, owner *Roster) event.Event {
	from := path
	if folder := d.folder(); folder != "" {
		from = filepath.Join(folder, id)
	}
	// A browser that chooses the folder itself may have chosen ours, as one does that was launched with the extension.
	if disk.Holds(d.session.Keeper.downloadFolder(), from) {
		if moved, ok := move(from, d.folderOf(owner), name); ok {
			path = moved
		}
	}
	d.mu.Lock()
	defer d.mu.Unlock()
	d.files = append(d.files[max(0, len(d.files)+1-maxSavedFiles):], SavedFile{name, path, time.Now(), owner})
	return event.Download{Path: path}
}

// fetch brings a download from the browser's machine into our folder. It ends with the connection.
func (d *Downloads) fetch(e *browser.EventDownloadProgress, name string, owner *Roster) event.Event {
	d.fetching.Lock()
	defer d.fetching.Unlock()
	// The other machine chose the id and the path, so neither names a file here.
	id := rand.Text()
	path := filepath.Join(d.folder(), id)
	err := os.MkdirAll(d.folder(), 0o700)
	if err == nil {
		err = d.session.Remote.Fetch(context.Background(), e.FilePath, path)
	}
	if err != nil {
		return event.DownloadFailed{Name: name, Cause: "it could not be fetched from the browser's machine: " + err.Error()}
	}
	return d.saved(id, name, path, owner)
}

// move puts a file in a folder under its own name, and overwrites nothing.
func move(from, folder, name string) (path string, ok bool) {
	if name = disk.Name(runtime.GOOS, filepath.Base(name)); name == "." || !filepath.IsLocal(name) {
		name = filepath.Base(from)
	}
	if os.MkdirAll(folder, 0o700) != nil {
		return "", false
	}
	ext := filepath.Ext(name)
	for n := 1; ; n++ {
		path = filepath.Join(folder, name)
		if n > 1 {
			path = strings.TrimSuffix(path, ext) + " (" + strconv.Itoa(n) + ")" + ext
		}
		if _, err := os.Lstat(path); err != nil {
			return path, os.Rename(from, path) == nil
		}
	}
}
