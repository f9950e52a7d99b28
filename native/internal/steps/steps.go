// Package steps splits a text of steps into their words. Quotes and the
// backslash work as in a POSIX shell, and nothing is expanded or run. It knows
// nothing of verbs.
package steps

import (
	"fmt"
	"strings"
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
	all, err := Read(text, maxSteps)
	if len(all) > maxSteps {
		return nil, SyntaxError{maxSteps + 1, all[maxSteps].Line, fmt.Sprintf("a call takes up to %d steps; send the rest in another", maxSteps)}
	}
	for _, s := range all {
		words = append(words, s.Words)
	}
	return words, err
}

// Read returns the steps of a text, and stops once it has more than limit. A step
// ends at a new line or a semicolon, and a # at the start of a word begins a comment.
func Read(text string, limit int) ([]Step, error) {
	s := splitter{rest: strings.ReplaceAll(strings.TrimPrefix(text, "\ufeff"), "\r\n", "\n")}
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
	rest  string
	steps []Step
	step  Step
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
		comment, rest, _ := strings.Cut(s.rest, "\n")
		s.step.Comments, s.rest = append(s.step.Comments, strings.TrimSpace(comment)), rest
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
		s.step.Words = append(s.step.Words, s.word.String())
	}
	s.word.Reset()
	s.inWord = false
}

func (s *splitter) endStep() {
	s.endWord()
	if len(s.step.Words) > 0 {
		s.steps, s.step = append(s.steps, s.step), Step{}
	}
}
