package export

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

func timeout(ms int) string { return object(when(ms != 0, fmt.Sprint("timeout: ", ms))) }

func (w *writer) wait(s *step) {
	t, limit := w.tab(s), timeout(cmp.Or(s.TimeoutMs, tools.DefaultWaitMs))
	if s.Idle {
		w.add("await %s;", w.helper("idle", t.page))
	}
	if s.Text != "" {
		w.add("await expect(%s.getByText(%s).visible()).not.toHaveCount(0, %s);", t.ui(), w.text(s.Text), limit)
	}
	if s.TextGone != "" {
		w.add("await expect(%s.getByText(%s).visible()).toHaveCount(0, %s);", t.ui(), w.text(s.TextGone), limit)
	}
	switch {
	case s.Idle || s.Text+s.TextGone != "":
	case s.TimeoutMs == 0:
		w.refuse("wait takes text, text_gone, idle or timeout_ms")
	default:
		w.add("await %s.waitForTimeout(%d);", t.page, s.TimeoutMs)
	}
}

func (w *writer) expect(s *step) {
	if s.Text+s.Target+s.URL+s.Download+s.Dialog == "" && !s.NewTab {
		w.refuse("expect takes a text, a url, a target, a download, a dialog or new_tab")
	}
	t, limit := w.tab(s), timeout(s.TimeoutMs)
	if s.Text != "" {
		shown := w.within(s.In, fmt.Sprintf("%s.getByText(%s).visible()", t.ui(), w.helper("words", w.text(s.Text))))
		if s.Gone {
			w.add("await expect(%s).toHaveCount(%s);", shown, list("0", limit))
		} else {
			w.add("await expect(%s.first()).toBeVisible(%s);", shown, limit)
		}
	}
	if s.Target != "" {
		w.expectTarget(s, w.target(t, s.Target, s.Narrow))
	}
	switch {
	case s.Download == "*":
		w.add("await %s;", t.download(w))
	case s.Download != "":
		w.expectPart("(await "+t.download(w)+").suggestedFilename()", s.Download)
	}
	if s.Dialog != "" {
		if slices.Contains([]string{"alert", "confirm", "prompt", "beforeunload"}, s.Dialog) {
			w.add("expect((await %s).type()).toBe(%s);", t.dialog(w), quote(s.Dialog))
		} else {
			w.expectPart("(await "+t.dialog(w)+`).message().replace(/\s+/g, ' ')`, s.Dialog)
		}
	}
	if s.NewTab {
		t = w.awaitPopup(t.user)
	}
	if s.URL != "" {
		w.add("await expect(%s).toHaveURL(%s);", t.page, list("(url) => url.href.includes("+w.text(s.URL)+")", limit))
	}
}

func (w *writer) expectPart(whole, part string) {
	lower := w.text(strings.ToLower(part))
	if hasNames(part) {
		lower = w.text(part) + ".toLowerCase()"
	}
	w.add("expect(%s.toLowerCase()).toContain(%s);", whole, lower)
}

func (w *writer) expectTarget(s *step, t target) {
	limit := timeout(s.TimeoutMs)
	if slices.Contains([]string{"dialog", "alertdialog", "menu"}, t.role) {
		t.tab.layered = false
		defer func() { t.tab.layered = !s.Gone }()
	}
	switch {
	case s.Gone && w.plain(t) == "":
		w.add("for (const match of %s) await expect(match%s).toHaveCount(%s);", w.ranked("candidates", t), t.nth(), list("0", limit))
	case s.Gone:
		w.add("await expect(%s).toHaveCount(%s);", w.argument(t), list("0", limit))
	case s.Value != nil && slices.Contains(textFields, t.role):
		w.add("await expect(%s).toHaveValue(%s);", w.argument(t), list(w.text(*s.Value), limit))
	case s.Value != nil:
		read := "async () => " + w.helper("shownValue", w.argument(t.wanting("field")))
		w.add("await expect.poll(%s).toBe(%s);", list(read, limit), w.text(strings.Join(strings.Fields(*s.Value), " ")))
	case s.State == "":
		s.State = "visible"
	}
	if s.State != "" && !s.Gone {
		w.expectState(t, s.State, limit)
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
	state, absent := strings.CutPrefix(strings.ToLower(strings.Trim(given, " []")), "not ")
	if opposite, ok := tools.OppositeStates[state]; ok {
		state, absent = opposite, !absent
	}
	switch {
	case stateMatchers[state] != "":
		w.add("await expect(%s).%s%s(%s);", w.argument(t), when(absent, "not."), stateMatchers[state], limit)
	case stateSelectors[state] != "":
		read := fmt.Sprintf("async () => %s.evaluate((e) => e.matches(%s))", w.locator(t), quote(stateSelectors[state]))
		w.add("await expect.poll(%s).toBe(%t);", list(read, limit), !absent)
	default:
		w.refuse("Playwright has no check for the state %s", core.Quote(given, 40))
	}
}
