package cli

import (
	"fmt"
	"io"
	"strings"
)

// progressLine is a line of a terminal that is written over as a long call goes on.
// It uses no escape sequences, which an old Windows console would print.
type progressLine struct {
	out io.Writer
	// width is that of the longest text so far.
	width int
}

func (l *progressLine) show(text string) {
	l.width = max(l.width, len(text))
	_, _ = fmt.Fprintf(l.out, "\r%-*s", l.width, text)
}

// erase leaves the line empty for the reply.
func (l *progressLine) erase() {
	if l.width > 0 {
		_, _ = io.WriteString(l.out, "\r"+strings.Repeat(" ", l.width)+"\r")
	}
}
