package engine

import (
	"errors"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/tree"
)

// Code is the kind of a refusal.
type Code string

// The codes.
const (
	// Missing says that nothing on the page matches. It may yet come, so the host may ask again.
	Missing Code = "missing"
	// NoPart says that the part in which something is expected to be gone is not on the page itself.
	NoPart Code = "nopart"
	// Ambiguous says that several elements match.
	Ambiguous Code = "ambiguous"
	// Changed says that a ref's element, or what it acts on, is not what the reader was shown.
	Changed Code = "changed"
	// Gone says that the element of a ref, or the content of a fold, has left the page or is hidden.
	Gone Code = "gone"
	// Unseen says that the reader was not shown the ref or the fold.
	Unseen Code = "unseen"
	// Unreadable says that a list is beyond a limit, or that its cells cannot be told apart.
	Unreadable Code = "unreadable"
)

// Refusal says why a target or a text will not do.
type Refusal struct {
	Code Code
	// Cause says what is wrong. Advice, which may be empty, says what to do about it.
	Cause, Advice string
	// Candidates are the first matches of an Ambiguous target, or the elements nearest to a Missing one.
	Candidates []Candidate
	// Row, if not nil, is the row that may show a Missing control once the pointer is on it.
	Row *Element
}

// Candidate is an element that a refused target may have meant.
type Candidate struct {
	// Ref is empty for plain text, and where Count elements have this role and name.
	Ref, Role, Name string
	Count           int
	// Row is the text of its record, if it is in one.
	Row string
}

// CodeOf returns the code of the refusal in an error's chain, or "" if there is none.
func CodeOf(err error) Code {
	if refusal, ok := errors.AsType[*Refusal](err); ok {
		return refusal.Code
	}
	return ""
}

// Error gives the cause, and then the nearest elements or the advice.
func (r *Refusal) Error() string {
	if nearest := r.Nearest(); len(nearest) > 0 {
		return r.Cause + "; nearest: " + strings.Join(nearest, ", ")
	}
	if r.Advice == "" {
		return r.Cause
	}
	return r.Cause + "; " + r.Advice
}

// Nearest prints each element that comes near to a Missing target.
func (r *Refusal) Nearest() []string {
	if r.Code != Missing {
		return nil
	}
	var names []string
	for _, c := range r.Candidates {
		names = append(names, c.String())
	}
	return names
}

// Matches prints each listed match of an Ambiguous target.
func (r *Refusal) Matches() []string {
	if r.Code != Ambiguous {
		return nil
	}
	var lines []string
	for _, c := range r.Candidates {
		lines = append(lines, c.String())
	}
	return lines
}

// String prints the candidate with its ref and its row.
func (c Candidate) String() string {
	text := tree.Line{Role: c.Role, Name: tree.Clip(c.Name, 60)}.String()
	if c.Ref != "" {
		text = c.Ref + " (" + text + ")"
	}
	if c.Count > 0 {
		text += " (" + strconv.Itoa(c.Count) + " of them)"
	}
	if c.Row != "" {
		text += " in " + tree.Quote(tree.Clip(c.Row, 60))
	}
	return text
}
