package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// Reload is Follow for the items of another document of the same page, whose refs are all new. A line that
// differs only in its refs stays in the view without them. It also returns the old page as it is without refs.
func (p *Page) Reload(items []Item, o Options) (before, next *Page, changes Changes) {
	before = new(*p)
	before.View, before.items, before.told, before.absent = p.View.WithoutRefs(), withoutRefs(p.items), slices.Clone(p.told), nil
	for i, told := range before.told {
		before.told[i] = told.WithoutRefs()
	}
	o.Acted, o.Ticks = true, func(ax.Key) bool { return false }
	next, changes = before.follow(items, withoutRefs(items), o)
	for j := range items {
		// No name reaches a link that is shown by its address.
		if strings.Contains(items[j].Printed(), " [url=") {
			next.told[j] = items[j].Node
		}
	}
	// A footer may say how long the server took.
	changes.InFolds = slices.DeleteFunc(changes.InFolds, func(c diff.Folded) bool {
		return c.Is != nil && c.Is.Role == tree.Text && words.SameButMilliseconds(c.Was.Value, c.Is.Value)
	})
	next.absent = nil
	next.print(o)
	return before, next, changes
}

func withoutRefs(items []Item) []Item {
	items = slices.Clone(items)
	for i := range items {
		if it := &items[i]; it.Lead() != "" {
			bare := *it.content
			bare.Node = it.WithoutRefs()
			it.content = &bare
		}
	}
	return items
}
