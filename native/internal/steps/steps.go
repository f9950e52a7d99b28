// Package steps splits a text of steps into their words. Quotes and the
// backslash work as in a POSIX shell, and nothing is expanded or run. It knows
// nothing of verbs.
package steps

import (
	"fmt"
	"strings"
)

// Max is how many steps one text may have.
const Max = 200

// SyntaxError is a fault in the step with a number, counted from 1.
type SyntaxError struct {
	Step  int
	Cause string
}

func (e SyntaxError) Error() string { return fmt.Sprintf("step %d: %s", e.Step, e.Cause) }

// Split returns the words of each step. A step ends at a new line or a
// semicolon, and a # at the start of a word begins a comment.
func Split(text string) ([][]string, error) {
	s := splitter{rest: strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")}
	for s.rest != "" {
		if cause := s.next(); cause != "" {
			return nil, SyntaxError{len(s.steps) + 1, cause}
		}
		if len(s.steps) > Max {
			break
		}
	}
	if s.endStep(); len(s.steps) > Max {
		return nil, SyntaxError{Max + 1, fmt.Sprintf("a call takes up to %d steps; send the rest in another", Max)}
	}
	return s.steps, nil
}

type splitter struct {
	rest  string
	steps [][]string
	words []string
	word  strings.Builder
	// inWord tells an empty word in quotes from none.
	inWord bool
}

// next takes one character, or all of a quotation or a comment. It returns the cause of a fault.
func (s *splitter) next() (cause string) {
	c := s.rest[0]
	s.rest = s.rest[1:]
	switch {
	case c == '\n' || c == ';':
		s.endStep()
	case c == ' ' || c == '\t' || c == '\r':
		s.endWord()
	case c == '#' && !s.inWord:
		_, s.rest, _ = strings.Cut(s.rest, "\n")
		s.endStep()
	case c == '\'':
		quoted, rest, closed := strings.Cut(s.rest, "'")
		if !closed {
			return `a single quote is not closed; put text with an apostrophe in double quotes`
		}
		s.add(quoted)
		s.rest = rest
	case c == '"':
		return s.doubleQuoted()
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
		s.words = append(s.words, s.word.String())
	}
	s.word.Reset()
	s.inWord = false
}

func (s *splitter) endStep() {
	if s.endWord(); len(s.words) > 0 {
		s.steps = append(s.steps, s.words)
	}
	s.words = nil
}
