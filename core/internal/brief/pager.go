package brief

import (
	"cmp"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A list's pager and its total take at most this many lines behind it.
const maxPagerLines = 8

// listEnd is the last list that was laid out, and how many items there were then.
type listEnd struct {
	list  *laidList
	items int
}

// statedCount is the total that a list's own line gives, or -1.
func (list *laidList) statedCount() int {
	if !list.isCounted {
		return -1
	}
	return cmp.Or(list.Total, len(list.Records))
}

// dropStatedTotal takes out the text that the run starts with, if that only repeats the count of the list just above it.
func (l *lines) dropStatedTotal() {
	if l.ended.list == nil || len(l.items)-l.ended.items > maxPagerLines || l.traits&isMessage != 0 {
		return
	}
	text, end := "", 0
	for ; end < len(l.run) && l.run[end].kind == textPiece && len(text) <= parts.ShortText; end++ {
		text += l.run[end].text
	}
	if len(text) <= parts.ShortText && words.OnlyCountsRecords(text, l.ended.list.statedCount()) {
		l.run = slices.Delete(l.run, 0, end)
	}
}

// withPagersJoined makes one line of the pager behind each list, and none where there is only one page.
func withPagersJoined(items []Item) []Item {
	var dropped []int
	for i := 1; i < len(items); i++ {
		list := items[i-1].list
		if list == nil || items[i].list != nil {
			continue
		}
		p := readPager(items[i:min(i+maxPagerLines, len(items))], list)
		from := i
		switch {
		case p.part < words.PagerStep && !list.Paged:
			continue
		case p.part == words.OnlyPage && !list.Paged && !p.hasLiveLink:
		case p.lines > 1 && p.shown != nil:
			line := tree.Line{Role: "pager", Value: strings.Join(p.shown, " | ")}
			items[i].content, items[i].traits = newContent(line, p.labels, p.elements), items[i].traits&^(isRecord|isLinks|inList|inChrome)
			from++
		default:
			continue
		}
		for ; from < i+p.lines; from++ {
			dropped = append(dropped, from)
		}
	}
	return withoutItems(items, dropped)
}

// pager is what some lines say of a list's pages.
type pager struct {
	lines int
	// hasLiveLink says that a link leads to something other than the first page.
	hasLiveLink bool
	// part is the most telling of its texts.
	part          words.PagerPart
	shown, labels []string
	elements      []ax.Key
}

// readPager reads the first of some items, as far as they are texts and links of a pager.
func readPager(items []Item, list *laidList) (p pager) {
	for i := range items {
		it := &items[i]
		isPlain := it.Role == tree.Text || it.Role == "links" || it.Role == "row" && it.Ref == "" && !it.Escaped && len(it.labels) == 1
		if !isPlain || it.has(isMessage) || it.list != nil || it.parent != items[0].parent || !p.add(it, list) {
			break
		}
		p.lines, p.labels, p.elements = i+1, append(p.labels, it.labels...), append(p.elements, it.elements...)
	}
	return p
}

// add takes an item if all its texts are parts of a pager, and says whether they are.
func (p *pager) add(it *Item, list *laidList) bool {
	if it.Role == tree.Text && p.part >= words.PagePosition && words.IsCount(it.Value, list.statedCount()) {
		return true
	}
	partOf := func(label string) words.PagerPart {
		label, _, _ = strings.Cut(label, " [")
		return words.PagerPartOf(label)
	}
	if slices.ContainsFunc(it.labels, func(label string) bool { return partOf(label) == words.NoPagerPart }) {
		return false
	}
	for _, label := range it.labels {
		part := partOf(label)
		p.part = max(p.part, part)
		isDead := label == "1" || strings.HasPrefix(label, "1 [") || strings.Contains(label, " [disabled]")
		p.hasLiveLink = p.hasLiveLink || it.has(isLinks) && !isDead
		_, isNumber := words.PageNumber(label)
		switch {
		case it.Role == "row" && part == words.PagerStep: // A step that is no link leads nowhere.
		case it.Role == "row" && isNumber:
			p.shown = append(p.shown, label+" [current]")
		default:
			p.shown = append(p.shown, label)
		}
	}
	return true
}
