package engine

import (
	"math"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A page of more lines than this is not kept beyond its document.
const maxReloadedItems = 20_000

// pageLimitAfterReload returns the length below which a page is better than the diff of its reload.
func pageLimitAfterReload(text string, old format.Info, now *baseline) int {
	was, _, _ := strings.Cut(old.URL, "#")
	is, _, _ := strings.Cut(now.info.URL, "#")
	switch {
	case is != was && 3*len(text) > now.view.Bytes(): // Another query has made it another page.
		return math.MaxInt
	case len(text) <= smallDiffBytes:
		return 0
	}
	return len(text)
}

// reloadDiff tells how a new document differs from the last one of the same page, and completes the new baseline.
// It also returns the messages that a submit has brought again, which no diff shows.
func (c *call) reloadDiff(last briefPage, now *baseline, items []brief.Item, o brief.Options) (text string, again []string) {
	before, page, changes := last.page.Reload(items, o)
	now.page, now.view, now.reloaded = page, page.View, true
	script := diff.Hints{BySource: true, Reloaded: true, Anew: changes.Relisted}.Compare(before.View, now.view)
	text = withMoves(last.info, now.info, format.Terse(before.View, diff.Delta{Script: script})+format.InFolds(changes.InFolds))
	now.answer = plainAnswer(script)
	if onlyFieldsDiffer(script) {
		now.answer = slices.DeleteFunc(slices.Clone(last.answer), func(line string) bool { return !shows(now.view, line) })
	}
	if c.steps.kind == Acting {
		again = c.oldMessages(before.View, changes.Repeated)
		if onlyFieldsDiffer(script) {
			again = append(again, now.answer...)
		}
	}
	if text == "" && len(again) == 0 {
		text = format.NoChanges + "\n"
	}
	return format.Reloaded + "\n" + text, again
}

// oldMessages returns the page's messages that an older view has too, given the lines of that which are still messages.
// One that is only coloured has a line of plain text.
func (c *call) oldMessages(view *tree.Node, lines []string) []string {
	old := textSet{root: view}
	texts := slices.DeleteFunc(messageTexts(markedMessages(c.now.root, nil)), func(text string) bool { return !old.has(text) })
	for _, line := range lines {
		if !slices.ContainsFunc(texts, func(text string) bool { return strings.Contains(line, text) }) {
			texts = append(texts, line)
		}
	}
	return texts
}

func onlyFieldsDiffer(script diff.Script) bool {
	return !slices.ContainsFunc(script.Edits, func(e diff.Edit) bool { return e.To.Ref == "" })
}

// plainAnswer returns the lines of text that a script adds, if it adds little else. A form's error need not be marked as one.
func plainAnswer(script diff.Script) (texts []string) {
	added := 0
	for _, e := range script.Edits {
		added += tree.CountLines(e.In)
		for _, n := range e.In {
			if n.Role == tree.Text && script.Moved[n] == nil {
				texts = append(texts, n.Value)
			}
		}
	}
	if added > maxPlainLines {
		return nil
	}
	return texts
}

// repeatedLines prints a notice for each message that has come again.
func repeatedLines(texts []string) (text string) {
	for _, line := range messageLines(texts[:min(len(texts), maxMessages)]) {
		text += line + " again\n"
	}
	return text
}
