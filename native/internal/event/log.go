package event

import (
	"slices"
	"strings"
	"sync"
)

const (
	maxLogged = 500
	// A reply tells this many errors, and this many toasts and other events.
	maxErrors = 5
	maxNews   = 20
)

// Place is how many events of a log a reader has had. A reader moves its place
// only once the reply that told them has arrived.
type Place int

// Log numbers events and keeps the latest. Reading takes nothing out, so any
// number of readers can share one. The zero value is ready, and safe for
// concurrent use.
type Log struct {
	mu      sync.Mutex
	entries []entry
	end     Place
}

type entry struct {
	Event
	number Place
}

// Add appends an event. A full log drops its oldest line of the console or the
// network first, so that a noisy page cannot push a download out.
func (l *Log) Add(e Event) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(l.entries) == maxLogged {
		oldest := max(0, slices.IndexFunc(l.entries, func(e entry) bool { return isPlentiful(e.Event) }))
		l.entries = slices.Delete(l.entries, oldest, oldest+1)
	}
	l.entries = append(l.entries, entry{e, l.end})
	l.end++
}

func isPlentiful(e Event) bool {
	switch e.(type) {
	case Console, Response, PageError, RequestFailed, Toast:
		return true
	}
	return false
}

// End is the place of a reader who has had everything.
func (l *Log) End() Place {
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.end
}

// Since returns the events from a place on, and the place behind them. If some
// were dropped, the first event counts them.
func (l *Log) Since(place Place) ([]Event, Place) {
	l.mu.Lock()
	defer l.mu.Unlock()
	var events []Event
	for _, e := range l.entries {
		if e.number >= place {
			events = append(events, e.Event)
		}
	}
	if dropped := int(l.end-place) - len(events); dropped > 0 {
		events = slices.Insert(events, 0, Event(linesDropped{dropped}))
	}
	return events, l.end
}

// Summarize reduces a log's events to what one reply tells: the news, then the
// first errors, then counts of the rest. Equal events are told once.
func Summarize(events []Event) []Event {
	var toasts, news, errors []Event
	var moreErrors, assets int
	for _, e := range events {
		switch e := e.(type) {
		case linesDropped:
			moreErrors += e.Count
		case Toast:
			toasts = appendOnce(toasts, e)
		case PageError, RequestFailed:
			if failed, ok := e.(RequestFailed); ok && failed.Asset {
				assets++
			} else if len(errors) == maxErrors {
				moreErrors++
			} else {
				errors = appendOnce(errors, e)
			}
		default:
			news = appendOnce(news, e)
		}
	}
	told := slices.Concat(latest(toasts, maxNews), latest(news, maxNews), errors)
	if moreErrors > 0 {
		told = append(told, MoreErrors{moreErrors})
	}
	if assets > 0 {
		told = append(told, AssetsFailed{assets})
	}
	return told
}

// latest keeps the last events, behind a count of those before them.
func latest(events []Event, limit int) []Event {
	if dropped := len(events) - limit; dropped > 0 {
		return slices.Replace(events, 0, dropped, Event(linesDropped{dropped}))
	}
	return events
}

func appendOnce(events []Event, e Event) []Event {
	if slices.Contains(events, e) {
		return events
	}
	return append(events, e)
}

// Lines words each event.
func Lines(events []Event) []string {
	lines := make([]string, len(events))
	for i, e := range events {
		lines[i] = e.Line()
	}
	return lines
}

// Shorten keeps more of a text than any line prints, so that a log holds little memory.
func Shorten(text string) string {
	const keptBytes = 4096
	if len(text) <= keptBytes {
		return text
	}
	return strings.Clone(text[:keptBytes])
}
