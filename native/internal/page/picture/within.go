package picture

import (
	"context"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

// The reply to a whole page's picture mentions a box that scrolls if it takes this share of the viewport.
const minInnerShare = 0.25

// InnerScroll is a box that scrolls by itself, so that no picture has all of its content.
type InnerScroll struct {
	// Shown is the height of the box, and Whole that of its content.
	Shown int `json:"shown"`
	Whole int `json:"whole"`
	Area  int `json:"area"`
}

// FindInnerScroll returns the scrolling box that hides a part of an element, or nil. Without an
// element it looks for the page's largest such box. A document that does not answer has none.
func FindInnerScroll(ctx context.Context, t *page.Tab, e *page.Element) (found *InnerScroll) {
	if e != nil {
		_ = e.Document.Call(ctx, &found, "innerScrollOf", e.ID)
		return found
	}
	v, err := page.MeasureViewport(ctx, t)
	if err != nil {
		return nil
	}
	ctx, cancel := context.WithTimeout(ctx, page.FrameLimit)
	defer cancel()
	least := int(v.Width * v.Height * minInnerShare)
	for _, doc := range t.Documents.All() {
		var box *InnerScroll
		if doc.Call(ctx, &box, "largestInnerScroll") == nil && box != nil && box.Area >= least {
			found, least = box, box.Area
		}
	}
	return found
}
