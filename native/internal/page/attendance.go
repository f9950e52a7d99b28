package page

import (
	"sync"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/cdproto/runtime"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/inject"
)

const (
	// In a person's browser an agent attends a tab for this long after an action begins.
	// What the page asks later is taken to be for the person.
	attendedFor = 10 * time.Second
	// A new deadline is sent to the page only if it is later by more than this.
	attendanceSlack = 3 * time.Second
	forever         = 100 * 365 * 24 * time.Hour
)

// Attendance says until when the page scripts answer in a person's place what
// would open the browser's own prompts. Those keep input from the tab, and CDP can
// neither see nor close them. It is safe for concurrent use.
type Attendance struct {
	state *state
	// private says that no person has tabs in the browser, so it is always attended.
	private bool

	mu    sync.Mutex
	until time.Time
	// scripts carry that time into new documents, by their sessions.
	scripts map[string]page.ScriptIdentifier
}

func newAttendance(s *state, private bool) *Attendance {
	return &Attendance{state: s, private: private, scripts: map[string]page.ScriptIdentifier{}}
}

func (a *Attendance) span() time.Duration {
	if a.private {
		return forever
	}
	return attendedFor
}

// prepare sets up a new session of the tab or of a frame.
func (a *Attendance) prepare(s cdpconn.Session) {
	cdpconn.Start(s, runtime.AddBinding, runtime.AddBindingParams{Name: inject.Binding, ExecutionContextName: inject.WorldName})
	a.mu.Lock()
	if a.until.IsZero() {
		a.until = time.Now().Add(a.span())
	}
	until := a.until
	a.mu.Unlock()
	a.send(s, until)
}

// renew is called as an action begins.
func (a *Attendance) renew() {
	a.mu.Lock()
	left := time.Until(a.until)
	a.mu.Unlock()
	if left < attendedFor-attendanceSlack {
		a.set(time.Now().Add(a.span()))
	}
}

// leaveToPerson lets the browser's prompts open, until the next action.
func (a *Attendance) leaveToPerson() { a.set(time.UnixMilli(0)) }

func (a *Attendance) set(until time.Time) {
	a.mu.Lock()
	a.until = until
	a.mu.Unlock()
	for _, s := range a.state.sessions() {
		a.send(s, until)
	}
}

// send gives a session the deadline in a new script, and then removes its previous one.
// While both exist the newer wins, since scripts run in the order in which they were added.
func (a *Attendance) send(s cdpconn.Session, until time.Time) {
	p := page.AddScriptToEvaluateOnNewDocumentParams{Source: inject.Attend(until), WorldName: inject.WorldName, RunImmediately: new(true)}
	s.Conn.Send(cdpconn.Message{SessionID: s.ID, Method: page.AddScriptToEvaluateOnNewDocument.Method, Params: cdpconn.Encode(p)}, 0, func(m cdpconn.Message) {
		if before := a.swap(s.ID, page.ScriptIdentifier(cdpconn.Field(m.Result, "identifier"))); before != "" {
			cdpconn.Start(s, page.RemoveScriptToEvaluateOnNewDocument, page.RemoveScriptToEvaluateOnNewDocumentParams{Identifier: before})
		}
	})
}

// swap notes a session's script, or with "" forgets the session.
func (a *Attendance) swap(session string, script page.ScriptIdentifier) (before page.ScriptIdentifier) {
	a.mu.Lock()
	defer a.mu.Unlock()
	before = a.scripts[session]
	delete(a.scripts, session)
	if script != "" {
		a.scripts[session] = script
	}
	return before
}

// eventOf returns the event that attend.js reports in a call of its binding, or nil.
func (a *Attendance) eventOf(e *runtime.EventBindingCalled) event.Event {
	var told struct {
		Kind string `json:"kind"`
		Text string `json:"text"`
	}
	if e.Name != inject.Binding || cdpconn.Decode([]byte(e.Payload), &told) != nil {
		return nil
	}
	return map[string]event.Event{
		"print":      event.Printed{},
		"permission": event.PermissionDenied{Name: told.Text, Device: emulate.DeviceOf(told.Text), Grantable: a.private},
		"copied":     event.Copied{Text: told.Text},
		"app":        event.AppLink{URL: told.Text},
	}[told.Kind]
}
