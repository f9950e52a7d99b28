package format

import (
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/tree"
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

// Search prints the first lines that hold query, in any case, each with the
// lines above it, its two neighbours and a few of its own. It also returns
// them as a tree.
func Search(root *tree.Node, query string) (string, *tree.Node) {
	return searcher{}.run(root, query)
}

// SearchRecords is Search for the brief view, where a row of several parts needs no neighbours to be understood.
func SearchRecords(root *tree.Node, query string) (string, *tree.Node) {
	return searcher{rowsStandAlone: true}.run(root, query)
}

type searcher struct {
	query          string
	total          int
	rowsStandAlone bool
}

func (s searcher) run(root *tree.Node, query string) (string, *tree.Node) {
	s.query = strings.ToLower(query)
	found := tree.Root(s.filter(root.Children))
	return Found(query, s.total) + found.Print(), found
}

// explains says whether a match is shown with a neighbour.
func (s *searcher) explains(neighbour, match *tree.Node) bool {
	return !s.rowsStandAlone || neighbour.Role != "options" && (match.Role != "row" || strings.Count(match.Value, "|") < 2)
}

func (s *searcher) matches(n *tree.Node) bool {
	return slices.ContainsFunc([]string{n.Printed(), n.Name, tree.PlainBars(n.Value)}, func(text string) bool {
		return strings.Contains(strings.ToLower(text), s.query)
	})
}

func (s *searcher) filter(nodes []*tree.Node) []*tree.Node {
	var out []*tree.Node
	shown, beside := -1, -1
	for i, n := range nodes {
		hit := s.matches(n)
		if hit {
			s.total++
			hit = s.total <= MaxMatches
		}
		children := s.filter(n.Children)
		if hit {
			if shown < i-1 && s.explains(nodes[i-1], n) {
				out = append(out, s.excerpt(nodes[i-1], nil))
			}
			if beside = i + 1; n.Lines() <= smallSubtree {
				children = n.Children
			}
		}
		if hit || len(children) > 0 || i == beside && s.explains(n, nodes[i-1]) {
			out, shown = append(out, s.excerpt(n, children)), i
		}
	}
	return out
}

func (s *searcher) excerpt(n *tree.Node, children []*tree.Node) *tree.Node {
	line := n.Line
	if !line.Escaped {
		line.Value = Excerpt(line.Value, s.query)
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
