package format

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	foundPrefix = "found: "
	partPrefix  = "part: "
	// SearchBudget is about how many characters the matches of a search take, unless more are asked for.
	SearchBudget = 4000
	// Beyond this many characters, a narrower search is the only advice.
	maxAdvisedBudget = 100_000
	// A longer query is not repeated.
	maxEchoedChars = 32
	// A match brings along a subtree of up to this many lines.
	smallSubtree = 8
	// ExcerptChars is about how much of a long line a search shows.
	ExcerptChars = 240
)

// Tally counts the matches of a search.
type Tally struct {
	Total, Shown int
	// Chars is about the length of them all.
	Chars int
}

// Found is the first line of a search's reply, without its end.
func Found(query string, t Tally) string {
	s := foundPrefix + plural(t.Total, "match", "matches")
	if utf8.RuneCountInString(query) <= maxEchoedChars {
		s += " for " + tree.Quote(query)
	}
	if t.Shown == t.Total {
		return s
	}
	s += "; " + strconv.Itoa(t.Shown) + ` shown, so narrow it as "A & B"`
	if t.Chars <= maxAdvisedBudget {
		const step = 1000
		s += " or give max_chars=" + strconv.Itoa((t.Chars+t.Chars/4)/step*step+step)
	}
	return s
}

// Part prints a part of a page that was asked for by name.
func Part(name string, root *tree.Node) string {
	return partPrefix + tree.Escape(tree.Clip(name, 80)) + "\n" + strings.TrimSuffix(root.Print(), "\n")
}

// Search prints the lines that hold one of a query's alternatives, within a budget. Each comes with
// the lines that it is nested in, those that explain it, and a few of its own.
type Search struct {
	Query  string
	Budget int
	// Context is nil outside the brief view. A match then comes with its two neighbours.
	Context SearchContext
	// ToldHeads are the Heads of the search just before, which are not printed again.
	ToldHeads []string
	// Partial says whether the page draws only some rows of a list. That takes its brief
	// layout, so the other views ask only if an alternative was not found.
	Partial func() bool
}

// SearchContext knows the lines that explain a match. A position counts all lines in reading order.
type SearchContext interface {
	// Heads are the lines that head its list, as they are to be printed.
	Heads(position int) map[int]tree.Line
	// Neighbours are its label or its value.
	Neighbours(position int) []int
	// IsPaged says whether a list goes on on other pages.
	IsPaged() bool
}

// SearchResult is the reply to a search.
type SearchResult struct {
	Text string
	// Lines are those of Text as a tree. Heads are the printed lines that head the lists of its matches.
	Lines *tree.Node
	Heads []string
}

// partialRemark ends the first line of a search that could not see all.
const partialRemark = "; a [partial] list has rows that are not drawn, so scroll or filter it"

// In searches a page.
func (q Search) In(root *tree.Node) SearchResult {
	s := searcher{Search: q, wanted: words.NewSearch(q.Query), hits: map[int]bool{}, beside: map[int]bool{}, heads: map[int]tree.Line{}}
	s.survey(root.Children)
	tally, absent := s.choose()
	heads := s.dropToldHeads()
	s.position = 0
	found := tree.Root(s.filter(root.Children))
	first := Found(q.Query, tally)
	if tally.Total > 0 && len(absent) > 0 {
		first += "; none for " + tree.Quote(tree.Clip(strings.Join(absent, cellSeparator), 80))
	}
	if (q.Context != nil || len(absent) > 0) && q.Partial() {
		first += partialRemark
	} else if q.Context != nil && tally.Total == 0 && q.Context.IsPaged() { // With a match, the list's count says so.
		first += "; a list here has more pages"
	}
	return SearchResult{first + "\n" + found.Print(), found, heads}
}

type searcher struct {
	Search
	wanted words.Search
	all    []match
	// hits has the positions of the matches to show, and beside those of their neighbours.
	hits, beside map[int]bool
	heads        map[int]tree.Line
	// position is that of the next line.
	position int
}

type match struct {
	*tree.Node
	position int
	// alternatives has a bit for each that the line holds.
	alternatives uint64
	neighbours   []int
	// chars is about the length of all that the match adds to a reply.
	chars int
}

// survey finds all matches.
func (s *searcher) survey(nodes []*tree.Node) {
	for i, n := range nodes {
		if found := s.matches(n); found != 0 {
			s.all = append(s.all, s.newMatch(nodes, i, found))
		}
		s.position++
		s.survey(n.Children)
	}
}

func (s *searcher) newMatch(siblings []*tree.Node, i int, alternatives uint64) match {
	n := siblings[i]
	m := match{Node: n, position: s.position, alternatives: alternatives, chars: excerptLength(n)}
	if len(n.Children) > 0 && n.Lines() <= smallSubtree {
		m.chars = n.Bytes()
	}
	var explaining []int
	if s.Context != nil {
		explaining = s.Context.Neighbours(m.position)
	}
	add := func(neighbour *tree.Node, position int) {
		if s.Context != nil && !slices.Contains(explaining, position) {
			return
		}
		m.neighbours = append(m.neighbours, position)
		if s.matches(neighbour) == 0 { // A match counts its own length.
			m.chars += excerptLength(neighbour)
		}
	}
	if i > 0 {
		add(siblings[i-1], m.position-siblings[i-1].Lines())
	}
	if i+1 < len(siblings) {
		add(siblings[i+1], m.position+n.Lines())
	}
	return m
}

func excerptLength(n *tree.Node) int {
	length := len("- \n") + len(n.Printed())
	if !n.Escaped {
		length -= max(0, len(n.Value)-2*ExcerptChars)
	}
	return length
}

// choose takes the matches of the alternatives in turn, so that a common one does not crowd out the others.
// It also returns the alternatives that have none.
func (s *searcher) choose() (t Tally, absent []string) {
	for _, m := range s.all {
		t.Total, t.Chars = t.Total+1, t.Chars+m.chars
	}
	queues, turns := make([][]*match, len(s.wanted.Alternatives)), 0
	for i, alternative := range s.wanted.Alternatives {
		queues[i] = s.queue(i)
		turns = max(turns, len(queues[i]))
		if len(queues[i]) == 0 {
			absent = append(absent, alternative)
		}
	}
	// A few matches beyond the budget cost less than the turn that would fetch them.
	left := s.Budget
	if t.Chars <= s.Budget+s.Budget/8 {
		left = t.Chars
	}
	for turn := 0; turn < turns && left > 0; turn++ {
		for _, queue := range queues {
			if turn < len(queue) && !s.hits[queue[turn].position] && left > 0 {
				s.take(queue[turn])
				left -= queue[turn].chars
			}
		}
	}
	t.Shown = len(s.hits)
	return t, absent
}

// queue returns the matches of an alternative. Those that have it as it was written come first.
func (s *searcher) queue(alternative int) []*match {
	var literal, others []*match
	for i := range s.all {
		switch m := &s.all[i]; {
		case m.alternatives&(1<<alternative) == 0:
		case s.wanted.IsLiteral(alternative, m.Printed()):
			literal = append(literal, m)
		default:
			others = append(others, m)
		}
	}
	return append(literal, others...)
}

func (s *searcher) take(m *match) {
	s.hits[m.position] = true
	for _, position := range m.neighbours {
		s.beside[position] = true
	}
	if s.Context != nil {
		maps.Copy(s.heads, s.Context.Heads(m.position))
	}
}

// dropToldHeads leaves out the heads of one list that the reader has just had. It returns them all, printed.
func (s *searcher) dropToldHeads() (printed []string) {
	roles := map[string]bool{}
	for _, position := range slices.Sorted(maps.Keys(s.heads)) {
		printed, roles[s.heads[position].Role] = append(printed, s.heads[position].String()), true
	}
	// The heads of several lists also say where each starts.
	if len(roles) == len(printed) && slices.Equal(printed, s.ToldHeads) {
		clear(s.heads)
	}
	return printed
}

// matches reads a line as it is printed and, if that has escapes, as the page has it.
func (s *searcher) matches(n *tree.Node) uint64 {
	found := s.wanted.In(n.Printed())
	if strings.Contains(n.Printed(), `\`) {
		found |= s.wanted.In(n.Name) | s.wanted.In(n.Value)
	}
	return found
}

func (s *searcher) filter(nodes []*tree.Node) (shown []*tree.Node) {
	for _, n := range nodes {
		position := s.position
		s.position++
		children := s.filter(n.Children)
		if s.hits[position] && n.Lines() <= smallSubtree {
			children = n.Children
		}
		if s.hits[position] || s.beside[position] || len(children) > 0 {
			shown = append(shown, s.excerpt(n, children))
		} else if head, isHead := s.heads[position]; isHead {
			shown = append(shown, tree.New(head, n.Source, nil))
		}
	}
	return shown
}

func (s *searcher) excerpt(n *tree.Node, children []*tree.Node) *tree.Node {
	line := n.Line
	if !line.Escaped {
		line.Value = Excerpt(line.Value, strings.ToLower(s.wanted.First(line.Value)), ExcerptChars)
	}
	return tree.New(line, n.Source, children)
}

// Excerpt shortens a long text to about limit characters around a lower-case query.
func Excerpt(text, query string, limit int) string {
	lower := strings.ToLower(text)
	if at := strings.Index(lower, query); at > limit/2 && len(text) > limit {
		// Lower case may differ in bytes but not in characters.
		if skip := utf8.RuneCountInString(lower[:at]) - limit/3; skip > 0 {
			text = "…" + string([]rune(text)[skip:])
		}
	}
	return tree.Clip(text, limit+len(query))
}
