package page

import (
	"context"
	"slices"
	"time"

	"github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

const (
	// pingKey tests whether input reaches the page. Few keyboards have it, and the browser would drop a made-up key.
	pingKey = "F24"
	// The browser opens its prompt for another app, or begins a download, this soon.
	promptLimit = 500 * time.Millisecond
	saveLimit   = 2 * time.Second
)

// noticePrompt finds out whether the browser has put a prompt over the tab, where
// there is cause to think so. It returns ErrDialog for one that can be answered.
func (w *Settler) noticePrompt(ctx context.Context) error {
	s := w.state
	if address := take(s, &s.appLink); address != "" {
		s.await(ctx, time.Now().Add(promptLimit), func() bool { return false })
		if w.isCovered(ctx) {
			w.unfinished = append(w.unfinished, event.BrowserPrompt{URL: address})
		} else {
			w.unfinished = append(w.unfinished, event.AppLink{URL: address})
		}
		return nil
	}
	// A request that waits at the prompt for a login looks like a slow one, and CDP does not tell
	// of it. A key that reaches no frame shows the prompt.
	address := read(s, func() string { return s.requests.Unanswered(s.url) })
	if address == "" || len(w.unfinished) == 0 || read(s, func() bool { return s.covered }) || !s.ignoresInput(ctx, w.documents.all) {
		return nil
	}
	w.unfinished = nil
	s.update(func() { s.dialog = loginDialog(&traffic.Challenge{URL: address}, false, retryNothing) })
	return ErrDialog
}

// isCovered says whether a prompt that only a person can answer covers the tab, and keeps that in mind.
func (w *Settler) isCovered(ctx context.Context) bool {
	covered := w.state.ignoresInput(ctx, w.documents.all)
	w.state.update(func() { w.state.covered = covered })
	return covered
}

// ignoresInput says whether pingKey reaches none of the documents, which is so while a prompt is open.
func (s *state) ignoresInput(ctx context.Context, documents []*Document) bool {
	ctx, cancel := context.WithTimeout(ctx, FrameLimit)
	defer cancel()
	for _, doc := range documents {
		if doc.Call(ctx, nil, "expectPing", pingKey) != nil {
			return false
		}
	}
	if cdpconn.Start(s.main(), input.DispatchKeyEvent, input.DispatchKeyEventParams{Type: "keyUp", Key: pingKey}).Err(ctx) != nil {
		return false
	}
	return len(documents) > 0 && !slices.ContainsFunc(documents, func(doc *Document) bool {
		var missed bool
		return doc.Call(ctx, &missed, "missedPing") != nil || !missed
	})
}

// savePDF downloads a PDF that the browser has put in its viewer, which a
// snapshot cannot read. It says whether it tried. A launched browser has no viewer.
func (w *Settler) savePDF(ctx context.Context) bool {
	s := w.state
	if len(w.documents.all) == 0 {
		return false
	}
	doc := w.documents.all[0]
	if doc.Frame.MimeType != "application/pdf" || doc.saved {
		return false
	}
	doc.saved = true
	before := read(s, func() int { return s.downloadsBegun })
	if doc.Call(ctx, nil, "saveDocument") != nil || !s.await(ctx, time.Now().Add(saveLimit), func() bool { return s.downloadsBegun > before }) {
		w.documents.notices.Add(event.PDFShown{})
	}
	return true
}
