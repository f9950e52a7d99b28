package verb

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// visible holds for any element that is found, so no snapshot prints it.
const visible = "visible"

var (
	// plainStates are on or off. The other states have a value, as in level=2.
	plainStates  = strings.Fields("busy checked checked=mixed current disabled draggable expanded invalid offscreen partial pressed pressed=mixed readonly required selected " + visible)
	valuedStates = strings.Fields("hint level max min placeholder sort type url")
	// opposites map the word for a state's absence to that state.
	opposites = map[string]string{"unchecked": "checked", "enabled": "disabled", "unselected": "selected", "valid": "invalid", "collapsed": "expanded"}
)

// State is what expect asks of its target. The zero value asks nothing.
type State struct {
	// Name is the state as a snapshot prints it, in lower case.
	Name   string
	Absent bool
}

// ParseState reads a state, its opposite, or either after "not". It refuses an
// unknown one, which no element has and whose absence would so always hold.
func ParseState(given string) (State, error) {
	if given == "" {
		return State{}, nil
	}
	name, absent := strings.CutPrefix(strings.ToLower(strings.Trim(given, " []")), "not ")
	name = strings.Trim(name, " []")
	if state, ok := opposites[name]; ok {
		return State{state, !absent}, nil
	}
	key, value, _ := strings.Cut(name, "=")
	if slices.Contains(plainStates, name) || value != "" && slices.Contains(valuedStates, key) {
		return State{name, absent}, nil
	}
	return State{}, event.Errorf(event.Invalid, "the state %s is unknown", core.Quote(given, 40)).WithAdvice(knownStates())
}

func knownStates() string {
	names := slices.Clone(plainStates)
	for opposite := range opposites {
		names = append(names, opposite)
	}
	slices.Sort(names)
	return "give one of " + strings.Join(names, ", ") + ", or a value after " + strings.Join(valuedStates, "=, ") + `=. Any may follow "not"`
}

// HoldsFor says whether an element with these states, as a snapshot prints them, meets the state.
func (s State) HoldsFor(states []string) bool {
	has := s.Name == "" || s.Name == visible || slices.ContainsFunc(states, func(state string) bool { return strings.EqualFold(state, s.Name) })
	return has != s.Absent
}
