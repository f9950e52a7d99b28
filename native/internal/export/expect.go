package export

import (
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func timeout(ms int) string { return object(when(ms != 0, fmt.Sprint("timeout: ", ms))) }

func (w *writer) wait(a *verb.Wait) {
	w.needsMs += a.TimeoutMs
	t, limit := w.tab(), timeout(int(a.Timeout().Milliseconds()))
	if a.Idle {
		w.add("await %s;", w.helper("idle", t.page))
	}
	if a.Text != "" {
		w.expectText(t, a.Text, "", false, limit)
	}
	if a.TextGone != "" {
		w.expectText(t, a.TextGone, "", true, limit)
	}
	if !a.Idle && !a.HasText() {
		w.add("await %s.waitForTimeout(%d);", t.page, a.TimeoutMs)
	}
}

func (w *writer) expectText(t *testTab, text, in string, gone bool, limit string) {
	shown := w.within(in, fmt.Sprintf("%s.getByText(%s).visible()", t.ui(), w.helper("words", w.text(text))))
	if gone {
		w.add("await expect(%s).toHaveCount(%s);", shown, list("0", limit))
	} else {
		w.add("await expect(%s.first()).toBeVisible(%s);", shown, limit)
	}
}

func (w *writer) expect(a *verb.Expect) {
	w.needsMs += a.TimeoutMs
	t, limit := w.tab(), timeout(a.TimeoutMs)
	if a.Text != "" {
		w.expectText(t, a.Text, a.In, a.Gone, limit)
	}
	if a.Target != "" {
		w.expectTarget(a, w.firstTarget(t))
	}
	switch {
	case a.Download == verb.AnyDownload:
		w.add("await %s;", t.download(w))
	case a.Download != "":
		w.expectPart("(await "+t.download(w)+").suggestedFilename()", a.Download)
	}
	if a.Dialog != "" {
		if slices.Contains([]string{"alert", "confirm", "prompt", "beforeunload"}, a.Dialog) {
			w.add("expect((await %s).type()).toBe(%s);", t.dialog(w), quote(a.Dialog))
		} else {
			w.expectPart("(await "+t.dialog(w)+`).message().replace(/\s+/g, ' ')`, a.Dialog)
		}
	}
	if a.NewTab {
		t = w.awaitPopup(t.user)
	}
	if a.URL != "" {
		meets := "url.href.includes(" + w.text(a.URL) + ")"
		if verb.IsPath(a.URL) || hasNames(a.URL) { // A variable may hold a path.
			meets = w.helper("addressMeets", "url.href", w.text(a.URL))
		}
		w.add("await expect(%s).toHaveURL(%s);", t.page, list("(url) => "+meets, limit))
	}
}

func (w *writer) expectPart(whole, part string) {
	lower := w.text(strings.ToLower(part))
	if hasNames(part) {
		lower = w.text(part) + ".toLowerCase()"
	}
	w.add("expect(%s.toLowerCase()).toContain(%s);", whole, lower)
}

func (w *writer) expectTarget(a *verb.Expect, t target) {
	limit := timeout(a.TimeoutMs)
	if slices.Contains([]string{"dialog", "alertdialog", "menu"}, t.role) {
		t.tab.layered = false
		defer func() { t.tab.layered = !a.Gone }()
	}
	switch {
	case a.Gone && w.plain(t) == "":
		w.add("for (const match of %s) await expect(match%s).toHaveCount(%s);", w.ranked("candidates", t), t.nth(), list("0", limit))
	case a.Gone:
		w.add("await expect(%s).toHaveCount(%s);", w.argument(t), list("0", limit))
	case a.Value != nil && slices.Contains(textFields, t.role):
		w.add("await expect(%s).toHaveValue(%s);", w.argument(t), list(w.text(*a.Value), limit))
	case a.Value != nil:
		read := "async () => " + w.helper("shownValue", w.argument(t.wanting("field")))
		w.add("await expect.poll(%s).toBe(%s);", list(read, limit), w.text(strings.Join(strings.Fields(*a.Value), " ")))
	case a.State == "":
		w.expectState(t, "visible", limit)
	}
	if a.State != "" && !a.Gone {
		w.expectState(t, a.State, limit)
	}
}

var (
	stateMatchers  = map[string]string{"checked": "toBeChecked", "disabled": "toBeDisabled", "visible": "toBeVisible"}
	stateSelectors = map[string]string{
		"expanded": "[aria-expanded=true], details[open] > summary", "selected": "[aria-selected=true], option:checked",
		"pressed": "[aria-pressed=true]", "busy": "[aria-busy=true]", "current": "[aria-current]:not([aria-current=false])",
		"invalid": "[aria-invalid]:not([aria-invalid=false]), :user-invalid", "required": "[aria-required=true], :required", "readonly": "[aria-readonly=true], [readonly]",
	}
)

func (w *writer) expectState(t target, given, limit string) {
	state, _ := verb.ParseState(given) // The step's check has read it.
	switch {
	case stateMatchers[state.Name] != "":
		w.add("await expect(%s).%s%s(%s);", w.argument(t), when(state.Absent, "not."), stateMatchers[state.Name], limit)
	case stateSelectors[state.Name] != "":
		read := fmt.Sprintf("async () => %s.evaluate((e) => e.matches(%s))", w.locator(t), quote(stateSelectors[state.Name]))
		w.add("await expect.poll(%s).toBe(%t);", list(read, limit), !state.Absent)
	default:
		w.refuse("Playwright has no check for the state %s", core.Quote(given, 40))
	}
}
