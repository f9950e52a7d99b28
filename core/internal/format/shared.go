package format

import (
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// This many lines with the same change are told in one.
const minShared = 3

// sharedChange is a rewrite, and the old lines that it holds for, in order.
type sharedChange struct {
	rewrite string
	lines   []*tree.Node
}

// countOf says how many lines there are, and whether they are rows.
func countOf(lines []*tree.Node) string {
	for _, n := range lines {
		if n.Role != "row" {
			return strconv.Itoa(len(lines)) + " lines"
		}
	}
	return strconv.Itoa(len(lines)) + " rows"
}

// sharedChanges finds the lines that changed as several others did. Each goes with the rewrite that holds for the most.
func sharedChanges(edits []diff.Edit) map[*tree.Node]*sharedChange {
	if len(edits) < minShared {
		return nil
	}
	ways, uses := make([][]string, len(edits)), map[string]int{}
	for i, e := range edits {
		if e.Line != nil {
			ways[i] = rewritesOf(e.Line.Line, e.To)
		}
		for _, way := range ways[i] {
			uses[way]++
		}
	}
	groups := map[string]*sharedChange{}
	for i, e := range edits {
		best := ""
		for _, way := range ways[i] {
			if uses[way] >= minShared && uses[way] > uses[best] {
				best = way
			}
		}
		if best == "" {
			continue
		}
		if groups[best] == nil {
			groups[best] = &sharedChange{rewrite: best}
		}
		groups[best].lines = append(groups[best].lines, e.Line)
	}
	shared := map[*tree.Node]*sharedChange{}
	for _, group := range groups {
		for i := 0; len(group.lines) >= minShared && i < len(group.lines); i++ {
			shared[group.lines[i]] = group
		}
	}
	return shared
}

func (p *printer) sharedChanges() map[*tree.Node]*sharedChange {
	if !p.terse {
		return nil
	}
	return sharedChanges(p.delta.Edits)
}

// changeOfMany names each run of siblings among the lines by its ends.
func (p *printer) changeOfMany(s *sharedChange) {
	p.build()
	follows := func(i int) bool {
		before, at := p.entries[p.at[s.lines[i-1]]], p.entries[p.at[s.lines[i]]]
		return before.parent == at.parent && before.sibling+1 == at.sibling
	}
	var runs []string
	for start, end := 0, 0; start < len(s.lines); start = end {
		for end = start + 1; end < len(s.lines) && follows(end); {
			end++
		}
		run := p.named(s.lines[start])
		if end > start+1 {
			run += " to " + p.named(s.lines[end-1])
		}
		runs = append(runs, run)
	}
	p.line("changed ", countOf(s.lines), ", ", strings.Join(runs, ", "), ": ", s.rewrite)
}

func (r *diffReader) readChangeOfMany(s string) error {
	count, _ := cutNumber(s)
	_, s, _ = strings.Cut(s, ", ")
	var lines []*tree.Node
	for more := true; more && len(lines) < count; s, more = strings.CutPrefix(s, ", ") {
		first, rest, err := r.cutLine(s)
		last := first
		if next, isRun := strings.CutPrefix(rest, " to "); isRun && err == nil {
			last, rest, err = r.cutLine(next)
		}
		if err != nil {
			return err
		}
		if last < first || r.entries[last].parent != r.entries[first].parent {
			return missingError{"its lines are not a run of siblings"}
		}
		lines, s = append(lines, r.parent(first).Children[r.entries[first].sibling:r.entries[last].sibling+1]...), rest
	}
	if len(lines) != count {
		return missingError{"it names " + plural(len(lines), "line", "lines") + " as " + strconv.Itoa(count)}
	}
	change, err := readRewrite(strings.TrimPrefix(s, ": "))
	if err != nil {
		return err
	}
	for _, n := range lines {
		to, err := aria.ParseLine(change.apply(wordsOfLine(n.Line)))
		if err != nil {
			return missingError{"the change does not fit " + tree.Quote(n.Brief())}
		}
		r.script.Edits = append(r.script.Edits, diff.Edit{Line: n, To: to})
	}
	return nil
}
