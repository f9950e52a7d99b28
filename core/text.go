package core

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Quote returns about limit characters of page text on one line, between
// double quotes, escaped so that it cannot pass for a line, a ref or a notice.
func Quote(text string, limit int) string { return tree.Quote(tree.Clip(text, limit)) }

// Escape is Quote for text that ends its line and needs no quotes.
func Escape(text string, limit int) string { return tree.Escape(tree.Clip(text, limit)) }

// MinPageChars is the smallest limit that Page takes.
const MinPageChars = format.MinPageChars

// Page cuts page number (from 1) off what is left of a reply, in the form that
// Apply joins again. If rest is not empty, the page ends with next, the cursor
// of the page that follows. id names the reply and holds only letters and digits.
func Page(text, id string, number, limit int) (page, rest, next string) {
	page, rest = format.Page(text, id, number, max(limit, MinPageChars))
	if rest != "" {
		next = format.Cursor(id, number+1)
	}
	return page, rest, next
}

// SearchBudget is about how many characters the matches of a search take, unless more are asked for.
const SearchBudget = format.SearchBudget

// Tally counts the matches of a search.
type Tally = format.Tally

// Found is the first line of a search's reply, by which Apply knows to skip it. It says how to get the matches that are not shown.
func Found(query string, t Tally) string { return format.Found(query, t) + "\n" }

// Search is the alternatives of a query such as "rye | spelt & sold". Each is found at the start of a word, in any case.
type Search = words.Search

// NewSearch reads a query. One that is only separators has no alternatives.
func NewSearch(query string) Search { return words.NewSearch(query) }

// Excerpt shortens a long line to the part around a query, in any case.
func Excerpt(line, query string) string {
	return format.Excerpt(line, strings.ToLower(query), format.ExcerptChars)
}

// MatchNames returns the indexes of the names that a text is the whole of, apart from decoration such
// as a count or an icon. Of those it keeps the closest. exact says that they have no such decoration.
func MatchNames(text string, candidates []string) (indexes []int, exact bool) {
	indexes, rank := words.Best(text, candidates)
	if !rank.IsWhole() {
		return nil, false
	}
	return indexes, rank >= words.Closed
}

// ShowsChoice says whether the texts that have come up in a dropdown stand for an option, although none is its label.
func ShowsChoice(texts []string, label string) bool { return words.ShowsChoice(texts, label) }

// SameButTime says whether two texts differ at most in a clock, an age or a countdown that has run on.
func SameButTime(was, is string) bool { return was == is || words.TickingOf(was, is) != words.Set }

// WithoutTicks is a text less its clocks, ages and countdowns, which change by themselves.
func WithoutTicks(text string) string {
	rest, _ := words.WithoutTicks(words.Plain(text))
	return rest
}

// ReportsFailure says whether a message has a word such as "error" or "unable".
func ReportsFailure(message string) bool { return words.ReportsFailure(message) }

// SplitTarget takes the prefix off a target: a role, css, or nothing.
func SplitTarget(target string) (prefix, name string) { return targets.Split(target) }

// IsCurrency says whether a word is a currency's sign or one of its common names.
func IsCurrency(word string) bool { return words.IsCurrency(word) }

// IsMeasure says whether a word is a unit that is often written with no space after its number, as in 12kg.
func IsMeasure(word string) bool { return words.IsMeasure(word) }

// MayLabelTotals says whether a text, such as "Total" or "Summe 2031", could be the label of a row of totals.
func MayLabelTotals(text string) bool { return words.TotalLabelOf(text) != words.NoTotal }
