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

func (t *tab) look(q *Request, r *reader) Response {
	main := t.captures[0]
	q.Interactive = q.Interactive && !q.Brief
	key := viewKey{q.Interactive, q.Brief, q.Selector}
	about, refusal := t.region(q)
	if refusal.Kind == Refused {
		return refusal
	}
	t.clock++
	old := r.baselines[key]
	now := &baseline{
		version: t.now,
		when:    t.clock,
		outline: t.outlineOf(about),
		info: format.Info{
			URL: main.URL, Title: main.Title, Width: main.Width, Height: main.Height, Canvas: main.Canvas,
			Interactive: q.Interactive, Selector: q.Selector,
		},
	}
	d := &reply{id: q.ID, batch: q.Batch, key: key, baseline: now, search: q.Search != "" || len(q.Refs) > 0, focus: r.focus}
	var p Response
	switch {
	case d.search:
		p = t.lookAtSome(q, now, about)
	case q.Brief:
		p = t.lookBriefly(q, old, now, about)
	default:
		p = t.lookAtAll(q, old, now, about)
	}
	if p.Kind == Refused {
		return p
	}
	r.pending, t.briefs[q.Reader].pending.id = d, q.ID
	if !d.search {
		p.Notices = append(t.notices(q, r, now), p.Notices...)
	}
	if d.isWhole() {
		t.shown[q.Reader] = shownPage{now.outline, main.Title}
	}
	return p
}

// lookAtSome answers a search, or shows a fold or a part.
func (t *tab) lookAtSome(q *Request, now *baseline, of region) Response {
	if number, isFold := foldOf(q); isFold {
		return t.openFold(q, number, now)
	}
	p := Response{Kind: Found, PageBytes: now.outline.Bytes()}
	switch {
	case q.Search != "" && q.Brief:
		p.Text, now.view = format.SearchRecords(brief.Tree(t.briefOptions(q, of).Source()), q.Search)
	case q.Search != "":
		p.Text, now.view = format.Search(now.outline, q.Search)
	case q.Brief:
		o := t.briefOptions(q, of)
		o.InOrder = true
		now.view = brief.Show(o.Source(), o).View
	case q.Interactive:
		now.view = view.Interactive(t.now.root, now.outline)
	default:
		now.view = now.outline
	}
	if q.Search == "" {
		p.Text = format.Part(q.Refs[0], now.view)
	}
	return p
}

func foldOf(q *Request) (int, bool) {
	if len(q.Refs) == 0 {
		return 0, false
	}
	return brief.ParseFold(q.Refs[0])
}

// lookAtAll answers in the outline or the interactive view, and completes the new baseline.
func (t *tab) lookAtAll(q *Request, old, now *baseline, of region) Response {
	switch {
	case !q.Interactive:
		now.view = now.outline
	case of.keys == nil:
		now.view = t.interactive.Interactive(t.now.root, now.outline)
	case old != nil && old.root == t.now.root && old.outline.Hash() == now.outline.Hash():
		now.view = old.view
	default:
		now.view = view.Interactive(t.now.root, now.outline)
	}
	p := Response{Kind: Snapshot, PageBytes: len(format.Header(now.info)) + now.view.Bytes()}
	switch {
	case q.Full || old == nil:
	case q.Classic:
		p.Kind, p.Text = classicDiff(old, now)
	default:
		p.Kind, p.Text = t.compactDiff(old, now, q.Partial, p.PageBytes)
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
	if q.Interactive && p.Kind != Same {
		p.Notices = append(p.Notices, t.messageSearch(q, old, now, p).notices(t.elementsOf(of))...)
	}
	return p
}

// messageSearch compares a page with the reader's baseline or, in a new document, with the page before.
func (t *tab) messageSearch(q *Request, old, now *baseline, p Response) messageSearch {
	s := messageSearch{now: now, reply: strings.Join(p.Notices, "\n") + p.Text}
	switch {
	case old != nil && !q.Full:
		s.before = shownPage{old.outline, old.info.Title}
	case old == nil && q.Selector == "":
		s.before, s.loaded = t.shownBefore[q.Reader]
		s.acted = s.loaded && q.Acted && !q.Full
	}
	return s
}

func (t *tab) isHidden(n *tree.Node) bool { return t.store.Hidden(ax.Key(n.Source)) }

func (t *tab) compactDiff(old, now *baseline, partial bool, pageBytes int) (Kind, string) {
	delta, stash := old.stash.Compare(old.view, now.view, t.isHidden)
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

func (t *tab) notices(q *Request, r *reader, now *baseline) []string {
	var lines []string
	for _, text := range goneToasts(t.toasts, now.outline) {
		line := "toast: " + tree.Quote(tree.Clip(text, 200)) + " came and went"
		if !slices.Contains(lines, line) {
			lines = append(lines, line)
		}
	}
	t.toasts = nil
	focused := t.focused()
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
