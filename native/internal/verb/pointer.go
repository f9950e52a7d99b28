package verb

import (
	"cmp"
	"errors"
	"slices"
)

// Click presses an element, a point or a place in the viewport.
type Click struct {
	Ref       string   `json:"ref,omitempty" arg:"" optional:"" kind:"target"`
	X         *float64 `json:"x,omitempty"`
	Y         *float64 `json:"y,omitempty"`
	Position  string   `json:"position,omitempty" of:"center,center-lower"`
	Button    string   `json:"button,omitempty" of:"left,right,middle"`
	Count     int      `json:"count,omitempty"`
	Modifiers []string `json:"modifiers,omitempty"`
	HoldMS    int      `json:"hold_ms,omitempty"`
	OnSnapshot
}

func (a *Click) check() error {
	byPosition := a.Position != "" && a.Ref == "" && a.X == nil && a.Y == nil
	if !byPosition && (a.Position != "" || !isRefOrPoint(a.Ref, a.X, a.Y)) {
		return errors.New("click takes one of: ref; x and y; position")
	}
	if a.HoldMS != 0 && a.Count > 1 {
		return errors.New("click takes hold_ms or count, and not both")
	}
	return cmp.Or(checkRange("count", a.Count, 1, 10), checkHold(a.HoldMS))
}

// maxHoldMS is how long a button may be held down.
const maxHoldMS = 10_000

func checkHold(milliseconds int) error {
	return checkRange("hold_ms", milliseconds, 1, maxHoldMS)
}

func (a *Click) dropFillers(gaveAll bool) {
	if a.Ref+a.Position != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
	if gaveAll && (a.Ref != "" || a.X != nil) {
		a.Position = ""
	}
}

// isRefOrPoint says whether exactly one of a ref and a whole point is given.
func isRefOrPoint(ref string, x, y *float64) bool {
	return (x == nil) == (y == nil) && (ref == "") != (x == nil)
}

// isOrigin says whether a point has no coordinate but zero.
func isOrigin(x, y *float64) bool { return (x == nil || *x == 0) && (y == nil || *y == 0) }

// Hover moves the pointer onto an element or a point.
type Hover struct {
	Ref string   `json:"ref,omitempty" arg:"" optional:"" kind:"target"`
	X   *float64 `json:"x,omitempty"`
	Y   *float64 `json:"y,omitempty"`
	OnSnapshot
}

func (a *Hover) check() error {
	if !isRefOrPoint(a.Ref, a.X, a.Y) {
		return errors.New("hover takes a ref, or x and y")
	}
	return nil
}

func (a *Hover) dropFillers(bool) {
	if a.Ref != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
}

// Scroll turns the wheel over the page or an element, or brings an element into view.
type Scroll struct {
	Ref       string `json:"ref,omitempty" arg:"" optional:"" kind:"target"`
	Direction string `json:"direction,omitempty" arg:"" optional:"" of:"up,down,left,right"`
	Amount    int    `json:"amount,omitempty" help:"Pixels"`
	OnSnapshot
}

var directions = map[string]struct{ x, y int }{"up": {0, -1}, "down": {0, 1}, "left": {-1, 0}, "right": {1, 0}}

// OnlyReveals says whether the element is just to be brought into view.
func (a *Scroll) OnlyReveals() bool { return a.Ref != "" && a.Direction == "" && a.Amount == 0 }

// Distance is how far to scroll, in pixels.
func (a *Scroll) Distance() (x, y int) {
	unit, amount := directions[cmp.Or(a.Direction, "down")], cmp.Or(a.Amount, 600)
	return unit.x * amount, unit.y * amount
}

func (a *Scroll) check() error { return checkRange("amount", a.Amount, 1, 100_000_000) }

func (a *Scroll) moveFromPlace() {
	if _, isDirection := directions[a.Ref]; isDirection && a.Direction == "" {
		a.Ref, a.Direction = "", a.Ref
	}
}

func (a *Scroll) moveToPlace() {
	if a.Ref == "" {
		a.Ref, a.Direction = a.Direction, ""
	}
}

// Drag moves an element or a point onto another.
type Drag struct {
	SourceRef string   `json:"source_ref,omitempty" arg:"" optional:"" kind:"target"`
	TargetRef string   `json:"target_ref,omitempty" arg:"" optional:"" kind:"target"`
	FromX     *float64 `json:"from_x,omitempty"`
	FromY     *float64 `json:"from_y,omitempty"`
	X         *float64 `json:"x,omitempty"`
	Y         *float64 `json:"y,omitempty"`
	TargetIn  string   `json:"target_in,omitempty" kind:"scope"`
	TargetNth int      `json:"target_nth,omitempty"`
	HoldMS    int      `json:"hold_ms,omitempty"`
	OnSnapshot
}

// Onto is where to drop. Its text is empty if that is a point.
func (a *Drag) Onto() Target { return Target{a.TargetRef, Narrow{a.TargetIn, a.TargetNth, a.Exact}} }

func (a *Drag) check() error {
	if !isRefOrPoint(a.SourceRef, a.FromX, a.FromY) || !isRefOrPoint(a.TargetRef, a.X, a.Y) {
		return errors.New("drag takes source_ref, or from_x and from_y; and target_ref, or x and y")
	}
	return checkHold(a.HoldMS)
}

func (a *Drag) dropFillers(bool) {
	if a.TargetRef != "" && isOrigin(a.X, a.Y) {
		a.X, a.Y = nil, nil
	}
	// With no other end, the ref is a target that was given by place.
	hasEnd := a.TargetRef != "" || a.X != nil
	if a.SourceRef != "" && hasEnd && isOrigin(a.FromX, a.FromY) {
		a.FromX, a.FromY = nil, nil
	}
}

func (a *Drag) moveFromPlace() {
	if a.FromX != nil && a.X == nil && a.TargetRef == "" {
		a.SourceRef, a.TargetRef = "", a.SourceRef
	}
}

func (a *Drag) moveToPlace() {
	if a.FromX != nil && a.X == nil && a.SourceRef == "" {
		a.SourceRef, a.TargetRef = a.TargetRef, ""
	}
}

func (a *Drag) targets() []Target {
	return slices.Concat(targetList(a.SourceRef, a.Narrow), targetList(a.TargetRef, a.Onto().Narrow))
}

// withTargets keeps exact only if it holds for both ends, which share that argument.
func (a *Drag) withTargets(targets []Target) []Args {
	if len(targets) == 0 || len(targets) != len(a.targets()) {
		return []Args{a}
	}
	source, onto := targets[0], targets[len(targets)-1]
	if a.SourceRef != "" {
		a.SourceRef, a.Narrow = source.Text, source.Narrow
	}
	if a.TargetRef != "" {
		a.TargetRef, a.TargetIn, a.TargetNth = onto.Text, onto.In, onto.Nth
	}
	a.Exact = source.Exact && onto.Exact
	return []Args{a}
}
