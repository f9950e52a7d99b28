package refs

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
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

// Comparison is one control in two captures. Each of its methods says how the
// control has come to mean something else, or returns "".
type Comparison struct {
	Was, Is *Place
	// WasRoute and IsRoute are the page's routes in the two captures.
	WasRoute, IsRoute string
	Written           Written
}

// Control compares the role, the label and a link's target.
func (c Comparison) Control() string {
	if c.Was.Role != c.Is.Role || !c.sameLabel() {
		_, label := excerpts(passageOf(c.Was.Label()), passageOf(c.Is.Label()))
		return "is now " + tree.Line{Role: c.Is.ShownRole(), Name: label}.String()
	}
	was, _ := c.Was.Attr("url")
	if is, _ := c.Is.Attr("url"); is != was {
		_, is = excerpts(passageOf(was), passageOf(is))
		return "now leads to " + tree.Quote(is)
	}
	return ""
}

func (c Comparison) sameLabel() bool {
	was, is := passageOf(c.Was.Label()), passageOf(c.Is.Label())
	if was == is {
		return true
	}
	if !hasTicks(tokenize(was)) || !sameText(was, is) {
		return false
	}
	// A time is a name where it alone tells two controls apart, as in a list of slots.
	list := c.Was
	for steps := 0; steps < 3 && list.parent != nil; steps++ {
		list = list.parent
	}
	text := withoutTicks(tokenize(was))
	return !holds(list.Element, func(e *ax.Element) bool {
		if e.Ref == 0 || e.Role != c.Was.Role || e.Label() == c.Was.Label() {
			return false
		}
		other := tokenize(passageOf(e.Label()))
		return hasTicks(other) && withoutTicks(other) == text
	})
}

// Record compares the row or card. Its figures and times may have changed.
func (c Comparison) Record() string {
	s := c.Was.subject()
	if s.record.top == nil {
		return ""
	}
	was, is := s.record.read(c.Was, c.Written), s.record.around(c.Was, c.Is).read(c.Is, c.Written)
	switch {
	case was == "" && c.tookAnothersValues(s.record):
		was, is = s.record.read(c.Was, nil), s.record.around(c.Was, c.Is).read(c.Is, nil)
	case was.String() == is.String():
		return ""
	case isField(c.Was.Element) && !c.Was.Ambiguous() && onlyMessagesDiffer(was, is):
		return ""
	case s.dialog != nil && amounts(was) != amounts(is):
	case parseRow(was).name() != parseRow(is).name(): // The other records need not be read.
	case sameRecord(parseRow(was), parseRow(is), s.record.others(c.Was, c.Written)):
		return ""
	}
	return moved(was, is)
}

// tookAnothersValues serves a record that only its written fields name. It says
// whether they now hold what those of another record held.
func (c Comparison) tookAnothersValues(record area) bool {
	was, is := parseRow(record.read(c.Was, nil)).name(), parseRow(record.around(c.Was, c.Is).read(c.Is, nil)).name()
	return was != is && slices.ContainsFunc(record.others(c.Was, nil), func(r rowText) bool { return r.name() == is })
}

// RecordEdited says whether a record that the agent's own actions changed is
// still the same one. A total or a status may differ.
func (c Comparison) RecordEdited() bool {
	record := c.Was.subject().record
	if record.top == nil {
		return true
	}
	now := record.around(c.Was, c.Is)
	was := record.read(c.Was, c.Written)
	return was != "" && recordEdit{
		was: parseRow(was), is: parseRow(now.read(c.Is, c.Written)),
		before: record.others(c.Was, c.Written), after: now.others(c.Is, c.Written),
		filled: holds(now.element(), c.Written.field),
	}.keepsRecord()
}

// Context compares the dialog, the pane, the headings and the route.
func (c Comparison) Context() string {
	was := c.Was.subject()
	var record area
	if was.record.top != nil {
		record = was.record.around(c.Was, c.Is)
	}
	is := c.Is.subjectOf(record)
	for _, compare := range []func(was, is subject) string{c.dialog, c.titles, c.pane, c.local} {
		if cause := compare(was, is); cause != "" {
			return cause
		}
	}
	if was.routed && c.WasRoute != c.IsRoute {
		return moved(passageOf(c.WasRoute), passageOf(c.IsRoute))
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
	if sameText(old, fresh) || holds(was.dialog.Element, isField) && onlyMessagesDiffer(old, fresh) {
		return ""
	}
	before, after := excerpts(old, fresh)
	return "now stands in a dialog that says " + tree.Quote(after) + ", not " + tree.Quote(before)
}

// titles wants each heading and name that the control had to be there still.
func (c Comparison) titles(was, is subject) string {
	for i, title := range was.titles {
		old := passageOf(title.Name)
		same := func(e *ax.Element) bool {
			fresh := passageOf(e.Name)
			return sameText(old, fresh) || was.dialog == nil && was.withoutCounts(old) == was.withoutCounts(fresh)
		}
		if slices.ContainsFunc(is.titles, same) {
			continue
		}
		if len(is.titles) == 0 {
			return "no longer stands in " + tree.Quote(tree.Clip(title.Name, maxQuote))
		}
		return moved(old, passageOf(is.titles[min(i, len(is.titles)-1)].Name))
	}
	return ""
}

func (c Comparison) pane(was, _ subject) string {
	if was.pane == nil || was.dialog != nil {
		return ""
	}
	now := area{top: was.pane}.around(c.Was, c.Is).top
	skip := func(e *ax.Element) bool { return e.Role == "heading" || e.Role == "status" || c.Written.field(e) }
	old, fresh := sectionText(was.pane, c.Was, skip), sectionText(now, c.Is, skip)
	if onlyMessagesDiffer(old, fresh) || amounts(old) == amounts(fresh) && parseWords(old).name() == parseWords(fresh).name() {
		return ""
	}
	return moved(old, fresh)
}

func (c Comparison) local(was, _ subject) string {
	if was.local.top == nil || was.dialog != nil {
		return ""
	}
	old, fresh := was.local.read(c.Was, c.Written), was.local.around(c.Was, c.Is).read(c.Is, c.Written)
	if parseRow(old).name() == parseRow(fresh).name() || onlyMessagesDiffer(old, fresh) {
		return ""
	}
	return moved(old, fresh)
}

// withoutCounts drops the count in a title such as "Inbox (3)". Above a list it
// also drops that of "3 results".
func (s subject) withoutCounts(title passage) string {
	tokens, listed := tokenize(title), s.record.top != nil
	isCount := func(i int) bool {
		before, after := near(tokens, 0, i-1), near(tokens, 0, i+1)
		return near(tokens, 0, i).kind == number && !isMoney(tokens, i) &&
			(before.text == "(" && after.text == ")" || listed && after.kind == word && !idWords.has(before))
	}
	for i := range slices.Backward(tokens) {
		if isCount(i - 1) {
			tokens[i].text = strings.TrimSuffix(tokens[i].text, "s")
		}
	}
	return join(tokens, func(i int) bool { return !isCount(i) && tokens[i].kind != mark })
}

// onlyMessagesDiffer says whether whole runs of text have only come or only
// gone, as a form's messages do, and no sum with them.
func onlyMessagesDiffer(was, is passage) bool {
	runs := func(p passage) []string {
		var list []string
		tokens := tokenize(p)
		for start, end := 0, 0; start < len(tokens); start = end {
			for end < len(tokens) && tokens[end].part == tokens[start].part {
				end++
			}
			if run := withoutTicks(tokens[start:end]); run != "" {
				list = append(list, run)
			}
		}
		return list
	}
	old, fresh := runs(was), runs(is)
	return len(old) != len(fresh) && (isSubsequence(old, fresh) || isSubsequence(fresh, old)) && amounts(was) == amounts(is)
}

func moved(was, is passage) string {
	old, fresh := excerpts(was, is)
	return "now stands in " + tree.Quote(fresh) + ", not in " + tree.Quote(old)
}

// excerpts clips two texts around their first difference, past any lines in
// which only a time differs.
func excerpts(was, is passage) (string, string) {
	if len(was.String()) <= maxQuote && len(is.String()) <= maxQuote {
		return was.String(), is.String()
	}
	oldLines, freshLines := was.lines(), is.lines()
	skipped := 0
	for skipped < min(len(oldLines), len(freshLines))-1 && sameText(oldLines[skipped], freshLines[skipped]) {
		skipped++
	}
	rest := func(lines []passage) []rune {
		var words []string
		for _, line := range lines[skipped:] {
			words = append(words, line.String())
		}
		return []rune(strings.Join(words, " "))
	}
	old, fresh := rest(oldLines), rest(freshLines)
	common := 0
	for common < min(len(old), len(fresh)) && old[common] == fresh[common] {
		common++
	}
	start := 0
	if common > maxQuote/2 {
		start = common - maxQuote/3
		start += slices.Index(old[start:common], ' ') + 1
	}
	clip := func(text []rune) string {
		if start > 0 || skipped > 0 {
			return "…" + tree.Clip(string(text[start:]), maxQuote)
		}
		return tree.Clip(string(text), maxQuote)
	}
	return clip(old), clip(fresh)
}
