package main

import (
	"fmt"
	"strings"
)

var measures = []struct {
	title, unit string
	charted     bool
	of          func(figures) int64
}{
	{"Tokens on three apps", "", true, func(f figures) int64 { return int64(f.tokens) }},
	{"Extra looks", "", false, func(f figures) int64 { return int64(f.extraLooks) }},
	{"Median step", " ms", true, func(f figures) int64 { return f.step.Milliseconds() }},
	{"Step on a large page", " ms", true, func(f figures) int64 { return f.large.Milliseconds() }},
	{"Look at it, unchanged", " ms", true, func(f figures) int64 { return f.look.Milliseconds() }},
	{"First look, with the load", " ms", true, func(f figures) int64 { return f.first.Milliseconds() }},
	{"Tokens of the MCP tool list", "", false, func(f figures) int64 { return int64(f.toolList) }},
}

func printTable(all []figures) {
	fmt.Print("| |")
	for _, f := range all {
		fmt.Printf(" %s |", f.name)
	}
	fmt.Print("\n|---|", strings.Repeat("--:|", len(all)), "\n")
	for _, m := range measures {
		fmt.Printf("| %s |", m.title)
		for _, f := range all {
			if m.of(f) < 0 {
				fmt.Print(" none |")
			} else {
				fmt.Printf(" %d%s |", m.of(f), m.unit)
			}
		}
		fmt.Println()
	}
}

// drawChart draws a group of bars for each measure, each group to its own scale.
func drawChart(all []figures) string {
	const left, width, row = 160, 400, 19
	var b strings.Builder
	y := 6
	for _, m := range measures {
		if !m.charted {
			continue
		}
		y += row + 4
		fmt.Fprintf(&b, `<text x="12" y="%d" font-weight="bold">%s</text>`+"\n", y, m.title)
		largest := int64(1)
		for _, f := range all {
			largest = max(largest, m.of(f))
		}
		for _, f := range all {
			y += row
			length, colour := max(2, m.of(f)*width/largest), "#9aa4ab"
			if strings.HasPrefix(f.name, "tabdelta") {
				colour = "#0f766e"
			}
			fmt.Fprintf(&b, `<text x="%d" y="%d" text-anchor="end">%s</text><rect x="%d" y="%d" width="%d" height="14" rx="2" fill="%s"/><text x="%d" y="%d">%d%s</text>`+"\n",
				left-8, y, f.name, left, y-11, length, colour, left+length+6, y, m.of(f), m.unit)
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="640" height="%d" font-family="sans-serif" font-size="12" fill="#1c2124">`+
		"\n"+`<rect width="100%%" height="100%%" rx="8" fill="#fff"/>`+"\n%s</svg>\n", y+16, b.String())
}
