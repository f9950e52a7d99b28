package engine

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

func (q Messages) answer(c *call) ([]string, error) {
	if q.All {
		return messageTexts(slices.DeleteFunc(markedMessages(c.now.root, nil), c.cameWithPage)), nil
	}
	reader := c.briefs[c.Reader.Name]
	told := reader.toldMessages
	if told == nil {
		told = map[*ax.Element]bool{}
	}
	var known []string
	if b := c.reader.baselines[viewKey{view: Brief}]; b != nil {
		for _, e := range markedMessages(b.root, nil) {
			known = append(known, clippedMessage(e))
			addBlocks(told, e)
		}
	}
	// A heading in a warning's colour that the page before had too is the title of a section.
	now, before := markedMessages(c.now.root, nil), textSet{root: c.shownBefore[c.Reader.Name].outline}
	reader.toldMessages = map[*ax.Element]bool{}
	for _, e := range now {
		if e.Role == "heading" && before.has(e.Name) {
			known = append(known, clippedMessage(e))
		}
		if c.cameWithPage(e) {
			known = append(known, clippedMessage(e))
		}
		addBlocks(reader.toldMessages, e)
	}
	return newsOf(now, func(e *ax.Element) string {
		if told[e] || slices.Contains(known, clippedMessage(e)) {
			return ""
		}
		// Of a box in which messages pile up, only the blocks that have come are news.
		return tree.Clip(e.Text(4*maxMessageChars, func(e *ax.Element) bool { return told[e] || isBesideMessage(e) }), maxMessageChars)
	}), nil
}

// cameWithPage matches what is a part of the page that the last action has led to, and no answer to that action.
func (c *call) cameWithPage(message *ax.Element) bool {
	return c.steps.changedPage() && (words.IsEmptyState(messageText(message)) || message.Has(ax.OnlyColoured) && c.steps.kind == Going)
}

// addBlocks adds an element and the blocks within it. Versions of a page share those that have not changed.
func addBlocks(set map[*ax.Element]bool, e *ax.Element) {
	set[e] = true
	for _, k := range e.Kids {
		if k.El != nil && k.El.Chars > 0 && !k.El.Has(ax.Inline|ax.Spaced) {
			addBlocks(set, k.El)
		}
	}
}

func clippedMessage(e *ax.Element) string { return tree.Clip(messageText(e), maxMessageChars) }

func messageTexts(messages []*ax.Element) []string { return newsOf(messages, clippedMessage) }

// newsOf returns the first texts that have words. It leaves out coloured text where colour is the page's style.
func newsOf(messages []*ax.Element, textOf func(*ax.Element) string) []string {
	var named, coloured []string
	colours := 0
	for _, e := range messages {
		if e.Has(ax.OnlyColoured) && e.Has(ax.Inline|ax.Spaced) {
			continue
		}
		if e.Has(ax.OnlyColoured) && strings.ContainsFunc(messageText(e), unicode.IsLetter) {
			colours++
		}
		switch text := textOf(e); {
		case !strings.ContainsFunc(text, unicode.IsLetter):
		case e.Has(ax.OnlyColoured):
			coloured = append(coloured, text)
		default:
			named = append(named, text)
		}
	}
	if colours <= maxColoured {
		named = append(named, coloured...)
	}
	return named[:min(len(named), maxMessages)]
}
