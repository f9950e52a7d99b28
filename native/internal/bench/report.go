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

// row is one measure of every product. A negative value means that it does not apply.
type row struct {
	title, unit string
	// caption is its title in the chart, or "" to leave it out.
	caption string
	cells   []cell
}

type cell struct {
	product string
	value   int64
}

func jobRows(all []jobFigures) []row {
	rows := []row{{title: "Tokens read", caption: "Whole jobs: tokens read in Django's admin"}, {title: "Turns", caption: "Whole jobs: turns"}}
	for _, j := range jobs {
		rows = append(rows, row{title: "Tokens: " + strings.ToLower(j.name)})
	}
	for _, f := range all {
		total := 0
		for _, tokens := range f.tokens {
			total += tokens
		}
		for i, value := range append([]int{total, f.turns}, f.tokens...) {
			rows[i].cells = append(rows[i].cells, cell{f.name, int64(value)})
		}
	}
	return rows
}

func taskRows(all []figures) (rows []row) {
	for _, m := range measures {
		r := row{title: m.title, unit: m.unit}
		if m.charted {
			r.caption = "Within a page: " + strings.ToLower(m.title)
		}
		for _, f := range all {
			r.cells = append(r.cells, cell{f.name, m.of(f)})
		}
		rows = append(rows, r)
	}
	return rows
}

func printTable(title string, rows []row) {
	fmt.Printf("| %s |", title)
	for _, c := range rows[0].cells {
		fmt.Printf(" %s |", c.product)
	}
	fmt.Print("\n|---|", strings.Repeat("--:|", len(rows[0].cells)), "\n")
	for _, r := range rows {
		fmt.Printf("| %s |", r.title)
		for _, c := range r.cells {
			if c.value < 0 {
				fmt.Print(" none |")
			} else {
				fmt.Printf(" %d%s |", c.value, r.unit)
			}
		}
		fmt.Println()
	}
	fmt.Println()
}

// drawChart draws a group of bars for each measure, each group to its own scale.
func drawChart(rows []row) string {
	const left, width, line = 172, 400, 19
	var b strings.Builder
	y := 6
	for _, r := range rows {
		if r.caption == "" {
			continue
		}
		y += line + 4
		fmt.Fprintf(&b, `<text x="12" y="%d" font-weight="bold">%s</text>`+"\n", y, r.caption)
		largest := int64(1)
		for _, c := range r.cells {
			largest = max(largest, c.value)
		}
		for _, c := range r.cells {
			y += line
			length, colour := max(2, c.value*width/largest), "#9aa4ab"
			if strings.HasPrefix(c.product, "tabdelta") {
				colour = "#0f766e"
			}
			fmt.Fprintf(&b, `<text x="%d" y="%d" text-anchor="end">%s</text><rect x="%d" y="%d" width="%d" height="14" rx="2" fill="%s"/><text x="%d" y="%d">%d%s</text>`+"\n",
				left-8, y, c.product, left, y-11, length, colour, left+length+6, y, c.value, r.unit)
		}
	}
	return fmt.Sprintf(`<svg xmlns="http://www.w3.org/2000/svg" width="640" height="%d" font-family="sans-serif" font-size="12" fill="#1c2124">`+
		"\n"+`<rect width="100%%" height="100%%" rx="8" fill="#fff"/>`+"\n%s</svg>\n", y+16, b.String())
}
