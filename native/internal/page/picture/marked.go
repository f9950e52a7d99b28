package picture

import (
	"bytes"
	"context"
	"image"
	"image/png"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/page"
)

// A Marked picture has no longer side, and is compressed further if it has more bytes.
const (
	maxMarkedSide  = 1440
	maxMarkedBytes = 200 << 10
)

// Marked is a compressed picture of a viewport. Its marks are not drawn on it, so
// that two steps on a page that has not changed have the same bytes.
type Marked struct {
	JPEG []byte
	// Size and Marks are in CSS pixels, whatever the JPEG was scaled to.
	Size  image.Point
	Marks []image.Rectangle
}

// TakeMarked pictures the viewport, and gives the boxes of some elements and of the
// text that mark finds, where those are in view. Either Finder may be nil.
func TakeMarked(ctx context.Context, t *page.Tab, elements []page.Element, mark, hide Finder) (Marked, error) {
	marks := append(boxesOf(ctx, elements, false), boxesOfText(ctx, t, mark)...)
	shot, whole, err := capture(ctx, t, nil, false, nil, hide)
	if err == nil && whole == nil {
		whole, err = png.Decode(bytes.NewReader(shot.PNG))
	}
	if err != nil {
		return Marked{}, err
	}
	view := image.Rect(0, 0, shot.Width, shot.Height)
	for i := range marks {
		marks[i] = marks[i].Sub(shot.corner).Intersect(view)
	}
	compressed, err := compress(whole)
	return Marked{compressed, view.Size(), slices.DeleteFunc(marks, image.Rectangle.Empty)}, err
}

// boxesOfText returns one box around what find finds in each document that answers.
func boxesOfText(ctx context.Context, t *page.Tab, find Finder) (boxes []image.Rectangle) {
	if find == nil {
		return nil
	}
	for _, doc := range t.Documents.All() {
		points, err := cornersToHide(ctx, doc, find)
		if err != nil || len(points) == 0 {
			continue
		}
		// The page scripts add the fields that hold a part of a secret, whatever is sought.
		unsought, _ := cornersToHide(ctx, doc, func(string) [][2]int { return nil })
		var sought []page.Point
		for pair := range slices.Chunk(points, 2) {
			if !slices.Contains(unsought, pair[0]) {
				sought = append(sought, pair...)
			}
		}
		sought, _ = toViewport(ctx, doc, sought) // Without points there is no box.
		var box image.Rectangle
		for pair := range slices.Chunk(sought, 2) {
			box = box.Union(boxBetween(pair[0], pair[1]))
		}
		boxes = append(boxes, box)
	}
	return boxes
}

// compress returns the JPEG of a Marked picture.
func compress(picture image.Image) ([]byte, error) {
	data, _, err := Compress(picture, Limits{Side: maxMarkedSide, Bytes: maxMarkedBytes, Qualities: []int{72, 40}})
	return data, err
}
