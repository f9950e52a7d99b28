package engine

import (
	"cmp"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// shownLines are the lines that a reply stands for.
type shownLines struct {
	*version
	view *tree.Node
	// page is nil outside the brief view.
	page *brief.Page
}

func (s shownLines) all() iter.Seq[*tree.Node] {
	if s.page != nil {
		return s.page.Known()
	}
	return s.view.All()
}

// showed says whether the agent has read a text, which a view may have cut, while an element was on the page
// that it is at. It has not once a step of this batch has clicked or navigated, since that may have brought another.
func (c *call) showed(e *ax.Element, text string) bool {
	const comparedWords = 6
	q := words.NewQuery(words.First(text, comparedWords))
	if c.reader == nil || c.InFlow || c.InRow || c.batches.get(c.Batch).clickedBefore(c.Step.ID) {
		return false
	}
	replies := c.reader.known.lines(c.Batch)
	if peer := c.peer(); peer != nil && c.Follows {
		replies = append(replies, peer.known.lines(c.Batch)...)
	}
	for _, reply := range replies {
		if !maps.Equal(reply.routes, c.now.routes) || e.Ref != 0 && reply.place(e.Ref) == nil {
			continue
		}
		for line := range reply.all() {
			if q.In(line.Name) || q.In(line.Value) {
				return true
			}
		}
	}
	return false
}

func (c *call) wasShown(m targets.Match) bool { return c.showed(m.Element, m.Name) }

// wholeChoice returns the labels of a select's options that a text shortens, or "" if it shortens none that was shown.
func (c *call) wholeChoice(e *ax.Element, text string) string {
	const separator = " | "
	list, _ := e.Attr("options")
	options, choices := strings.Split(list, separator), strings.Split(c.mask(text), separator)
	completed := false
	for i, choice := range choices {
		at, rank := words.Best(choice, options)
		if rank == words.Leading && len(at) == 1 && c.showed(e, options[at[0]]) {
			choices[i], completed = options[at[0]], true
		}
	}
	if !completed {
		return ""
	}
	return strings.Join(choices, separator)
}

// verifyNamed guards a control that was found by its name as its ref would be, if the agent was shown it.
// It follows the name, and not the element, from version to version: a row that has moved is still the
// one that was meant. Once the agent's own action has changed what the name stands for, it was not shown that.
func (c *call) verifyNamed(q targets.Query, m targets.Match, g guard) error {
	seen, _ := g.shown(m.Ref)
	from := cmp.Or(seen, g.own.seen(m.Ref, c.Batch))
	if from == nil || from == c.now || c.InFlow || q.Selected != nil || q.InPlaces != nil {
		return nil
	}
	q.WasShown = func(targets.Match) bool { return true }
	was, found := targets.Find(c.ctx, from.root, q).One()
	var refusal error
	for _, s := range c.batches.steps(from, c.now, g.batch) {
		is := m
		if found && s.version != c.now {
			is, found = targets.Find(c.ctx, s.root, q).One()
		}
		if !found {
			return nil
		}
		both := g.compare(from, was.Place, s.version, is.Place)
		cause := cmp.Or(both.Control(), both.Record(), both.Context())
		if s.own && cause != "" {
			return nil
		}
		if cause != "" && refusal == nil {
			refusal = &Refusal{Code: Changed, Cause: candidate(was).String() + " " + cause}
		}
		from, was = s.version, is
	}
	return refusal
}

// steps lists the way from one version to a later one, with the effects of all batches.
// From the first effect of the running batch on, all that happens is taken for its doing.
func (l *batchLog) steps(from, to *version, running *batch) []step {
	var all batch
	for _, b := range l.batches {
		if b != running {
			all.effects = append(all.effects, b.effects...)
		}
	}
	if len(running.effects) > 0 {
		all.effects = append(all.effects, effect{running.effects[0].from, to})
	}
	slices.SortFunc(all.effects, func(a, b effect) int { return a.from.number - b.from.number })
	return all.steps(from, to)
}
