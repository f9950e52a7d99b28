package refs

import (
	"strings"
	"unicode"
)

// Span is a word, a number or a mark of a text.
type Span struct {
	// Start and End are offsets in bytes.
	Start, End int
	// Time says that it is a part of a clock, an age, a countdown or a length of time.
	Time bool
	// Money says that it is a number beside a currency, and Unit that it is a measure such as KiB.
	Money, Unit bool
}

// Spans splits a text as the guard reads it. Only white space is left out.
func Spans(text string) []Span {
	// A break in a passage is a control character, which here is none.
	plain := []byte(text)
	for i, b := range plain {
		if b < unicode.MaxASCII && unicode.IsControl(rune(b)) {
			plain[i] = ' '
		}
	}
	tokens := tokenize(passage(plain))
	spans, end := make([]Span, len(tokens)), 0
	for i, t := range tokens {
		start := end + strings.Index(text[end:], t.text)
		end = start + len(t.text)
		spans[i] = Span{Start: start, End: end, Time: t.kind == tick || t.kind == duration, Money: isMoney(tokens, i), Unit: measures.has(t)}
	}
	return spans
}
