package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Stop is how a step has failed, which decides how much of a new page its reader needs. Zero asks for the usual.
type Stop int

// The kinds of stop.
const (
	// Explained is a failure that tells the way on, such as the refs of several matches.
	Explained Stop = iota + 1
	// Unnamed is one after which the reader needs another name to give.
	Unnamed
	// Unexpected is an expectation that was not met. A new message says why; failing that, the page must.
	Unexpected
)

// needed returns what a reader needs of a new page after a stop, or false if that is the usual view.
func (c *call) needed(stop Stop) (brief.Needed, bool) {
	if stop == 0 {
		return brief.Needed{}, false
	}
	n := brief.Needed{Names: stop == Unnamed, Messages: messageTexts(markedMessages(c.now.root, nil))}
	if stop == Unexpected {
		isAnswer := func(text string) bool { return slices.Contains(c.steps.passed, text) && !words.IsEmptyState(text) }
		return n, slices.ContainsFunc(n.Messages, isAnswer)
	}
	if targets := c.steps.targets; len(targets) > 0 {
		n.Target = targets[len(targets)-1]
	}
	return n, true
}

// lacks says whether a baseline withholds what the reader needs now, so that no diff against it will do.
func (b *baseline) lacks(stop Stop) bool {
	return b.stop != 0 && stop != b.stop && stop != Explained
}

// show folds a page that is new to the reader. It also returns the stop for which it has withheld lines, if any.
func (c *call) show(items []brief.Item, o brief.Options, stop Stop) (*brief.Page, Stop) {
	n, isLess := c.needed(stop)
	if !isLess {
		return brief.Show(items, o), 0
	}
	page := brief.ShowNeeded(items, o, n)
	if !page.Withholds() {
		return page, 0
	}
	return page, stop
}
