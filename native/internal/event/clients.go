package event

import "fmt"

// What a reply says of its picture.
type (
	// ScrollsWithin is a box that scrolls by itself, so that a picture holds only Shown of its Whole height.
	ScrollsWithin struct{ Shown, Whole int }
	// PictureScaled gives the size to which a picture was reduced, and its width before.
	PictureScaled struct{ Width, Height, From int }
)

// Line implements Event.
func (e ScrollsWithin) Line() string {
	return fmt.Sprintf("note: the page scrolls within a box, of which the picture shows %d of %d px; scroll and picture it again for the rest", e.Shown, e.Whole)
}

// Line implements Event.
func (e PictureScaled) Line() string {
	return fmt.Sprintf("note: the picture is scaled down to %dx%d to fit; multiply its coordinates by %.4g. For detail, picture a smaller part",
		e.Width, e.Height, float64(e.From)/float64(e.Width))
}
