package brief

import (
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// A memory starts afresh once it holds this many lines and links.
const maxRemembered = 20_000

// Memory is what a reader was shown on the pages of one site. The zero value is empty.
type Memory struct {
	// next holds each line, link and long list, and for a line the one that last came after it.
	next map[uint64]uint64
}

// Learn remembers the lines that a page showed.
func (m *Memory) Learn(p *Page) {
	if m.next == nil || len(m.next) > maxRemembered {
		m.next = map[uint64]uint64{}
	}
	for i := range p.items {
		if f := p.folds[i]; f != nil && (f.reason == overBudget || f.reason == moreRows || f.reason == liesBehind || f.reason == withheld) {
			continue
		}
		it := &p.items[i]
		if it.has(isLinks) {
			for _, label := range it.labels {
				m.next[linkHash(label)] = 0
			}
		}
		if it.has(headsList) && it.list.isLong {
			m.next[listHash(p.route, it.list)] = 0
		}
		var next uint64
		if i+1 < len(p.items) {
			next = p.items[i+1].memoryHash()
		}
		m.next[it.memoryHash()] = next
	}
}

// knows says whether a line was shown. A line of links may have a few new ones, which the remark names.
func (m *Memory) knows(it *Item) (known bool, remark string) {
	if !it.has(isLinks) {
		return m.hasLine(it), ""
	}
	var fresh []string
	for _, label := range it.labels {
		if _, ok := m.next[linkHash(label)]; !ok {
			fresh = append(fresh, label)
		}
	}
	if len(fresh) > 0 {
		remark = "; new: " + strings.Join(fresh, ", ")
	}
	return 4*len(fresh) <= len(it.labels), remark
}

func (m *Memory) hasLine(it *Item) bool {
	_, known := m.next[it.memoryHash()]
	return known
}

// hasList says whether a long list with the same columns was shown at a route.
func (m *Memory) hasList(route string, list *laidList) bool {
	_, known := m.next[listHash(route, list)]
	return known
}

func listHash(route string, list *laidList) uint64 {
	names := []string{"list", route}
	for _, column := range list.Columns() {
		names = append(names, column.Name())
	}
	return hashOf(strings.Join(names, "\n"))
}

func (m *Memory) follows(before, it *Item) bool {
	return m.next[before.memoryHash()] == it.memoryHash()
}

// memoryHash is equal for a line on any page. The figures in the site's chrome do not count.
func (it *Item) memoryHash() uint64 {
	hash := &it.memoryHashes[0]
	if it.has(inChrome) {
		hash = &it.memoryHashes[1]
	}
	if *hash == 0 {
		*hash = it.hashForMemory()
	}
	return *hash
}

func (it *Item) hashForMemory() uint64 {
	if it.has(isLinks) {
		return hashOf("links " + withoutCount(it.labels[len(it.labels)-1]))
	}
	line := tree.Line{Role: it.Role, Name: it.Name, Attrs: it.Attrs, Value: it.Text()}.String()
	if it.has(inChrome) {
		line = strings.Join(strings.FieldsFunc(line, unicode.IsDigit), "")
	}
	return hashOf(line)
}

// OwnTitle cuts off the end that a title shares with that of the page before, which is the site's name.
func OwnTitle(title, before string) string {
	for at, r := range title {
		parts := at > 1 && strings.ContainsRune("-|·•–—", r) && strings.HasPrefix(title[at-1:], " "+string(r)+" ")
		if parts && strings.HasSuffix(before, title[at-1:]) {
			return title[:at-1] + "…"
		}
	}
	return title
}

func linkHash(label string) uint64 { return hashOf("link " + withoutCount(label)) }

// withoutCount drops the badge and the mark of the current item from a link such as "Issues 12 [current]".
func withoutCount(label string) string {
	label = strings.TrimSuffix(strings.TrimSuffix(label, " [current]"), " [selected]")
	if at := strings.LastIndexByte(label, ' ') + 1; len(label)-at <= len("(999+)") && strings.Trim(label[at:], "0123456789()+") == "" {
		return strings.TrimSpace(label[:at])
	}
	return label
}
