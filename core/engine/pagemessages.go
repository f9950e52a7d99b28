package engine

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

const (
	maxMessages     = 4
	maxMessageChars = 200
	// Where more new texts than this are only coloured, colour is the page's style.
	maxColoured = 3
	// A page with at most this many new lines of text has them told as messages.
	// One that kept the title of the page before may have twice as many.
	maxPlainLines = 3
)

// shownPage is what a reader was last shown of a document.
type shownPage struct {
	outline *tree.Node
	title   string
}

// messageSearch finds the messages of a page that a reply in the interactive view leaves out.
type messageSearch struct {
	now *baseline
	// before is the page that the reader knows. Its outline is nil if there is none.
	before shownPage
	// loaded says that before is another document, and acted that an action on it led here.
	loaded, acted bool
	// reply is what the reader is told anyway.
	reply string
}

// notices returns a line for each message.
func (s messageSearch) notices(scope []*ax.Element) []string {
	var elements []*ax.Element
	for _, e := range scope {
		elements = markedMessages(e, elements)
	}
	if len(elements) == 0 && !s.acted {
		return nil
	}
	inView, known := &textSet{root: s.now.view}, &textSet{root: s.before.outline}
	// A form that comes back as it was has given the same answer again.
	again := s.loaded && len(elements) > 0 && len(newLines(s.now.outline, s.before.outline)) == 0
	var named, coloured []string
	for _, e := range elements {
		isNews := func(text string) bool { return (again || !known.has(text)) && !s.tells(text) && !inView.has(text) }
		switch text := messageText(e); {
		case !slices.ContainsFunc(plainTexts(view.Outline(e)), isNews) || !again && s.before.holds(text):
		case e.Has(ax.OnlyColoured):
			coloured = append(coloured, text)
		default:
			named = append(named, text)
		}
	}
	if len(coloured) <= maxColoured {
		named = append(named, coloured...)
	}
	if s.acted && len(named) == 0 {
		named = s.plainMessages(inView)
	}
	return messageLines(named)
}

func (s messageSearch) tells(text string) bool {
	return strings.Contains(s.reply, tree.Escape(strings.TrimSuffix(tree.Clip(text, tree.ContextChars), "…")))
}

// holds also finds a text that is a part of a line.
func (p shownPage) holds(text string) bool {
	if p.outline == nil {
		return false
	}
	for n := range p.outline.All() {
		if strings.Contains(n.Value, text) {
			return true
		}
	}
	return false
}

// plainMessages returns the sentences that the page before did not have, if there is little else that is new.
func (s messageSearch) plainMessages(inView *textSet) []string {
	lines := newLines(s.now.outline, s.before.outline)
	lines = slices.DeleteFunc(lines, func(n *tree.Node) bool { return inView.has(n.Value) })
	limit := maxPlainLines
	if s.before.title == s.now.info.Title {
		limit *= 2
	}
	if len(lines) > limit {
		return nil
	}
	var texts []string
	for _, n := range lines {
		if n.Role != "row" && !s.tells(n.Value) {
			texts = append(texts, n.Value)
		}
	}
	return texts
}

// newLines returns the lines of text whose words were not there before. Counts and times are no words.
func newLines(outline, before *tree.Node) []*tree.Node {
	known := map[uint64]bool{lettersHash(""): true}
	if before != nil {
		for n := range before.All() {
			known[lettersHash(n.Name)], known[lettersHash(n.Value)] = true, true
		}
	}
	var lines []*tree.Node
	for n := range outline.All() {
		if n.Ref == "" && n.Role != "options" && !known[lettersHash(n.Value)] {
			lines = append(lines, n)
		}
	}
	return lines
}

// lettersHash is the FNV-1a hash of the letters of a text.
func lettersHash(text string) uint64 {
	const offset, prime = 14695981039346656037, 1099511628211
	hash := uint64(offset)
	for _, r := range text {
		if unicode.IsLetter(r) {
			hash = (hash ^ uint64(r)) * prime
		}
	}
	return hash
}

// textSet is the names and values of a tree, which may be nil, without the space around them.
type textSet struct {
	root  *tree.Node
	scans int
	all   map[string]bool
}

// has scans the tree for the first few texts, which costs less than a set of them all.
func (s *textSet) has(text string) bool {
	const maxScans = 8
	s.scans++
	if s.scans > maxScans && s.all == nil || s.root == nil {
		s.all = textsOf(s.root)
	}
	if s.all != nil {
		return s.all[text]
	}
	is := func(own string) bool { return len(own) >= len(text) && strings.TrimSpace(own) == text }
	for n := range s.root.All() {
		if is(n.Name) || is(n.Value) {
			return true
		}
	}
	return false
}

// textsOf returns the names and values of a tree, which may be nil, without the space around them.
func textsOf(root *tree.Node) map[string]bool {
	texts := map[string]bool{}
	if root == nil {
		return texts
	}
	for n := range root.All() {
		texts[strings.TrimSpace(n.Name)], texts[strings.TrimSpace(n.Value)] = true, true
	}
	return texts
}

// plainTexts returns the texts with words that belong to no control.
func plainTexts(root *tree.Node) []string {
	var texts []string
	for n := range root.All() {
		if strings.ContainsFunc(n.Value, unicode.IsLetter) && n.Role != "options" && (n.Ref == "" || n.Role != "textbox") {
			texts = append(texts, n.Value)
		}
	}
	return texts
}

// markedMessages appends the outermost messages. A box that holds a part of the page is none.
func markedMessages(e *ax.Element, found []*ax.Element) []*ax.Element {
	if e.IsMessage() {
		return append(found, e)
	}
	for i := 0; e.HoldsMessage && i < len(e.Kids); i++ {
		if kid := e.Kids[i].El; kid != nil {
			found = markedMessages(kid, found)
		}
	}
	return found
}

func messageText(e *ax.Element) string { return e.Text(4*maxMessageChars, isBesideMessage) }

func isBesideMessage(e *ax.Element) bool {
	return e.Role == "img" || e.Has(ax.Control) && e.Role != "link"
}

func messageLines(texts []string) []string {
	var lines []string
	for _, text := range texts {
		line := "message: " + tree.Quote(tree.Clip(text, maxMessageChars))
		if slices.Contains(lines, line) {
			continue
		}
		if len(lines) == maxMessages {
			return append(lines, "note: the page has more messages; interactive_only=false shows all text")
		}
		lines = append(lines, line)
	}
	return lines
}
