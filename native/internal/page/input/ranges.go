package input

import (
	"context"
	"errors"
	"math"

	"github.com/chromedp/cdproto/cdp"
	cdpinput "github.com/chromedp/cdproto/input"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page"
)

const (
	maxRangeKeys = 1000
	// A value that is more steps away than this is approached by larger moves first.
	nearSteps      = 25
	maxSliderMoves = 14
)

// rangeControl is a slider or a spin button of the page's own, on its way to a value.
type rangeControl struct {
	page.Element
	at, wanted float64
	// up and down are the keys for one step.
	up, down string
}

// read brings the value up to date. After input it gives a slow page time to change it.
func (r *rangeControl) read(ctx context.Context) error {
	return r.Call(ctx, &r.at, "rangeValue", r.at)
}

// step presses the key that leads towards the value, and returns how far that moved it.
func (r *rangeControl) step(ctx context.Context, up, down string) (float64, error) {
	before, key := r.at, down
	if r.at < r.wanted {
		key = up
	}
	if err := (Keyboard{r.Tab}).pressNamed(ctx, key); err != nil {
		return 0, err
	}
	err := r.read(ctx)
	return math.Abs(r.at - before), err
}

// approach presses keys for as long as that brings the value nearer.
func (r *rangeControl) approach(ctx context.Context, up, down string) error {
	for presses, stride := 0, 0.0; presses < maxRangeKeys && r.distance() > stride/2; presses++ {
		before := r.distance()
		var err error
		if stride, err = r.step(ctx, up, down); err != nil || stride == 0 {
			return err
		}
		if r.distance() > before && stride <= before {
			return nil // The key leads the other way.
		}
	}
	return nil
}

func (r *rangeControl) distance() float64 { return math.Abs(r.wanted - r.at) }

// finish steps the rest of the way, by pages first if it is far.
func (r *rangeControl) finish(ctx context.Context, stride float64) error {
	if r.distance() > nearSteps*stride {
		if err := r.approach(ctx, "PageUp", "PageDown"); err != nil {
			return err
		}
	}
	if r.distance() <= stride/2 {
		return nil
	}
	return r.approach(ctx, r.up, r.down)
}

// spin steps a spin button to a value, or types that if it is far or the arrows do nothing.
func spin(ctx context.Context, e page.Element, wanted float64, text string) error {
	r := &rangeControl{Element: e, wanted: wanted, up: "ArrowUp", down: "ArrowDown"}
	if err := e.Call(ctx, &r.at, "rangeValue", nil); err != nil || r.at == wanted {
		return err
	}
	stride, err := r.step(ctx, r.up, r.down)
	if err == nil && r.distance() > nearSteps*stride {
		err = errors.Join(Keyboard{e.Tab}.Type(ctx, text), r.read(ctx))
	}
	if err != nil || stride == 0 {
		return err
	}
	return r.finish(ctx, stride)
}

// slide moves a slider to a value with the keys, and with the pointer if it is far or the keys do nothing.
func slide(ctx context.Context, e page.Element, wanted float64) error {
	r := &rangeControl{Element: e, wanted: wanted, up: "ArrowRight", down: "ArrowLeft"}
	var focused bool
	var track sliderTrack
	err := errors.Join(e.Call(ctx, &r.at, "rangeValue", nil), e.Call(ctx, &focused, "focusRange"), e.Call(ctx, &track, "sliderTrack"))
	if err != nil || r.at == wanted {
		return err
	}
	if track.Span.Y != 0 {
		r.up, r.down = "ArrowUp", "ArrowDown"
	}
	var stride float64
	if focused {
		stride, err = r.step(ctx, r.up, r.down)
	}
	if err == nil && r.distance() > nearSteps*stride {
		err = r.drag(ctx)
	}
	if err == nil && stride > 0 {
		err = e.Call(ctx, &focused, "focusRange")
	}
	if err != nil || stride == 0 || !focused {
		return err
	}
	return r.finish(ctx, stride)
}

// sliderTrack is the answer of sliderTrack in ranges.js.
type sliderTrack struct {
	Min  float64    `json:"min"`
	Max  float64    `json:"max"`
	Span page.Point `json:"span"`
	Grip page.Point `json:"grip"`
}

// drag holds the thumb, and moves it until the value is right or no pixel is nearer.
func (r *rangeControl) drag(ctx context.Context) error {
	var track sliderTrack
	middle, err := page.Locate(ctx, r.Element)
	if err == nil {
		err = r.Call(ctx, &track, "sliderTrack")
	}
	if err != nil || track.Max <= track.Min {
		return err
	}
	send := func(kind cdpinput.DispatchMouseEventType, buttons int64, share float64) cdpconn.Pending[cdp.Empty] {
		at := page.Point{X: middle.X + track.Grip.X + share*track.Span.X, Y: middle.Y + track.Grip.Y + share*track.Span.Y}
		return Mouse{r.Tab}.send(cdpinput.DispatchMouseEventParams{Type: kind, Button: "left", Buttons: buttons, ClickCount: 1}, at)
	}
	wanted, start := max(track.Min, min(track.Max, r.wanted)), r.at
	search := trackSearch{low: -1.1, high: 1.1}
	send("mousePressed", 1, 0)
	for move := 0; err == nil && move < maxSliderMoves && r.at != wanted; move++ {
		search.advance((wanted - r.at) / (track.Max - track.Min))
		err = errors.Join(send("mouseMoved", 1, search.share).Err(ctx), r.read(ctx))
		if r.at == start && move == 0 || (search.high-search.low)*math.Hypot(track.Span.X, track.Span.Y) < 0.5 {
			break // It tells its value only at the release, or has no such value.
		}
	}
	return errors.Join(err, send("mouseReleased", 0, search.share).Err(ctx), r.read(ctx))
}

// trackSearch looks for a place on a track, as a share of its length from where it was gripped.
type trackSearch struct{ share, low, high float64 }

// advance moves by the share that is still missing, or halves the bounds where a scale that is not linear would leave them.
func (s *trackSearch) advance(missing float64) {
	if missing > 0 {
		s.low = s.share
	} else {
		s.high = s.share
	}
	s.share += missing
	if s.share <= s.low || s.share >= s.high {
		s.share = (s.low + s.high) / 2
	}
}
