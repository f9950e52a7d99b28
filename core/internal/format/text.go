package format

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// How much of the text that came and went an interactive view reports.
const (
	maxNewLines  = 12
	maxNewChars  = 240
	maxGoneLines = 3
	// A longer run of lines is a part of the page that came or went as a whole.
	shortRun = 3
	// New text is looked for in this many bytes of the rows that the view gained.
	maxRowBytes = 16_000
)

// Views is a page as its outline and as the interactive view of that.
type Views struct{ Outline, Interactive *tree.Node }

// TextChanges reports what changed in the outline and does not show in a diff
// of the interactive view: text that came, went or moved, and the states of
// lines that the view drops. Text of known, if not nil, is not new when it comes
// back with its part of the page.
func TextChanges(old, now Views, known *tree.Node) string {
	if old.Outline.Hash() == now.Outline.Hash() {
		return ""
	}
	olds, news := differing(old.Outline.Children, now.Outline.Children)
	script := diff.Compare(flatten(olds), flatten(news))
	r := textReport{old: old, now: now, before: lineCounts{}, after: lineCounts{}, knownTree: known}
	r.countDiffering(old.Interactive, now.Interactive)
	r.read(script)
	gone := r.goneAlone
	if len(r.fresh) == 0 {
		gone = append(gone, absentFrom(now.Outline, r.goneWithMore)...)
	}
	return list("new text", r.fresh, maxNewLines, maxNewChars) + list("text gone", gone, maxGoneLines, tree.BriefChars) +
		movedText(r.moved, now.Outline) + stateChanges(olds, news, old, now)
}

// differing narrows two lists of siblings to the lines that hold all their differences.
func differing(olds, news []*tree.Node) (_, _ []*tree.Node) {
	for {
		start, oldEnd, newEnd := diff.CommonEnds(olds, news)
		olds, news = olds[start:oldEnd], news[start:newEnd]
		if len(olds) != 1 || len(news) != 1 || olds[0].Printed() != news[0].Printed() {
			return olds, news
		}
		olds, news = olds[0].Children, news[0].Children
	}
}

// flatten lists the lines that have a ref or words, in reading order and without
// states. A wrapper that comes or goes then moves nothing.
func flatten(nodes []*tree.Node) *tree.Node {
	flat := make([]*tree.Node, 0, tree.CountLines(nodes))
	for n := range (&tree.Node{Children: nodes}).All() {
		if n.Flat == nil {
			n.Flat = flatLine(n)
		}
		if n.Flat != wordless {
			flat = append(flat, n.Flat)
		}
	}
	return tree.Root(flat)
}

// wordless stands for a line that flatten leaves out.
var wordless = tree.Root(nil)

func flatLine(n *tree.Node) *tree.Node {
	line := tree.Line{Role: tree.Text, Value: prose(n.Line)}
	switch {
	case n.Ref != "" && len(n.Attrs)+len(n.Children) == 0 && !n.Escaped:
		return n
	case n.Ref != "":
		line = tree.Line{Role: n.Role, Name: n.Name, Ref: n.Ref, Value: n.Value}
	case n.Role == tree.Text:
		return n
	case line.Value == "":
		return wordless
	case n.Role == "heading", n.Role == "options", n.Role == "row":
		line.Role = n.Role
	}
	return tree.New(line, n.Source, nil)
}

// prose is a line's text, without the name of a control.
func prose(l tree.Line) string {
	switch {
	case l.Ref != "" || l.Name == "":
		return l.Value
	case l.Value == "":
		return l.Name
	}
	return l.Name + ": " + l.Value
}

// lineCounts says how often each text stands in a tree, under each ref.
type lineCounts map[lineKey]int

type lineKey struct{ ref, text string }

func countLines(root *tree.Node) lineCounts {
	counts := lineCounts{}
	if root != nil {
		counts.addAll(root)
	}
	return counts
}

func (c lineCounts) addAll(root *tree.Node) {
	for n := range root.All() {
		c.add(n)
	}
}

func (c lineCounts) add(n *tree.Node) {
	if text := prose(n.Line); text != "" {
		c[lineKey{n.Ref, text}]++
	}
}

// countDiffering counts the lines of two trees, less those of the subtrees that they have in common.
func (r *textReport) countDiffering(old, now *tree.Node) {
	r.before.add(old)
	r.after.add(now)
	olds, news := old.Children, now.Children
	tree.Align(len(olds), len(news), func(i, j int) bool { return olds[i] == news[j] || olds[i].Source == news[j].Source }, func(i, j int) {
		switch {
		case i < 0:
			r.after.addAll(news[j])
		case j < 0:
			r.before.addAll(olds[i])
		case olds[i] != news[j] && olds[i].Hash() != news[j].Hash():
			r.countDiffering(olds[i], news[j])
		}
	})
}

// untold returns the part of a line's text that a view does not show more often than the other view.
func (c lineCounts) untold(l tree.Line, other lineCounts) string {
	gained := func(text string) bool {
		key := lineKey{l.Ref, text}
		return c[key] > other[key]
	}
	if l.Value == "" || gained(l.Value) {
		return ""
	}
	if start := tree.Clip(l.Value, tree.ContextChars); gained(start) {
		return "…" + l.Value[wordStart(l.Value, len(start)-len("…")):]
	}
	return l.Value
}

// textReport sorts the edits between two flattened outlines.
type textReport struct {
	old, now Views
	// before and after count the lines of the interactive views. Only their differences mean anything.
	before, after lineCounts
	// known counts the lines of knownTree, once they are needed.
	known     lineCounts
	knownTree *tree.Node

	fresh []string
	// goneWithMore went with controls, or gave way to other text. goneAlone did neither.
	goneAlone, goneWithMore []string
	moved                   []*tree.Node
}

func (r *textReport) read(script diff.Script) {
	// Equal text that goes in one place and comes in another has moved.
	leaving, arriving := map[string]int{}, map[string]int{}
	for _, e := range script.Edits {
		for _, n := range e.Out {
			leaving[n.Value]++
		}
		for _, n := range e.In {
			if script.Moved[n] == nil {
				arriving[n.Name]++
				arriving[n.Value]++
			}
		}
	}
	rows := r.gainedRows()
	for _, e := range script.Edits {
		if e.Line != nil {
			r.change(e.Line.Line, e.To)
		}
		r.takeOut(e, arriving)
		withControls := slices.ContainsFunc(e.In, isInView)
		for _, n := range e.In {
			if script.Moved[n] == nil && (n.Ref != "" || leaving[n.Value] == 0) {
				r.putIn(n, len(e.In), rows)
				continue
			}
			if script.Moved[n] == nil {
				leaving[n.Value]--
			}
			if r.old.Interactive.Hash() == r.now.Interactive.Hash() || !withControls {
				r.moved = append(r.moved, n)
			}
		}
	}
}

func isInView(n *tree.Node) bool { return n.Ref != "" || n.Role == "heading" }

// gainedRows joins the new lines that give a card's text ahead of its controls.
func (r *textReport) gainedRows() string {
	gained := map[string]bool{}
	for key, count := range r.after {
		if key.ref == "" && count > r.before[key] {
			gained[key.text] = true
		}
	}
	if len(gained) == 0 {
		return ""
	}
	var b strings.Builder
	for n := range r.now.Interactive.All() {
		if n.Role == tree.Text && gained[n.Value] && b.Len() < maxRowBytes {
			b.WriteString(" " + n.Value + " \n")
		}
	}
	return b.String()
}

func (r *textReport) putIn(n *tree.Node, run int, rows string) {
	if run > shortRun && r.known == nil {
		r.known = countLines(r.knownTree)
	}
	back := run > shortRun && r.known[lineKey{n.Ref, n.Value}] > 0
	inRow := run > 1 && strings.Contains(rows, " "+n.Value+" ")
	// Brackets and colons between links say nothing without them.
	filler := run > 1 && strings.Trim(n.Value, "[](){}:;,.|/ ") == ""
	if text := r.after.untold(n.Line, r.before); text != "" && n.Role != "options" && !back && !inRow && !filler {
		r.fresh = append(r.fresh, text)
	}
}

func (r *textReport) takeOut(e diff.Edit, arriving map[string]int) {
	replaced := len(e.In) >= len(e.Out) || len(e.In) > 0 && len(e.Out) > shortRun
	alone := !replaced && !slices.ContainsFunc(e.Out, isInView)
	for _, n := range e.Out {
		switch {
		case n.Role == "options" || r.before.untold(n.Line, r.after) != n.Value || n.Value == "":
		case arriving[n.Value] > 0:
			arriving[n.Value]--
		case alone:
			r.goneAlone = append(r.goneAlone, n.Value)
		default:
			r.goneWithMore = append(r.goneWithMore, n.Value)
		}
	}
}

func (r *textReport) change(old, to tree.Line) {
	text := r.after.untold(to, r.before)
	if old.Value == to.Value || text == "" {
		if old.Value != to.Value && r.before.untold(old, r.after) == old.Value && old.Value != "" {
			r.goneAlone = append(r.goneAlone, old.Value)
		}
		return
	}
	head, tail := diff.CommonAffixes(old.Value, to.Value)
	switch {
	case to.Role == "options" && head < maxNewChars:
	case text != to.Value && len(to.Value)-tail <= len(to.Value)-len(text): // The view shows the part that changed.
	case len(to.Value) >= longValue && head+tail == len(to.Value):
		r.goneAlone = append(r.goneAlone, strings.TrimSpace(old.Value[wordStart(old.Value, head):wordEnd(old.Value, len(old.Value)-tail)]))
	case len(to.Value) >= longValue && head+tail > 2*frameBytes:
		r.fresh = append(r.fresh, excerpt(to.Value, head, len(to.Value)-tail))
	case !strings.ContainsFunc(text, unicode.IsLetter) && old.Value != "" && text == to.Value:
		// A bare figure does not say which one it is.
		r.fresh = append(r.fresh, text+", was "+tree.Clip(old.Value, tree.BriefChars))
	default:
		r.fresh = append(r.fresh, text)
	}
}

// excerpt returns a part of a text with a word or two on each side. Of a long part it keeps both ends.
func excerpt(text string, from, to int) string {
	from, to = wordStart(text, max(0, from-frameBytes/2)), wordEnd(text, min(len(text), to+frameBytes/2))
	part := text[from:to]
	if half := maxNewChars/2 - frameBytes; len(part) > maxNewChars-len("……") {
		part = part[:wordStart(part, half)] + "… " + part[wordStart(part, len(part)-half):]
	}
	if from > 0 {
		part = "…" + part
	}
	if to < len(text) {
		part += "…"
	}
	return part
}

// wordStart moves an offset back to the start of its word or, in a long word, of its character.
func wordStart(text string, at int) int {
	if space := strings.LastIndexAny(text[:at], " \n"); at-space <= frameBytes {
		return space + 1
	}
	for at > 0 && at < len(text) && !utf8.RuneStart(text[at]) {
		at--
	}
	return at
}

// wordEnd moves an offset on to the end of its word or, in a long word, of its character.
func wordEnd(text string, at int) int {
	if space := strings.IndexAny(text[at:]+" ", " \n"); space <= frameBytes {
		return at + space
	}
	for at < len(text) && !utf8.RuneStart(text[at]) {
		at++
	}
	return at
}

// absentFrom returns the texts that a tree does not hold.
func absentFrom(root *tree.Node, texts []string) []string {
	if len(texts) == 0 {
		return nil
	}
	absent := map[string]bool{}
	for _, text := range texts {
		absent[text] = true
	}
	for n := range root.All() {
		if n.Ref == "" {
			delete(absent, prose(n.Line))
		}
	}
	return slices.DeleteFunc(texts, func(text string) bool { return text != "" && !absent[text] })
}

// list prints each text once, as a notice.
func list(label string, texts []string, maxLines, maxChars int) string {
	var b strings.Builder
	seen := map[string]bool{}
	for _, text := range texts {
		if !seen[text] && len(seen) < maxLines {
			b.WriteString(label + ": " + tree.Escape(tree.Clip(text, maxChars)) + "\n")
		}
		seen[text] = true
	}
	if more := len(seen) - maxLines; more > 0 {
		b.WriteString("note: " + label + " in " + plural(more, "more line", "more lines") + "; interactive_only=false shows all text\n")
	}
	return b.String()
}
