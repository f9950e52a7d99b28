package engine

import (
	"cmp"
	"slices"
	"sync"

	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// searchHeads are the lines that headed the rows which the last search of a batch has found.
type searchHeads struct {
	batch string
	lines []string
}

// search answers a Look for some words, given the outline of its region. It also returns the lines that it shows.
func (c *call) search(q Look, outline *tree.Node, of region) (string, *tree.Node) {
	source := sync.OnceValue(c.briefOptions(q, of).Source)
	s := format.Search{Query: q.Search, Budget: cmp.Or(q.Budget, format.SearchBudget)}
	s.Partial = func() bool { return slices.ContainsFunc(source(), isPartialList) }
	if q.View != Brief {
		found := s.In(outline)
		return found.Text, found.Lines
	}
	b := c.briefs[c.Reader.Name]
	s.Context = &brief.Searched{Items: source(), Seen: b.sites[parts.Site(c.captures[0].URL)]}
	if c.Batch != "" && c.Batch == b.heads.batch {
		s.ToldHeads = b.heads.lines
	}
	found := s.In(brief.Tree(source()))
	if len(found.Heads) > 0 {
		b.heads = searchHeads{c.Batch, found.Heads}
	}
	return found.Text, found.Lines
}

func isPartialList(it brief.Item) bool {
	_, isPartial := it.Attr("partial")
	return isPartial && it.Role == "list"
}
