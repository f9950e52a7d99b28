package event

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
)

// RowSet is the numbers of some rows, in order.
type RowSet struct {
	runs  [][2]int
	count int
}

// RowsBetween returns the rows from one number to another, both included.
func RowsBetween(first, last int) RowSet {
	if last < first {
		return RowSet{}
	}
	return RowSet{[][2]int{{first, last}}, last - first + 1}
}

// Add takes a number that is no lower than any before it.
func (s *RowSet) Add(number int) {
	last := len(s.runs) - 1
	switch {
	case last >= 0 && s.runs[last][1] == number:
		return
	case last >= 0 && s.runs[last][1] == number-1:
		s.runs[last][1] = number
	default:
		s.runs = append(s.runs, [2]int{number, number})
	}
	s.count++
}

// Union returns the rows that are in either set.
func (s RowSet) Union(other RowSet) (all RowSet) {
	runs := slices.Concat(s.runs, other.runs)
	slices.SortFunc(runs, func(a, b [2]int) int { return a[0] - b[0] })
	next := 0
	for _, run := range runs {
		for next = max(next, run[0]); next <= run[1]; next++ {
			all.Add(next)
		}
	}
	return all
}

// Len counts the rows.
func (s RowSet) Len() int { return s.count }

// String names every row, as in "rows 1-5, 7".
func (s RowSet) String() string { return s.spell(len(s.runs)) }

// spell names the rows of the first few runs, and counts the rest.
func (s RowSet) spell(maxRuns int) string {
	var texts []string
	left := s.count
	for _, run := range s.runs[:min(len(s.runs), maxRuns)] {
		text := fmt.Sprint(run[0])
		if run[1] > run[0] {
			text += fmt.Sprint("-", run[1])
		}
		texts, left = append(texts, text), left-(run[1]-run[0]+1)
	}
	text := strings.Join(texts, ", ")
	switch {
	case s.count == 1:
		return "row " + text
	case left > 0:
		return fmt.Sprintf("rows %s and %d more", text, left)
	}
	return "rows " + text
}

// EachRan is how far the verb each has come. It is its error too, unless IsDone.
type EachRan struct {
	// First and Last are the numbers of the rows that were to run, and Reached is that of the last one that was tried.
	First, Last, Reached int
	Failed               RowSet
	// Untouched says that the row Reached has failed before it did anything.
	Untouched bool
	// Cause is why the run ended early, if that was not just a failed row.
	Cause string
}

// IsDone says whether every row has run, and none failed.
func (e EachRan) IsDone() bool { return e.Reached >= e.Last && e.Failed.count == 0 }

func (e EachRan) Line() string { return "each: " + e.Error() }

func (e EachRan) Error() string {
	all := RowsBetween(e.First, e.Last)
	switch {
	case e.IsDone() && e.First > 1:
		return fmt.Sprintf("%s done (%s)", Count(all.count, "row"), all)
	case e.IsDone():
		return Count(all.count, "row") + " done"
	}
	var facts []string
	if e.Cause != "" {
		facts = append(facts, e.Cause)
	}
	if e.Failed.count > 0 {
		facts = append(facts, e.Failed.String()+" failed")
	}
	facts = append(facts, e.done())
	if e.Reached < e.Last {
		facts = append(facts, "not run: "+RowsBetween(e.Reached+1, e.Last).String())
	}
	return strings.Join(facts, "; ") + e.advice()
}

func (e EachRan) lastFailed() bool {
	return e.Failed.count > 0 && e.Failed.runs[len(e.Failed.runs)-1][1] == e.Reached
}

func (e EachRan) done() string {
	tried := e.Reached - e.First + 1
	switch {
	case tried == e.Failed.count:
		return "no row is done"
	case e.Failed.count == 0:
		return "done: " + RowsBetween(e.First, e.Reached).String()
	case e.Failed.count == 1 && e.lastFailed():
		return "done: " + RowsBetween(e.First, e.Reached-1).String()
	}
	return fmt.Sprintf("done: the other %d of %s", tried-e.Failed.count, RowsBetween(e.First, e.Reached))
}

func (e EachRan) advice() string {
	switch {
	case e.Untouched && e.Reached < e.Last:
		return fmt.Sprintf(". Go on with --from %d, or skip that row with --from %d", e.Reached, e.Reached+1)
	case e.Untouched:
		return fmt.Sprintf(". Try that row again with --from %d", e.Reached)
	case e.Reached == e.Last:
		return ""
	case e.lastFailed():
		return fmt.Sprintf(". See to row %d, which may be half done, and go on with --from %d", e.Reached, e.Reached+1)
	}
	return fmt.Sprintf(". Go on with --from %d", e.Reached+1)
}

type (
	// RowFailed is a row of each that did not come to its end. Its texts are masked already.
	RowFailed struct {
		Number int
		// Cell is the row's first, and Cause names the step.
		Cell, Cause string
		// Messages are what the page said.
		Messages []string
	}
	// RowsNotice is a notice that some rows have had alike, as the first of them had it.
	RowsNotice struct {
		Rows        RowSet
		PrintedLine string
	}
	// RowOutput is what a look printed for a row.
	RowOutput struct {
		Number      int
		PrintedLine string
	}
	// RowsLeftOut counts the lines of one kind for which the reply has no room.
	RowsLeftOut struct {
		Rows RowSet
		What string
	}
	// EachUntold is an each whose reply may not have arrived. Stop is nil unless its last row failed.
	EachUntold struct {
		Source string
		Ran    EachRan
		Stop   *RowFailed
	}
)

const maxNamedRuns = 8

func (e RowFailed) Line() string {
	line := fmt.Sprintf("failed: row %d %s: %s", e.Number, core.Quote(e.Cell, 40), e.Cause)
	for i, message := range e.Messages {
		if i == 0 {
			line += ". The page says"
		}
		line += " " + core.Quote(message, 160)
	}
	return line
}

func (e RowsNotice) Line() string {
	if e.Rows.count == 1 {
		return e.PrintedLine + " (" + e.Rows.String() + ")"
	}
	return e.PrintedLine + " (alike in " + e.Rows.spell(maxNamedRuns) + ")"
}

func (e RowOutput) Line() string { return fmt.Sprintf("output: row %d: %s", e.Number, e.PrintedLine) }

func (e RowsLeftOut) Line() string {
	return fmt.Sprintf("note: not shown are %s of %s", e.What, e.Rows.spell(maxNamedRuns))
}

func (e EachUntold) Line() string {
	line := "note: you may have missed the reply to each " + core.Quote(e.Source, 80) + ": " + e.Ran.Error()
	if e.Stop != nil {
		line += ". It " + strings.Replace(e.Stop.Line(), ":", " at", 1)
	}
	return line
}
