package source

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"

	"github.com/chromedp/cdproto/dom"
	"github.com/chromedp/cdproto/runtime"
	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

const (
	// A Grid drops a connection at a message of some tens of megabytes, and other commands wait behind a large one.
	fetchPartBytes = 1 << 20
	maxFetchBytes  = 2 << 30
)

// RemoteFiles are the downloads of a browser on another machine. They come over
// CDP, in parts. A Grid's own route for them needs nodes that were started for
// it, holds a whole file in memory, and is missing from other servers.
type RemoteFiles struct {
	// Folder is where the browser is to save them, or empty for its own choice.
	Folder string
	root   cdpconn.Session
}

// newRemoteFiles has downloads saved within the profile, which the driver removes with the session.
func newRemoteFiles(b *Browser, profile string) *RemoteFiles {
	r := &RemoteFiles{root: cdpconn.Session{Conn: b.Conn}}
	if profile != "" && b.OS == "windows" {
		r.Folder = profile + `\Downloads`
	} else if profile != "" {
		r.Folder = profile + "/Downloads"
	}
	return r
}

// Fetch copies a file that the browser has saved to a new one here. If it fails, it leaves none.
func (r *RemoteFiles) Fetch(ctx context.Context, remotePath, localPath string) error {
	created, err := cdpconn.Call(ctx, r.root, target.CreateTarget, target.CreateTargetParams{URL: "about:blank", Hidden: new(true), Background: new(true)})
	if err != nil {
		return err
	}
	defer cdpconn.Start(r.root, target.CloseTarget, target.CloseTargetParams(created))
	attached, err := cdpconn.Call(ctx, r.root, target.AttachToTarget, target.AttachToTargetParams{TargetID: created.TargetID, Flatten: new(true)})
	if err != nil {
		return err
	}
	reader := r.root.Other(string(attached.SessionID))
	size, err := openFile(ctx, reader, remotePath)
	if err != nil {
		return err
	}
	if size > maxFetchBytes {
		return fmt.Errorf("it is over the limit of %d GB", maxFetchBytes>>30)
	}
	file, err := os.OpenFile(localPath, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
	if err != nil {
		return err
	}
	if err := errors.Join(copyFile(ctx, reader, size, file), file.Close()); err != nil {
		return errors.Join(err, os.Remove(localPath))
	}
	return nil
}

// These run in a blank page, which may read the file that its input is given.
const (
	makeInput = `globalThis.input = Object.assign(document.createElement('input'), {type: 'file'})`
	readPart  = `new Promise((resolve, reject) => Object.assign(new FileReader(), {
		onload() { resolve(this.result.split(',')[1]) }, onerror: reject,
	}).readAsDataURL(input.files[0].slice(%d, %d)))`
)

func openFile(ctx context.Context, blank cdpconn.Session, path string) (size int64, err error) {
	input, err := cdpconn.Call(ctx, blank, runtime.Evaluate, runtime.EvaluateParams{Expression: makeInput})
	if err != nil {
		return 0, err
	}
	if err := cdpconn.Start(blank, dom.SetFileInputFiles, dom.SetFileInputFilesParams{Files: []string{path}, ObjectID: input.Result.ObjectID}).Err(ctx); err != nil {
		return 0, err
	}
	// A file that is missing has the size 0 too, but cannot be read.
	err = evaluate(ctx, blank, "input.files[0].size || input.files[0].text().then(() => 0)", &size)
	return size, err
}

func copyFile(ctx context.Context, blank cdpconn.Session, size int64, to io.Writer) error {
	for at := int64(0); at < size; at += fetchPartBytes {
		var part []byte
		if err := evaluate(ctx, blank, fmt.Sprintf(readPart, at, at+fetchPartBytes), &part); err != nil {
			return err
		}
		if _, err := to.Write(part); err != nil {
			return err
		}
	}
	return nil
}

func evaluate(ctx context.Context, blank cdpconn.Session, expression string, value any) error {
	r, err := cdpconn.Call(ctx, blank, runtime.Evaluate, runtime.EvaluateParams{Expression: expression, AwaitPromise: new(true), ReturnByValue: new(true)})
	if err != nil {
		return err
	}
	if r.ExceptionDetails != nil {
		return errors.New("the browser cannot read it")
	}
	return cdpconn.Decode(r.Result.Value, value)
}
