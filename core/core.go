// Package core rebuilds and compares saved accessibility snapshots, and holds
// the rules by which any reply quotes page text and is cut into pages. It uses
// only the standard library and does no I/O. Live pages go through package
// engine.
package core

import (
	"bytes"
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/chromeax"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// MaxFileBytes is the size of the largest file that Apply and Diff take.
const MaxFileBytes = 64 << 20

// File is a saved reply or snapshot, in UTF-8 with any line ends. Name serves in errors.
type File struct {
	Name string
	Data []byte
}

// Apply takes replies in the compact format, verbatim and in order, and
// returns the tree that they lead to. If pages of a reply are not among them,
// lines that start with "missing: " follow the tree.
func Apply(replies ...File) (string, error) {
	files := make([][]aria.Source, len(replies))
	for i, f := range replies {
		var err error
		if files[i], err = f.lines(); err != nil {
			return "", err
		}
	}
	root, missing, err := format.Replay(files)
	if err != nil {
		return "", err
	}
	var b strings.Builder
	b.WriteString(root.Print())
	for _, what := range missing {
		b.WriteString("missing: " + what + "\n")
	}
	return b.String(), nil
}

// DiffOptions are the options of Diff. The zero value gives the compact format.
type DiffOptions struct{ Classic bool }

// Diff compares two snapshots, each tabdelta's, Playwright's aria YAML, or the
// JSON of Chrome's Accessibility.getFullAXTree. If the two number their refs
// differently, refs are left out of the comparison and of the result.
func Diff(before, after File, options DiffOptions) (text string, differ bool, err error) {
	old, _, err := before.snapshot()
	if err != nil {
		return "", false, err
	}
	fresh, info, err := after.snapshot()
	if err != nil {
		return "", false, err
	}
	if bareOld, bareFresh := old.WithoutRefs(), fresh.WithoutRefs(); bareOld.Hash() == bareFresh.Hash() && old.Hash() != fresh.Hash() || renumbered(old, fresh) {
		old, fresh = bareOld, bareFresh
	}
	script := diff.Compare(old, fresh)
	differ = len(script.Edits) > 0
	switch {
	case options.Classic:
		text, _ = format.ClassicChanges(info, old, fresh, script, "")
	case differ:
		text, _ = format.Compact(old, diff.Delta{Script: script}, false)
	default:
		text = format.NoChanges + "\n"
	}
	return text, differ, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// text checks the file, and returns it with no byte order mark and with \n for each line end.
func (f File) text() (string, error) {
	switch {
	case len(f.Data) > MaxFileBytes:
		return "", errors.New(f.Name + ": larger than the limit of " + strconv.Itoa(MaxFileBytes>>20) + " MB")
	case !utf8.Valid(f.Data) || bytes.IndexByte(f.Data, 0) >= 0:
		return "", errors.New(f.Name + ": not UTF-8 text")
	}
	return lineEnds.Replace(strings.TrimLeft(string(f.Data), "\ufeff")), nil
}

// lines reads a file. Chrome's JSON reads as its outline.
func (f File) lines() ([]aria.Source, error) {
	text, err := f.text()
	if err != nil {
		return nil, err
	}
	if strings.HasPrefix(strings.TrimSpace(text), "{") {
		root, err := chromeax.Parse([]byte(text))
		if err != nil {
			return nil, errors.New(f.Name + ": " + err.Error())
		}
		text = format.Full(format.Info{}, view.Outline(root))
	}
	lines := aria.Lines(f.Name, text)
	if len(lines) == 0 {
		return nil, errors.New(f.Name + ": the file is empty")
	}
	return lines, nil
}

func (f File) snapshot() (*tree.Node, format.Info, error) {
	lines, err := f.lines()
	if err != nil {
		return nil, format.Info{}, err
	}
	root, err := format.ReadSnapshot(f.Name, lines)
	text, _ := f.text() // it has decoded before
	return root, format.ReadInfo(text), err
}

// renumbered says whether the two trees' refs cannot be of one series: they
// share none, or an element that each has once has two refs.
func renumbered(old, fresh *tree.Node) bool {
	const many = "*"
	index := func(root *tree.Node) (byLabel map[[2]string]string, all map[string]bool) {
		byLabel, all = map[[2]string]string{}, map[string]bool{}
		for n := range root.All() {
			label, ref := [2]string{n.Role, n.Name}, n.Ref
			if n.Escaped { // A row is known by its text, and by the first ref within it.
				label[1], ref = n.Line.WithoutRefs().Value, n.Lead()
			}
			if _, seen := byLabel[label]; seen {
				byLabel[label] = many
			} else if label[1] != "" {
				byLabel[label] = ref
			}
			for _, ref := range n.Refs() {
				all[ref] = true
			}
		}
		return byLabel, all
	}
	was, oldRefs := index(old)
	is, freshRefs := index(fresh)
	for label, ref := range is {
		// A ref that is new and replaces one that is gone is a redraw.
		if other, ok := was[label]; ok && other != ref && other != many && ref != many && (oldRefs[ref] || freshRefs[other] || ref == "" || other == "") {
			return true
		}
	}
	for ref := range freshRefs {
		if oldRefs[ref] {
			return false
		}
	}
	return old.Lead() != "" && fresh.Lead() != ""
}
