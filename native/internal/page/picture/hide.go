package picture

import (
	"context"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"unicode/utf16"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

// Finder returns the bytes of a text that a picture must not show, in order.
type Finder func(text string) [][2]int

// Glyphs reach a little beyond their boxes.
const coverMargin = 2

var coverInk = image.NewUniform(color.Gray{Y: 64})

// boxesToHide returns where, relative to the viewport, a tab draws what find finds.
// A frame that does not answer is hidden whole.
func boxesToHide(ctx context.Context, t *page.Tab, find Finder) ([]image.Rectangle, error) {
	if find == nil {
		return nil, nil
	}
	documents, err := t.Settler.Documents(ctx)
	if err != nil {
		return nil, err
	}
	var boxes []image.Rectangle
	for _, doc := range documents {
		points, err := cornersToHide(ctx, doc, find)
		if err != nil && doc.Parent != nil {
			number := doc.Number
			doc = doc.Parent
			err = doc.Call(ctx, &points, "frameCorners", number)
		}
		if err == nil {
			points, err = toViewport(ctx, doc, points)
		}
		if err != nil {
			return nil, fmt.Errorf("no picture was made, since the page could not be searched for secrets: %w", err)
		}
		for i := 0; i+1 < len(points); i += 2 {
			boxes = append(boxes, boxBetween(points[i], points[i+1]).Inset(-coverMargin))
		}
	}
	return boxes, nil
}

func cornersToHide(ctx context.Context, doc *page.Document, find Finder) (points []page.Point, err error) {
	if doc.Parent != nil {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, page.FrameLimit)
		defer cancel()
	}
	var text string
	if err := doc.Call(ctx, &text, "drawnText"); err != nil {
		return nil, err
	}
	err = doc.Call(ctx, &points, "textCorners", inUTF16(text, find(text)))
	return points, err
}

// inUTF16 counts ordered spans of bytes as JavaScript does.
func inUTF16(text string, spans [][2]int) [][2]int {
	counted := make([][2]int, len(spans))
	bytes, units := 0, 0
	for i, span := range spans {
		for side, at := range span {
			for _, char := range text[bytes:at] {
				units += utf16.RuneLen(char)
			}
			bytes, counted[i][side] = at, units
		}
	}
	return counted
}

func cover(canvas *image.RGBA, box image.Rectangle) {
	draw.Draw(canvas, box, coverInk, image.Point{}, draw.Src)
}
