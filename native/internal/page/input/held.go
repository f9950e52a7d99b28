package input

import (
	"context"
	"errors"
	"time"

	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// heldPointer is the pointer while its button is down.
type heldPointer struct {
	mouse Mouse
	at    page.Point
	// native is what the browser's own drag carries, once one has begun.
	native  *cdpinput.DragData
	entered bool
}

func (h *heldPointer) press(ctx context.Context) error {
	return h.mouse.press(h.at, Buttons{}, 1).Err(ctx)
}

func (h *heldPointer) release(ctx context.Context) error {
	return h.mouse.release(h.at, Buttons{}, 1).Err(ctx)
}

// releaseWithoutClick is for a drag that is taken back. A release where the press was would make a click.
func (h *heldPointer) releaseWithoutClick(ctx context.Context) error {
	for _, doc := range h.mouse.Tab.Documents.All() {
		limited, cancel := context.WithTimeout(ctx, page.FrameLimit)
		_ = doc.Call(limited, nil, "swallowClick") // A document that does not answer has gone, or is stuck.
		cancel()
		defer doc.Start("endPress")
	}
	return h.release(ctx)
}

func (h *heldPointer) noticeNativeDrag(ctx context.Context, within time.Duration) {
	if h.native == nil {
		h.native = h.mouse.Tab.Dialogs.TakeDrag(ctx, within)
	}
}

func (h *heldPointer) moveTo(ctx context.Context, to page.Point, steps int) (err error) {
	for left := float64(steps); left > 0 && err == nil; left-- {
		h.at = page.Point{X: h.at.X + (to.X-h.at.X)/left, Y: h.at.Y + (to.Y-h.at.Y)/left}
		h.noticeNativeDrag(ctx, 0)
		switch {
		case h.native == nil:
			err = h.mouse.send(cdpinput.DispatchMouseEventParams{Type: "mouseMoved", Button: "left", Buttons: 1}, h.at).Err(ctx)
		case h.entered:
			err = errors.Join(h.dragEvent(ctx, "dragOver"), h.mouse.Tab.Documents.All()[0].Call(ctx, nil, "nextFrame"))
		default:
			h.entered = true
			err = h.dragEvent(ctx, "dragEnter")
		}
	}
	return err
}

func (h *heldPointer) dragEvent(ctx context.Context, kind cdpinput.DispatchDragEventType) error {
	p := cdpinput.DispatchDragEventParams{Type: kind, X: h.at.X, Y: h.at.Y, Data: h.native}
	return cdpconn.Start(h.mouse.Tab.Session(), cdpinput.DispatchDragEvent, p).Err(ctx)
}
