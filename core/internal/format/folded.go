package format

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A reply tells this many changes within folds, and counts the rest.
	maxFoldChanges = 6
	maxChangeChars = 160
	// A notice names each of up to this many lines. Of more that were removed, it names a sample.
	maxNamedLines = 6
	sampledLines  = 2
	// More changes than this in one fold are only counted, since comparing them word by word would take long.
	maxComparedChanges = 2000
)

// InFolds prints the notices of what changed within folds.
func InFolds(changes []diff.Folded) string {
	var order []string
	byFold := map[string][]diff.Folded{}
	for _, c := range changes {
		if byFold[c.Fold] == nil {
			order = append(order, c.Fold)
		}
		byFold[c.Fold] = append(byFold[c.Fold], c)
	}
	var b strings.Builder
	room := maxFoldChanges
	for _, fold := range order {
		told, untold := changesInFold(byFold[fold], room)
		room -= len(told)
		if untold > 0 && len(told) > 0 {
			told = append(told, plural(untold, "more change", "more changes")+"; open it to see them")
		} else if untold > 0 {
			told = append(told, plural(untold, "change", "changes")+"; open it to see them")
		}
		for _, line := range told {
			b.WriteString("in fold: " + fold + ": " + line + "\n")
		}
	}
	return b.String()
}

// changesInFold returns as many lines as there is room for, and the number of the changes that those leave out.
func changesInFold(changes []diff.Folded, room int) (told []string, untold int) {
	var edits []diff.Edit
	var gone []*tree.Node
	for _, c := range changes {
		if c.Is == nil {
			gone = append(gone, c.Was)
		} else {
			edits = append(edits, diff.Edit{Line: c.Was, To: c.Is.Line})
		}
	}
	if len(edits) > maxComparedChanges {
		return nil, len(changes)
	}
	tell := func(count int, line func() string) {
		if len(told) < room {
			told = append(told, line())
		} else {
			untold += count
		}
	}
	shared := sharedChanges(edits)
	for _, e := range edits {
		if same := shared[e.Line]; same == nil {
			tell(1, func() string { return changeInFold(e.Line, e.To) })
		} else if same.lines[0] == e.Line {
			tell(len(same.lines), func() string { return sharedChangeInFold(same) })
		}
	}
	if len(gone) > 0 {
		tell(len(gone), func() string { return removalInFold(gone) })
	}
	return told, untold
}

func sharedChangeInFold(s *sharedChange) string {
	if len(s.lines) > maxNamedLines {
		return "changed " + countOf(s.lines) + ": " + s.rewrite
	}
	return "changed " + countOf(s.lines) + ", " + quotedBriefs(s.lines) + ": " + s.rewrite
}

// removalInFold gives no range, since the lines between those that went may have stayed.
func removalInFold(gone []*tree.Node) string {
	if len(gone) > maxNamedLines {
		return "removed " + countOf(gone) + ", among them " + quotedBriefs(gone[:sampledLines])
	}
	return "removed " + quotedBriefs(gone)
}

func quotedBriefs(lines []*tree.Node) string {
	names := make([]string, len(lines))
	for i, n := range lines {
		names[i] = `"` + n.Brief() + `"`
	}
	return strings.Join(names, ", ")
}

// changeInFold gives a line as it is now, and what it no longer says. Of a bar of links it gives only those that changed.
func changeInFold(old *tree.Node, to tree.Line) string {
	was := formerCells(old.Line, to)
	if old.Name != to.Name {
		was = " " + tree.Quote(former(old.Name, to.Name)) + was
	}
	if was != "" {
		was = " (was" + was + ")"
	}
	var fresh []string
	for _, c := range changedCells(old.Line, to) {
		if c.is != "" {
			fresh = append(fresh, c.is)
		}
	}
	if to.Role == "links" {
		to.Value = strings.Join(fresh, cellSeparator)
	}
	if !to.Escaped {
		to.Value = tree.Clip(to.Value, maxChangeChars)
	}
	return to.String() + was
}
