package report

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/width"

	"github.com/tabdelta/tabdelta/native/internal/ansi"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/flow"
)

// Progress keeps a live line for each running flow below the lines that stay. Its methods may run at once.
type Progress struct {
	Out   io.Writer
	Flows []Planned
	// Size gives the terminal's columns and rows. If it is nil there is no terminal, and no live line.
	Size   func() (columns, rows int)
	Colour bool

	mu      sync.Mutex
	running []liveLine
	// drawn counts the live lines above the cursor.
	drawn int
}

// Planned is a flow that is to run.
type Planned struct {
	File  string
	Steps []flow.Step
}

type liveLine struct {
	flow              int
	file, count, step string
}

// Step shows that a flow has begun a step. Both are given by their index.
func (p *Progress) Step(number, step int) {
	if p.Size == nil {
		return
	}
	p.mu.Lock()
	defer p.mu.Unlock()
	f := p.Flows[number]
	now := liveLine{number, f.File, fmt.Sprintf("step %d of %d", step+1, len(f.Steps)), f.Steps[step].String()}
	if i := slices.IndexFunc(p.running, func(l liveLine) bool { return l.flow == number }); i >= 0 {
		p.running[i] = now
	} else {
		p.running = append(p.running, now)
	}
	p.draw("")
}

// Done puts a flow's result in place of its live line.
func (p *Progress) Done(number int, r flow.Result) {
	p.mu.Lock()
	defer p.mu.Unlock()
	p.running = slices.DeleteFunc(p.running, func(l liveLine) bool { return l.flow == number })
	switch failed := r.FailedStep(); {
	case r.Trouble != "":
		p.draw(fmt.Sprintf("%s %s: %s\n", p.paint(ansi.Yellow, "ERROR"), r.File, r.Trouble))
	case failed != nil:
		p.draw(fmt.Sprintf("%s  %s: %s\n      %s\n", p.paint(ansi.Red, "FAIL"), failed.Step.Place(), failed.Step, strings.ReplaceAll(failed.Failure.String(), "\n", "\n      ")))
	default:
		p.draw(fmt.Sprintf("%s    %s (%s, %.1f s)\n", p.paint(ansi.Green, "ok"), r.File, event.Count(len(r.Steps), "step"), r.Duration.Seconds()))
	}
}

// draw writes once, so that the terminal does not flicker.
func (p *Progress) draw(lasting string) {
	var out strings.Builder
	if p.drawn > 0 {
		fmt.Fprintf(&out, "\r\x1b[%dA\x1b[J", p.drawn)
	}
	out.WriteString(lasting)
	if p.Size != nil {
		lines := p.liveLines(p.Size())
		out.WriteString(strings.Join(lines, ""))
		p.drawn = len(lines)
	}
	_, _ = io.WriteString(p.Out, out.String()) // The exit status tells the result to whoever has stopped reading.
}

// liveLines neither wrap nor scroll out of the window, where the cursor could not return to them.
func (p *Progress) liveLines(columns, rows int) (lines []string) {
	shown := p.running
	if len(shown) >= rows {
		shown = shown[:max(0, rows-2)]
	}
	for _, l := range shown {
		file := fit(l.file, columns/3)
		text := fit("run   "+file+"  "+l.count+"  "+l.step, columns-1)
		lines = append(lines, strings.Replace(text, l.count, p.paint(ansi.Cyan, l.count), 1)+"\n")
	}
	if more := len(p.running) - len(shown); more > 0 {
		lines = append(lines, fit("      and "+event.Count(more, "more flow"), columns-1)+"\n")
	}
	return lines
}

func (p *Progress) paint(colour ansi.Colour, text string) string {
	if !p.Colour {
		return text
	}
	return colour.Paint(text)
}

// fit cuts a text to a number of columns, and makes spaces of its control characters.
func fit(text string, columns int) string {
	var out []rune
	used, cut := 0, 0
	for _, char := range text {
		if unicode.IsControl(char) {
			char = ' '
		}
		if used < columns {
			cut = len(out)
		}
		used++
		if kind := width.LookupRune(char).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
			used++
		}
		if used > columns {
			return string(out[:cut]) + "…"
		}
		out = append(out, char)
	}
	return string(out)
}
