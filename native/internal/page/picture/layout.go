package picture

import (
	"cmp"
	"context"
	"errors"
	"image"
	"math"

	"github.com/chromedp/cdproto/cdp"
	cdppage "github.com/chromedp/cdproto/page"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// layout relates the viewport's CSS pixels, in which the page scripts measure, to the page and to the screen.
type layout struct {
	// visible is what the screen shows, and whole all of the page. A click's x and y count from the corner of visible.
	visible, whole image.Rectangle
	// offset is the viewport's distance from the page's top left corner.
	offset page.Point
	// zoom is the page's, and scale the device pixels to a CSS pixel, which includes it.
	zoom, scale float64
}

func measureLayout(ctx context.Context, t *page.Tab) (layout, error) {
	v, err := page.MeasureViewport(ctx, t)
	if err != nil {
		return layout{}, err
	}
	var leftward float64
	if err := t.Documents.All()[0].Call(ctx, &leftward, "overflowToTheLeft"); err != nil {
		return layout{}, err
	}
	metrics, err := cdpconn.Call(ctx, t.Session(), cdppage.GetLayoutMetrics, cdp.Empty{})
	if err != nil {
		return layout{}, err
	}
	seen, content := metrics.CSSVisualViewport, metrics.CSSContentSize
	l := layout{
		visible: image.Rect(0, 0, int(v.Width), int(v.Height)), offset: page.Point{X: v.Left + leftward, Y: v.Top},
		zoom: cmp.Or(seen.Zoom, 1), scale: v.Scale,
	}
	l.whole = image.Rect(0, 0, int(content.Width), int(content.Height)).Sub(image.Pt(int(l.offset.X), int(l.offset.Y)))
	// After a pinch, or on a phone that the page is too wide for, the screen shows a part of the viewport.
	if seen.ClientWidth < float64(metrics.CSSLayoutViewport.ClientWidth)-1 {
		l.visible = image.Rect(0, 0, int(seen.ClientWidth), int(seen.ClientHeight)).Add(image.Pt(int(seen.OffsetX), int(seen.OffsetY)))
	}
	return l, nil
}

// clip asks for a part with one pixel for each CSS pixel. The browser counts it in the pixels of a page with no zoom.
func (l layout) clip(corner image.Point, width, height int) *cdppage.Viewport {
	return &cdppage.Viewport{
		X: (float64(corner.X) + l.offset.X) * l.zoom, Y: (float64(corner.Y) + l.offset.Y) * l.zoom,
		Width: math.Ceil(float64(width) * l.zoom), Height: math.Ceil(float64(height) * l.zoom), Scale: 1 / l.scale,
	}
}

// areaOf returns what to picture, relative to the viewport.
func areaOf(ctx context.Context, t *page.Tab, e *page.Element, fullPage bool) (area image.Rectangle, l layout, err error) {
	if e != nil {
		if _, err := page.Reveal(ctx, *e); err != nil {
			return area, l, err
		}
		if area = boxesOf(ctx, []page.Element{*e}, true)[0]; area.Empty() {
			return area, l, errors.Join(context.Cause(ctx), e.Refuse("has no size"))
		}
	}
	l, err = measureLayout(ctx, t)
	switch {
	case e != nil:
		return area, l, err
	case fullPage:
		return l.whole, l, err
	}
	return l.visible, l, err
}
