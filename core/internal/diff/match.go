package diff

import (
	"slices"
	"sort"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// How far ahead the search for an equal or a like sibling looks. The bound
	// keeps thousands of equal siblings linear.
	lookahead = 12
	// Up to this many lines that give way to as many of the same roles are
	// reported as changed, however unlike they are.
	smallGap = 3
	// This many equal siblings in a row are taken to be the same ones.
	minRun = 16
)

// matching pairs two lists of siblings. Pairs that keep their order stay; the
// others move.
type matching struct {
	olds, news   []*tree.Node
	newOf, oldOf []int // -1 without a partner
	stays        []bool
}

func match(olds, news []*tree.Node, hints Hints) *matching {
	m := &matching{
		olds: olds, news: news, stays: make([]bool, len(news)),
		newOf: slices.Repeat([]int{-1}, len(olds)), oldOf: slices.Repeat([]int{-1}, len(news)),
	}
	if len(olds) == 0 || len(news) == 0 {
		return m
	}
	m.pairRuns()
	pairUnique(m, func(n *tree.Node) (string, bool) { return n.Ref, n.Ref != "" })
	pairUnique(m, func(n *tree.Node) (uint64, bool) { return n.Hash(), n.Ref == "" })
	pairUnique(m, func(n *tree.Node) ([2]string, bool) {
		return [2]string{n.Role, n.Lead()}, n.Ref == "" && n.Lead() != ""
	})
	if hints.Reloaded {
		m.pairByName()
	}
	if hints.BySource {
		m.pairBySource(hints.Reloaded)
	}
	m.unlink(hints.Anew)
	m.keepLongestOrder()
	m.eachGap(func(olds, news []int) { m.align(olds, news, equal) })
	m.eachGap(func(olds, news []int) { m.align(olds, news, alike) })
	m.eachGap(m.pairSmall)
	m.unlink(hints.Anew)
	return m
}

// pairByName pairs the lines that have lost their ref with those of the same role and name.
func (m *matching) pairByName() {
	hasRef := map[*tree.Node]bool{}
	for _, n := range m.olds {
		hasRef[n] = n.Ref != ""
	}
	pairUnique(m, func(n *tree.Node) ([2]string, bool) { return [2]string{n.Role, n.Name}, n.Name != "" && !hasRef[n] })
}

// pairBySource pairs free lines of one element. A page may use a row's element again for another record.
func (m *matching) pairBySource(reloaded bool) {
	free := map[uint64]int{}
	for i, n := range m.olds {
		if m.newOf[i] < 0 && n.Source != 0 {
			free[n.Source] = i
		}
	}
	for j, n := range m.news {
		i, found := free[n.Source]
		if !found || m.oldOf[j] >= 0 || m.newOf[i] >= 0 {
			continue
		}
		old := m.olds[i]
		if old.Role == n.Role && (old.Ref == n.Ref || reloaded && old.Ref == "") && (n.Role != "row" || sharesMostWords(old.Value, n.Value)) {
			m.link(i, j, false)
		}
	}
}

// sharesMostWords says whether half of the words of the shorter text stand in the other.
func sharesMostWords(a, b string) bool {
	isSeparator := func(r rune) bool { return r == ' ' || r == '|' }
	ours, theirs := strings.FieldsFunc(a, isSeparator), strings.FieldsFunc(b, isSeparator)
	unused, shared := map[string]int{}, 0
	for _, word := range ours {
		unused[word]++
	}
	for _, word := range theirs {
		if unused[word] > 0 {
			unused[word]--
			shared++
		}
	}
	return 2*shared >= min(len(ours), len(theirs))
}

// unlink frees the new nodes with some Sources, and their partners.
func (m *matching) unlink(sources map[uint64]bool) {
	for j := 0; j < len(m.news) && len(sources) > 0; j++ {
		if i := m.oldOf[j]; i >= 0 && sources[m.news[j].Source] {
			m.newOf[i], m.oldOf[j], m.stays[j] = -1, -1, false
		}
	}
}

func (m *matching) oldStays(i int) bool { return m.newOf[i] >= 0 && m.stays[m.newOf[i]] }

func (m *matching) link(i, j int, stays bool) { m.newOf[i], m.oldOf[j], m.stays[j] = j, i, stays }

// pairRuns walks both lists in step and pairs long equal runs. After small
// edits this leaves little for the maps, whose cost grows faster than the page.
func (m *matching) pairRuns() {
	inStep := func(i, j int) bool {
		for k := range minRun {
			if i+k >= len(m.olds) || j+k >= len(m.news) || !equal(m.olds[i+k], m.news[j+k]) {
				return false
			}
		}
		return true
	}
	for i, j := 0, 0; i < len(m.olds) && j < len(m.news); {
		for skip := 0; i+skip < len(m.olds) && !inStep(i, j); skip++ {
			switch {
			case j+skip >= len(m.news):
				return
			case inStep(i+skip, j+skip):
				i, j = i+skip, j+skip
			case inStep(i+skip, j):
				i += skip
			case inStep(i, j+skip):
				j += skip
			}
		}
		if !inStep(i, j) {
			return
		}
		for ; i < len(m.olds) && j < len(m.news) && equal(m.olds[i], m.news[j]); i, j = i+1, j+1 {
			m.link(i, j, false)
		}
	}
}

// pairUnique pairs free nodes whose key stands once on each side.
func pairUnique[K comparable](m *matching, key func(*tree.Node) (K, bool)) {
	const many = -1
	index := func(nodes []*tree.Node, partners []int) map[K]int {
		found := map[K]int{}
		for i, n := range nodes {
			if partners[i] >= 0 {
				continue
			}
			if k, ok := key(n); ok {
				if _, seen := found[k]; seen {
					i = many
				}
				found[k] = i
			}
		}
		return found
	}
	olds := index(m.olds, m.newOf)
	for k, j := range index(m.news, m.oldOf) {
		if i, ok := olds[k]; ok && i != many && j != many {
			m.link(i, j, false)
		}
	}
}

// keepLongestOrder lets the longest ordered run of pairs stay.
func (m *matching) keepLongestOrder() {
	tails := make([]int, 0, len(m.news))
	previous := make([]int, len(m.news))
	for j, i := range m.oldOf {
		if i < 0 {
			continue
		}
		at := len(tails)
		if at > 0 && m.oldOf[tails[at-1]] > i {
			at = sort.Search(at, func(k int) bool { return m.oldOf[tails[k]] > i })
		}
		if previous[j] = -1; at > 0 {
			previous[j] = tails[at-1]
		}
		if at == len(tails) {
			tails = append(tails, j)
		}
		tails[at] = j
	}
	if len(tails) > 0 {
		for j := tails[len(tails)-1]; j >= 0; j = previous[j] {
			m.stays[j] = true
		}
	}
}

// eachGap calls visit with the free nodes between each two pairs that stay.
func (m *matching) eachGap(visit func(olds, news []int)) {
	var olds, news []int
	for i, j := 0, 0; i < len(m.olds) && j < len(m.news); i, j = i+1, j+1 {
		olds, news = olds[:0], news[:0]
		for ; i < len(m.olds) && !m.oldStays(i); i++ {
			if m.newOf[i] < 0 {
				olds = append(olds, i)
			}
		}
		for ; j < len(m.news) && !m.stays[j]; j++ {
			if m.oldOf[j] < 0 {
				news = append(news, j)
			}
		}
		if len(olds) > 0 && len(news) > 0 {
			visit(olds, news)
		}
	}
}

// align pairs fitting nodes in order, each time skipping as few as it can.
func (m *matching) align(olds, news []int, fits func(a, b *tree.Node) bool) {
	for len(olds) > 0 && len(news) > 0 && equal(m.olds[olds[len(olds)-1]], m.news[news[len(news)-1]]) {
		m.link(olds[len(olds)-1], news[len(news)-1], true)
		olds, news = olds[:len(olds)-1], news[:len(news)-1]
	}
	for len(olds) > 0 && len(news) > 0 {
		i, j, found := m.nearest(olds, news, fits)
		if found {
			m.link(olds[i], news[j], true)
			olds, news = olds[i+1:], news[j+1:]
			continue
		}
		// Shed from the longer side first: a long run may have come or gone.
		surplus := len(olds) - len(news)
		if surplus >= 0 {
			olds = olds[1:]
		}
		if surplus <= 0 {
			news = news[1:]
		}
	}
}

func (m *matching) nearest(olds, news []int, fits func(a, b *tree.Node) bool) (i, j int, found bool) {
	for skip := range lookahead {
		for _, at := range [3][2]int{{skip, skip}, {skip, 0}, {0, skip}} {
			if i, j = at[0], at[1]; i < len(olds) && j < len(news) && fits(m.olds[olds[i]], m.news[news[j]]) {
				return i, j, true
			}
		}
	}
	return 0, 0, false
}

func (m *matching) pairSmall(olds, news []int) {
	fits := func(i, j int) bool {
		a, b := m.olds[i], m.news[j]
		// An item that starts otherwise is another item, not a change of this one.
		head, tail := CommonAffixes(a.Value, b.Value)
		item := (a.Role == "row" || a.Role == "listitem") && a.Ref == "" && a.Value != b.Value
		return a.Role == b.Role && a.Ref == b.Ref && (!item || head >= 3 || 2*tail >= len(a.Value))
	}
	if len(olds) <= smallGap && slices.EqualFunc(olds, news, fits) {
		for k := range olds {
			m.link(olds[k], news[k], true)
		}
	}
}

func equal(a, b *tree.Node) bool { return a == b || a.Hash() == b.Hash() }

// alike says whether one node reads best as a change of the other.
func alike(a, b *tree.Node) bool {
	switch {
	case a.Role != b.Role, (a.Ref == "") != (b.Ref == ""):
		return false
	case a.Name == b.Name && a.Value == b.Value:
		return a.Ref == b.Ref && (a.Name != "" || a.Value != "" || a.Lines() > smallGap) || len(a.Children) > 0 && a.Name != ""
	case a.Ref != b.Ref:
		return false
	case a.Name == b.Name && a.Name != "":
		return true
	}
	x, y := a.Name+a.Value, b.Name+b.Value
	head, tail := CommonAffixes(x, y)
	return 3*(head+tail) >= 2*max(len(x), len(y))
}

// CommonAffixes returns how many bytes start and end both strings, without overlap.
func CommonAffixes(a, b string) (head, tail int) {
	shorter := min(len(a), len(b))
	for head < shorter && a[head] == b[head] {
		head++
	}
	for head+tail < shorter && a[len(a)-1-tail] == b[len(b)-1-tail] {
		tail++
	}
	return head, tail
}
