package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// missingError says that a diff is about a line that the tree does not have.
type missingError struct{ what string }

func (e missingError) Error() string {
	return "the diff does not fit: " + e.what + "; give every reply since the last full snapshot, in order"
}

// diffReader applies one printed compact diff.
type diffReader struct {
	*index
	// hidden is the stash, which lasts from diff to diff.
	hidden map[int][]*tree.Node
	// partial says that the tree lacks pages, so an edit may find no target.
	partial bool
	skipped int
	// reloaded says that a reload has taken the refs from some lines of the tree.
	reloaded bool

	restores []diff.Restore
	script   diff.Script
}

// apply takes the diff's lines, without the notices.
func (r *diffReader) apply(lines []aria.Source) (*tree.Node, error) {
	r.script.Moved = map[*tree.Node]*tree.Node{}
	for i := 0; i < len(lines); {
		head := lines[i]
		body := i + 1
		for i++; i < len(lines) && strings.HasPrefix(lines[i].Text, "+ "); {
			i++
		}
		if !strings.HasPrefix(head.Text, "restored #") && len(r.restores) > 0 {
			r.index, r.restores = &index{root: diff.Restored(r.root, r.restores)}, nil
		}
		in, err := r.readIncoming(lines[body:i])
		if err != nil {
			return nil, err
		}
		if err := r.readEdit(head.Text, in); r.tolerates(err) {
			r.skipped++
		} else if err != nil {
			return nil, head.Fail(err.Error())
		}
	}
	result := r.script.Apply(diff.Restored(r.root, r.restores))
	seen := map[string]bool{}
	for n := range result.All() {
		if n.Ref != "" && seen[n.Ref] {
			return nil, lines[0].Fail(missingError{"it adds " + n.Ref + ", which is there already"}.Error())
		}
		seen[n.Ref] = true
	}
	return result, nil
}

func (r *diffReader) tolerates(err error) bool {
	return r.partial && errors.As(err, new(missingError))
}

func (r *diffReader) readIncoming(lines []aria.Source) ([]*tree.Node, error) {
	var nest aria.Nest
	for _, src := range lines {
		body := strings.TrimLeft(src.Text[2:], " ")
		indent := len(src.Text) - len(body)
		var err error
		if from, ok := strings.CutPrefix(body, "(moved here) "); ok {
			err = r.addMoved(&nest, indent, from)
		} else {
			var line tree.Line
			if line, err = aria.ParseLine(body); err == nil {
				err = nest.Add(indent, line)
			}
		}
		if err != nil {
			return nil, src.Fail(err.Error())
		}
	}
	return nest.Close(), nil
}

// addMoved adds a stand-in for each subtree of a run that moves.
func (r *diffReader) addMoved(nest *aria.Nest, indent int, s string) error {
	first, _, err := r.cutMoved(s)
	if err == nil {
		err = nest.AddNode(indent, first)
	}
	if err != nil || r.script.Moved[first] == nil {
		return err
	}
	run, err := r.readSpan(s)
	for i := 1; err == nil && i < len(run); i++ {
		standIn := tree.New(first.Line, 0, nil)
		r.script.Moved[standIn] = run[i]
		err = nest.AddNode(indent, standIn)
	}
	return err
}

// cutMoved reads the address of a subtree that moves and returns its stand-in.
func (r *diffReader) cutMoved(s string) (*tree.Node, string, error) {
	i, rest, err := r.cutLine(s)
	standIn := tree.New(tree.Line{Role: "note", Value: "moved here from a missing page: " + s[:len(s)-len(rest)]}, 0, nil)
	if r.tolerates(err) {
		r.skipped++
		return standIn, rest, nil
	}
	if err == nil {
		r.script.Moved[standIn] = r.entries[i].node
	}
	return standIn, rest, err
}

func (r *diffReader) cutLine(s string) (position int, rest string, err error) {
	a, rest, err := cutAddress(s)
	if err != nil {
		return -1, "", err
	}
	if position = r.find(a); position < 0 {
		err = missingError{"there is no line " + a.String()}
	}
	return position, rest, err
}

func (r *diffReader) readEdit(text string, in []*tree.Node) error {
	verb, rest, _ := strings.Cut(text, " ")
	if len(in) > 0 && !strings.HasSuffix(text, ":") || verb == "+" {
		return errors.New(`lines with "+" need a line above them that says where they go`)
	}
	edit := diff.Edit{In: in}
	var err error
	switch verb {
	case "~":
		edit.Line, edit.To, err = r.readChange(rest)
	case "changed":
		return r.readChangeOfMany(rest)
	case "edited":
		edit.Line, edit.To, err = r.readSplice(rest)
	case "removed", "replaced":
		edit.Out, err = r.readSpan(rest)
	case "hidden":
		number, span := cutNumber(strings.TrimPrefix(rest, "#"))
		edit.Out, err = r.readSpan(strings.TrimPrefix(span, ": "))
		r.hidden[number] = edit.Out
	case "restored":
		return r.readRestore(rest)
	case "moved":
		edit.In = make([]*tree.Node, 1)
		if edit.In[0], rest, err = r.cutMoved(rest); err == nil {
			edit.At, err = r.readPlace(strings.TrimPrefix(rest, " "))
		}
	default:
		edit.At, err = r.readPlace(text)
	}
	if err == nil {
		r.script.Edits = append(r.script.Edits, edit)
	}
	return err
}

func (r *diffReader) readChange(s string) (*tree.Node, tree.Line, error) {
	text, was, _ := strings.Cut(s, " (was")
	line, err := aria.ParseLine(text)
	if err != nil {
		return nil, line, err
	}
	target := strings.TrimPrefix(was, " ")
	a, _, err := cutPlain(target)
	// A line whose ref went with a reload comes by its new one when it changes.
	hasOwnRef := line.Ref != "" && (!r.reloaded || r.find(address{ref: line.Ref}) >= 0)
	if hasOwnRef && a.ref == "" {
		target = line.Ref
	} else if err != nil {
		old := closest(r.root, line)
		if old == nil || r.partial { // The line that was meant may be in a missing page.
			return nil, line, missingError{"no line is an older form of " + tree.Quote(tree.Clip(text, 40))}
		}
		return old, line, nil
	}
	i, _, err := r.cutLine(target)
	if err != nil {
		return nil, line, err
	}
	return r.entries[i].node, line, nil
}

func (r *diffReader) readSplice(s string) (*tree.Node, tree.Line, error) {
	i, rest, err := r.cutLine(s)
	if err != nil {
		return nil, tree.Line{}, err
	}
	node := r.entries[i].node
	line := node.Line
	was, rest, ok := aria.CutQuoted(strings.TrimPrefix(rest, ": "))
	is, _, alsoOK := aria.CutQuoted(strings.TrimPrefix(rest, " → "))
	switch {
	case !ok || !alsoOK:
		return nil, line, errors.New(`expected "old text" → "new text"`)
	case !strings.Contains(line.Value, was):
		return nil, line, missingError{"the line does not hold " + tree.Quote(tree.Clip(was, 40))}
	}
	line.Value = strings.Replace(line.Value, was, is, 1)
	return node, line, nil
}

// readCounted reads a run that is given by its first line and the number of its lines.
func (r *diffReader) readCounted(s string, lines int) ([]*tree.Node, error) {
	first, _, err := r.cutLine(s)
	if err != nil {
		return nil, err
	}
	run := r.parent(first).Children[r.entries[first].sibling:]
	for i, n := range run {
		if lines -= n.Lines(); lines == 0 {
			return run[:i+1], nil
		}
	}
	return nil, missingError{"its lines are not a run of siblings"}
}

func (r *diffReader) readSpan(s string) ([]*tree.Node, error) {
	if lines, rest := cutNumber(s); strings.HasPrefix(rest, linesFrom) {
		return r.readCounted(rest[len(linesFrom):], lines)
	}
	first, rest, err := r.cutLine(s)
	if err != nil {
		return nil, err
	}
	siblings := r.parent(first).Children
	last := first
	for {
		next, ok := strings.CutPrefix(rest, ", ")
		if !ok {
			if next, ok = strings.CutPrefix(rest, " to "); !ok {
				return siblings[r.entries[first].sibling : r.entries[last].sibling+1], nil
			}
		}
		last, rest, err = r.cutLine(next)
		switch {
		case r.tolerates(err):
			return siblings[r.entries[first].sibling:], nil // the run goes on in a missing page
		case err != nil:
			return nil, err
		case last < first || r.entries[last].parent != r.entries[first].parent:
			return nil, missingError{"its lines are not a run of siblings"}
		}
	}
}

func (r *diffReader) readRestore(s string) error {
	number, rest := cutNumber(strings.TrimPrefix(s, "#"))
	nodes, ok := r.hidden[number]
	if !ok {
		return missingError{"nothing was hidden as #" + strconv.Itoa(number)}
	}
	if len(r.script.Edits) > 0 {
		return errors.New("restored lines must come before other edits")
	}
	delete(r.hidden, number)
	at, err := r.readPlace(strings.TrimPrefix(rest, " "))
	if err == nil {
		r.restores = append(r.restores, diff.Restore{Hidden: diff.Hidden{Number: number, Nodes: nodes}, At: at})
	}
	return err
}

func (r *diffReader) readPlace(s string) (diff.Place, error) {
	if strings.HasPrefix(s, "at top") {
		return diff.Place{Parent: r.root}, nil
	}
	word, rest, _ := strings.Cut(s, " ")
	if !slices.Contains([]string{"after", "before", "in"}, word) {
		return diff.Place{}, errors.New("not a line of a snapshot, diff or notice: " + tree.Quote(tree.Clip(s, 40)))
	}
	i, _, err := r.cutLine(rest)
	switch {
	case err != nil:
		return diff.Place{}, err
	case word == "after":
		return diff.Place{After: r.entries[i].node}, nil
	case word == "before":
		return diff.Place{Before: r.entries[i].node}, nil
	}
	return diff.Place{Parent: r.entries[i].node}, nil
}
