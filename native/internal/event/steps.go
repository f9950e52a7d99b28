package event

import (
	"fmt"

	"github.com/tabdelta/tabdelta/core"
)

// Stopped is the error of a call whose steps ended early. The steps before it did happen.
type Stopped struct {
	// Step counts from 1.
	Step int
	Verb string
	Err  error
}

func (e Stopped) Error() string {
	return fmt.Sprintf("stopped at step %d: %s: %v", e.Step, e.Verb, e.Err)
}

// StoppedInFlow is Stopped for the step of a flow at FILE:LINE.
type StoppedInFlow struct {
	Place, Verb string
	Err         error
}

func (e StoppedInFlow) Error() string {
	return fmt.Sprintf("%s: %s: %v. The flow's steps before it did happen", e.Place, e.Verb, e.Err)
}

type (
	// Message is an error, a confirmation or a banner of a page that steps passed through.
	Message struct{ Text string }
	// Matched is what a shortened name has reached. In is the text that the words of its in are a part of, or empty.
	Matched struct{ Role, Name, In string }
	// Candidate is one of the elements that an ambiguous name fits, which the engine has printed.
	Candidate struct{ PrintedLine string }
	// Expected is the line that met an expectation, which the engine has printed.
	Expected struct{ PrintedLine string }
	// DialogAnswered is a dialog that a later step answered.
	DialogAnswered Dialog
	// FlowRan is a flow whose steps have all succeeded.
	FlowRan struct {
		File  string
		Steps int
	}
	// NetChange parts the output of looks from the change that steps made.
	NetChange struct{}
)

func (e Message) Line() string   { return "message: " + core.Quote(e.Text, 200) }
func (e Candidate) Line() string { return "match: " + e.PrintedLine }
func (e Expected) Line() string  { return "expected: " + e.PrintedLine }
func (NetChange) Line() string   { return "net change:" }

func (e Matched) Line() string {
	if e.In == "" && (e.Role == "textbox" || e.Role == "searchbox") { // Its first words have named it, so a few more confirm it.
		return "matched: " + core.Quote(e.Name, 32)
	}
	line := "matched: " + e.Role + " " + core.Quote(e.Name, 60)
	if e.In != "" {
		line += " in " + core.Quote(e.In, 60)
	}
	return line
}

func (e FlowRan) Line() string {
	return fmt.Sprintf("flow: ran all steps (%d) of %s", e.Steps, core.QuotePath(e.File))
}

func (e DialogAnswered) Line() string {
	return Dialog(e).opened() + " was shown"
}
