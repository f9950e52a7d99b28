package engine

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/targets"
)

// Durable is a target by name that finds an element now, and should on another day too.
type Durable struct {
	// Target is empty if there is none.
	Target, In string
	Nth        int
	Exact      bool
	// Whole is the element's name, if Target has only a part of it.
	Whole string
	// Varies says that Target or In has words that may differ next time.
	Varies bool
}

// durable names the element that a target has found. Given a selector, it tries that in place of names.
func (c *call) durable(found Element, target Target, selector string) Durable {
	given := targets.Query{Use: target.Use, Route: c.now.routes[c.now.mainDoc]}
	if _, inRef := target.inRef(); !target.IsRef() && !inRef && selectorOf(target.In) == "" {
		given.In, given.Nth = c.mask(target.In), target.Nth
	}
	if selector != "" {
		given.Selected = c.selected()
	}
	path := c.mirror.Path(ax.NewKey(found.Doc, found.ID))
	if len(path) == 0 {
		return Durable{}
	}
	d, ok := targets.Name(c.ctx, parts.At(path), given, c.steps.typed)
	if !ok {
		return Durable{}
	}
	text := strings.TrimPrefix(d.Role+":", ":") + d.Name + selector
	return Durable{Target: text, In: d.In, Nth: d.Nth, Exact: d.Exact, Whole: d.Whole, Varies: d.Varies}
}
