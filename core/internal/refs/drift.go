package refs

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A refusal quotes about this many characters of a text.
const maxQuote = 60

// Describe names an element for a message: e5 (button "Save").
func Describe(e *ax.Element) string {
	line := tree.Line{Role: e.ShownRole(), Name: tree.Clip(e.Label(), maxQuote)}
	if hint, ok := e.Attr("hint"); ok && line.Name == "" {
		line.Attrs = []tree.Attr{{Key: "hint", Value: hint}}
	}
	return Name(e.Ref) + " (" + line.String() + ")"
}

// Written says whether the agent's running batch has acted on a ref. The values
// of such fields are the agent's own. A nil Written matches no ref.
type Written func(ref int) bool

func (w Written) field(e *ax.Element) bool {
	return w != nil && e.Ref != 0 && e.Is(ax.TextField) && w(e.Ref)
}

// Comparison is one control in two captures. Each of its methods says how the
// control has come to mean something else, or returns "".
type Comparison struct {
	Was, Is *parts.Place
	// WasRoute and IsRoute are the page's routes in the two captures.
	WasRoute, IsRoute string
	Written           Written
}

// Control compares the role, the label and a link's target.
func (c Comparison) Control() string {
	if c.Was.Role != c.Is.Role || !c.sameLabel() {
		_, label := words.Excerpts(words.Plain(c.Was.Label()), words.Plain(c.Is.Label()), maxQuote)
		return "is now " + tree.Line{Role: c.Is.ShownRole(), Name: label}.String()
	}
	was, _ := c.Was.Attr("url")
	if is, _ := c.Is.Attr("url"); is != was {
		_, is = words.Excerpts(words.Plain(was), words.Plain(is), maxQuote)
		return "now leads to " + tree.Quote(is)
	}
	return ""
}

func (c Comparison) sameLabel() bool {
	was, is := words.Plain(parts.Caption(c.Was.Element)), words.Plain(parts.Caption(c.Is.Element))
	if was == is || c.Was.Label() == c.Is.Label() {
		return true
	}
	// Many dropdowns are named by their value, which the agent has just chosen.
	if c.Was.Has(ax.Dropdown) && c.Written != nil && c.Written(c.Was.Ref) {
		return true
	}
	// A link or a tab only leads somewhere, whatever its count. That of a button says what it will act on.
	if c.Was.Role == "tab" || c.Was.Role == "treeitem" || c.Was.LeadsToOwnTarget() {
		if name := words.WithoutCounts(was, words.AtTheEnd); name != "" && name == words.WithoutCounts(is, words.AtTheEnd) {
			return true
		}
	}
	text, ticks := words.WithoutTicks(was)
	if !ticks || !words.SameText(was, is) {
		return false
	}
	// A time is a name where it alone tells two controls apart, as in a list of slots.
	list := c.Was
	for steps := 0; steps < 3 && list.Parent != nil; steps++ {
		list = list.Parent
	}
	return !list.Holds(func(e *ax.Element) bool {
		if e.Ref == 0 || e.Role != c.Was.Role || e.Label() == c.Was.Label() {
			return false
		}
		other, ticks := words.WithoutTicks(words.Plain(e.Label()))
		return ticks && other == text
	})
}

// Record compares the row or card. Its figures and times may have changed.
func (c Comparison) Record() string {
	s := subjectOf(c.Was)
	if s.record.Top == nil {
		return ""
	}
	now := s.record.Around(c.Was, c.Is)
	if cause := c.namingButtons(s.record, now); cause != "" {
		return cause
	}
	was, is := s.record.Read(c.Was, c.Written.field), now.Read(c.Is, c.Written.field)
	switch {
	case was == "" && c.tookAnothersValues(s.record):
		was, is = s.record.Read(c.Was, nil), now.Read(c.Is, nil)
	case was.String() == is.String():
		return ""
	case c.Was.Is(ax.TextField) && !c.Was.Ambiguous() && words.OnlyMessagesDiffer(was, is):
		return ""
	case s.dialog != nil && words.Amounts(was) != words.Amounts(is):
	case words.ReadRecord(was).Name() != words.ReadRecord(is).Name(): // The other records need not be read.
	case words.SameRecord(words.ReadRecord(was), words.ReadRecord(is), s.record.Others(c.Was, c.Written.field)):
		return ""
	}
	return moved(was, is)
}

// namingButtons finds a button that named the record and has given way to another. The record's
// text leaves buttons out, but one that starts it, or that no other record has, is a name.
func (c Comparison) namingButtons(was, is parts.Area) string {
	if was.Extent != parts.WholeElement {
		return ""
	}
	olds, news := was.Top.Buttons(c.Was), is.Top.Buttons(c.Is)
	lacks := func(buttons []*parts.Place) func(*parts.Place) bool {
		return func(b *parts.Place) bool {
			return !slices.ContainsFunc(buttons, func(other *parts.Place) bool { return sameButton(b, other) })
		}
	}
	came := slices.IndexFunc(news, lacks(olds))
	for _, old := range olds {
		if came < 0 || !lacks(news)(old) {
			continue
		}
		if was.Top.StartsWith(old) || !old.HasTwin() {
			return moved(words.Plain(old.Label()), words.Plain(news[came].Label()))
		}
	}
	return ""
}

// sameButton allows for a count, such as that of "Like 3", and for a time.
func sameButton(a, b *parts.Place) bool {
	was, is := words.Plain(a.Label()), words.Plain(b.Label())
	return words.SameText(was, is) || words.WithoutCounts(was, words.AtTheEnd) == words.WithoutCounts(is, words.AtTheEnd)
}

// tookAnothersValues serves a record that only its written fields name. It says
// whether they now hold what those of another record held.
func (c Comparison) tookAnothersValues(record parts.Area) bool {
	was, is := words.ReadRecord(record.Read(c.Was, nil)).Name(), words.ReadRecord(record.Around(c.Was, c.Is).Read(c.Is, nil)).Name()
	return was != is && slices.ContainsFunc(record.Others(c.Was, nil), func(r words.Record) bool { return r.Name() == is })
}

// RecordEdited says whether a record that the agent's own actions changed is
// still the same one. A total or a status may differ.
func (c Comparison) RecordEdited() bool {
	record := subjectOf(c.Was).record
	if record.Top == nil {
		return true
	}
	now := record.Around(c.Was, c.Is)
	was := record.Read(c.Was, c.Written.field)
	return was != "" && words.RecordEdit{
		Was: words.ReadRecord(was), Is: words.ReadRecord(now.Read(c.Is, c.Written.field)),
		Before: record.Others(c.Was, c.Written.field), After: now.Others(c.Is, c.Written.field),
		Filled: now.Holder().Holds(c.Written.field),
	}.KeepsRecord()
}

// Context compares the dialog, the pane, the headings and the route.
func (c Comparison) Context() string {
	was := subjectOf(c.Was)
	var record parts.Area
	if was.record.Top != nil {
		record = was.record.Around(c.Was, c.Is)
	}
	is := subjectAround(c.Is, record)
	for _, compare := range []func(was, is subject) string{c.dialog, c.titles, c.pane, c.local, c.spans} {
		if cause := compare(was, is); cause != "" {
			return cause
		}
	}
	if was.routed && c.WasRoute != c.IsRoute {
		return moved(words.Plain(c.WasRoute), words.Plain(c.IsRoute))
	}
	return ""
}

func (c Comparison) dialog(was, is subject) string {
	switch {
	case was.dialog == nil && is.dialog == nil:
		return ""
	case is.dialog == nil:
		return "now stands outside its dialog"
	case was.dialog == nil:
		return "now stands in a dialog"
	}
	old, fresh := was.dialogText(c.Was, c.Written), is.dialogText(c.Is, c.Written)
	if words.SameText(old, fresh) || was.dialog.Holds(isTextField) && words.OnlyMessagesDiffer(old, fresh) {
		return ""
	}
	before, after := words.Excerpts(old, fresh, maxQuote)
	return "now stands in a dialog that says " + tree.Quote(after) + ", not " + tree.Quote(before)
}

// titles wants each heading and name that the control had to be there still.
func (c Comparison) titles(was, is subject) string {
	counts := words.InBrackets
	if was.record.Top != nil { // Above a list, the 3 of "3 results" is a count too.
		counts = words.BeforeNouns
	}
	for i, title := range was.titles {
		old := words.Plain(title.Name)
		same := func(e *ax.Element) bool {
			fresh := words.Plain(e.Name)
			return words.SameText(old, fresh) || was.dialog == nil && words.WithoutCounts(old, counts) == words.WithoutCounts(fresh, counts)
		}
		if slices.ContainsFunc(is.titles, same) {
			continue
		}
		if len(is.titles) == 0 {
			return "no longer stands in " + tree.Quote(tree.Clip(title.Name, maxQuote))
		}
		return moved(old, words.Plain(is.titles[min(i, len(is.titles)-1)].Name))
	}
	return ""
}

func (c Comparison) pane(was, _ subject) string {
	if was.pane == nil || was.dialog != nil {
		return ""
	}
	now := parts.Area{Top: was.pane}.Around(c.Was, c.Is).Top
	skip := func(e *ax.Element) bool { return e.Role == "heading" || e.Role == "status" || c.Written.field(e) }
	old, fresh := sectionText(was.pane, c.Was, skip), sectionText(now, c.Is, skip)
	if words.OnlyMessagesDiffer(old, fresh) || words.Amounts(old) == words.Amounts(fresh) && words.ReadPane(old).Name() == words.ReadPane(fresh).Name() {
		return ""
	}
	return moved(old, fresh)
}

func (c Comparison) local(was, _ subject) string {
	if was.local.Top == nil || was.dialog != nil {
		return ""
	}
	old, fresh := was.local.Read(c.Was, c.Written.field), was.local.Around(c.Was, c.Is).Read(c.Is, c.Written.field)
	if words.ReadRecord(old).Name() == words.ReadRecord(fresh).Name() || words.OnlyMessagesDiffer(old, fresh) {
		return ""
	}
	return moved(old, fresh)
}

func moved(was, is words.Passage) string {
	old, fresh := words.Excerpts(was, is, maxQuote)
	return "now stands in " + tree.Quote(fresh) + ", not in " + tree.Quote(old)
}
