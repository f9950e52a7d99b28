package engine

import (
	"cmp"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/targets"
)

// Header is what every request says beside its operation: which tab it is
// about, who asks, and what led up to it.
type Header struct {
	// Tab names the mirror and its refs.
	Tab string
	// Reader is who asks. Peer is another reader whose replies the same agent may have read.
	Reader, Peer Receipt
	// Follows says that the reader knows all that its peer was shown, as a
	// script knows what its author saw. The reverse is not so.
	Follows bool
	// Batch is equal for actions that were all chosen before the first ran. A
	// reply does not count as seen within its own batch. Empty is no batch.
	Batch string
	// Acted says that what changed since the last request is the effect of an
	// action of this batch.
	Acted bool
	// InFlow says that the request is for a step of a flow, which was written for another run.
	InFlow bool
	// InRow says that it is for a step that runs for each row of a table. A name may then be a cell, which is never short for another.
	InRow bool
	// NextRef is the lowest ref that was never given out.
	NextRef int
	// Masks are names and values in turn. The captures, and the texts to find, are read with
	// {{NAME}} in place of each value. After they change, the host must send whole captures.
	Masks []string
	// Step is zero for a request that belongs to no action.
	Step Step
}

// Receipt names a reader, which has its own baselines in a tab, and says which reply reached it last.
type Receipt struct {
	Name string
	// Seen is the ID of that reply. Only that one becomes a baseline, and one
	// that the engine does not know drops them all.
	Seen string
	// Unread says that the reply went to a script that did not pass it on. It
	// is a baseline, but the agent knows its refs as they were before it.
	Unread bool
}

// Step is the action that a request belongs to.
type Step struct {
	// ID is equal for all requests of one action. The page before the action is that of the
	// last one without Acted or, if there is none, of the last request before them.
	ID   string
	Kind ActionKind
	// Expects asks what would show that the action has worked.
	Expects bool
	// Entered are the texts that it has typed or chosen, in the first request after it.
	Entered []string
}

// Operation is a request whose result is an R. The operations are [Look], [Check],
// [Resolve], [ExpectText], [ExpectTarget], [Messages], [ReadList] and [Forget].
type Operation[R any] interface {
	// Needs says what the captures must hold for this request.
	Needs() Needs
	// answer returns a *Refusal, or the cause of the call's cancellation, as its error.
	answer(c *call) (R, error)
}

// Needs is what a capture has to find out beyond the page's content.
type Needs struct {
	// Selector is CSS whose matches the capture lists.
	Selector string
	// InView asks for the elements in the viewport.
	InView bool
	// BehindModal asks also for the page that a modal dialog hides, if one does.
	BehindModal bool
	// Tags asks for the tag names and classes of the elements outside of a table's cells, and for the indexes and skeletons of rows.
	Tags bool
}

// Target is how an agent points at an element.
type Target struct {
	// Text is a ref, a name with or without a role before it, or "css:" and a selector.
	Text string
	// In is words of the row, card, form, dialog or section around the element, or its ref or selector.
	In string
	// Nth picks among the matches, from 1 or from the end with -1.
	Nth int
	// Exact asks for the name as it stands, with its decoration.
	Exact bool
	Use   Use
	// Choice is what the step will choose, if the element is a select.
	Choice string
	// Held is the element that the step has found and now verifies again, if any. What has come since is no rival of it.
	Held struct{ Doc, ID int }
}

// Use is what a tool will do with a target. Elements that suit it are preferred.
type Use = targets.Use

// The uses.
const (
	// ToPoint is for a click, a hover or a drag.
	ToPoint = targets.Point
	// ToWrite wants a field for text, ToChoose a list, ToFill any field, and ToUpload what takes files.
	ToWrite  = targets.Write
	ToChoose = targets.Choose
	ToFill   = targets.Fill
	ToUpload = targets.Upload
	// ToShow wants a part of the page.
	ToShow = targets.Show
)

// IsRef says whether the target is a ref, in any of its spellings.
func (t Target) IsRef() bool {
	_, isRef := refs.Parse(t.Text)
	return isRef
}

// Selector returns the target's CSS, or "" for a ref or a name.
func (t Target) Selector() string { return selectorOf(t.Text) }

func selectorOf(text string) string {
	if prefix, selector := targets.Split(text); prefix == "css" {
		return selector
	}
	return ""
}

// captureSelector is the CSS whose matches the capture must list: the target's, that of its In, or both in one.
func (t Target) captureSelector() string {
	own, around := t.Selector(), selectorOf(t.In)
	if own == "" || around == "" {
		return own + around
	}
	return ":is(" + around + ") :is(" + own + ")"
}

// inRef returns the ref that In is. Only a ref as replies print it counts, since a cell may well say "E5" or "r2".
func (t Target) inRef() (int, bool) {
	ref, isRef := refs.Parse(t.In)
	return ref, isRef && strings.Contains(t.In, refs.Name(ref))
}

// View is a way to show a page.
type View int

// The views.
const (
	// Outline shows all text, and Interactive only the controls.
	Outline View = iota
	Interactive
	// Brief folds what does not fit a budget.
	Brief
)

// Look asks for a snapshot, a diff, a part of the page or the matches of a search.
type Look struct {
	// ID names the reply, for the reader's next receipt.
	ID   string
	View View
	// Budget is about how many characters the brief view, or a search, may take.
	Budget int
	// Full asks for a snapshot even where a diff would do, and Classic for the classic format.
	Full, Classic bool
	// Partial says that the reader has not fetched every page of the baseline.
	Partial bool
	// Focus asks where the focus is, if it has moved.
	Focus bool
	// Selector keeps the look to what some CSS matches, and Search to the lines with some words.
	Selector, Search string
	// Part, unless its Text is empty, is the only part or fold to show.
	Part Target
	// Asked is the address that the agent has just gone to, which the brief view does not repeat.
	Asked string
	// Arrived says that the agent has come to see the page, and not what loading it again has changed.
	Arrived bool
	// Stop, unless it is zero, says that the look follows a step that has failed.
	Stop Stop
}

// Check finds the element of each target. It refuses a ref that no longer means
// what the reader was shown. At most one target may be a selector.
type Check struct {
	Targets []Target
	// Durable asks for each element's Durable.
	Durable bool
}

// Resolve finds the elements of Refs, and leaves out those that are gone. Without Refs it finds all.
type Resolve struct{ Refs []string }

// ExpectText finds the line that holds some words, whatever the reader was shown.
type ExpectText struct {
	// Text is the words, and In those of what is around them.
	Text, In string
	// Gone says that the words are expected not to be there. Those that a modal dialog hides are then found too.
	Gone bool
}

// ExpectTarget finds an element with its value and its states, whatever the reader was shown.
type ExpectTarget struct {
	Target Target
	// Durable asks for the element's Durable.
	Durable bool
	// DurableBy is a selector that the Durable of a ref is to use in place of a name.
	DurableBy string
	// Gone is as for ExpectText. Of an element behind a dialog, the result has only a Line.
	Gone bool
}

// Messages lists the page's errors, confirmations and banners that the
// reader's baseline in the brief view lacks, as plain text.
type Messages struct {
	// All asks for those that the page shows, be they news or not.
	All bool
}

// Forget drops a reader's baselines, or with no Reader the whole tab. It takes no captures.
type Forget struct{ Reader string }

// Needs implements [Operation].
func (q Look) Needs() Needs {
	return Needs{Selector: cmp.Or(q.Selector, q.Part.captureSelector()), InView: q.View == Brief}
}

// Needs implements [Operation].
func (q Check) Needs() Needs {
	var needs Needs
	for _, t := range q.Targets {
		needs.Selector = cmp.Or(needs.Selector, t.captureSelector())
	}
	return needs
}

// Needs implements [Operation].
func (q ExpectTarget) Needs() Needs {
	return Needs{Selector: cmp.Or(q.DurableBy, q.Target.captureSelector()), BehindModal: q.Gone}
}

// Needs implements [Operation].
func (Resolve) Needs() Needs { return Needs{} }

// Needs implements [Operation].
func (q ExpectText) Needs() Needs { return Needs{Selector: selectorOf(q.In), BehindModal: q.Gone} }

// Needs implements [Operation].
func (Messages) Needs() Needs { return Needs{} }

// Needs implements [Operation].
func (Forget) Needs() Needs { return Needs{} }
