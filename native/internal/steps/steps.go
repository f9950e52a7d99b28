// Package steps splits a text of steps into their words. Quotes and the
// backslash work as in a POSIX shell, but are refused where they were more likely
// meant as text. Nothing is expanded or run. It knows nothing of verbs.
package steps

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxSteps is how many steps one call may have.
const maxSteps = 200

// Step is the words of one step.
type Step struct {
	Words []string
	// Line is where it starts, counted from 1.
	Line int
	// Comments are those since the step before it, and the one that ends its own line.
	Comments []string
}

// SyntaxError is a fault in the step with a number, counted from 1, which starts on a line.
type SyntaxError struct {
	Step, Line int
	Cause      string
}

func (e SyntaxError) Error() string { return fmt.Sprintf("step %d: %s", e.Step, e.Cause) }

// Split returns the words of each step of a call.
func Split(text string) (words [][]string, err error) {
	all, err := Read(text, maxSteps, nil)
	if len(all) > maxSteps {
		return nil, SyntaxError{maxSteps + 1, all[maxSteps].Line, fmt.Sprintf("a call takes up to %d steps; send the rest in another", maxSteps)}
	}
	for _, s := range all {
		words = append(words, s.Words)
	}
	return words, err
}

// Read returns the steps of a text, and stops once it has more than limit. A step ends at a new line or a semicolon.
// For a stored flow, isStep says whether some words make a whole step: see commentOrText. Otherwise it is nil.
func Read(text string, limit int, isStep func(words []string) bool) ([]Step, error) {
	text = strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")
	s := splitter{text: text, rest: text, isStep: isStep}
	for line := 1; s.rest != "" && len(s.steps) <= limit; {
		if len(s.step.Words) == 0 && !s.inWord {
			s.step.Line = line
		}
		before := s.rest
		if cause := s.next(); cause != "" {
			return nil, SyntaxError{len(s.steps) + 1, s.step.Line, cause}
		}
		line += strings.Count(before[:len(before)-len(s.rest)], "\n")
	}
	s.endStep()
	return s.steps, nil
}

type splitter struct {
	// rest is the end of text that is yet to be read.
	text, rest string
	isStep     func(words []string) bool
	steps      []Step
	step       Step
	word       strings.Builder
	// inWord tells an empty word in quotes from none.
	inWord bool
	// hasHashWord says that a # has started a word of the step, which therefore never ran under format 1.
	hasHashWord bool
}

// next takes one character, or all of a quotation or a comment. It returns the cause of a fault.
func (s *splitter) next() (cause string) {
	before, c := s.text[:len(s.text)-len(s.rest)], s.rest[0]
	s.rest = s.rest[1:]
	switch {
	case c == '\n' || c == ';':
		s.endStep()
	case c == ' ' || c == '\t' || c == '\r':
		s.endWord()
	case c == '#' && !s.inWord:
		return s.commentOrText(before)
	case c == '\'':
		quoted, rest, closed := strings.Cut(s.rest, "'")
		if !closed {
			return `a single quote is not closed; put text with an apostrophe in double quotes`
		}
		if endsInWord(before) || endsInWord(quoted) && startsWithWord(rest) {
			return `an apostrophe within a word would be read as a quote; put that text in double quotes, as in "O'Neil"`
		}
		s.add(quoted)
		s.rest = rest
	case c == '"':
		if quoted, _, closed := strings.Cut(s.rest, `"`); closed && endsInWord(before) && strings.ContainsAny(quoted, ";\n") {
			return `a double quote within a word would join two steps; put that text in single quotes, as in '27"'`
		}
		return s.doubleQuoted()
	case c == '\\' && startsWithWord(s.rest):
		return `a backslash before a letter or a digit would be lost; put that text in single quotes, as in 'C:\temp'`
	case c == '\\' && s.rest != "":
		if s.rest[0] != '\n' {
			s.add(s.rest[:1])
		}
		s.rest = s.rest[1:]
	default:
		s.add(string([]byte{c}))
	}
	return ""
}

// commentOrText takes a # that starts a word. It begins a comment before a space or at the start of a line.
// In format 1 of flows it begins one anywhere, so after a whole step of a flow it is never text:
// it is a comment if it is set apart from the step, and refused if it may be a part of it.
func (s *splitter) commentOrText(before string) (cause string) {
	next, _ := utf8.DecodeRuneInString(s.rest)
	words, earlier := s.step.Words, strings.TrimRight(before, " \t")
	startsLine := len(words) == 0 && !strings.HasSuffix(earlier, ";")
	setApart := before[len(earlier):] != " " || strings.TrimRight(earlier, `"'`) != earlier || len(words) > 0 && strings.HasPrefix(words[len(words)-1], "--")
	switch {
	case startsLine, s.rest == "", unicode.IsSpace(next), s.isStep != nil && len(words) == 0:
	case s.isStep == nil || s.hasHashWord || !s.isStep(words):
		s.hasHashWord = true
		s.add("#")
		return ""
	case unicode.IsDigit(next), !setApart:
		return `a word that starts with # may be text or a comment; put text in quotes, as in "#12", or a space after the # of a comment`
	}
	comment, rest, _ := strings.Cut(s.rest, "\n")
	s.step.Comments, s.rest = append(s.step.Comments, strings.TrimSpace(comment)), rest
	s.endStep()
	return ""
}

func startsWithWord(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return unicode.In(r, unicode.Letter, unicode.Digit)
}

func endsInWord(text string) bool {
	r, _ := utf8.DecodeLastRuneInString(text)
	return unicode.In(r, unicode.Letter, unicode.Digit, unicode.Mark)
}

func (s *splitter) doubleQuoted() (cause string) {
	for {
		at := strings.IndexAny(s.rest, `"\`)
		if at < 0 || s.rest[at] == '\\' && at+1 == len(s.rest) {
			return `a double quote is not closed; close it, or write \" for one within the text`
		}
		s.add(s.rest[:at])
		if s.rest[at] == '"' {
			s.rest = s.rest[at+1:]
			return ""
		}
		switch escaped := s.rest[at+1]; escaped {
		case '\n':
		case '"', '\\', '$', '`':
			s.add(string(escaped))
		default:
			s.add(s.rest[at : at+2])
		}
		s.rest = s.rest[at+2:]
	}
}

func (s *splitter) add(text string) {
	s.word.WriteString(text)
	s.inWord = true
}

func (s *splitter) endWord() {
	if s.inWord {
		s.step.Words = append(s.step.Words, s.word.String())
	}
	s.word.Reset()
	s.inWord = false
}

func (s *splitter) endStep() {
	s.endWord()
	if len(s.step.Words) > 0 {
		s.steps, s.step, s.hasHashWord = append(s.steps, s.step), Step{}, false
	}
}
