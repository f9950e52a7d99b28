// Package words is the one home of what a text means. It splits a text into
// words, ranks a name for what an agent asked, tells times, amounts, ids and
// counts from names, and says which words will be the same on another day.
// It knows nothing of elements.
package words

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Passage is page text that keeps the edges of its elements, each as a Break.
type Passage string

// Break is the edge of an element within a passage.
type Break = byte

// The breaks, from the strongest on.
const (
	// LineBreak stands around a block, a table's cell or a field's value.
	LineBreak Break = '\n'
	// CellBreak stands around one of several boxes in a row.
	CellBreak Break = '\t'
	// BoxBreak stands around a box within a sentence, such as a badge.
	BoxBreak Break = '\v'
	// PartBreak stands around an element that runs on with its neighbours.
	PartBreak Break = '\x1f'
)

const breaks = "\n\t\v\x1f"

// Plain makes a passage with no breaks, as of a name.
func Plain(text string) Passage {
	if !strings.ContainsAny(text, breaks) {
		return Passage(text)
	}
	plain := []byte(text)
	for i, b := range plain {
		if strings.IndexByte(breaks, b) >= 0 {
			plain[i] = ' '
		}
	}
	return Passage(plain)
}

// String is the text as an agent reads it.
func (p Passage) String() string {
	return strings.Join(strings.Fields(strings.ReplaceAll(string(p), string(PartBreak), "")), " ")
}

// IsBlank says whether the passage has nothing but breaks and white space.
func (p Passage) IsBlank() bool {
	return strings.TrimSpace(strings.Trim(string(p), " "+breaks)) == ""
}

// Cells returns the text of each line and cell that has a letter or a digit.
func (p Passage) Cells() (cells []string) {
	for cell := range strings.FieldsFuncSeq(string(p), func(r rune) bool { return r == rune(LineBreak) || r == rune(CellBreak) }) {
		if HasWords(cell) {
			cells = append(cells, Passage(cell).String())
		}
	}
	return cells
}

func (p Passage) lines() (lines []Passage) {
	for line := range strings.SplitSeq(string(p), string(LineBreak)) {
		if !Passage(line).IsBlank() {
			lines = append(lines, Passage(line))
		}
	}
	return lines
}

// Excerpts clips two texts to a number of characters around their first
// difference. It passes over lines in which only a time differs.
func Excerpts(was, is Passage, chars int) (string, string) {
	if len(was.String()) <= chars && len(is.String()) <= chars {
		return was.String(), is.String()
	}
	oldLines, freshLines := was.lines(), is.lines()
	skipped := 0
	for skipped < min(len(oldLines), len(freshLines))-1 && SameText(oldLines[skipped], freshLines[skipped]) {
		skipped++
	}
	rest := func(lines []Passage) []rune {
		var words []string
		for _, line := range lines[skipped:] {
			words = append(words, line.String())
		}
		return []rune(strings.Join(words, " "))
	}
	old, fresh := rest(oldLines), rest(freshLines)
	common := 0
	for common < min(len(old), len(fresh)) && old[common] == fresh[common] {
		common++
	}
	start := 0
	if common > chars/2 {
		start = common - chars/3
		start += slices.Index(old[start:common], ' ') + 1
	}
	clip := func(text []rune) string {
		if start > 0 || skipped > 0 {
			return "…" + tree.Clip(string(text[start:]), chars)
		}
		return tree.Clip(string(text), chars)
	}
	return clip(old), clip(fresh)
}
