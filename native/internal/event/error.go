package event

import (
	"errors"
	"fmt"
	"strings"
)

// Code is the kind of an Error. Code that treats some errors apart asks for this, and never reads their text.
type Code int

const (
	// Failed is any error of which no more is known.
	Failed Code = iota
	// Incomplete is an action that failed after some of its input had reached the page.
	Incomplete

	// Refused promises that nothing was done, and so do all the codes below it.
	Refused
	// NoMatch is a name that fits no element.
	NoMatch
	// Ambiguous is a name that fits several elements.
	Ambiguous
	// Unmet is a condition that did not come about in all the time that its step waited.
	Unmet
	// Invalid is a step that could not run on any page.
	Invalid
)

// Error says why something failed or was refused, and what to do next.
type Error struct {
	Code  Code
	Cause string
	// Advice, which may be empty, is what an agent should do next.
	Advice string
	// Nearest are the names that come closest to one with no match, as a snapshot prints them.
	Nearest []string

	wrapped error
}

// Errorf returns an Error with no advice. Its format may wrap an error with %w.
func Errorf(code Code, format string, args ...any) *Error {
	cause := fmt.Errorf(format, args...)
	return &Error{Code: code, Cause: cause.Error(), wrapped: errors.Unwrap(cause)}
}

// Refuse returns an Error with the code Refused.
func Refuse(format string, args ...any) error { return Errorf(Refused, format, args...) }

// WithAdvice returns a copy of the error with other advice.
func (e *Error) WithAdvice(advice string) *Error {
	advised := *e
	advised.Advice = advice
	return &advised
}

func (e *Error) Error() string {
	text := e.Cause
	if e.Advice != "" {
		text += "; " + e.Advice
	}
	if len(e.Nearest) > 0 {
		text += "; nearest: " + strings.Join(e.Nearest, ", ")
	}
	return text
}

func (e *Error) Unwrap() error { return e.wrapped }

// CodeOf returns the code of the first Error within an error, or Failed if it has none.
func CodeOf(err error) Code {
	if coded, ok := errors.AsType[*Error](err); ok {
		return coded.Code
	}
	return Failed
}

// IsRefusal says whether an error promises that nothing was done.
func IsRefusal(err error) bool { return CodeOf(err) >= Refused }
