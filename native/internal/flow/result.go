package flow

import (
	"image"
	"slices"
	"strings"
	"time"
)

// Status is what became of a step or of a flow.
type Status int

// A flow is in Trouble if it could not be run to its end, through no fault of the page.
const (
	NotRun Status = iota
	Passed
	Failed
	Trouble
)

// Outcome is what one step of a replay came to. Its texts show secrets and variables by name.
type Outcome struct {
	Step    Step `json:"-"`
	Status  Status
	Failure Failure
	// Output is the step's notices and what it printed. Diff is what it changed, if a report was asked for.
	Output, Diff string
	// Errors are the page's errors and failed requests.
	Errors []string
	// Unchanged says that the step's action was seen to change nothing.
	Unchanged bool
	// WholePage says that Diff is a snapshot of the page after the step.
	WholePage bool
	// Picture is a JPEG, which View describes.
	Picture  []byte `json:"-"`
	View     View
	Duration time.Duration
}

// Failure says why a step failed.
type Failure struct {
	Cause string
	// Nearest are the names that come closest to one with no match, and Matches has a line for each of several, or for each row that failed.
	Nearest, Matches []string
}

func (f Failure) String() string {
	first := f.Cause
	if len(f.Nearest) > 0 {
		first += "; nearest: " + strings.Join(f.Nearest, ", ")
	}
	return strings.Join(append([]string{first}, f.Matches...), "\n")
}

// View says what a step's picture shows.
type View struct {
	// Size is the viewport's, and Marks are the boxes of the step's targets in it.
	Size  image.Point
	Marks []image.Rectangle
	// Before says that the action was still to come. URL is the page's address at the time.
	Before bool
	URL    string
	// Missing says why there is no picture.
	Missing string
}

// Result is what a replay of one flow came to.
type Result struct {
	File string
	// Steps has an outcome for each step, also for those that were not run.
	Steps []Outcome
	// Trouble is why the flow could not be run to its end, or empty.
	Trouble  string
	Start    time.Time
	Duration time.Duration
}

// FailedStep returns the step at which the flow failed, or nil.
func (r Result) FailedStep() *Outcome {
	if i := slices.IndexFunc(r.Steps, func(o Outcome) bool { return o.Status == Failed }); i >= 0 {
		return &r.Steps[i]
	}
	return nil
}

// Status sums the flow up.
func (r Result) Status() Status {
	switch {
	case r.Trouble != "":
		return Trouble
	case r.FailedStep() != nil:
		return Failed
	}
	return Passed
}
