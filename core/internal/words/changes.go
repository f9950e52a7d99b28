package words

import (
	"slices"
	"strings"
)

// SameText says whether two passages differ only in what ticks.
func SameText(was, is Passage) bool {
	if was == is {
		return true
	}
	old, fresh := tokenize(was), tokenize(is)
	return withoutTicks(old) == withoutTicks(fresh) && !rescheduled(old, fresh)
}

// WithoutTicks is a text less its clocks, ages and countdowns, and says whether it had any.
func WithoutTicks(p Passage) (rest string, had bool) {
	tokens := tokenize(p)
	return withoutTicks(tokens), slices.ContainsFunc(tokens, func(t token) bool { return t.kind == tick })
}

func withoutTicks(tokens []token) string {
	return join(tokens, func(i int) bool { return tokens[i].kind != tick && tokens[i].text != "(" && tokens[i].text != ")" })
}

// rescheduled says whether a time has changed as no running clock does: from
// one quarter of an hour to another, or a bare countdown upwards.
func rescheduled(was, is []token) bool {
	settings := func(tokens []token) (list []string) {
		for i, t := range tokens {
			if t.kind == tick && (isClock(t.text) || isInteger(t.text) && near(tokens, i, i+1).kind != tick) {
				list = append(list, t.text)
			}
		}
		return list
	}
	onQuarter := func(s string) bool {
		_, minutes, _ := strings.Cut(s, ":")
		return minutes == "00" || minutes == "15" || minutes == "30" || minutes == "45"
	}
	old, fresh := settings(was), settings(is)
	for i := range min(len(old), len(fresh)) {
		a, b := old[i], fresh[i]
		rose := isInteger(a) && isInteger(b) && (len(b) > len(a) || len(b) == len(a) && b > a)
		if rose || a != b && onQuarter(a) && onQuarter(b) {
			return true
		}
	}
	return false
}

// Amounts lists the sums of money in a passage.
func Amounts(p Passage) string {
	tokens := tokenize(p)
	return join(tokens, func(i int) bool { return isMoney(tokens, i) })
}

// Counts says which numbers of a title WithoutCounts takes for counts.
type Counts int

// A count is always a number in brackets, as in "Inbox (3)". It may also be
// one before a noun, as in "3 results", or one at the end, as in "Inbox 3".
const (
	InBrackets Counts = iota
	BeforeNouns
	AtTheEnd
)

// WithoutCounts is a title less its counts and its marks.
func WithoutCounts(title Passage, counts Counts) string {
	tokens := tokenize(title)
	counted := func(i int) bool {
		before, after := near(tokens, 0, i-1), near(tokens, 0, i+1)
		switch {
		case near(tokens, 0, i).kind != number || isMoney(tokens, i):
			return false
		case before.text == "(" && after.text == ")":
			return true
		case counts == AtTheEnd:
			return i == len(tokens)-1 && before.kind == word && !idWords.has(before) && isCount(tokens[i].text)
		}
		return counts == BeforeNouns && after.kind == word && !idWords.has(before)
	}
	for i := range slices.Backward(tokens) {
		if counted(i - 1) {
			tokens[i].text = strings.TrimSuffix(tokens[i].text, "s")
		}
	}
	return join(tokens, func(i int) bool { return !counted(i) && tokens[i].kind != mark })
}

// OnlyMessagesDiffer says whether whole runs of text have only come or only
// gone, as a form's messages do, and no sum with them.
func OnlyMessagesDiffer(was, is Passage) bool {
	runs := func(p Passage) []string {
		var list []string
		tokens := tokenize(p)
		for start, end := 0, 0; start < len(tokens); start = end {
			for end < len(tokens) && tokens[end].part == tokens[start].part {
				end++
			}
			if run := withoutTicks(tokens[start:end]); run != "" {
				list = append(list, run)
			}
		}
		return list
	}
	old, fresh := runs(was), runs(is)
	return len(old) != len(fresh) && (isSubsequence(old, fresh) || isSubsequence(fresh, old)) && Amounts(was) == Amounts(is)
}

func isSubsequence(short, long []string) bool {
	for _, s := range long {
		if len(short) > 0 && short[0] == s {
			short = short[1:]
		}
	}
	return len(short) == 0
}
