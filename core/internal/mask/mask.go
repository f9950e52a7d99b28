// Package mask finds given values in text, however they are escaped or cut, and
// puts {{NAME}} in their place. It knows nothing of where the values come from.
package mask

import (
	"encoding/base64"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	// MinChars is the length of the shortest value that is masked.
	MinChars = 3
	// A shorter value is masked only as a whole word, since it is likely to be a part of others.
	minInnerChars = 6
	// A shorter part of a value that was cut tells too little, and matches too much.
	minCutChars = 4
	ellipsis    = "…"
)

// Masker masks a fixed list of values. A nil one masks nothing.
type Masker struct {
	patterns []pattern
	byFirst  map[rune][]pattern
	// starts marks the bytes with which a match or a label can start.
	starts [256]bool
	labels map[string]bool
	// longestLabel bounds the search for a label's end.
	longestLabel int
}

// pattern is a value in which one space stands for any run of white space.
type pattern struct {
	label string
	chars []rune
}

// New takes names and values in turn. Of two names for one value, the first is shown.
func New(pairs []string) *Masker {
	if len(pairs) < 2 {
		return nil
	}
	m := &Masker{byFirst: map[rune][]pattern{}, labels: map[string]bool{}}
	for _, b := range []byte(`\%&{`) {
		m.starts[b] = true
	}
	for i := 0; i+1 < len(pairs); i += 2 {
		label, value := "{{"+pairs[i]+"}}", pairs[i+1]
		m.labels[label], m.longestLabel = true, max(m.longestLabel, len(label))
		for _, form := range append([]string{strings.Join(strings.Fields(value), " ")}, base64Forms(value)...) {
			if p := (pattern{label, []rune(form)}); len(p.chars) >= MinChars {
				m.patterns, m.byFirst[p.chars[0]] = append(m.patterns, p), append(m.byFirst[p.chars[0]], p)
				m.starts[form[0]] = true
			}
		}
	}
	return m
}

// base64Forms returns the characters that a value alone decides in the base64 of
// a longer text, such as user:password, for each of its three alignments.
func base64Forms(value string) (forms []string) {
	for shift := 0; shift < 3 && len(value) >= minInnerChars; shift++ {
		encoded := base64.RawStdEncoding.EncodeToString(append(make([]byte, shift), value...))
		forms = append(forms, encoded[(shift*8+5)/6:(shift+len(value))*8/6])
	}
	return forms
}

// Mask returns the text with a label for each value. Masking twice changes nothing more.
func (m *Masker) Mask(text string) string {
	var out strings.Builder
	done := 0
	m.Find(text, func(start, end int, label string) {
		out.WriteString(text[done:start])
		out.WriteString(label)
		done = end
	})
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// Find reports the bytes of each value in a text, in order.
func (m *Masker) Find(text string, found func(start, end int, label string)) {
	for i := 0; m != nil && i < len(text); i++ {
		afterCut := i >= len(ellipsis) && text[i-1] == ellipsis[2] && strings.HasSuffix(text[:i], ellipsis)
		if !m.starts[text[i]] && !afterCut {
			continue
		}
		if size, label := m.longestAt(text, i, afterCut); size > 0 {
			found(i, i+size, label)
			i += size - 1
		} else {
			i += max(m.labelSize(text[i:])-1, 0)
		}
	}
}

func (m *Masker) labelSize(text string) int {
	if !strings.HasPrefix(text, "{{") {
		return 0
	}
	size := strings.Index(text[:min(len(text), m.longestLabel)], "}}") + 2
	if !m.labels[text[:size]] {
		return 0
	}
	return size
}

// longestAt returns the longest match that starts at a place. After a cut, that may be the end of a value.
func (m *Masker) longestAt(text string, at int, afterCut bool) (size int, label string) {
	rest := text[at:]
	var buffer [4]reading
	for _, first := range appendReadings(buffer[:0], rest) {
		for _, p := range m.byFirst[first.char] {
			if n := match(rest, p.chars); n > size && (len(p.chars) >= minInnerChars || standsAlone(text[:at], rest[n:])) {
				size, label = n, p.label
			}
		}
		for i := 0; afterCut && i < len(m.patterns); i++ {
			p := m.patterns[i]
			for from := 1; from+minCutChars <= len(p.chars); from++ {
				if p.chars[from] != first.char {
					continue
				}
				if n := match(rest, p.chars[from:]); n > size {
					size, label = n, p.label
				}
			}
		}
	}
	return size, label
}

// match returns how many bytes at the start of a text spell the characters, or
// enough of them before a cut. It follows all readings at once, and never goes back.
func match(text string, chars []rune) (size int) {
	var buffers [2][8]int
	places, next := append(buffers[0][:0], 0), buffers[1][:0]
	for i, char := range chars {
		for _, at := range places {
			if n := beforeCut(text[at:]); n >= 0 && i >= minCutChars {
				size = at + n
			}
			next = appendEnds(next, text, at, char)
		}
		if len(next) == 0 {
			return size
		}
		places, next = next, places[:0]
	}
	return slices.Max(places)
}

// appendEnds adds the places where a character that starts at a place can end.
func appendEnds(ends []int, text string, at int, char rune) []int {
	var buffer [4]reading
	for _, r := range appendReadings(buffer[:0], text[at:]) {
		end := at + r.size
		if char == ' ' && r.isSpace() {
			// The value itself may go on with a plus sign or a backslash, so the run may end before one.
			for space := spaceAt(text[end:]); space.size > 0; space = spaceAt(text[end:]) {
				if (space.char == '+' || text[end] == '\\') && len(ends) < maxPlaces && !slices.Contains(ends, end) {
					ends = append(ends, end)
				}
				end += space.size
			}
		} else if r.char != char {
			continue
		}
		if !slices.Contains(ends, end) {
			ends = append(ends, end)
		}
	}
	return ends
}

// maxPlaces bounds the readings of a run of white space.
const maxPlaces = 64

// beforeCut returns the bytes of a broken escape that lie before an ellipsis, or -1 if the text does not end there.
func beforeCut(text string) int {
	const longestEscape = 8
	if strings.HasPrefix(text, "...") { // Pages also cut in this way.
		return 0
	}
	n := strings.Index(text[:min(len(text), longestEscape+len(ellipsis))], ellipsis)
	if n > 0 && (!strings.Contains(`%\&`, text[:1]) || strings.Contains(text[:n], " ")) {
		return -1
	}
	return n
}

// standsAlone says whether no letter or digit adjoins a match, other than the end of an escape.
func standsAlone(before, after string) bool {
	inWord := func(r rune) bool { return r < 0x2e80 && (unicode.IsLetter(r) || unicode.IsDigit(r)) } // Later scripts use no spaces.
	last, _ := utf8.DecodeLastRuneInString(before)
	first, _ := utf8.DecodeRuneInString(after)
	back := func(n int) string { return before[max(0, len(before)-n):] }
	escaped := strings.HasPrefix(back(2), `\`) || strings.HasPrefix(back(3), "%") || strings.HasPrefix(back(6), `\u`)
	return !inWord(first) && (!inWord(last) || escaped)
}
