package engine

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/parts"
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
		id string
		briefPage
		// isNews is false for "No changes", from which there is nothing to learn.
		isNews bool
	}
	seen string
	// last is the last page that arrived.
	last briefPage
	// toldMessages holds the messages that the last step told or found told, and the blocks within them.
	toldMessages map[*ax.Element]bool
	heads        searchHeads
}

// briefPage is the part of a baseline that outlasts its document.
type briefPage struct {
	info format.Info
	// page is nil once a reload can no longer be told as a change of it.
	page *brief.Page
	// answer is the few lines of plain text that the last reload added.
	answer []string
}

// confirm remembers the lines of a reply that arrived.
func (b *briefReader) confirm(seen string) {
	switch {
	case seen == b.seen:
	case seen != b.pending.id: // The reader may have missed any earlier reply.
		b.sites, b.last, b.toldMessages = nil, briefPage{}, nil
	case b.pending.page != nil:
		if b.pending.isNews {
			b.memory(parts.Site(b.pending.info.URL)).Learn(b.pending.page)
		}
		if b.last = b.pending.briefPage; len(b.last.page.Items()) > maxReloadedItems || b.last.page.Withholds() {
			b.last.page = nil
		}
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
	c.addInterest(&o, q)
	return o
}

// lookBriefly answers a Look in the brief view, and completes the new baseline.
func (c *call) lookBriefly(q Look, old, now *baseline, of region) Shown {
	b, o, site := c.briefs[c.Reader.Name], c.briefOptions(q, of), parts.Site(now.info.URL)
	items, fresh := o.Source(), o
	if !q.Full && q.Selector == "" {
		fresh.Seen = b.memory(site)
	}
	var p Shown
	// The page takes the place of a diff if it is shorter than this.
	pageLimit := 0
	var again []string
	switch {
	case q.Full, old != nil && old.lacks(q.Stop):
	case old != nil:
		o.Acted, o.Ticks = c.now.lastActed > old.number, c.steps.restless.Changed
		if old.info.URL != now.info.URL { // An application has gone to another page within its document.
			o.Seen = fresh.Seen
		}
		p = c.briefDiff(old, now, items, o)
		pageLimit = pageLimitOf(p.Text, old.info, now.info)
		if parts.IsSamePage(old.info.URL, now.info.URL) { // The reader goes on with its refs, so it must learn what became of them.
			q.Stop = 0
		}
	case q.Selector == "" && !q.Arrived && b.last.page != nil && parts.IsSamePage(b.last.info.URL, now.info.URL):
		p.Kind = Diff
		p.Text, again = c.reloadDiff(b.last, now, items, o)
		pageLimit = pageLimitAfterReload(p.Text, b.last.info, now)
	}
	if p.Kind == 0 || pageLimit > 0 {
		page, stop := c.show(items, fresh, q.Stop)
		header := now.info
		header.SameSite = fresh.Seen != nil && b.last.info.URL != "" && parts.Site(b.last.info.URL) == site
		if header.SameSite {
			header.Title = brief.OwnTitle(header.Title, b.last.info.Title)
			if header.URL == q.Asked {
				header.URL = ""
			}
		}
		if text := format.Full(header, page.View); p.Kind == 0 || len(text) < pageLimit {
			*now = baseline{version: now.version, when: now.when, info: now.info, outline: now.outline, page: page, view: page.View, answer: now.answer, stop: stop}
			p = Shown{Kind: Snapshot, Text: text}
			again = slices.DeleteFunc(again, func(message string) bool { return shows(page.View, message) })
		}
	}
	p.Text, p.PageBytes = strings.TrimSuffix(p.Text+repeatedLines(again), "\n"), len(format.Header(now.info))+now.outline.Bytes()
	if q.Selector == "" {
		b.pending.briefPage, b.pending.isNews = briefPage{now.info, now.page, now.answer}, p.Kind != Same
	}
	return p
}

// pageLimitOf returns the length below which a page is better than a diff within its document.
// On one route a diff may be a little longer, since the reader keeps what a panel now covers.
func pageLimitOf(text string, old, now format.Info) int {
	switch {
	case len(text) <= smallDiffBytes:
		return 0
	case parts.IsSamePage(old.URL, now.URL):
		return len(text) * 3 / 4
	}
	return len(text)
}

func (t *tab) briefDiff(old, now *baseline, items []brief.Item, o brief.Options) Shown {
	var changes brief.Changes
	now.page, changes = old.page.Follow(items, o)
	now.view, now.reloaded, now.answer, now.stop = now.page.View, old.reloaded, old.answer, old.stop
	delta, stash := old.stash.Compare(old.view, now.view, diff.Hints{BySource: true, Reloaded: old.reloaded, Anew: changes.Relisted, Hidden: t.isHidden})
	now.stash = stash
	text := withMoves(old.info, now.info, format.Terse(old.view, delta)+format.InFolds(changes.InFolds))
	if text == "" && o.Acted {
		text = repeatedLines(changes.Repeated)
	}
	if text == "" {
		return Shown{Kind: Same, Text: format.NoChanges}
	}
	return Shown{Kind: Diff, Text: text}
}

// withMoves puts a new address and title above a diff, as far as they add to it.
func withMoves(old, now format.Info, changes string) string {
	if changes != "" && format.OnlyLongQueryDiffers(old.URL, now.URL) {
		now.URL = old.URL
	}
	if now.Title != old.Title {
		now.Title = brief.OwnTitle(now.Title, old.Title)
	}
	return format.Moves(old, now) + changes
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
