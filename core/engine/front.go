package engine

import (
	"strings"
	"sync"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// addInterest tells the brief view what the reader is after: what lies in front, what its last action opened, and what it asked for.
func (c *call) addInterest(o *brief.Options, q Look) {
	main := c.captures[0]
	o.AllRows, o.Route, o.HasQuery = q.Budget > defaultBudget, parts.Route(main.URL), strings.Contains(q.Asked, "?")
	if q.Budget == 0 {
		o.FrontBudget = defaultBudget
	}
	o.Aimed = len(c.steps.targets) > 0 && !c.steps.passes
	opened := func(ax.Key) bool { return false }
	if before := c.steps.before; before != nil && before.Doc == main.Doc && before.Root != c.now.root {
		root := c.now.root
		keys := sync.OnceValue(func() map[ax.Key]bool { return parts.Opened(before.Root, root) })
		opened = func(key ax.Key) bool { return keys()[key] }
		o.Opened = opened
	}
	if q.Selector == "" {
		o.Front = parts.FrontOf(c.elementsByID(main, main.Covering), c.elementsByID(main, main.Floating), opened)
	}
}

// aboveBackdrop returns what keeps the rest of the page from being used, as a context menu also does.
func (t *tab) aboveBackdrop() parts.Front {
	return parts.FrontOf(t.elementsByID(t.captures[0], t.captures[0].Covering), nil, nil)
}

func (t *tab) elementsByID(capture *ax.Capture, ids []int) (elements []*ax.Element) {
	for _, id := range ids {
		if e := t.mirror.Element(ax.NewKey(capture.Doc, id)); e != nil {
			elements = append(elements, e)
		}
	}
	return elements
}
