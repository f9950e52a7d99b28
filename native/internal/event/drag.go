package event

import (
	"fmt"

	"github.com/tabdelta/tabdelta/core"
)

// Dragged says where a dragged element has ended up.
type Dragged struct {
	// Source and Target are elements, named for a message. A point has no Target.
	Source, Target string
	// Missed says that it moved, but not to its target.
	Moved, Missed bool
	// MayNeedHold says that nothing lifted, and that the button was not held first.
	MayNeedHold bool
	// Heading is the one that it has come to stand under, if that is another. X and Y are its middle.
	Heading string
	X, Y    int
}

func (e Dragged) Line() string {
	place := fmt.Sprintf("at (%d, %d)", e.X, e.Y)
	if e.Heading != "" {
		place = "under " + core.Quote(e.Heading, 60)
	}
	switch {
	case !e.Moved && e.MayNeedHold:
		return "note: " + e.Source + " did not lift and is still where it was; if it must be held first, add --hold-ms 600"
	case !e.Moved:
		return "note: " + e.Source + " itself is still where it was"
	case e.Missed:
		return "note: " + e.Source + " ended up " + place + ", not at " + e.Target
	}
	return "drag: " + e.Source + " is now " + place
}
