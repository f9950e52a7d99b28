package engine

import (
	"slices"
	"sync"

	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// search answers a Look for some words, given the outline of its region. It also returns the lines that it shows.
func (c *call) search(q Look, outline *tree.Node, of region) (string, *tree.Node) {
	source := sync.OnceValue(c.briefOptions(q, of).Source)
	s := format.Search{Query: q.Search, Partial: func() bool { return slices.ContainsFunc(source(), isPartialList) }}
	if q.View != Brief {
		return s.In(outline)
	}
	s.Heads = func(position int) []int { return brief.Heads(source(), position) }
	return s.In(brief.Tree(source()))
}

func isPartialList(it brief.Item) bool {
	_, isPartial := it.Attr("partial")
	return isPartial && it.Role == "list"
}
