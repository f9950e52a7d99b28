// Package recording observes a client's steps, and saves those that succeeded
// as a flow: with durable names in place of refs, checks of what each action
// caused, and variables in place of credentials. It runs no step itself.
package recording

import (
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// A recording keeps this many steps, and this many bytes of them. It drops the later ones, so that what it has still replays.
const (
	maxSteps = 2000
	maxBytes = 1 << 20
)

// Recording is the steps of one client, as a flow would run them. It is not safe for concurrent use.
type Recording struct {
	roster  *session.Roster
	member  *session.Member
	secrets *secret.Keyring

	steps          []notedStep
	bytes, dropped int
	// started is zero until Start is called.
	started time.Time
	tabs    flowTabs
	hidden  hiddenValues
	keys    keyRun
	stopped stoppedEach
}

// notedStep is a step with notes that say where its targets are less durable than they look.
// Once it is recorded, its texts are templates and its paths are absolute.
type notedStep struct {
	verb.Step
	notes []string
}

// New returns an empty recording of the client with these tabs, sessions and secrets.
func New(roster *session.Roster, member *session.Member, secrets *secret.Keyring) *Recording {
	return &Recording{roster: roster, member: member, secrets: secrets}
}

// Start forgets the steps so far. It keeps the latest hidden values, since a later step may show one.
func (r *Recording) Start() {
	const keptHiddenValues = 100
	r.steps, r.bytes, r.dropped, r.started = nil, 0, 0, time.Now()
	r.tabs, r.keys = flowTabs{popupsBefore: r.roster.CountPopups()}, keyRun{}
	r.stopped = stoppedEach{}
	r.hidden = slices.Clone(r.hidden[max(0, len(r.hidden)-keptHiddenValues):])
}

func (r *Recording) isFull() bool { return r.dropped > 0 }

// add keeps the steps of one action, or none of them.
func (r *Recording) add(steps []notedStep) {
	size := 0
	for _, s := range steps {
		size += len(s.String())
	}
	if r.isFull() || len(r.steps)+len(steps) > maxSteps || r.bytes+size > maxBytes {
		r.dropped += len(steps)
		return
	}
	r.steps, r.bytes = append(r.steps, steps...), r.bytes+size
}
