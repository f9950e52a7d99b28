package page

import "github.com/tabdelta/tabdelta/native/internal/page/traffic"

// Pending is the work that may yet change the page, as of the last wait.
type Pending struct {
	// Request has the method and the address of one that is under way, or is empty.
	Request string
	// Started says that the current action started that request, and Timer that it set a timer which has not fired.
	Started, Timer bool
}

// Pending returns what the last wait has left.
func (w *Settler) Pending() Pending {
	s := w.state
	requests := read(s, s.requests.Unfinished)
	p := Pending{Started: len(requests) > 0, Timer: w.foreseen == "timer"}
	if !p.Started {
		requests = read(s, s.requests.UnderWay)
	}
	if len(requests) > 0 {
		p.Request = requests[0].Method + " " + traffic.ShortURL(requests[0].URL, read(s, func() string { return s.url }))
	}
	return p
}
