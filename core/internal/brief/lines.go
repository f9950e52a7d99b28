package brief

import (
	"hash/fnv"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// Links and texts of up to this many bytes share a line with their like.
	maxTinyText = 12
	// This many links in a row are a list, also beside text.
	minLinkRun = 4
	// A shared line ends at the first fitting word past the lower length, and at the higher at the latest.
	minGroupBytes, maxGroupBytes = 200, 500
	// A longer text or value goes on in further lines, so that a budget can show a part of it.
	maxLineBytes = 1200
)

// lines makes items of the pieces outside records.
type lines struct {
	items []Item
	// started counts the items that each element is the first of, apart from records and their controls.
	started map[ax.Key]int
	// These are those of the place where the walk is.
	traits trait
	parent int
	form   ax.Key
	list   *laidList
	row    int
	ended  listEnd
	// linked holds the URLs of the links that have a text.
	linked []string
	// hasPictureLinks says that some item is a link with no name.
	hasPictureLinks bool
	// run holds the pieces since the last block began or ended.
	run []piece
	// group holds links, or tiny texts, that are to share a line.
	group       []piece
	groupTraits trait
	groupBytes  int
}

func (l *lines) addItem(line tree.Line, traits trait, labels []string, elements []ax.Key) {
	l.endGroup()
	l.appendItem(line, traits|l.traits, labels, elements)
}

func (l *lines) appendItem(line tree.Line, traits trait, labels []string, elements []ax.Key) {
	l.place(newContent(line, labels, elements), itemKey{elements[0], l.started[elements[0]]}, traits)
	l.started[elements[0]]++
	l.hasPictureLinks = l.hasPictureLinks || isPictureLink(&line)
}

func (l *lines) place(c *content, key itemKey, traits trait) {
	it := Item{content: c, key: key, traits: traits, parent: l.parent, form: l.form, list: l.list, row: l.row}
	if l.parent >= 0 {
		it.depth = l.items[l.parent].depth + 1
	}
	l.items = append(l.items, it)
}

// endRun gives each control of the run a line, and the text between them.
func (l *lines) endRun() {
	if len(l.run) == 0 {
		return
	}
	l.linked = append(l.linked, linksOf(l.run)...)
	l.dropStatedTotal()
	run := withoutLabels(l.run)
	for len(run) > 0 {
		at := slices.IndexFunc(run, func(p piece) bool { return p.kind == controlPiece })
		if at < 0 {
			l.sentence(run)
			break
		}
		l.sentence(run[:at])
		l.control(run[at])
		run = run[at+1:]
	}
	l.run = l.run[:0]
}

// linksOf returns the URLs of the links that have a text.
func linksOf(pieces []piece) (urls []string) {
	for i := range pieces {
		if p := &pieces[i]; p.kind == linkPiece && p.url != "" {
			urls = append(urls, p.url)
		}
	}
	return urls
}

// sentence lays out text and links. A list of links is set apart from text beside it.
func (l *lines) sentence(run []piece) {
	for start := 0; start < len(run); {
		end, links := start, 0
		for ; end < len(run) && (run[end].kind == linkPiece || run[end].isFiller()); end++ {
			if run[end].kind == linkPiece {
				links++
			}
		}
		if links < minLinkRun && (start > 0 || end < len(run)) {
			start = end + 1
			continue
		}
		l.text(run[:start])
		for _, p := range run[start:end] {
			if p.kind == linkPiece {
				l.addToGroup(p, isLinks)
			}
		}
		run, start = run[end:], 0
	}
	l.text(run)
}

func (l *lines) text(run []piece) {
	var w lineWriter
	w.write(run)
	text := w.line(tree.Line{}).Value
	switch {
	case text == "" || (piece{text: text}).isFiller():
	case len(l.group) == 0 && len(l.items) > 0 && (piece{text: text}).labels(piece{line: l.items[len(l.items)-1].Line}) && l.items[len(l.items)-1].has(isField):
	case len(text) <= maxTinyText:
		l.addToGroup(piece{text: text, element: w.elements[0]}, 0)
	case len(text) <= maxLineBytes:
		l.addItem(tree.Line{Role: tree.Text, Value: text}, 0, []string{text}, w.elements)
	default:
		l.continuation(tree.Text, text, w.elements)
	}
}

func (l *lines) continuation(role, text string, elements []ax.Key) {
	for text != "" {
		var part string
		part, text = cutLong(text)
		l.addItem(tree.Line{Role: role, Value: part}, 0, []string{part}, elements)
	}
}

// cutLong cuts a text behind its last line, or else word, within the limit.
func cutLong(text string) (first, rest string) {
	if len(text) <= maxLineBytes {
		return text, ""
	}
	for _, end := range []string{"\n", " "} {
		if at := strings.LastIndex(text[:maxLineBytes], end); at > maxLineBytes/2 {
			return text[:at], text[at+1:]
		}
	}
	first = strings.ToValidUTF8(text[:maxLineBytes], "")
	return first, text[len(first):]
}

func (l *lines) control(p piece) {
	traits := isButton
	l.dropLabelOf(p)
	if ax.RolesOf(p.line.Role)&ax.Field != 0 && (!p.opensMenu || l.traits&inForm != 0) {
		traits = isField
	} else if p.icon {
		traits |= isIcon
	}
	if p.line.Role == "options" {
		l.continuation(p.line.Role, p.line.Value, []ax.Key{p.element})
		return
	}
	var rest string
	p.line.Value, rest = cutLong(p.line.Value)
	l.addItem(p.line, traits, []string{p.text}, []ax.Key{p.element})
	l.continuation("continued", rest, []ax.Key{p.element})
}

func (l *lines) addToGroup(p piece, traits trait) {
	if len(l.items) == 0 && p.isAnchor() && strings.HasSuffix(p.text, " [offscreen]") { // It lets a keyboard skip the site's menus.
		return
	}
	if traits |= l.traits; traits != l.groupTraits || len(p.text) > parts.ShortText {
		l.endGroup()
	}
	l.group, l.groupTraits, l.groupBytes = append(l.group, p), traits, l.groupBytes+len(p.text)
	// Where a line ends depends on its own words, so that one more link does not shift all later lines.
	if l.groupBytes > maxGroupBytes || l.groupBytes > minGroupBytes && hashOf(p.text)%4 == 0 || len(p.text) > parts.ShortText {
		l.endGroup()
	}
}

func (l *lines) endGroup() {
	if len(l.group) == 0 {
		return
	}
	var labels []string
	var elements []ax.Key
	for _, p := range l.group {
		if len(labels) == 0 || labels[len(labels)-1] != p.text || p.kind != linkPiece || len(p.text) < 3 {
			labels = append(labels, p.text)
		}
		elements = append(elements, p.element)
	}
	role, separator := tree.Text, " | "
	if l.groupTraits&isLinks != 0 {
		role = "links"
	} else if !slices.ContainsFunc(labels, func(label string) bool { return strings.Contains(label, " ") }) {
		separator = " "
	}
	shown := slices.Clone(labels)
	for i := 0; i < len(shown) && separator != " " && len(shown) > 1; i++ {
		shown[i] = tree.InCell(shown[i])
	}
	traits := l.groupTraits
	if len(l.group) == 1 && l.group[0].isAnchor() {
		traits |= isAnchor
	}
	l.appendItem(tree.Line{Role: role, Value: strings.Join(shown, separator)}, traits, labels, elements)
	l.group, l.groupBytes = l.group[:0], 0
}

// hashOf is the same in every build, unlike a node's hash.
func hashOf(text string) uint64 {
	h := fnv.New64a()
	_, _ = h.Write([]byte(text)) // A hash takes all.
	return h.Sum64() >> 8
}
