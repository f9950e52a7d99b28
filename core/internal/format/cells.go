package format

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// In a larger tree every changed line gets an address, since finding one without takes a pass over the tree.
	maxImpliedLines = 1000
	// A changed row gives this many of its old cells.
	maxFormerCells = 4
	// Of a longer cell it gives only the words that changed.
	maxWholeCellBytes = 20
	cellSeparator     = " | "
)

func hasCells(l tree.Line) bool { return l.Role == "row" || l.Role == "links" || l.Role == "columns" }

// impliesAddress says whether a changed line does without the address of its old form, which would only repeat its start.
func (p *printer) impliesAddress(old *tree.Node, to tree.Line) bool {
	if old.Ref != "" || old.Name != to.Name && old.Role != "fold" {
		return false
	}
	repeats := hasCells(to) || to.Role == "fold" || to.Ref != "" || old.Brief() == tree.New(to, 0, nil).Brief()
	return repeats && closest(p.root, to) == old
}

// closest returns the line without a ref that has the role of another, and more of its start and its end than any other has.
func closest(root *tree.Node, to tree.Line) (best *tree.Node) {
	if root.Lines() > maxImpliedLines {
		return nil
	}
	// A ref within a row is the surest sign of it, unless a reload has taken it.
	printed, bare, most := to.String(), to.WithoutRefs().String(), -1
	for n := range root.All() {
		if n.Ref != "" || n.Role != to.Role {
			continue
		}
		other := bare
		if n.Escaped {
			other = printed
		}
		switch head, tail := diff.CommonAffixes(n.Printed(), other); {
		case head+tail > most:
			best, most = n, head+tail
		case head+tail == most:
			best = nil
		}
	}
	return best
}

// formerCells prints the cells that a line no longer has, after a colon. It is empty if the line has only gained some.
func formerCells(old, to tree.Line) string {
	var former []string
	for _, c := range changedCells(old, to) {
		// The address of a link is masked only where it is whole and has its ref.
		was, _, _ := strings.Cut(c.was, " [url=")
		if was != "" && !gainedStates(c.was, c.is) {
			former = append(former, shortened(was, c.is))
		}
	}
	if len(former) == 0 || old.Role == "columns" && len(former) > 1 { // Those are the columns of another list.
		return ""
	}
	if len(former) > maxFormerCells {
		former = append(former[:maxFormerCells], "…")
	}
	return ": " + tree.Escape(strings.Join(former, cellSeparator))
}

// cellChange is a cell before and after. Either is empty if the cell has no counterpart.
type cellChange struct{ was, is string }

// changedCells compares two lines without their refs.
func changedCells(old, to tree.Line) (changes []cellChange) {
	olds, news := strings.Split(old.WithoutRefs().Value, cellSeparator), strings.Split(to.WithoutRefs().Value, cellSeparator)
	if len(olds) != len(news) {
		olds, news = absentIn(olds, news), absentIn(news, olds)
	}
	for i := range max(len(olds), len(news)) {
		var c cellChange
		if i < len(olds) {
			c.was = olds[i]
		}
		if i < len(news) {
			c.is = news[i]
		}
		if c.was != c.is {
			changes = append(changes, c)
		}
	}
	return changes
}

// absentIn returns the texts that some others do not have.
func absentIn(texts, others []string) []string {
	has := map[string]bool{}
	for _, text := range others {
		has[text] = true
	}
	return slices.DeleteFunc(slices.Clone(texts), func(text string) bool { return has[text] })
}

// gainedStates says whether a text differs from an older one only by states that it has more.
func gainedStates(was, is string) bool {
	h := trimmed(strings.Fields(was), strings.Fields(is))
	return len(h.was) == 0 && areStates(h.is)
}

func areStates(words []string) bool {
	return !slices.ContainsFunc(words, func(word string) bool { return !strings.HasPrefix(word, "[") || !strings.HasSuffix(word, "]") })
}

// shortened gives of a long text the words that another lacks, with one more on each side. Of states it gives only those.
func shortened(text, other string) string {
	words := strings.Fields(text)
	h := trimmed(words, strings.Fields(other))
	if len(h.was) > 0 && areStates(h.was) {
		return strings.Join(h.was, " ")
	}
	if len(text) <= maxWholeCellBytes {
		return text
	}
	from, to := max(h.at-1, 0), min(h.at+len(h.was)+1, len(words))
	part := strings.Join(words[from:to], " ")
	if to < len(words) {
		part += "…"
	}
	if from > 0 {
		part = "…" + part
	}
	return tree.Clip(part, 2*tree.BriefChars)
}
