// Package report shows a replay: as one HTML file for a person, as JUnit XML for
// CI, and as lines on a terminal. It runs nothing, and the results that it is
// given hold no secret.
package report

import (
	"fmt"
	"slices"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// Run is one call of replay.
type Run struct {
	Start    time.Time
	Duration time.Duration
	Results  []flow.Result
}

var statusWords = map[flow.Status]string{flow.NotRun: "not run", flow.Passed: "passed", flow.Failed: "failed", flow.Trouble: "stopped"}

// endOf returns why a flow did not pass, and the index of the step at which it ended or else -1.
func endOf(r flow.Result) (cause flow.Failure, step int) {
	step = slices.IndexFunc(r.Steps, func(o flow.Outcome) bool { return o.Status > flow.Passed })
	if r.Trouble == "" && step >= 0 {
		return r.Steps[step].Failure, step
	}
	return flow.Failure{Cause: r.Trouble}, step
}

func timeInWords(d time.Duration) string {
	switch {
	case d < time.Second:
		return fmt.Sprint(d.Milliseconds(), " ms")
	case d < time.Minute:
		return fmt.Sprintf("%.1f s", d.Seconds())
	}
	return fmt.Sprintf("%d min %d s", d/time.Minute, d%time.Minute/time.Second)
}
