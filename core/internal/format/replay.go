package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Replay rebuilds a tree from replies, each given as the lines of a file. It
// also says which pages it lacked.
func Replay(files [][]aria.Source) (*tree.Node, []string, error) {
	var root *tree.Node
	var hidden map[int][]*tree.Node
	var missing []string
	skipped, reloaded := 0, false
	for _, reply := range splitSteps(joinPages(files)) {
		lines, full, err := content(reply.lines)
		switch {
		case err != nil:
		case full:
			root, err = ParseSnapshot(lines)
			hidden, missing, skipped, reloaded = map[int][]*tree.Node{}, reply.missing, 0, false
		case len(lines) == 0:
		case root == nil:
			err = lines[0].Fail("expected a full snapshot first, found " + tree.Quote(tree.Clip(lines[0].Text, 40)))
		default:
			if lines[0].Text == Reloaded {
				root, lines, reloaded = root.WithoutRefs(), lines[1:], true
				clear(hidden)
			}
			r := diffReader{index: &index{root: root}, hidden: hidden, partial: len(missing) > 0, reloaded: reloaded}
			root, err = r.apply(lines)
			missing, skipped = append(missing, reply.missing...), skipped+r.skipped
		}
		if err != nil {
			return nil, nil, err
		}
	}
	if root == nil {
		return nil, nil, errors.New("none of the files holds a full snapshot")
	}
	if skipped > 0 {
		missing = append(missing, strconv.Itoa(skipped)+" edits to lines in those pages")
	}
	return root, missing, nil
}

// netChange is the line of a reply to several steps that parts their looks from the change that they made.
const netChange = "net change:"

// splitSteps makes two replies of one that has both.
func splitSteps(replies []joined) (split []joined) {
	for _, reply := range replies {
		if at := slices.IndexFunc(reply.lines, func(src aria.Source) bool { return src.Text == netChange }); at >= 0 {
			split = append(split, joined{lines: reply.lines[:at]})
			reply.lines = reply.lines[at+1:]
		}
		split = append(split, reply)
	}
	return split
}

// ParseSnapshot reads the item lines of a snapshot in either dialect.
func ParseSnapshot(lines []aria.Source) (*tree.Node, error) {
	root, err := aria.Parse(lines)
	if err != nil {
		return nil, err
	}
	return aria.Normalize(root), nil
}

// content strips a reply of its header and notices, and says whether the rest
// is a full snapshot or a diff.
func content(reply []aria.Source) (lines []aria.Source, full bool, err error) {
	for _, src := range reply {
		text := strings.TrimLeft(src.Text, " \t")
		switch {
		case strings.HasPrefix(text, foundPrefix), strings.HasPrefix(text, partPrefix):
			return nil, false, nil // A search or a part leaves the tree alone.
		case strings.HasPrefix(text, "Mode: Diff"), strings.HasPrefix(text, "[Same page:"):
			return nil, false, src.Fail("this is a diff in the classic format, which cannot be applied; use the compact one")
		case strings.HasPrefix(text, headerPrefix) && !full:
			full = true
		case isForeignHeader(text), isNotice(text), strings.HasPrefix(text, NoChanges):
		case aria.IsItem(text):
			full = full || len(lines) == 0
			lines = append(lines, src)
		default:
			src.Text = text
			lines = append(lines, src)
		}
	}
	return lines, full, nil
}

// isNotice matches "some words: …", "stopped at step 2: …" and a request's "#7 …", which no line of a diff does.
func isNotice(text string) bool {
	if len(text) > 1 && text[0] == '#' && text[1] >= '1' && text[1] <= '9' {
		return true
	}
	words, _, ok := strings.Cut(text, ": ")
	return ok && words != "" && strings.Trim(words, "abcdefghijklmnopqrstuvwxyz ") == "" || strings.HasPrefix(text, "stopped at step ")
}

// isForeignHeader matches what the classic format and Playwright MCP put above a tree.
func isForeignHeader(text string) bool {
	return slices.ContainsFunc(
		[]string{"URL: ", "Viewport: ", "Mode: ", classicCanvas, "- Page URL:", "- Page Title:", "- Page Snapshot", "- Console:"},
		func(prefix string) bool { return strings.HasPrefix(text, prefix) })
}

// ReadSnapshot reads a file that must hold one whole snapshot.
func ReadSnapshot(name string, file []aria.Source) (*tree.Node, error) {
	reply := joinPages([][]aria.Source{file})[0]
	lines, full, err := content(reply.lines)
	switch {
	case err != nil:
		return nil, err
	case len(reply.missing) > 0:
		return nil, errors.New(name + ": the snapshot is cut into pages; save it with a larger max_chars, or join the pages with apply")
	case !full && len(lines) == 0:
		return nil, errors.New(name + ": there is no snapshot in it")
	}
	return ParseSnapshot(lines)
}

// ReadInfo finds the page's title and address in a saved snapshot's header.
func ReadInfo(text string) Info {
	var info Info
	for line := range strings.Lines(text) {
		line = strings.TrimSpace(line)
		if rest, ok := strings.CutPrefix(line, headerPrefix); ok {
			info.Title, rest, _ = aria.CutQuoted(rest)
			rest, _, _ = strings.Cut(strings.TrimSpace(rest), " ")
			info.URL = tree.Unescape(rest)
		} else if url, ok := strings.CutPrefix(strings.TrimPrefix(line, "- Page "), "URL: "); ok {
			info.URL = tree.Unescape(url)
		} else if title, ok := strings.CutPrefix(line, "- Page Title: "); ok {
			info.Title = title
		}
	}
	return info
}
