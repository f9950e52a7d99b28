package format

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/aria"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// A rewrite has at most this many parts, and each this many bytes of text.
	maxRewriteParts = 3
	maxPartBytes    = 120
	// valueStart is the word between a line's head and its value. No printed line holds it.
	valueStart = "\n"
)

// wordsOfLine splits a printed line at its spaces.
func wordsOfLine(l tree.Line) []string {
	printed := l.String()
	l.Value = ""
	head := l.String()
	words := append(strings.Split(head, " "), valueStart)
	if value, has := strings.CutPrefix(printed, head+": "); has {
		words = append(words, strings.Split(value, " ")...)
	}
	return words
}

func lineOfWords(words []string) string {
	head, value, _ := strings.Cut(strings.Join(words, " "), " "+valueStart)
	if value == "" {
		return head
	}
	return head + ":" + value
}

// hunk is the words at an index that gave way to others.
type hunk struct {
	at      int
	was, is []string
}

// trimmed compares two lists of words without their common ends.
func trimmed(was, is []string) hunk {
	start, oldEnd, newEnd := diff.CommonEndsFunc(len(was), len(is), func(i, j int) bool { return was[i] == is[j] })
	return hunk{start, was[start:oldEnd], is[start:newEnd]}
}

// cellsOf splits a line's words into its head and its cells. A word parts each two.
func cellsOf(words []string) (cells [][]string) {
	start, inValue := 0, false
	for i, word := range words {
		if word == valueStart || inValue && word == "|" {
			cells, start, inValue = append(cells, words[start:i]), i+1, true
		}
	}
	return append(cells, words[start:])
}

// partKind is what a part of a rewrite does. It is spelt as it stands before the part's new text.
type partKind string

const (
	// swap replaces the first such words, and lose drops them.
	swap partKind = " → "
	lose partKind = "lost "
	// gain adds states to the first control of a role.
	gain    partKind = " gained "
	prepend partKind = "now starts with "
	extend  partKind = "now ends with "
	setCell partKind = " is now "
)

// part changes one place of a line. Its subject is the old words of a swap or the role of a gain.
type part struct {
	kind          partKind
	subject, text string
	// cell counts from 1.
	cell int
}

func (p part) String() string {
	subject := p.subject
	switch p.kind {
	case swap:
		subject = tree.Quote(subject)
	case setCell:
		subject = "cell " + strconv.Itoa(p.cell)
	}
	return subject + string(p.kind) + tree.Quote(p.text)
}

// cutPart reads what String prints.
func cutPart(s string) (p part, rest string, ok bool) {
	if subject, after, quoted := aria.CutQuoted(s); quoted {
		p.subject, s = subject, after
	} else if after, isCell := strings.CutPrefix(s, "cell "); isCell && !strings.HasPrefix(s, "cell"+string(gain)) {
		p.cell, s = cutNumber(after)
	} else if role, after, _ := strings.Cut(s, " "); strings.HasPrefix(" "+after, string(gain)) {
		p.subject, s = role, " "+after
	}
	for _, p.kind = range []partKind{swap, lose, gain, prepend, extend, setCell} {
		if after, has := strings.CutPrefix(s, string(p.kind)); has {
			p.text, rest, ok = aria.CutQuoted(after)
			return p, rest, ok
		}
	}
	return p, "", false
}

// apply returns nil if the line has no such place.
func (p part) apply(words []string) []string {
	from, count, text := -1, 0, strings.Split(p.text, " ")
	switch p.kind {
	case swap:
		old := strings.Split(p.subject, " ")
		from, count = indexOfWords(words, old), len(old)
	case lose:
		from, count, text = indexOfWords(words, text), len(text), nil
	case gain:
		if control := slices.Index(words, p.subject); control >= 0 {
			from = control + slices.IndexFunc(append(slices.Clone(words[control:]), valueStart), endsStates)
		}
	case prepend:
		from = slices.Index(words, valueStart) + 1
	case extend:
		from = len(words)
	case setCell:
		if cells := cellsOf(words); p.cell > 0 && p.cell < len(cells) {
			from, count = len(slices.Concat(cells[:p.cell]...))+p.cell, len(cells[p.cell])
		}
	}
	if from < 0 {
		return nil
	}
	return slices.Concat(words[:from], text, words[from+count:])
}

func endsStates(word string) bool { return word == valueStart || strings.HasPrefix(word, tree.RefMark) }

func indexOfWords(words, run []string) int {
	for i := 0; i+len(run) <= len(words); i++ {
		if slices.Equal(words[i:i+len(run)], run) {
			return i
		}
	}
	return -1
}

// rewrite is a change of a line, in terms that may hold for other lines too.
type rewrite []part

func (r rewrite) String() string {
	parts := make([]string, len(r))
	for i, p := range r {
		parts[i] = p.String()
	}
	return strings.Join(parts, "; ")
}

func readRewrite(s string) (r rewrite, _ error) {
	for more := true; more; {
		p, rest, ok := cutPart(s)
		s, more = strings.CutPrefix(rest, "; ")
		if !ok || !more && rest != "" || len(r) == maxRewriteParts {
			return nil, errors.New(`expected a change such as "old" → "new"`)
		}
		r = append(r, p)
	}
	return r, nil
}

// apply returns the printed line, or "" if a part does not fit.
func (r rewrite) apply(words []string) string {
	for _, p := range r {
		if words = p.apply(words); words == nil {
			return ""
		}
	}
	return lineOfWords(words)
}

// rewritesOf returns the ways to say how one line became another, the plainest first.
func rewritesOf(old, to tree.Line) (spelt []string) {
	if old.Value == "" && to.Value != "" { // A field that was filled is plainer as it is.
		return nil
	}
	was, printed := wordsOfLine(old), to.String()
	cells := changedPlaces(was, wordsOfLine(to))
	if len(cells) == 0 || len(cells) > maxRewriteParts {
		return nil
	}
	for _, describe := range []func(changedPlace, []string) part{changedPlace.alone, changedPlace.afterWord, changedPlace.asCell} {
		var r rewrite
		for _, c := range cells {
			r = append(r, describe(c, was))
		}
		if !slices.ContainsFunc(r, isUnfit) && r.apply(was) == printed && !slices.Contains(spelt, r.String()) {
			spelt = append(spelt, r.String())
		}
	}
	return spelt
}

// isUnfit matches a part that is too long to help, or that would print a ref or a link's address out of its place.
func isUnfit(p part) bool {
	text := p.subject + p.text
	return len(text) > maxPartBytes || strings.Contains(text, valueStart) || strings.Contains(text, tree.RefMark) || strings.Contains(text, "[url=")
}

// changedPlace is a hunk of a line, whose index counts from the line's start.
type changedPlace struct {
	hunk
	// cell numbers the cell that it is in, and now is all of that. The head is cell zero.
	cell int
	now  []string
}

// changedPlaces compares two lines cell by cell or, if their cells differ in number, as a whole.
func changedPlaces(was, is []string) (places []changedPlace) {
	olds, news := cellsOf(was), cellsOf(is)
	if len(olds) != len(news) {
		olds, news = [][]string{olds[0], was[len(olds[0])+1:]}, [][]string{news[0], is[len(news[0])+1:]}
	}
	start := 0
	for i := range olds {
		if h := trimmed(olds[i], news[i]); len(h.was)+len(h.is) > 0 {
			h.at += start
			places = append(places, changedPlace{h, i, news[i]})
		}
		start += len(olds[i]) + 1
	}
	return places
}

// alone says the change by its own words.
func (c changedPlace) alone(line []string) part {
	was, is := strings.Join(c.was, " "), strings.Join(c.is, " ")
	switch {
	case len(c.is) == 0:
		return part{kind: lose, text: was}
	case len(c.was) > 0:
		return part{kind: swap, subject: was, text: is}
	case areStates(c.is) && c.at < len(line) && endsStates(line[c.at]):
		return part{kind: gain, subject: roleBefore(line, c.at), text: is}
	case line[c.at-1] == valueStart:
		return part{kind: prepend, text: is}
	case c.at == len(line):
		return part{kind: extend, text: is}
	}
	return c.afterWord(line)
}

// afterWord says the change with the word before it.
func (c changedPlace) afterWord(line []string) part {
	before := line[max(c.at-1, 0):c.at]
	return part{kind: swap, subject: strings.Join(slices.Concat(before, c.was), " "), text: strings.Join(slices.Concat(before, c.is), " ")}
}

// asCell says only what the cell has become.
func (c changedPlace) asCell(line []string) part {
	if c.cell == 0 || len(c.was) == 0 && areStates(c.is) {
		return c.alone(line)
	}
	return part{kind: setCell, cell: c.cell, text: strings.Join(c.now, " ")}
}

// roleBefore returns the role of the control whose states end at an index: a word that its name, its states or its ref follow.
func roleBefore(line []string, at int) string {
	for i := at - 1; i > 0; i-- {
		isRole := line[i] != "" && strings.Trim(line[i], "abcdefghijklmnopqrstuvwxyz") == ""
		if isRole && (strings.HasPrefix(line[i+1], `"`) || strings.HasPrefix(line[i+1], "[")) {
			return line[i]
		}
	}
	return line[0]
}
