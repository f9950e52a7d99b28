// Package picture takes screenshots of a tab, and draws labels on them. It
// leaves the page as it was, apart from scrolling an element into view.
package picture

import (
	"bytes"
	"context"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"

	cdppage "github.com/chromedp/cdproto/page"
	"golang.org/x/image/font"
	"golang.org/x/image/font/basicfont"
	"golang.org/x/image/math/fixed"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

// MaxSide is the longest side of a screenshot, in pixels. Models take no more.
const MaxSide = 8000

// Shot is a PNG with one pixel for each CSS pixel, so that its coordinates are those of a click.
type Shot struct {
	PNG           []byte
	Width, Height int
	// Cut says that the page is larger than the picture may be.
	Cut bool
	// corner is where the picture starts, relative to the viewport.
	corner image.Point
}

// Take pictures an element, the whole page or the viewport. Labels, and covers over
// the text that hide finds if it is not nil, are drawn on the picture, not on the page.
func Take(ctx context.Context, t *page.Tab, e *page.Element, fullPage bool, labels []page.Element, hide Finder) (Shot, error) {
	shot, canvas, err := capture(ctx, t, e, fullPage, labels, hide)
	if canvas == nil {
		return shot, err
	}
	var out bytes.Buffer
	err = (&png.Encoder{CompressionLevel: png.BestSpeed}).Encode(&out, canvas)
	shot.PNG = out.Bytes()
	return shot, err
}

// capture is Take without the encoding. If it has drawn anything, it returns a canvas and no PNG.
func capture(ctx context.Context, t *page.Tab, e *page.Element, fullPage bool, labels []page.Element, hide Finder) (Shot, image.Image, error) {
	area, l, err := areaOf(ctx, t, e, fullPage)
	if err != nil {
		return Shot{}, nil, err
	}
	shot := Shot{Width: min(area.Dx(), MaxSide), Height: min(area.Dy(), MaxSide), Cut: max(area.Dx(), area.Dy()) > MaxSide, corner: area.Min}
	beyond := !area.In(l.visible)
	boxes := boxesOf(ctx, labels, beyond)
	hidden, err := boxesToHide(ctx, t, hide)
	if err != nil {
		return Shot{}, nil, err
	}
	defer page.KeepDrawing(t.Session())()
	taken, err := cdpconn.Call(ctx, t.Session(), cdppage.CaptureScreenshot, cdppage.CaptureScreenshotParams{
		CaptureBeyondViewport: new(beyond),
		Clip:                  l.clip(area.Min, shot.Width, shot.Height),
	})
	if err != nil {
		return Shot{}, nil, err
	}
	// The page may have moved while it was pictured, so both places are covered.
	hiddenNow, err := boxesToHide(ctx, t, hide)
	if err != nil {
		return Shot{}, nil, err
	}
	shot.PNG, hidden = taken.Data, append(hidden, hiddenNow...)
	size, err := png.DecodeConfig(bytes.NewReader(shot.PNG))
	if err == nil && len(labels)+len(hidden) == 0 && size.Width == shot.Width && size.Height == shot.Height {
		return shot, nil, nil
	}
	picture, err := png.Decode(bytes.NewReader(shot.PNG))
	if err != nil {
		return Shot{}, nil, err
	}
	// Rounding under a zoom may have added a row or a column.
	canvas := image.NewRGBA(image.Rect(0, 0, shot.Width, shot.Height))
	draw.Draw(canvas, canvas.Rect, picture, image.Point{}, draw.Src)
	for _, box := range hidden {
		cover(canvas, box.Sub(area.Min))
	}
	for i, box := range boxes {
		if box = box.Sub(area.Min); box.Overlaps(canvas.Rect) {
			drawLabel(canvas, box, labels[i].Ref)
		}
	}
	shot.PNG = nil
	return shot, canvas, nil
}

// boxesOf returns each element's box in the viewport. It is empty for one that
// cannot be seen there, unless anywhere is set.
func boxesOf(ctx context.Context, elements []page.Element, anywhere bool) []image.Rectangle {
	boxes := make([]image.Rectangle, len(elements))
	for _, group := range page.ByDocument(elements) {
		var corners [][]page.Point
		if group.Call(ctx, &corners, "corners", group.IDs, anywhere) != nil {
			continue
		}
		var points []page.Point
		var owners []int
		for k, pair := range corners {
			if pair != nil {
				points, owners = append(points, pair...), append(owners, group.Indexes[k])
			}
		}
		points, _ = toViewport(ctx, group.Document, points) // Without points there is no box.
		for k := range len(points) / 2 {
			boxes[owners[k]] = boxBetween(points[2*k], points[2*k+1])
		}
	}
	return boxes
}

// toViewport carries points of a document through the frames around it.
func toViewport(ctx context.Context, doc *page.Document, points []page.Point) ([]page.Point, error) {
	for ; doc.Parent != nil && len(points) > 0; doc = doc.Parent {
		if err := doc.Parent.Call(ctx, &points, "throughFrame", doc.Number, points); err != nil {
			return nil, err
		}
	}
	return points, nil
}

func boxBetween(a, b page.Point) image.Rectangle {
	return image.Rect(int(a.X), int(a.Y), int(math.Ceil(b.X)), int(math.Ceil(b.Y)))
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
