package engine

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/format"
)

const (
	defaultBudget = 4000
	// A shorter diff is never traded for the page, which may fold what the diff tells.
	smallDiffBytes = 400
	// A reader's memory holds this many sites.
	maxSites = 16
)

// briefReader is what a reader of the brief view keeps from one document of a tab to the next.
type briefReader struct {
	folds brief.Folds
	sites map[string]*brief.Memory
	// pending is the last reply, until a request says whether it arrived. Its page is nil in another view.
	pending struct {
		id, site, title string
		page            *brief.Page
	}
	seen string
	// lastSite and lastTitle are those of the last page that arrived.
	lastSite, lastTitle string
}

// confirm remembers the lines of a reply that arrived.
func (b *briefReader) confirm(seen string) {
	switch {
	case seen == b.seen:
	case seen != b.pending.id: // The reader may have missed any earlier reply.
		b.sites, b.lastSite = nil, ""
	case b.pending.page != nil:
		b.memory(b.pending.site).Learn(b.pending.page)
		b.lastSite, b.lastTitle = b.pending.site, b.pending.title
	}
	b.seen, b.pending.page = seen, nil
}

func (b *briefReader) memory(site string) *brief.Memory {
	if b.sites[site] == nil {
		if b.sites == nil || len(b.sites) >= maxSites {
			b.sites = map[string]*brief.Memory{}
		}
		b.sites[site] = new(brief.Memory)
	}
	return b.sites[site]
}

func siteOf(url string) string {
	scheme, rest, _ := strings.Cut(url, "://")
	host, _, _ := strings.Cut(rest, "/")
	return scheme + "://" + host
}

// layout holds the items of the version that was laid out last.
type layout struct {
	root  *ax.Element
	items []brief.Item
	cache brief.Cache
}

func (l *layout) of(root *ax.Element) []brief.Item {
	if l.root != root {
		l.root, l.items = root, l.cache.Layout(root)
	}
	return l.items
}

// briefItems lays out the whole page once for each version.
func (t *tab) briefItems() []brief.Item { return t.steps.now.Items() }

func (c *call) briefOptions(q Look, of region) brief.Options {
	o := brief.Options{Budget: cmp.Or(q.Budget, defaultBudget), Folds: &c.briefs[c.Reader.Name].folds}
	o.Source = func() []brief.Item {
		if of.keys == nil {
			return c.briefItems()
		}
		return brief.Layout(c.elementsOf(of)...)
	}
	for _, capture := range c.captures {
		for _, id := range capture.InView {
			o.InView.Add(ax.NewKey(capture.Doc, id))
		}
	}
	if e := c.focused(); e != nil {
		o.Focus = e.Key
	}
	return o
}

// lookBriefly answers a Look in the brief view, and completes the new baseline.
func (c *call) lookBriefly(q Look, old, now *baseline, of region) Shown {
	b, o := c.briefs[c.Reader.Name], c.briefOptions(q, of)
	items, fresh := o.Source(), o
	if !q.Full && q.Selector == "" {
		fresh.Seen = b.memory(siteOf(now.info.URL))
	}
	var p Shown
	if old != nil && !q.Full {
		o.Acted, o.Ticks = c.now.lastActed > old.number, c.steps.restless.Changed
		if old.info.URL != now.info.URL { // An application has gone to another page within its document.
			o.Seen = fresh.Seen
		}
		p = c.briefDiff(old, now, items, o)
	}
	if p.Kind == 0 || len(p.Text) > smallDiffBytes {
		page := brief.Show(items, fresh)
		header := now.info
		header.SameSite = fresh.Seen != nil && b.lastSite == siteOf(now.info.URL)
		if header.SameSite {
			header.Title = brief.OwnTitle(header.Title, b.lastTitle)
			if header.URL == q.Asked {
				header.URL = ""
			}
		}
		if text := format.Full(header, page.View); p.Kind == 0 || len(text) < len(p.Text) {
			*now = baseline{version: now.version, when: now.when, info: now.info, outline: now.outline, page: page, view: page.View}
			p = Shown{Kind: Snapshot, Text: text}
		}
	}
	p.Text, p.PageBytes = strings.TrimSuffix(p.Text, "\n"), len(format.Header(now.info))+now.outline.Bytes()
	if q.Selector == "" && p.Kind != Same {
		b.pending.site, b.pending.title, b.pending.page = siteOf(now.info.URL), now.info.Title, now.page
	}
	return p
}

func (t *tab) briefDiff(old, now *baseline, items []brief.Item, o brief.Options) Shown {
	var inFolds []string
	now.page, inFolds = old.page.Follow(items, o)
	now.view = now.page.View
	delta, stash := old.stash.Compare(old.view, now.view, t.isHidden)
	now.stash = stash
	text, _ := format.Compact(old.view, delta, false)
	for _, line := range inFolds {
		text += line + "\n"
	}
	if text = format.Moves(old.info, now.info) + text; text == "" {
		return Shown{Kind: Same, Text: format.NoChanges}
	}
	return Shown{Kind: Diff, Text: text}
}

// openFold returns the lines of a fold, within the budget.
func (c *call) openFold(q Look, number int, now *baseline) (Shown, error) {
	name, o := "f"+strconv.Itoa(number), c.briefOptions(q, region{})
	items, source := o.Folds.Open(number)
	switch {
	case source == nil:
		return Shown{}, &Refusal{Code: Unseen, Cause: name + " is no fold of this page", Advice: "give one from its latest reply, or take a snapshot"}
	case len(items) == 0:
		return Shown{}, &Refusal{Code: Gone, Cause: "what " + name + " held has left the page", Advice: "take a snapshot"}
	}
	o.KeepTwins, o.InOrder, o.Source = true, true, source
	now.view = brief.Show(items, o).View
	return Shown{Kind: Found, Text: format.Part(name, now.view)}, nil
}
