package event

import (
	"fmt"
	"strings"
)

// What a reply says of its picture, and of the daemon that made it.
type (
	// ScrollsWithin is a box that scrolls by itself, so that a picture holds only Shown of its Whole height.
	ScrollsWithin struct{ Shown, Whole int }
	// PictureScaled gives the size to which a picture was reduced, and its width before.
	PictureScaled struct{ Width, Height, From int }
	// OlderDaemon explains why the daemon does not know a tool or an argument.
	OlderDaemon struct{}
	// InheritedLimit explains a limit on hosts that no running command has given.
	InheritedLimit struct{ Hosts []string }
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

// Line implements Event.
func (OlderDaemon) Line() string {
	return "note: the daemon is of an older release; after `tabdelta stop`, which closes its tabs, the next call starts this one"
}

// Line implements Event.
func (e InheritedLimit) Line() string {
	return "note: the limit to " + strings.Join(e.Hosts, ", ") + " was set with an earlier `tabdelta serve`, and holds until the user changes it there"
}
