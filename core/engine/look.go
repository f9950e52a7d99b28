package engine

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/format"
	"github.com/tabdelta/tabdelta/core/internal/refs"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/view"
)

// The classic format gives a full snapshot past this percentage of change.
const classicLimit = 70

func (q Look) answer(c *call) (Shown, error) {
	main, r := c.captures[0], c.reader
	q.Search, q.Asked = c.mask(q.Search), c.mask(q.Asked)
	key := viewKey{q.View, q.Selector}
	about, err := c.region(q)
	if err != nil {
		return Shown{}, err
	}
	c.clock++
	old := r.baselines[key]
	now := &baseline{
		version: c.now,
		when:    c.clock,
		outline: c.outlineOf(about),
		info: format.Info{
			URL: main.URL, Title: main.Title, Width: main.Width, Height: main.Height, Canvas: main.Canvas,
			Interactive: q.View == Interactive, Brief: q.View == Brief, Selector: q.Selector, Switch: accessibilitySwitch(c.now.root),
		},
	}
	d := &reply{id: q.ID, batch: c.Batch, key: key, baseline: now, search: q.Search != "" || q.Part.Text != "", focus: r.focus}
	var p Shown
	switch {
	case d.search:
		p, err = c.lookAtSome(q, now, about)
	case q.View == Brief:
		p = c.lookBriefly(q, old, now, about)
	default:
		p = c.lookAtAll(q, old, now, about)
		c.briefs[c.Reader.Name].last.page = nil
	}
	if err != nil {
		return Shown{}, err
	}
	r.pending, c.briefs[c.Reader.Name].pending.id = d, q.ID
	if !d.search {
		p.Notices = append(c.focusNotice(q), p.Notices...)
	}
	if d.isWhole() {
		c.shown[c.Reader.Name] = shownPage{now.outline, main.Title}
	}
	return p, nil
}

// lookAtSome answers a search, or shows a fold or a part.
func (c *call) lookAtSome(q Look, now *baseline, of region) (Shown, error) {
	if number, isFold := brief.ParseFold(q.Part.Text); isFold {
		return c.openFold(q, number, now)
	}
	p := Shown{Kind: Found, PageBytes: now.outline.Bytes()}
	switch {
	case q.Search != "":
		p.Text, now.view = c.search(q, now.outline, of)
	case q.View == Brief:
		o := c.briefOptions(q, of)
		o.InOrder = true
		now.view = brief.Show(o.Source(), o).View
	case q.View == Interactive:
		now.view = view.Interactive(c.now.root, now.outline)
	default:
		now.view = now.outline
	}
	if q.Search == "" {
		p.Text = format.Part(c.masked(q.Part).Text, now.view)
	}
	return p, nil
}

// lookAtAll answers in the outline or the interactive view, and completes the new baseline.
func (c *call) lookAtAll(q Look, old, now *baseline, of region) Shown {
	switch {
	case q.View != Interactive:
		now.view = now.outline
	case of.keys == nil:
		now.view = c.interactive.Interactive(c.now.root, now.outline)
	case old != nil && old.root == c.now.root && old.outline.Hash() == now.outline.Hash():
		now.view = old.view
	default:
		now.view = view.Interactive(c.now.root, now.outline)
	}
	p := Shown{Kind: Snapshot, PageBytes: len(format.Header(now.info)) + now.view.Bytes()}
	switch {
	case q.Full || old == nil:
	case q.Classic:
		p.Kind, p.Text = classicDiff(old, now)
	default:
		p.Kind, p.Text = c.compactDiff(old, now, q.Partial, p.PageBytes)
	}
	if p.Kind == Snapshot && q.Classic {
		p.Text = format.ClassicFull(now.info, now.view)
	} else if p.Kind == Snapshot {
		p.Text = format.Full(now.info, now.view)
	}
	p.Text = strings.TrimSuffix(p.Text, "\n")
	if p.Kind == Snapshot && old != nil && !q.Full && !q.Classic {
		p.Notices = slices.AppendSeq(p.Notices, strings.FieldsFuncSeq(textChanges(old, now), func(r rune) bool { return r == '\n' }))
	}
	if q.View == Interactive && p.Kind != Same {
		p.Notices = append(p.Notices, c.messageSearch(q, old, now, p).notices(c.elementsOf(of))...)
	}
	return p
}

// messageSearch compares a page with the reader's baseline or, in a new document, with the page before.
func (c *call) messageSearch(q Look, old, now *baseline, p Shown) messageSearch {
	s := messageSearch{now: now, reply: strings.Join(p.Notices, "\n") + p.Text}
	switch {
	case old != nil && !q.Full:
		s.before = shownPage{old.outline, old.info.Title}
	case old == nil && q.Selector == "":
		s.before, s.loaded = c.shownBefore[c.Reader.Name]
		s.acted = s.loaded && c.Acted && !q.Full
	}
	return s
}

func (t *tab) isHidden(n *tree.Node) bool { return t.store.Hidden(ax.Key(n.Source)) }

func (t *tab) compactDiff(old, now *baseline, partial bool, pageBytes int) (Kind, string) {
	delta, stash := old.stash.Compare(old.view, now.view, diff.Hints{Hidden: t.isHidden})
	text, discount := format.Compact(old.view, delta, partial)
	text = format.Moves(old.info, now.info) + text
	if len(text)-discount > pageBytes {
		return Snapshot, ""
	}
	now.stash, now.covered = stash, old.covered
	if len(delta.Hides) > 0 && now.covered == nil {
		now.covered = old.outline
	}
	if len(delta.Restores) > 0 {
		now.covered = nil
	}
	if text += textChanges(old, now); text == "" {
		return Same, format.NoChanges
	}
	return Diff, text
}

func classicDiff(old, now *baseline) (Kind, string) {
	was, _, _ := strings.Cut(old.info.URL, "#")
	if is, _, _ := strings.Cut(now.info.URL, "#"); is != was {
		return Snapshot, ""
	}
	script, extra := diff.Compare(old.view, now.view), textChanges(old, now)
	text, share := format.ClassicChanges(now.info, old.view, now.view, script, extra)
	text = format.ClassicDiffHeader(now.info) + text
	switch {
	case share > classicLimit:
		return Snapshot, ""
	case len(script.Edits) == 0 && extra == "":
		return Same, text
	}
	return Diff, text
}

func textChanges(old, now *baseline) string {
	if !now.info.Interactive {
		return ""
	}
	return format.TextChanges(format.Views{Outline: old.outline, Interactive: old.view}, format.Views{Outline: now.outline, Interactive: now.view}, old.covered)
}

// focusNotice says where the focus is, if it has moved and the look asks for that.
func (c *call) focusNotice(q Look) []string {
	var lines []string
	r := c.reader
	focused := c.focused()
	r.pending.focus = 0
	if focused != nil {
		r.pending.focus = focused.Ref
		if q.Focus && focused.Ref != r.focus {
			lines = append(lines, "focus: "+refs.Describe(focused))
		}
	}
	return lines
}

// focused returns the control that has the focus, or nil.
func (t *tab) focused() *ax.Element {
	var focused *ax.Element
	for _, c := range t.captures {
		if e := t.mirror.Element(ax.NewKey(c.Doc, c.Focus)); c.Focus != 0 && e != nil && e.Ref != 0 && e.Role != "iframe" {
			focused = e
		}
	}
	return focused
}
