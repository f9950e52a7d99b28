package format

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	foundPrefix = "found: "
	partPrefix  = "part: "
	// MaxMatches is how many matches a search shows.
	MaxMatches = 10
	// A match brings along a subtree of up to this many lines.
	smallSubtree = 8
	excerptChars = 240
)

// Found is the first line of a search's reply.
func Found(query string, total int) string {
	s := foundPrefix + plural(total, "match", "matches") + " for " + tree.Quote(tree.Clip(query, 80))
	if total > MaxMatches {
		s += "; the first " + strconv.Itoa(MaxMatches)
	}
	return s + "\n"
}

// Part prints a part of a page that was asked for by name.
func Part(name string, root *tree.Node) string {
	return partPrefix + tree.Escape(tree.Clip(name, 80)) + "\n" + strings.TrimSuffix(root.Print(), "\n")
}

// Search prints the first lines that hold one of a query's alternatives, each with the
// lines above it, its two neighbours and a few of its own.
type Search struct {
	Query string
	// Heads is nil outside the brief view. Given the position of a line in reading order, it returns those of
	// the lines that head its list. A row that has such lines, or several cells, needs no neighbours.
	Heads func(position int) []int
	// Partial says whether the page draws only some rows of a list. That takes its brief
	// layout, so the other views ask only if an alternative was not found.
	Partial func() bool
}

// partialRemark ends the first line of a search that could not see all.
const partialRemark = "; a [partial] list has rows that are not drawn, so scroll or filter it"

// In returns the reply, and its lines as a tree.
func (q Search) In(root *tree.Node) (string, *tree.Node) {
	s := searcher{Search: q, wanted: words.NewSearch(q.Query), hits: map[*tree.Node]bool{}, heads: map[int]bool{}, headed: map[*tree.Node]bool{}}
	total, absent := s.choose(root)
	found := tree.Root(s.filter(root.Children))
	first := strings.TrimSuffix(Found(q.Query, total), "\n")
	if total > 0 && len(absent) > 0 {
		first += "; none for " + tree.Quote(tree.Clip(strings.Join(absent, cellSeparator), 80))
	}
	if (q.Heads != nil || len(absent) > 0) && q.Partial() {
		first += partialRemark
	}
	return first + "\n" + found.Print(), found
}

type searcher struct {
	Search
	wanted words.Search
	// hits are the matches to show, and headed those of them that have heads. heads holds the positions of those.
	hits, headed map[*tree.Node]bool
	heads        map[int]bool
	// position is that of the next line.
	position int
}

// choose takes the matches of the alternatives in turn, so that a common one does not crowd out the others.
// It returns the number of all matches, and the alternatives that have none.
func (s *searcher) choose(root *tree.Node) (total int, absent []string) {
	type match struct {
		*tree.Node
		position int
	}
	matches, position := make([][]match, len(s.wanted.Alternatives)), 0
	for n := range root.All() {
		found := s.matches(n)
		if found != 0 {
			total++
		}
		for i := 0; found != 0; i, found = i+1, found>>1 {
			if found&1 != 0 && len(matches[i]) < MaxMatches {
				matches[i] = append(matches[i], match{n, position})
			}
		}
		position++
	}
	for turn := range MaxMatches {
		for i, own := range matches {
			if turn == 0 && len(own) == 0 {
				absent = append(absent, s.wanted.Alternatives[i])
			}
			if turn < len(own) && len(s.hits) < MaxMatches {
				s.take(own[turn].Node, own[turn].position)
			}
		}
	}
	return total, absent
}

func (s *searcher) take(n *tree.Node, position int) {
	s.hits[n] = true
	if s.Heads == nil {
		return
	}
	for _, head := range s.Heads(position) {
		s.heads[head], s.headed[n] = true, true
	}
}

// matches reads a line as it is printed and, if that has escapes, as the page has it.
func (s *searcher) matches(n *tree.Node) uint64 {
	found := s.wanted.In(n.Printed())
	if strings.Contains(n.Printed(), `\`) {
		found |= s.wanted.In(n.Name) | s.wanted.In(n.Value)
	}
	return found
}

// explains says whether a match is shown with a neighbour.
func (s *searcher) explains(neighbour, match *tree.Node) bool {
	standsAlone := match.Role == "row" && (s.headed[match] || strings.Count(match.Value, "|") >= 2)
	return s.Heads == nil || neighbour.Role != "options" && !standsAlone
}

func (s *searcher) filter(nodes []*tree.Node) []*tree.Node {
	var out []*tree.Node
	shown, beside := -1, -1
	for i, n := range nodes {
		hit, isHead := s.hits[n], s.heads[s.position]
		s.position++
		children := s.filter(n.Children)
		if hit {
			if shown < i-1 && s.explains(nodes[i-1], n) {
				out = append(out, s.excerpt(nodes[i-1], nil))
			}
			if beside = i + 1; n.Lines() <= smallSubtree {
				children = n.Children
			}
		}
		if hit || isHead || len(children) > 0 || i == beside && s.explains(n, nodes[i-1]) {
			out, shown = append(out, s.excerpt(n, children)), i
		}
	}
	return out
}

func (s *searcher) excerpt(n *tree.Node, children []*tree.Node) *tree.Node {
	line := n.Line
	if !line.Escaped {
		line.Value = Excerpt(line.Value, strings.ToLower(s.wanted.First(line.Value)))
	}
	return tree.New(line, n.Source, children)
}

// Excerpt shortens a long text to the part around a lower-case query.
func Excerpt(text, query string) string {
	lower := strings.ToLower(text)
	if at := strings.Index(lower, query); at > excerptChars/2 && len(text) > excerptChars {
		// Lower case may differ in bytes but not in characters.
		if skip := utf8.RuneCountInString(lower[:at]) - excerptChars/3; skip > 0 {
			text = "…" + string([]rune(text)[skip:])
		}
	}
	return tree.Clip(text, excerptChars+len(query))
}
