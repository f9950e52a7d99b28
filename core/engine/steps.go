package engine

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/effects"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A tab remembers this many typed texts, this many messages since its last action, and this many toasts of that action.
const (
	maxTyped  = 32
	maxPassed = 32
	maxToasts = 5
)

// Expectation is what an expect step asks of a page, in order to tell that an action has worked.
type Expectation = effects.Check

// ActionKind is what an action does, as far as that bears on its expectations.
type ActionKind = effects.Kind

// The kinds of action.
const (
	// Acting is a click, a key, a choice or any other action that may save something.
	Acting = effects.Acting
	// Typing only fills fields, Going loads an address, and Passing is a hover, a scroll or a wait.
	Typing  = effects.Typing
	Going   = effects.Going
	Passing = effects.Passing
)

// Steady returns the longest parts of a text, of an address's path and of a
// file's name that will be the same on another day. Any may be empty.
func Steady(text, address, file string) (steadyText, path, name string) {
	var known words.Known
	return known.Longest(text), known.Path(address), known.File(file)
}

// Says is the rule of an expected text for one that is no part of the page, such as a native dialog's.
func Says(text, expected string) bool {
	return words.NewQuery(expected).Text(words.Plain(text), true) != words.None
}

// stepLog follows the actions in a tab from one document to the next.
type stepLog struct {
	// id names the latest action, and before is the page as that found it, until its expectations are chosen.
	id     string
	before *effects.Page
	// kind is that of the latest action that did more than pass.
	kind ActionKind
	// passes says that the very latest only hovered, scrolled or waited.
	passes bool
	// oldMessages are the messages of that page.
	oldMessages []string
	// oldURL is its address.
	oldURL string
	// now is the page at the last capture.
	now     *effects.Page
	targets []ax.Key
	// toasts came and went during the action. passed also has the other messages that were shown since it began.
	toasts, passed           []string
	typed, passwords, newIDs []string
	restless                 effects.Restless
}

// page returns the current version, which is laid out only on demand.
func (t *tab) page() *effects.Page {
	root, main := t.now.root, t.captures[0]
	if last := t.steps.now; last != nil && last.Root == root && last.URL == main.URL && last.Title == main.Title {
		return last
	}
	// The page may outlive its document, and must not keep all of the tab's state.
	laidOut := t.laidOut
	return &effects.Page{Root: root, URL: main.URL, Title: main.Title, Doc: main.Doc, Layout: func() []brief.Item { return laidOut.of(root) }}
}

// follow takes the page that a request's captures have shown.
func (s *stepLog) follow(h Header, now *effects.Page, toasts []string) {
	last := s.now
	s.now = now
	switch {
	case last == nil:
		last = &effects.Page{Root: &ax.Element{}, Doc: -1}
	case last.Doc != now.Doc:
		s.restless = effects.Restless{}
	case !h.Acted:
		s.restless.Note(last.Root, now.Root)
	}
	if h.Step.ID != "" && h.Step.ID != s.id {
		s.id, s.targets, s.toasts = h.Step.ID, nil, nil
		s.passes = h.Step.Kind == Passing
		s.begin(last)
		if h.Step.Kind != Passing {
			s.passed, s.kind = nil, h.Step.Kind
		}
	}
	if h.Step.ID != "" && !h.Acted {
		s.begin(now)
	} else if s.before != nil && (last != now || len(toasts) > 0) {
		s.noteMessages(toasts)
	}
}

// dropContent keeps only the addresses and the titles of its pages.
func (s *stepLog) dropContent() {
	for _, p := range []*effects.Page{s.before, s.now} {
		if p != nil {
			*p = effects.Page{Root: &ax.Element{}, URL: p.URL, Title: p.Title, Doc: p.Doc}
		}
	}
}

func (s *stepLog) begin(before *effects.Page) {
	s.before, s.oldMessages = before, messageTexts(markedMessages(before.Root, nil))
	s.oldURL = before.URL
}

// changedPage says whether the latest action has led to another page.
func (s *stepLog) changedPage() bool {
	return !parts.IsSamePage(s.oldURL, s.now.URL)
}

// noteMessages leaves out the messages that were there before the action.
func (s *stepLog) noteMessages(toasts []string) {
	texts := slices.Concat(toasts, messageTexts(markedMessages(s.now.Root, nil)))
	if len(texts) == 0 {
		return
	}
	for i, text := range texts {
		if !slices.Contains(s.oldMessages, text) && !slices.Contains(s.passed, text) {
			s.passed = appendBounded(s.passed, text, maxPassed)
			if i < len(toasts) {
				s.toasts = appendBounded(s.toasts, text, maxToasts)
			}
		}
	}
}

// passedMessage returns a message with some words that was shown since the last action, or "".
func (s *stepLog) passedMessage(wanted string) string {
	q := words.NewQuery(wanted)
	if i := slices.IndexFunc(s.passed, func(text string) bool { return q.Text(words.Plain(text), true) != words.None }); i >= 0 {
		return s.passed[i]
	}
	return ""
}

// noteTargets notes what a Check has found for an action.
func (c *call) noteTargets(elements []Element) {
	s := &c.steps
	for _, found := range elements {
		if key := ax.NewKey(found.Doc, found.ID); c.Step.ID != "" && !slices.Contains(s.targets, key) {
			s.targets = append(s.targets, key)
		}
	}
}

// expectations ends the request's action, if the request asks what would show that it has worked.
func (c *call) expectations() []Expectation {
	if c.Step.ID == "" || !c.Step.Expects && len(c.Step.Entered) == 0 {
		return nil
	}
	s := &c.steps
	var entered []string
	for _, text := range c.Step.Entered {
		entered = append(entered, c.mask(text))
	}
	if focused := c.focused(); focused != nil && len(s.targets) == 0 {
		s.targets = append(s.targets, focused.Key)
	}
	c.noteEntered(entered)
	if !c.Step.Expects {
		return nil
	}
	step := effects.Step{
		Kind: c.Step.Kind, Before: s.before, After: s.now, Targets: s.targets, Toasts: s.toasts,
		Typed: s.typed, Entered: entered, Passwords: s.passwords, Restless: &s.restless, NewIDs: s.newIDs,
	}
	chosen := step.Choose(c.ctx)
	s.newIDs, s.before = step.NewIDs, s.now // The page before may be a whole other document.
	s.restless.StepEnded()
	return chosen
}

// noteEntered takes a text for a password if a field shows stars, and none shows that text.
func (t *tab) noteEntered(texts []string) {
	s := &t.steps
	var values []string
	hasPassword := false
	for _, key := range s.targets {
		if e := t.mirror.Element(key); e != nil {
			kind, _ := e.Attr("type")
			values, hasPassword = append(values, e.Value), hasPassword || kind == "password" || e.Value != "" && strings.Trim(e.Value, "*•") == ""
		}
	}
	for _, text := range texts {
		list := &s.typed
		if hasPassword && !slices.Contains(values, text) && !strings.Contains(text, "{{") {
			list = &s.passwords
		}
		if strings.TrimSpace(text) != "" && !slices.Contains(*list, text) {
			*list = appendBounded(*list, text, maxTyped)
		}
	}
}
