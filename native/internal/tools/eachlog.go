package tools

import (
	"cmp"
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/native/internal/event"
)

// The limits of what an each tells. Whatever is left out is named by its rows.
const (
	maxFailureLines = 20
	// Of maxNoticeKinds kinds of notice, the maxNoticeLines rarest are told.
	maxNoticeKinds = 200
	maxNoticeLines = 8
	// The looks of all rows may print maxOutputChars, and one of them maxRowOutputChars.
	maxOutputChars    = 6000
	maxRowOutputChars = 400
)

// rowLog gathers what the rows of an each have come to, in bounded room.
type rowLog struct {
	failures    []event.RowFailed
	lastFailure event.RowFailed
	outputs     []event.Event
	outputChars int
	// notices has one for each kind, in the order in which they came, and kinds gives its place.
	notices []*event.RowsNotice
	kinds   map[string]int
	// These rows have lines that found no room.
	moreFailures, moreOutputs, moreNotices event.RowSet
}

func (l *rowLog) addFailure(failed event.RowFailed) {
	// The latest failure is always told, since the run may have stopped at it.
	if len(l.failures) == maxFailureLines {
		l.moreFailures.Add(l.lastFailure.Number)
		l.failures = l.failures[:maxFailureLines-1]
	}
	l.failures, l.lastFailure = append(l.failures, failed), failed
}

// stopAt returns the failure of a row if that is the latest, or nil.
func (l *rowLog) stopAt(number int) *event.RowFailed {
	if len(l.failures) == 0 || l.lastFailure.Number != number {
		return nil
	}
	return new(l.lastFailure)
}

func (l *rowLog) addOutput(number int, text string) {
	if l.outputChars >= maxOutputChars {
		l.moreOutputs.Add(number)
		return
	}
	line := clipLine(strings.Join(strings.Fields(strings.TrimPrefix(text, "result: ")), " "), maxRowOutputChars)
	output := event.RowOutput{Number: number, PrintedLine: line}
	l.outputs = append(l.outputs, output)
	l.outputChars += len(output.Line())
}

// addNotice counts a notice with those that differ from it only in the row's cells and in numbers.
// So the one row that a site has answered otherwise stands out, in any language.
func (l *rowLog) addNotice(number int, cells []string, e event.Event, line string) {
	kind := kindOfNotice(e, line, cells)
	at, known := l.kinds[kind]
	switch {
	case !known && len(l.notices) == maxNoticeKinds:
		l.moreNotices.Add(number)
		return
	case l.kinds == nil:
		l.kinds = map[string]int{}
	}
	if !known {
		at, l.kinds[kind] = len(l.notices), len(l.notices)
		l.notices = append(l.notices, &event.RowsNotice{PrintedLine: line})
	}
	l.notices[at].Rows.Add(number)
}

func kindOfNotice(e event.Event, line string, cells []string) string {
	switch e := e.(type) {
	case event.Download, event.Saved, event.NewTab:
		return fmt.Sprintf("%T", e)
	case event.RequestFailed:
		return e.Outcome + " " + e.Method
	}
	kind := spacedWords(line)
	longestFirst := slices.SortedFunc(slices.Values(cells), func(a, b string) int { return len(b) - len(a) })
	for _, cell := range longestFirst {
		if words := spacedWords(cell); words != " " {
			kind = strings.ReplaceAll(kind, words, " ")
		}
	}
	return kind
}

// spacedWords returns the words of a text that have no digit, in lower case and with a space on both sides of each.
func spacedWords(text string) string {
	spaced := " "
	for word := range strings.FieldsFuncSeq(strings.ToLower(text), func(r rune) bool { return !unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark) }) {
		if !strings.ContainsFunc(word, unicode.IsDigit) {
			spaced += word + " "
		}
	}
	return spaced
}

func (l *rowLog) events() (events []event.Event) {
	for _, failed := range l.failures {
		events = append(events, failed)
	}
	events = appendLeftOut(events, l.moreFailures, "the causes")
	rarestFirst := slices.SortedStableFunc(slices.Values(l.notices), func(a, b *event.RowsNotice) int { return cmp.Compare(a.Rows.Len(), b.Rows.Len()) })
	told, more := rarestFirst[:min(len(rarestFirst), maxNoticeLines)], l.moreNotices
	for _, notice := range l.notices {
		if slices.Contains(told, notice) {
			events = append(events, *notice)
		} else {
			more = more.Union(notice.Rows)
		}
	}
	events = appendLeftOut(events, more, "further messages and notices")
	return appendLeftOut(append(events, l.outputs...), l.moreOutputs, "the outputs")
}

func appendLeftOut(events []event.Event, rows event.RowSet, what string) []event.Event {
	if rows.Len() == 0 {
		return events
	}
	return append(events, event.RowsLeftOut{Rows: rows, What: what})
}

// clipLine cuts a line that is escaped already.
func clipLine(line string, limit int) string {
	count := 0
	for at := range line {
		if count == limit {
			return line[:at] + "…"
		}
		count++
	}
	return line
}
