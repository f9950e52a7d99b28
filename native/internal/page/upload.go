package page

import (
	"context"
	"errors"
	"fmt"
	"mime"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/page"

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
