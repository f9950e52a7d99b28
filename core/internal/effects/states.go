package effects

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/targets"
	"github.com/tabdelta/tabdelta/core/internal/words"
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
		if value != Value(e.was) && c.Kind == Acting && len(value) <= maxPhraseBytes && words.HasWords(value) && (c.known.Is(value) || acted && e.is.Role == "slider") {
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

// addState gives the element the name that a step on it would have. One that only its place or passing words tell from its twins gets no check.
func (c *chooser) addState(score int, e *ax.Element, check Check) {
	c.offer(score, func(try func(Check) bool) bool {
		var given targets.Query
		if check.Value != "" {
			given.Use = targets.Fill
		}
		d, ok := targets.Name(c.ctx, parts.At(path(c.After.Root, e.Key)), given, c.Typed)
		check.Target, check.In, check.Exact = strings.TrimPrefix(d.Role+":", ":")+d.Name, d.In, d.Exact
		return ok && d.Nth == 0 && !d.Varies && try(check)
	})
}
