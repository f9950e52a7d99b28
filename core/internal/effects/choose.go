package effects

import (
	"context"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Kind is what a step does, as far as that bears on its checks.
type Kind string

// The kinds.
const (
	// Acting is a click, a key, a choice or any other action that may save something.
	Acting Kind = "act"
	// Typing only fills fields, whose own values need no check.
	Typing Kind = "type"
	// Going loads an address.
	Going Kind = "go"
	// Passing is a hover, a scroll or a wait. Only a message, a dialog or a typed record is taken for its effect.
	Passing Kind = "pass"
)

// Step is what is known of one action.
type Step struct {
	Kind          Kind
	Before, After *Page
	// Targets are the elements that it acted on.
	Targets []ax.Key
	// Typed are the latest texts that the agent has entered, and Entered those of this step.
	Typed, Entered []string
	// Passwords are never a part of a check.
	Passwords []string
	// Toasts are the messages that came and went during the step.
	Toasts   []string
	Restless *Restless
	// NewIDs are the numbers that earlier steps have made. Choose adds this step's.
	NewIDs []string
}

// What tells best that a step has worked has the highest score.
const (
	scoreFlash      = 100 // a message on a page that was loaded
	scoreTyped      = 90  // text that the agent has just entered, outside its field
	scoreChangedRow = 80
	scoreRemoved    = 76
	scoreNewRecord  = 74
	scoreMessage    = 70 // It may be a toast, so what lasts goes first.
	scoreOpened     = 66
	scoreTypedOnce  = 64 // text that the agent entered some steps ago
	scoreState      = 60
	scoreHeading    = 56
	scoreToast      = 52
	scoreText       = 48
	scoreExpanded   = 44
	scoreControl    = 40
	scoreClosed     = 36
	scoreOtherState = 32
	scoreGone       = 28
	// What stands in the site's navigation or footer loses this much.
	chromePenalty = 25
)

// Verifying a check may search the page, so only this many are tried.
const maxTries = 24

// offer is a change that may yield a check. It gives try one after another, until that accepts.
type offer struct {
	score  int
	checks func(try func(Check) bool) bool
	// passed says that it is a toast, which an expect step remembers though the page no longer has it.
	passed bool
}

type chooser struct {
	*Step
	ctx     context.Context
	changes changes
	known   words.Known
	typed   []typedText
	// moved says that the step has led to another page.
	moved  bool
	offers []offer
}

func (c *chooser) offer(score int, checks func(try func(Check) bool) bool) {
	c.offers = append(c.offers, offer{score: score, checks: checks})
}

// Choose returns two checks at most: one of the address, and one of the page.
// Each fails before the step and holds after it.
func (s *Step) Choose(ctx context.Context) (checks []Check) {
	c := &chooser{Step: s, ctx: ctx, changes: s.changes(), moved: !parts.IsSamePage(s.Before.URL, s.After.URL)}
	c.known = words.Known{Typed: s.Typed, Before: c.wasThere}
	if c.changes.ofText {
		c.addLines()
	}
	c.addStates()
	for _, text := range s.Toasts {
		c.offers = append(c.offers, offer{score: scoreToast, passed: true, checks: func(try func(Check) bool) bool {
			return slices.ContainsFunc(c.phrases(text), func(phrase string) bool { return try(Check{Text: phrase}) })
		}})
	}
	best, found := c.best()
	// An address that was asked for is no news.
	if path := c.known.Path(s.After.URL); c.moved && path != "" && c.isFit(path) && !strings.Contains(s.Before.URL, path) && (s.Kind != Going || !found) {
		checks = append(checks, Check{URL: path})
	}
	if found {
		checks = append(checks, best)
	}
	return checks
}

func (c *chooser) best() (best Check, found bool) {
	slices.SortStableFunc(c.offers, func(a, b offer) int { return b.score - a.score })
	tried := map[Check]bool{}
	for _, o := range c.offers {
		if len(tried) >= maxTries || c.Kind == Passing && o.score < scoreOpened {
			break
		}
		found = o.checks(func(check Check) bool {
			if tried[check] || len(tried) >= maxTries {
				return false
			}
			best, tried[check] = check, true
			return c.judge(c.Before, check) == fails && (o.passed || c.judge(c.After, check) == holds)
		})
		if found {
			break
		}
	}
	return best, found
}
