package tools

import (
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// A client is told of this many of the latest runs whose replies it has missed.
const maxMissedRuns = 10

// eachReports keeps how far each run of each has come, until a reply that says so
// has arrived. A cancelled call gets no reply, and its rows must not be run twice.
type eachReports struct {
	// missed are the runs of earlier calls, and running those of the present one.
	missed, running []event.EachUntold
}

func (r *eachReports) add(a *verb.Each, ran event.EachRan, stop *event.RowFailed) {
	if ran.Reached >= ran.First {
		r.running = append(r.running, event.EachUntold{Source: a.Source, Ran: ran, Stop: stop})
	}
}

// wouldRepeat says whether an each starts at or before a row that a missed one has run.
func (r *eachReports) wouldRepeat(a *verb.Each) bool {
	return slices.ContainsFunc(r.missed, func(run event.EachUntold) bool { return run.Source == a.Source && a.From <= run.Ran.Reached })
}

// tell puts the missed runs into a call's reply, and keeps all runs until that has arrived.
func (r *eachReports) tell(reply *reply) {
	if reply.turned != nil || reply.exact != nil { // Such a reply has no notices, and a replay's client does not come back.
		r.running = nil
		return
	}
	for i, run := range r.missed {
		reply.notices = slices.Insert(reply.notices, i, event.Event(run))
	}
	r.missed, r.running = append(r.missed, r.running...), nil
	r.missed = r.missed[max(0, len(r.missed)-maxMissedRuns):]
	reply.whenReceived(func() { r.missed = nil })
}
