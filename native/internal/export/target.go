package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

var (
	// ownRoles are tabdelta's, and no roles of ARIA. Their elements go by their tags.
	ownRoles = map[string]string{"audio": "audio", "canvas": "canvas", "iframe": "iframe", "video": "video", "clickable": "", "text": ""}
	// textRoles go by their text, from which ARIA gives them no name.
	textRoles = strings.Fields("alert blockquote listitem log note status timer")
)

// target is an element of a tab, as a step names it.
type target struct {
	tab        *testTab
	role, name string
	verb.Narrow
	// use is the option of the helper candidates that says what the step wants.
	use string
}

func (w *writer) target(t *testTab, given verb.Target) target {
	if verb.IsRef(given.Text) {
		w.refuse("%s is a ref, which means nothing in another run; give the element's name", core.Quote(given.Text, 40))
	}
	role, name := core.SplitTarget(given.Text)
	return target{tab: t, role: role, name: name, Narrow: given.Narrow}
}

func (t target) wanting(use string) target {
	t.use = use
	return t
}

// plain returns Playwright's own locator of all matches, or nothing where they need to be ranked.
func (w *writer) plain(t target) string {
	ui, name := t.tab.ui(), w.text(t.name)
	tag, isOwn := ownRoles[t.role]
	switch {
	case t.role == "css":
		return fmt.Sprintf("%s.locator(%s)%s", ui, w.text("css="+t.name), when(t.use != "file", ".visible()"))
	case tag != "" && t.name == "":
		return fmt.Sprintf("%s.locator(%s)", ui, quote(tag))
	case t.name == "" && (isOwn || t.role == ""):
		w.refuse("Playwright cannot find this target without a name; give one, or a css: selector")
	case t.name == "":
		return fmt.Sprintf("%s.getByRole(%s)", ui, quote(t.role))
	case t.tab.layered:
	case t.role == "text" && t.Exact:
		return fmt.Sprintf("%s.getByText(%s, { exact: true }).visible()", ui, name)
	case slices.Contains(textRoles, t.role):
		return fmt.Sprintf("%s.getByRole(%s).filter({ hasText: %s })", ui, quote(t.role), w.helper("words", name, when(t.Exact, "'whole'")))
	case t.role != "" && !isOwn && t.Exact && t.use != "file":
		return fmt.Sprintf("%s.getByRole(%s, { name: %s, exact: true })", ui, quote(t.role), name)
	}
	return ""
}

// within narrows a locator by each cell that an in names, or by its selector.
func (w *writer) within(in, locator string) string {
	cells, isWhole := strings.CutPrefix(in, "=")
	for cell := range strings.SplitSeq(cells, " | ") {
		if cell != "" {
			locator = w.helper("within", w.text(when(isWhole, "=")+cell), locator)
		}
	}
	return locator
}

// ranked returns a call of find or candidates.
func (w *writer) ranked(helper string, t target) string {
	_, isOwn := ownRoles[t.role]
	return w.helper(helper, t.tab.ui(), w.text(t.name), object(when(t.role != "" && !isOwn, "role: "+quote(t.role)),
		when(t.use != "", "use: "+quote(t.use)), when(t.Exact, "exact: true"), when(t.In != "", "narrow: (all) => "+w.within(t.In, "all"))))
}

func (t target) nth() string {
	if t.Nth > 0 {
		return fmt.Sprintf(".nth(%d)", t.Nth-1)
	}
	return when(t.Nth < 0, fmt.Sprintf(".nth(%d)", t.Nth))
}

// locator returns an expression that a method may follow.
func (w *writer) locator(t target) string {
	if plain := w.plain(t); plain != "" {
		return w.within(t.In, plain) + t.nth()
	}
	return "(await " + w.ranked("find", t) + ")" + t.nth()
}

// argument is locator without the parentheses that an argument does not need.
func (w *writer) argument(t target) string {
	code := w.locator(t)
	if strings.HasPrefix(code, "(") && t.Nth == 0 {
		return code[1 : len(code)-1]
	}
	return code
}
