package format

import (
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/aria"
)

// MinPageChars leaves room on a page for its first and last line and some text.
const MinPageChars = 200

const (
	continuedPrefix = "[continued "
	morePrefix      = "[cut"
	midLine         = " in mid-line"
	cursorMark      = "nextCursor="
)

// Cursor names page number (from 1) of a reply.
func Cursor(reply string, number int) string { return reply + "-" + strconv.Itoa(number) }

// SplitCursor undoes Cursor.
func SplitCursor(cursor string) (reply string, number int) {
	reply, digits, _ := strings.Cut(cursor, "-")
	number, _ = strconv.Atoi(digits)
	return reply, number
}

// Page returns page number of a reply, of at most limit characters, given the
// text that earlier pages left. It also returns what this page leaves.
func Page(text, reply string, number, limit int) (page, rest string) {
	if number > 1 {
		page = continuedPrefix + Cursor(reply, number) + "]\n"
	}
	if end := advance(text, limit-len(page)); end == len(text) {
		return page + text, ""
	}
	footer := func(how string, left int) string {
		return "\n" + morePrefix + how + ": " + strconv.Itoa(left) + " more lines] " + cursorMark + Cursor(reply, number+1)
	}
	end := advance(text, limit-len(page)-len(footer(midLine, len(text))))
	how := ""
	if newline := strings.LastIndexByte(text[:end], '\n'); newline > 0 {
		end, rest = newline, text[newline+1:]
	} else {
		end = safeCut(text, end)
		how, rest = midLine, text[end:]
	}
	return page + text[:end] + footer(how, strings.Count(rest, "\n")+1), rest
}

// advance returns the offset after some characters, counted as UTF-16 does.
func advance(text string, chars int) int {
	if len(text) <= chars {
		return len(text)
	}
	for i, r := range text {
		if chars--; r > 0xffff {
			chars--
		}
		if chars < 0 {
			return i
		}
	}
	return len(text)
}

// safeCut moves a cut in a line back to between two letters or digits, so that
// neither part ends in space or starts like syntax.
func safeCut(text string, end int) int {
	wordy := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	for at := end; at > end/2; at-- {
		if wordy(utf8.DecodeLastRuneInString(text[:at])) && wordy(utf8.DecodeRuneInString(text[at:])) {
			return at
		}
	}
	return end
}

// joined is a reply with all of its pages that were given.
type joined struct {
	lines   []aria.Source
	missing []string
}

type filePage struct {
	lines         []aria.Source
	next          string // the cursor that it ends with
	endsInMidLine bool
}

// joinPages puts each cursor page behind the page that it continues, wherever
// among the files it stands.
func joinPages(files [][]aria.Source) []joined {
	var order []map[int]filePage
	byReply := map[string]map[int]filePage{}
	for _, lines := range files {
		page, reply, number := filePage{lines: lines}, "", 1
		if last := len(lines) - 1; last >= 0 && strings.HasPrefix(lines[last].Text, morePrefix) {
			_, page.next, _ = strings.Cut(lines[last].Text, cursorMark)
			page.lines, page.endsInMidLine = lines[:last], strings.HasPrefix(lines[last].Text, morePrefix+midLine)
			reply, _ = SplitCursor(page.next)
		}
		if len(page.lines) > 0 && strings.HasPrefix(lines[0].Text, continuedPrefix) {
			reply, number = SplitCursor(strings.TrimSuffix(lines[0].Text[len(continuedPrefix):], "]"))
			page.lines = page.lines[1:]
		}
		if reply == "" || byReply[reply] == nil {
			byReply[reply] = map[int]filePage{}
			order = append(order, byReply[reply])
		}
		byReply[reply][number] = page
	}
	replies := make([]joined, len(order))
	for i, pages := range order {
		replies[i] = join(pages)
	}
	return replies
}

func join(pages map[int]filePage) joined {
	var j joined
	previous, dedent := 0, 0
	for _, number := range slices.Sorted(maps.Keys(pages)) {
		lines := slices.Clone(pages[number].lines)
		if number != previous+1 {
			j.missing = append(j.missing, "pages "+strconv.Itoa(previous+1)+" to "+strconv.Itoa(number-1))
			// Past a gap only a snapshot's lines make sense, and their parents are unknown.
			lines = slices.DeleteFunc(lines, func(l aria.Source) bool { return !aria.IsItem(l.Text) })
			dedent = 1 << 30
		} else if last := len(j.lines) - 1; pages[previous].endsInMidLine && last >= 0 && len(lines) > 0 {
			j.lines[last].Text += lines[0].Text
			lines = lines[1:]
		}
		for i, l := range lines {
			dedent = min(dedent, len(l.Text)-len(strings.TrimLeft(l.Text, " ")))
			lines[i].Text = l.Text[dedent:]
		}
		j.lines = append(j.lines, lines...)
		if _, goesOn := pages[number+1]; !goesOn && pages[number].endsInMidLine && len(j.lines) > 0 {
			j.lines = j.lines[:len(j.lines)-1]
		}
		previous = number
	}
	if next := pages[previous].next; next != "" {
		j.missing = append(j.missing, "the pages from cursor "+next+" on")
	}
	return j
}
