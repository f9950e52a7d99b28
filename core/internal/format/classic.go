package format

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const classicCanvas = "CANVAS APP DETECTED: "

func classicHeader(info Info, mode string) string {
	n := strconv.Itoa
	s := "# Page Info\nURL: " + info.url() + "\nViewport: " + n(info.Width) + "x" + n(info.Height) +
		" (center: " + n(info.Width/2) + ", " + n(info.Height/2) + ")\n"
	if mode != "" {
		s += "Mode: " + mode + "\n"
	}
	if app := info.canvasApp(); app != "" {
		s += "\n" + classicCanvas + app + "\ncanvas: It " + canvasAdvice + "\n"
	}
	return s + "\n"
}

// ClassicFull prints a whole snapshot in the classic format.
func ClassicFull(info Info, root *tree.Node) string {
	mode := ""
	if info.Interactive {
		mode = "Interactive elements only (buttons, links, inputs)"
	}
	return classicHeader(info, mode) + "# Accessibility Tree\n" + root.Print()
}

// ClassicDiffHeader is what stands above ClassicChanges in a reply.
func ClassicDiffHeader(info Info) string {
	return classicHeader(info, "Diff (showing changes since last snapshot)") + "# Changes Since Last Snapshot\n"
}

// ClassicChanges prints a script that leads to root in the classic format,
// with extra as more lines of its list. It also returns the percentage of
// elements that changed.
func ClassicChanges(info Info, old, root *tree.Node, script diff.Script, extra string) (string, int) {
	c := classic{moved: script.Moved, touched: map[string]bool{}, leaving: map[*tree.Node]bool{}}
	for _, from := range script.Moved {
		c.leaving[from] = true
	}
	for _, e := range script.Edits {
		if e.Line != nil {
			c.change(e.Line.Line, e.To)
		}
		c.each("- ", e.Out, &c.removed)
		c.each("+ ", e.In, &c.added)
	}
	s := "[Same page: " + tree.Escape(tree.Clip(info.Title, 120)) + "]\n[URL: " + info.url() + "]\n"
	if unchanged := c.unchanged(root); unchanged != "" {
		s += "[Unchanged: " + unchanged + "]\n"
	}
	if list := c.out.String() + extra; list == "" {
		s += "\n[No changes detected]\n"
	} else {
		s += "\nChanged:\n" + list
	}
	share := 100 * (c.changed + max(c.added, c.removed)) / max(1, old.Lines(), root.Lines())
	return s + "\n[Tip: Use browser_snapshot(full_snapshot=true) if elements seem incorrect]\n", share
}

type classic struct {
	out                     strings.Builder
	moved                   map[*tree.Node]*tree.Node
	leaving                 map[*tree.Node]bool
	touched                 map[string]bool
	changed, added, removed int
}

func (c *classic) head(sign string, l tree.Line) {
	c.touched[l.Ref] = true
	c.out.WriteString(sign)
	if l.Ref != "" {
		c.out.WriteString("ref: " + l.Ref + "  ")
	}
	c.out.WriteString("role: " + l.Role)
	if l.Name != "" {
		c.out.WriteString("  name: " + tree.Quote(l.Name))
	}
}

func (c *classic) each(sign string, nodes []*tree.Node, count *int) {
	for _, n := range nodes {
		if c.leaving[n] {
			continue
		}
		if c.moved[n] != nil {
			c.head("", n.Line)
			c.out.WriteString("\n  moved: true  # " + n.Brief() + "\n")
			c.changed++
			continue
		}
		*count++
		c.head(sign, n.Line)
		if n.Value != "" {
			c.out.WriteString("  value: " + tree.Quote(n.Value))
		}
		for _, a := range n.Attrs {
			c.out.WriteString("  " + a.Key + ": " + state(n.Line, a.Key))
		}
		c.out.WriteByte('\n')
		c.each(sign, n.Children, count)
	}
}

func (c *classic) change(old, to tree.Line) {
	c.changed++
	c.head("", to)
	c.out.WriteByte('\n')
	field := func(key, was, is string) {
		if was != is {
			c.out.WriteString("  " + key + ": " + is + "  # was: " + was + "\n")
		}
	}
	field("ref", old.Ref, to.Ref)
	field("role", old.Role, to.Role)
	field("name", tree.Quote(old.Name), tree.Quote(to.Name))
	field("value", tree.Quote(old.Value), tree.Quote(to.Value))
	var keys []string
	for _, a := range slices.Concat(to.Attrs, old.Attrs) {
		if !slices.Contains(keys, a.Key) {
			keys = append(keys, a.Key)
			field(a.Key, state(old, a.Key), state(to, a.Key))
		}
	}
}

func state(l tree.Line, key string) string {
	value, on := l.Attr(key)
	if value == "" {
		return strconv.FormatBool(on)
	}
	return tree.Quote(value)
}

// unchanged lists the untouched refs as ranges: e1-e3, e6.
func (c *classic) unchanged(root *tree.Node) string {
	var numbers []int
	for n := range root.All() {
		if number, ok := refs.Parse(n.Ref); ok && !c.touched[n.Ref] {
			numbers = append(numbers, number)
		}
	}
	slices.Sort(numbers)
	var ranges []string
	for i := 0; i < len(numbers); i++ {
		first := i
		for i+1 < len(numbers) && numbers[i+1] == numbers[i]+1 {
			i++
		}
		s := refs.Name(numbers[first])
		if i > first {
			s += "-" + refs.Name(numbers[i])
		}
		ranges = append(ranges, s)
	}
	return strings.Join(ranges, ", ")
}
