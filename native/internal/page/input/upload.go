package input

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
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	// Files go to a browser that cannot read their paths by content, up to this size in all.
	maxInlineUpload = 40 << 20
	// A click may take this long to open a file chooser.
	chooserLimit = 2200 * time.Millisecond
)

// Upload gives files to an input, or to the chooser that an element opens.
type Upload struct {
	Paths []string

	field fieldState
	open  Click
}

// fileInput is an <input type=file>.
type fileInput struct {
	document *page.Document
	node     cdp.BackendNodeID
	multiple bool
}

// Aim points at an element that must be clicked. An input needs no aim.
func (u *Upload) Aim(ctx context.Context, e page.Element) error {
	if err := e.Call(ctx, &u.field, "inspect"); err != nil || u.field.Kind == "file" {
		return err
	}
	return u.open.Aim(ctx, e)
}

// Do hands the files over.
func (u *Upload) Do(ctx context.Context, e page.Element) error {
	input, err := u.findInput(ctx, e)
	if err != nil {
		return err
	}
	if len(u.Paths) > 1 && !input.multiple {
		return e.Refuse("takes one file only")
	}
	if e.Tab.LocalFiles {
		err := cdpconn.Start(input.document.Session, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: u.Paths, BackendNodeID: input.node}).Err(ctx)
		if !cdpconn.Refused(err) { // An extension without access to files is refused.
			return err
		}
	}
	files, err := readFiles(u.Paths)
	if err != nil {
		return err
	}
	return input.document.CallOnNode(ctx, input.node, "giveFiles", files)
}

func (u *Upload) findInput(ctx context.Context, e page.Element) (fileInput, error) {
	if u.field.Kind == "file" {
		nodes, err := e.Document.Nodes(ctx, "watchedControl", e.ID)
		if err != nil {
			return fileInput{}, e.Blame(err)
		}
		return fileInput{e.Document, nodes[0].Value.BackendNodeID, u.field.On}, nil
	}
	e.Tab.Dialogs.TakeChooser(ctx, 0)
	if err := u.open.Do(ctx, e); err != nil {
		return fileInput{}, err
	}
	chooser := e.Tab.Dialogs.TakeChooser(ctx, chooserLimit)
	for _, doc := range e.Tab.Documents.All() {
		if chooser != nil && doc.Frame.ID == chooser.FrameID && chooser.BackendNodeID != 0 {
			return fileInput{doc, chooser.BackendNodeID, chooser.Mode == cdppage.FileChooserOpenedModeSelectMultiple}, nil
		}
	}
	return fileInput{}, errors.Join(context.Cause(ctx), e.Refuse("was clicked but opened no file chooser; give the input, or what opens it"))
}

// inlineFile is a file as the page scripts take it.
type inlineFile struct {
	Name string `json:"name"`
	Type string `json:"type"`
	Data []byte `json:"data"`
}

func readFiles(paths []string) ([]inlineFile, error) {
	var files []inlineFile
	var total int64
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
		if total > maxInlineUpload {
			return nil, fmt.Errorf("this browser takes uploads of up to %d MB; for more, let the extension access file URLs, or use --launch", maxInlineUpload>>20)
		}
		data, err := os.ReadFile(path)
		if err != nil {
			return nil, err
		}
		kind, _, _ := strings.Cut(mime.TypeByExtension(filepath.Ext(path)), ";")
		files = append(files, inlineFile{filepath.Base(path), kind, data})
	}
	return files, nil
}
