package effects

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/targets"
)

// lastingStates are those that an action sets, the most telling first.
var lastingStates = []string{"checked", "pressed", "selected", "expanded", "current", "invalid"}

func hasState(e *ax.Element, state string) bool {
	key, absent := strings.CutPrefix(state, "not ")
	value, has := e.Attr(key)
	return (has && value == "") != absent
}

// addStates offers the new state or value of each element that was acted on, and what a key has selected.
func (c *chooser) addStates() {
	for _, e := range c.changes.ofState {
		acted := slices.Contains(c.Targets, e.is.Key)
		if c.changes.unprompted[e.is.Key] || e.is.Ref == 0 {
			continue
		}
		for _, state := range lastingStates {
			has := hasState(e.is, state)
			switch {
			case has == hasState(e.was, state), c.Kind == Typing && state != "checked":
			case acted && state == "expanded":
				c.addState(scoreExpanded, e.is, Check{State: negated(state, has)})
			case acted && state != "invalid":
				c.addState(scoreState, e.is, Check{State: negated(state, has)})
			case has:
				c.addState(scoreOtherState, e.is, Check{State: state})
			}
		}
		value := Value(e.is)
		if value != Value(e.was) && c.Kind == Acting && len(value) <= maxPhraseBytes && isWorded(value) && (c.known.Is(value) || acted && e.is.Role == "slider") {
			score := scoreOtherState
			if acted {
				score = scoreState
			}
			if acted && e.is.Role != "textbox" && e.is.Role != "searchbox" || !acted && c.isTyped(value) {
				c.addState(score, e.is, Check{Value: value})
			}
		}
	}
}

func negated(state string, has bool) string {
	if has {
		return state
	}
	return "not " + state
}

// addState names the element by itself or, if it has twins, by its row.
func (c *chooser) addState(score int, e *ax.Element, check Check) {
	c.offer(score, func(try func(Check) bool) bool {
		name := e.Undoubled(e.Label())
		steady := c.known.Longest(name)
		check.Target, check.Exact = e.ShownRole()+":"+steady, steady == name && name != ""
		if try(check) {
			return true
		}
		matches, _ := targets.Find(c.After.Root, targets.Query{Selected: map[ax.Key]bool{e.Key: true}})
		if len(matches) == 0 {
			return false
		}
		check.In = firstWords(c.known.Longest(matches[0].Row()))
		return check.In != "" && try(check)
	})
}
