package page

import (
	"bytes"
	"context"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/page"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// MaxShotSide is the longest side of a screenshot, in pixels. Models take no more.
const MaxShotSide = 8000

// Shot is a PNG with one pixel for each CSS pixel, so that its coordinates are those of a click.
type Shot struct {
	PNG           []byte
	Width, Height int
	// Cut says that the page is larger than the picture may be.
	Cut bool
}

// Screenshot pictures an element, the whole page or the viewport. Labels are
// drawn on the picture, not on the page.
func (t *Tab) Screenshot(ctx context.Context, e *Element, fullPage bool, labels []engine.Target) (Shot, error) {
	area, v, err := t.shotArea(ctx, e, fullPage)
	if err != nil {
		return Shot{}, err
	}
	shot := Shot{Width: min(area.Dx(), MaxShotSide), Height: min(area.Dy(), MaxShotSide), Cut: max(area.Dx(), area.Dy()) > MaxShotSide}
	beyond := !area.In(image.Rect(0, 0, int(v.Width), int(v.Height)))
	boxes := t.boxes(ctx, labels, beyond)
	defer t.keepDrawing()()
	taken, err := cdpconn.Call(ctx, t.main(), page.CaptureScreenshot, page.CaptureScreenshotParams{
		CaptureBeyondViewport: new(beyond),
		Clip: &page.Viewport{
			X: float64(area.Min.X) + v.Left, Y: float64(area.Min.Y) + v.Top, Width: float64(shot.Width), Height: float64(shot.Height), Scale: 1 / v.Scale,
		},
	})
	if shot.PNG = taken.Data; err != nil || len(labels) == 0 {
		return shot, err
	}
	picture, err := png.Decode(bytes.NewReader(shot.PNG))
	if err != nil {
		return shot, err
	}
	canvas := image.NewRGBA(picture.Bounds())
	draw.Draw(canvas, canvas.Rect, picture, image.Point{}, draw.Src)
	for i, box := range boxes {
		if box = box.Sub(area.Min); box.Overlaps(canvas.Rect) {
			drawLabel(canvas, box, labels[i].Ref)
		}
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, canvas)
	shot.PNG = out.Bytes()
	return shot, err
}

// shotArea is relative to the viewport.
func (t *Tab) shotArea(ctx context.Context, e *Element, fullPage bool) (area image.Rectangle, v Viewport, err error) {
	if e != nil {
		if _, err := t.locate(ctx, *e, true); err != nil {
			return area, v, err
		}
		if area = t.boxes(ctx, []engine.Target{e.Target}, true)[0]; area.Empty() {
			return area, v, errors.Join(context.Cause(ctx), &Refusal{"has no size", e})
		}
	}
	if v, err = t.Viewport(ctx); err != nil || e != nil {
		return area, v, err
	}
	if !fullPage {
		return image.Rect(0, 0, int(v.Width), int(v.Height)), v, nil
	}
	metrics, err := cdpconn.Call(ctx, t.main(), page.GetLayoutMetrics, cdp.Empty{})
	if err != nil {
		return area, v, err
	}
	return image.Rect(0, 0, int(metrics.CSSContentSize.Width), int(metrics.CSSContentSize.Height)).Sub(image.Pt(int(v.Left), int(v.Top))), v, nil
}

// boxes returns each target's box in the viewport. It is empty for one that
// cannot be seen there, unless anywhere is set.
func (t *Tab) boxes(ctx context.Context, targets []engine.Target, anywhere bool) []image.Rectangle {
	boxes := make([]image.Rectangle, len(targets))
	for _, w := range t.worlds {
		at, ids := inDocument(targets, w)
		var corners [][]Point
		if len(ids) == 0 || w.call(ctx, &corners, "corners", ids, anywhere) != nil {
			continue
		}
		var points []Point
		var owners []int
		for k, pair := range corners {
			if pair != nil {
				points, owners = append(points, pair...), append(owners, at[k])
			}
		}
		for ; w.parent != nil && len(points) > 0; w = w.parent {
			if w.parent.call(ctx, &points, "throughFrame", w.doc, points, false) != nil {
				points = nil
			}
		}
		for k := range len(points) / 2 {
			a, b := points[2*k], points[2*k+1]
			boxes[owners[k]] = image.Rect(int(a.X), int(a.Y), int(math.Ceil(b.X)), int(math.Ceil(b.Y)))
		}
	}
	return boxes
}

func drawLabel(canvas *image.RGBA, box image.Rectangle, ref string) {
	ink := image.NewUniform(color.RGBA{R: 200, B: 90, A: 255})
	face := basicfont.Face7x13
	tag := image.Rect(0, 0, len(ref)*face.Advance+3, face.Height).Add(image.Pt(max(box.Min.X, 0), max(box.Min.Y-face.Height+2, 0)))
	left, top, right, bottom := box.Min.X, box.Min.Y, box.Max.X, box.Max.Y
	for _, part := range []image.Rectangle{
		image.Rect(left, top, right, top+1), image.Rect(left, bottom-1, right, bottom),
		image.Rect(left, top, left+1, bottom), image.Rect(right-1, top, right, bottom), tag,
	} {
		draw.Draw(canvas, part, ink, image.Point{}, draw.Src)
	}
	(&font.Drawer{Dst: canvas, Src: image.White, Face: face, Dot: fixed.P(tag.Min.X+2, tag.Max.Y-3)}).DrawString(ref)
}
