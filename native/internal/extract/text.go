package extract

import (
	"fmt"
	"strings"

	"github.com/aymanbagabas/go-udiff"

	"github.com/tabdelta/tabdelta/core"
)

const (
	diffContext = 3
	// A match shows this many lines with text on either side.
	searchContext = 2
)

// Diff returns a unified diff, or false if half of the text changed or the
// diff is no shorter than it.
func Diff(old, now string) (string, bool) {
	old, now = old+"\n", now+"\n"
	edits := udiff.Lines(old, now)
	removed, added := 0, 0
	for _, e := range edits {
		removed, added = removed+e.End-e.Start, added+len(e.New)
	}
	if 2*max(removed, added) >= max(len(old), len(now)) {
		return "", false
	}
	diff, err := udiff.ToUnified("before", "after", old, edits, diffContext)
	return strings.TrimSuffix(diff, "\n"), err == nil && len(diff) < len(now)
}

// Search returns the lines that hold one of the alternatives of query, with those
// around them, each behind its number. They take about budget characters at most.
func Search(text, query string, budget int) string {
	type line struct {
		number int
		text   string
	}
	var lines []line
	var hits []int
	wanted := core.NewSearch(query)
	number := 0
	for s := range strings.SplitSeq(text, "\n") {
		number++
		if strings.TrimSpace(s) == "" {
			continue
		}
		if wanted.In(s) != 0 {
			hits = append(hits, len(lines))
		}
		lines = append(lines, line{number, s})
	}
	var b strings.Builder
	tally, next, end := core.Tally{Total: len(hits)}, 0, 0
	for _, hit := range hits {
		isShown := end < budget
		if next > 0 && hit-searchContext > next {
			b.WriteString("…\n")
		}
		for next = max(next, hit-searchContext); next <= min(hit+searchContext, len(lines)-1); next++ {
			fmt.Fprintf(&b, "%d: %s\n", lines[next].number, core.Excerpt(lines[next].text, wanted.First(lines[next].text)))
		}
		if isShown {
			tally.Shown, end = tally.Shown+1, b.Len()
		}
	}
	tally.Chars = b.Len()
	return strings.TrimSuffix(core.Found(query, tally)+b.String()[:end], "\n")
}
