package words

import (
	"slices"
	"strings"
	"unicode"
)

// Known tells the steady words of a page, which will be the same on another day, from times, dates,
// new ids, counts and sizes. In doubt a word is not steady. The zero value goes by their looks alone.
type Known struct {
	// Typed are the texts that the agent entered. It will enter them again.
	Typed []string
	// Before, if not nil, says whether a name with a number, such as "Order 12"
	// or "INV-204", was on the page before the step.
	Before func(name string) bool
}

// Is says whether all of a text is steady.
func (k Known) Is(text string) bool {
	return !slices.ContainsFunc(k.words(text), func(w span) bool { return w.varies })
}

// Longest returns the longest of a text's Runs, or "" if it has none.
func (k Known) Longest(text string) (longest string) {
	for _, run := range k.Runs(text) {
		if len(run) > len(longest) {
			longest = run
		}
	}
	return longest
}

// Runs returns each unbroken run of steady whole words, as the text spells it.
// The marks that set a run off from what varies are no part of it.
func (k Known) Runs(text string) (runs []string) {
	words := k.words(text)
	for start := 0; start < len(words); start++ {
		end := start
		for end < len(words) && !words[end].varies {
			end++
		}
		run := words[start:end]
		for start > 0 && len(run) > 0 && run[0].isLooseMark() {
			run = run[1:]
		}
		for end < len(words) && len(run) > 0 && run[len(run)-1].isLooseMark() {
			run = run[:len(run)-1]
		}
		if len(run) > 0 {
			runs = append(runs, text[run[0].start:run[len(run)-1].end])
		}
		start = end
	}
	return runs
}

// Path returns the longest run of steady segments of an address's path, with
// the slashes around it, or "" if there is none. A route behind "#/" is a part of the path.
func (k Known) Path(address string) (longest string) {
	_, rest, _ := strings.Cut(address, "://")
	_, rest, _ = strings.Cut(rest, "/")
	rest, fragment, _ := strings.Cut(rest, "#")
	path, _, _ := strings.Cut(rest, "?")
	if route, _, _ := strings.Cut(fragment, "?"); strings.HasPrefix(route, "/") || strings.HasPrefix(route, "!/") {
		path = "#" + route
	} else {
		path = "/" + path
	}
	k.Before = nil // A number in a path is an id, whatever stands before it.
	run := ""
	for segment := range strings.SplitAfterSeq(path, "/") {
		if run += segment; !k.Is(strings.TrimSuffix(segment, "/")) {
			run = "/"
		}
		if len(run) > len(longest) && strings.ContainsFunc(run, isWordy) {
			longest = run
		}
	}
	return longest
}

// File returns the longest steady part of a file's name, such as "report" of report-2026-12-25.csv.
func (k Known) File(name string) (longest string) {
	if k.Is(name) {
		return name
	}
	for run := ""; name != ""; {
		end := strings.IndexAny(name[1:], "-_. ") + 1
		if end == 0 {
			end = len(name)
		}
		if run += name[:end]; !k.Is(strings.Trim(name[:end], "-_. ")) {
			run = ""
		}
		if name = name[end:]; len(run) > len(longest) {
			longest = run
		}
	}
	return strings.Trim(longest, "-_ ")
}

// span is a token, its offsets in a text, and the verdict on it.
type span struct {
	token
	start, end      int
	isMoney, varies bool
}

func (w span) isTime() bool { return w.kind == tick || w.kind == duration }

func spansOf(text string) []span {
	tokens := tokenize(Plain(text))
	spans, end := make([]span, len(tokens)), 0
	for i, t := range tokens {
		start := end + strings.Index(text[end:], t.text)
		end = start + len(t.text)
		spans[i] = span{token: t, start: start, end: end, isMoney: isMoney(tokens, i)}
	}
	return spans
}

// isLooseMark leaves out the braces of a placeholder and the sign of a currency.
func (w span) isLooseMark() bool {
	return !strings.ContainsFunc(w.text, func(r rune) bool { return isWordy(r) || r == '{' || r == '}' || unicode.Is(unicode.Sc, r) })
}

func (k Known) words(text string) []span {
	words := spansOf(text)
	for i := range words {
		words[i].varies = k.varies(text, words, i)
	}
	markDates(words)
	for _, typed := range k.Typed {
		if slices.ContainsFunc(words, func(w span) bool { return w.varies }) {
			keepTyped(text, words, typed)
		}
	}
	// A unit changes with its number, as from KiB to MiB.
	for i := 1; i < len(words); i++ {
		if last, w := words[i-1], &words[i]; last.varies && hasDigit(last.text) && (measures.has(w.token) || w.text == "%") {
			w.varies = true
		}
	}
	return words
}

// keepTyped makes steady the words that spell a typed text.
func keepTyped(text string, words []span, typed string) {
	typed = strings.ReplaceAll(Normal(typed), " ", "")
	for start := range words {
		for end := start; end < len(words); end++ {
			spelt := strings.ReplaceAll(Normal(text[words[start].start:words[end].end]), " ", "")
			if !strings.HasPrefix(typed, spelt) {
				break
			}
			// A typed 3 is not the 3 of "3 minutes ago".
			if spelt == typed && (!words[end].isTime() || !at(words, end+1).isTime()) {
				for i := start; i <= end; i++ {
					words[i].varies = false
				}
			}
		}
	}
}

// at returns the word at an index, or an empty one.
func at(words []span, i int) span {
	if i < 0 || i >= len(words) {
		return span{}
	}
	return words[i]
}
