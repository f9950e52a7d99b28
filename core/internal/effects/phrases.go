package effects

import (
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A check has this many words and bytes at most.
const (
	maxPhraseWords = 8
	maxPhraseBytes = 80
	// Of a long text, this much is looked at.
	maxLabelBytes = 600
)

// firstWords cuts a text behind its first sentence or a few words. It cuts no
// word, unless its script has no spaces.
func firstWords(text string) string {
	words, size := strings.Fields(text), 0
	for i, word := range words {
		size += len(word) + 1
		endsSentence := i > 1 && strings.ContainsAny(words[i-1][len(words[i-1])-1:], ".!?")
		if i == maxPhraseWords || i > 0 && size > maxPhraseBytes || endsSentence {
			words = words[:i]
			break
		}
	}
	text = strings.Join(words, " ")
	if len(text) > maxPhraseBytes && !strings.Contains(text, "{{") && text[maxPhraseBytes] > unicode.MaxASCII {
		text = strings.ToValidUTF8(text[:maxPhraseBytes], "")
	}
	// A step would take a dash at the start for a flag.
	return strings.TrimLeft(strings.TrimRight(text, ".,;:! "), "- ")
}

// phrases returns short steady parts of a label, the best first: those with
// typed text, then the starts of its longest runs, then their ends.
func (c *chooser) phrases(label string) []string {
	label = withoutStates(label)
	if len(label) > maxLabelBytes {
		label = label[:max(0, strings.LastIndexAny(label[:maxLabelBytes], " \n。"))]
	}
	if isProgress(label) {
		return nil
	}
	runs := c.known.Runs(label)
	slices.SortStableFunc(runs, func(a, b string) int { return len(b) - len(a) })
	var typed, others []string
	for _, run := range runs {
		words := strings.Fields(run)
		for start := 0; start < len(words); start++ {
			phrase := firstWords(strings.Join(words[start:], " "))
			switch {
			case !c.isFit(phrase):
			case c.typedIn(phrase) != nil && len(typed) < 2:
				typed = append(typed, phrase)
			case start%(maxPhraseWords/2) == 0 && (start == 0 || len(words) > maxPhraseWords && start+2 < len(words)):
				others = append(others, phrase)
			}
		}
	}
	return append(typed, others...)
}

// withoutStates drops what a line adds to a link's text, such as [current].
func withoutStates(label string) string {
	for strings.HasSuffix(label, "]") && strings.Contains(label, " [") {
		label = label[:strings.LastIndex(label, " [")]
	}
	return label
}

// isFit refuses a phrase that says too little, shows stars for a value, or has a password.
func (c *chooser) isFit(phrase string) bool {
	const minBytes = 2
	if len(phrase) < minBytes && !c.isTyped(phrase) || !words.HasWords(phrase) || strings.Contains(phrase, "••") || strings.Contains(phrase, "***") {
		return false
	}
	if slices.Contains([]string{"at", "by", "on", "of", "in", "to", "and", "the", "from"}, strings.ToLower(phrase)) {
		return false
	}
	return !slices.ContainsFunc(c.Passwords, func(password string) bool {
		return strings.Contains(phrase, password) || strings.Contains(password, " ") && slices.ContainsFunc(strings.Fields(password), func(word string) bool { return words.NewQuery(word).In(phrase) })
	})
}

// typedText is a text that the agent entered.
type typedText struct {
	// start finds its first words, and size is their length.
	start words.Query
	size  int
	// fresh says that this step entered it, or that it was still in its field.
	fresh bool
}

// typedIn returns the typed text that a phrase has the start of, or nil. A fresh one goes first, then a longer one.
func (c *chooser) typedIn(texts ...string) (best *typedText) {
	for i := range c.typed {
		if t := &c.typed[i]; t.start.In(texts...) && (best == nil || t.fresh && !best.fresh || t.fresh == best.fresh && t.size > best.size) {
			best = t
		}
	}
	return best
}

func (c *chooser) isTyped(text string) bool { return slices.Contains(c.Typed, text) }

func (c *chooser) readTyped() {
	for _, text := range c.Typed {
		line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
		start := firstWords(line)
		t := typedText{start: words.NewQuery(start), size: len(start), fresh: slices.Contains(c.Entered, text)}
		for i, items := 0, c.Before.Items(); i < len(items) && !t.fresh; i++ {
			t.fresh = items[i].Facts().Field && items[i].Shows(t.start)
		}
		c.typed = append(c.typed, t)
	}
}

// numbersOf returns the runs of digits in a text.
func numbersOf(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return !unicode.IsDigit(r) })
}

// wasThere says whether a name was on the page before the step, and not by the doing of an earlier one.
func (c *chooser) wasThere(name string) bool {
	isNew := func(number string) bool { return slices.Contains(c.NewIDs, number) }
	return !slices.ContainsFunc(numbersOf(name), isNew) && targets.Mentions(c.ctx, c.Before.Root, name)
}

// noteIDs keeps the numbers of a new message or record that the page did not have. Another run will make others.
func (c *chooser) noteIDs(l *line) {
	const maxOfLine, maxIDs = 4, 64
	numbers := numbersOf(l.Text())
	for _, number := range numbers[:min(len(numbers), maxOfLine)] {
		if !slices.Contains(c.NewIDs, number) && !targets.Mentions(c.ctx, c.Before.Root, number) {
			c.NewIDs = append(c.NewIDs[max(0, len(c.NewIDs)+1-maxIDs):], number)
		}
	}
}
