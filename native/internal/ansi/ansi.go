// Package ansi colours text for a terminal. Its callers decide whether to.
package ansi

// Colour is the code of a colour of text.
type Colour string

// The colours that tabdelta uses.
const (
	Red    Colour = "31"
	Green  Colour = "32"
	Yellow Colour = "33"
	Cyan   Colour = "36"
)

// Paint returns a text in the colour.
func (c Colour) Paint(text string) string { return "\x1b[" + string(c) + "m" + text + "\x1b[0m" }
