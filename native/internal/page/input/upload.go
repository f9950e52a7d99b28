package input

import (
	"context"
	"errors"
	"fmt"
	"io"
	"mime"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/dom"
	cdpinput "github.com/chromedp/cdproto/input"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	// Files go to a browser that cannot read their paths by content, up to this size in all.
	maxInlineUpload = 200 << 20
	// A Grid drops a connection at a message of some tens of megabytes, and other commands wait behind a large one.
	uploadPartBytes = 1 << 20
	// A click may take this long to open a file chooser.
	chooserLimit = 2200 * time.Millisecond
	// The operations that a drag of files offers: copy, link and move.
	fileOperations = 1 | 2 | 16
)

// Upload gives files to an input, to the chooser that an element opens, or to a drop zone.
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

// taker is what upload.js says takes the files that are dropped on an element.
type taker string

const (
	zone      taker = "zone"
	wholePage taker = "page"
)

// Do hands the files over. A control is clicked first, and anything else is first tried as a drop zone.
func (u *Upload) Do(ctx context.Context, e page.Element) error {
	if u.field.Kind == "file" {
		return u.giveToField(ctx, e)
	}
	var control bool
	if err := e.Call(ctx, &control, "isControl"); err != nil {
		return err
	}
	if !control && u.dropTaker(ctx, e) == zone {
		return u.drop(ctx, e)
	}
	input, err := u.openChooser(ctx, e)
	switch {
	case err != nil:
		return err
	case input != nil && len(u.Paths) > 1 && !input.multiple:
		return Incomplete("%s was clicked, but its chooser takes one file only", e)
	case input != nil:
		return u.give(ctx, e, *input)
	}
	if takes := u.dropTaker(ctx, e); takes == zone || takes == wholePage && !control {
		return u.drop(ctx, e)
	}
	return Incomplete("%s was clicked, but opened no file chooser and takes no dropped files; give the input, what opens it, or a drop zone", e)
}

func (u *Upload) giveToField(ctx context.Context, e page.Element) error {
	nodes, err := e.Document.Nodes(ctx, "watchedControl", e.ID)
	if err != nil {
		return e.Blame(err)
	}
	if len(u.Paths) > 1 && !u.field.On {
		return e.Refuse("takes one file only")
	}
	return u.give(ctx, e, fileInput{e.Document, nodes[0].Value.BackendNodeID, u.field.On})
}

func (u *Upload) give(ctx context.Context, e page.Element, input fileInput) error {
	if e.Tab.LocalFiles {
		err := cdpconn.Start(input.document.Session, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: u.Paths, BackendNodeID: input.node}).Err(ctx)
		if !cdpconn.Refused(err) { // An extension without access to files is refused.
			return err
		}
	}
	files, err := sendFiles(ctx, input.document, u.Paths)
	if err != nil {
		return err
	}
	return input.document.CallOnNode(ctx, input.node, "giveFiles", files)
}

// openChooser clicks an element and returns the input whose chooser that opened, or nil.
func (u *Upload) openChooser(ctx context.Context, e page.Element) (*fileInput, error) {
	e.Tab.Dialogs.TakeChooser(ctx, 0)
	if err := e.Call(ctx, nil, "expectPicker"); err != nil {
		return nil, err
	}
	if err := u.open.Do(ctx, e); err != nil {
		return nil, err
	}
	chooser := e.Tab.Dialogs.TakeChooser(ctx, chooserLimit)
	for _, doc := range e.Tab.Documents.All() {
		if chooser != nil && doc.Frame.ID == chooser.FrameID && chooser.BackendNodeID != 0 {
			return &fileInput{doc, chooser.BackendNodeID, chooser.Mode == cdppage.FileChooserOpenedModeSelectMultiple}, nil
		}
	}
	return nil, context.Cause(ctx)
}

// dropTaker drags empty files of the same names over an element and away again.
func (u *Upload) dropTaker(ctx context.Context, e page.Element) (takes taker) {
	files := make([]inlineFile, len(u.Paths))
	for i, path := range u.Paths {
		files[i] = fileOf(path)
	}
	_ = e.Call(ctx, &takes, "dropTaker", files) // An element that has gone takes nothing.
	return takes
}

// drop uses the browser's own drag where it can, whose files also have entries and handles.
func (u *Upload) drop(ctx context.Context, e page.Element) error {
	if e.Tab.LocalFiles {
		if err := u.dropPaths(ctx, e); !cdpconn.Refused(err) {
			return err
		}
	}
	files, err := sendFiles(ctx, e.Document, u.Paths)
	if err != nil {
		return err
	}
	return e.Call(ctx, nil, "dropFiles", files)
}

func (u *Upload) dropPaths(ctx context.Context, e page.Element) error {
	data := &cdpinput.DragData{Items: []*cdpinput.DragDataItem{}, Files: u.Paths, DragOperationsMask: fileOperations}
	for _, stage := range []cdpinput.DispatchDragEventType{"dragEnter", "dragOver", "drop"} {
		p := cdpinput.DispatchDragEventParams{Type: stage, X: u.open.at.X, Y: u.open.at.Y, Data: data}
		if err := cdpconn.Start(e.Tab.Session(), cdpinput.DispatchDragEvent, p).Err(ctx); err != nil {
			return err
		}
	}
	return nil
}

// inlineFile is a file as the page scripts take it.
type inlineFile struct {
	Name string `json:"name"`
	Type string `json:"type"`
	// Parts is how many of the parts that were sent ahead are its content.
	Parts int `json:"parts"`
}

func fileOf(path string) inlineFile {
	kind, _, _ := strings.Cut(mime.TypeByExtension(filepath.Ext(path)), ";")
	return inlineFile{Name: filepath.Base(path), Type: kind}
}

// sendFiles sends the content of files ahead to a document, for its next call that takes files.
func sendFiles(ctx context.Context, to *page.Document, paths []string) ([]inlineFile, error) {
	var total int64
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil {
			total += info.Size()
		}
	}
	if total > maxInlineUpload {
		return nil, fmt.Errorf("this browser takes uploads of up to %d MB; for more, let the extension access file URLs, or use --launch", maxInlineUpload>>20)
	}
	to.Start("forgetParts") // An earlier upload may have been cut short.
	files := make([]inlineFile, len(paths))
	for i, path := range paths {
		parts, err := sendParts(ctx, to, path)
		if err != nil {
			return nil, err
		}
		files[i] = fileOf(path)
		files[i].Parts = parts
	}
	return files, nil
}

func sendParts(ctx context.Context, to *page.Document, path string) (parts int, err error) {
	file, err := os.Open(path)
	if err != nil {
		return 0, err
	}
	defer func() { _ = file.Close() }()
	for part := make([]byte, uploadPartBytes); ; parts++ {
		n, err := file.Read(part)
		if errors.Is(err, io.EOF) {
			return parts, nil
		}
		if err == nil {
			err = to.Call(ctx, nil, "takePart", part[:n])
		}
		if err != nil {
			return 0, err
		}
	}
}
