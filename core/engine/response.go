package engine

// Response is the answer to an operation whose result is an R. Result is zero
// if there is a Refusal or a Failure, or if the captures were Stale.
type Response[R any] struct {
	Result  R
	Refusal *Refusal
	// Failure says why the captures are of no use, or why the work was cut short.
	Failure string
	// Stale asks for the same request with whole captures.
	Stale bool
	// NextRef is the header's, plus the refs that were given out.
	NextRef int
	// Toasts are messages that came and went since the last request.
	Toasts []string
	// Expectations each fail before the header's Step and hold after it.
	Expectations []Expectation
}

// Kind says what the text of a look is.
type Kind int

// The kinds of text.
const (
	Snapshot Kind = iota + 1
	Diff
	// Same says that nothing has changed.
	Same
	// Found is a part, a fold or the matches of a search, which is no baseline.
	Found
)

// Shown is the result of a [Look].
type Shown struct {
	Kind Kind
	Text string
	// Notices are lines that go with Text.
	Notices []string
	// PageBytes is the length of the full snapshot that Text stands for.
	PageBytes int
}

// Element is what the engine found for a target.
type Element struct {
	Ref, Role, Name, Value string
	// Hint is the element's hint as a snapshot prints it, such as [hint=trash], or empty.
	Hint string
	// Doc and ID are the numbers that the captures gave its document and itself.
	Doc, ID  int
	Disabled bool
	// Inexact says that the agent should be told what was reached: it gave only a part of
	// the name, or of InPart, which is the text that its In stands in.
	Inexact bool
	InPart  string
	// Choice is the whole of what the target's Choice shortens, or empty.
	Choice string
	// After a Check, Record numbers the row or card that the element acts on, or
	// is zero. Context numbers the other elements whose text says what it acts
	// on, such as its dialog or its heading. All are of its own document.
	Record  int
	Context []int
	Durable Durable
	Words   Words
	// IsAccessibilitySwitch says, after a Check, that the element may be a button that only a screen reader reaches.
	IsAccessibilitySwitch bool
}

// FoundText is the result of an [ExpectText].
type FoundText struct {
	// Line is the line with the words, as a reply prints it.
	Line string
	// Passed says that the page no longer has the words. A message had them since
	// the last action, and Line says so.
	Passed bool
}

// FoundTarget is the result of an [ExpectTarget].
type FoundTarget struct {
	Element Element
	// Line is the element as a snapshot prints it.
	Line string
	// States are such as "checked" or "level=2".
	States []string
}
