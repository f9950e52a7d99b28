package export

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// write adds the code of the present step. A verb that has no case here is refused, unless it only prints.
func (w *writer) write() {
	switch a := w.step.Args.(type) {
	case *verb.Navigate:
		w.navigate(a)
	case *verb.Click:
		w.click(a)
	case *verb.Hover:
		w.hover(a)
	case *verb.Scroll:
		w.scroll(a)
	case *verb.Drag:
		w.drag(a)
	case *verb.Type:
		w.typeText(a)
	case *verb.FillForm:
		w.fillForm(a)
	case *verb.Select:
		w.selectOption(a)
	case *verb.Keyboard:
		w.keyboard(a)
	case *verb.FileUpload:
		w.upload(a)
	case *verb.Dialog:
		w.dialog(a)
	case *verb.Evaluate:
		w.evaluate(a)
	case *verb.Tabs:
		w.tabsVerb(a)
	case *verb.Wait:
		w.wait(a)
	case *verb.Expect:
		w.expect(a)
	case *verb.Screenshot:
		w.screenshot(a)
	case *verb.Emulate:
		w.emulate(a)
	case *verb.Storage:
		w.storage(a)
	case *verb.Network:
		w.network(a)
	case *verb.Collect, *verb.Query, *verb.Each:
		w.refuse("%s works on tabdelta's tables, which a Playwright test does not have; run this flow with tabdelta replay", w.step.Name)
	default:
		w.look()
	}
}

func (w *writer) look() {
	if w.step.IsRecorded() {
		w.refuse("%s has no counterpart in a Playwright test", w.step.Name)
	}
	w.comment("This step only prints: " + w.written.String())
}

// subject starts an action, and returns its first target.
func (w *writer) subject() target { return w.firstTarget(w.act(w.tab())) }

// firstTarget has no name if the step has no target.
func (w *writer) firstTarget(t *testTab) target {
	return w.target(t, append(w.step.Targets(), verb.Target{})[0])
}

func (w *writer) navigate(a *verb.Navigate) {
	w.started = true
	if a.URL == "" {
		w.add("await %s.%s();", w.act(w.tab()).page, map[string]string{"back": "goBack", "forward": "goForward", "reload": "reload"}[a.History])
		return
	}
	// A path starts at Playwright's baseURL, and a variable may bring its own scheme.
	address := a.URL
	if secret.Parse(address)[0].Name == "" && address[0] != '/' {
		sample := strings.NewReplacer("{{", "", "}}", "")
		whole, err := session.Policy{FileURLs: true, InternalURLs: true}.CheckURL(sample.Replace(address))
		if w.check(err) && len(whole) > len(sample.Replace(address)) {
			address = whole[:strings.Index(whole, "//")+2] + address
		}
	}
	t := w.act(w.tabToLoad(a))
	t.layered = false
	w.add("await %s.goto(%s);", t.page, w.text(address))
}

// point spells a point of the viewport, if the step has one.
func point(x, y *float64) string {
	if x == nil {
		return ""
	}
	return fmt.Sprintf("%g, %g", *x, *y)
}

func center(t *testTab, ofHeight string) string {
	return fmt.Sprintf("%s.viewportSize().width / 2, %[1]s.viewportSize().height %s", t.page, ofHeight)
}

func (w *writer) click(a *verb.Click) {
	t := w.subject()
	modifiers := each(a.Modifiers, func(name string) string { return quote(keyName(name)) })
	options := []string{when(a.Button != "", "button: "+quote(a.Button)), when(a.Count > 1, fmt.Sprint("clickCount: ", a.Count)), when(a.HoldMS > 0, fmt.Sprint("delay: ", a.HoldMS))}
	at := center(t.tab, map[string]string{"center": "/ 2", "center-lower": "* 2 / 3"}[a.Position])
	if a.Position == "" {
		at = point(a.X, a.Y)
	}
	if at == "" {
		w.add("await %s.click(%s);", w.locator(t), object(list(options...), when(modifiers != nil, "modifiers: ["+list(modifiers...)+"]")))
		return
	}
	for _, key := range modifiers {
		w.add("await %s.keyboard.down(%s);", t.tab.page, key)
	}
	w.add("await %s.mouse.click(%s);", t.tab.page, list(at, object(options...)))
	for _, key := range modifiers {
		w.add("await %s.keyboard.up(%s);", t.tab.page, key)
	}
}

func (w *writer) moveTo(t target, at string) {
	if at == "" {
		w.add("await %s.hover();", w.locator(t))
	} else {
		w.add("await %s.mouse.move(%s);", t.tab.page, at)
	}
}

func (w *writer) hover(a *verb.Hover) { w.moveTo(w.subject(), point(a.X, a.Y)) }

func (w *writer) scroll(a *verb.Scroll) {
	t := w.subject()
	if a.OnlyReveals() {
		w.add("await %s.scrollIntoViewIfNeeded();", w.locator(t))
		return
	}
	w.moveTo(t, when(a.Ref == "", center(t.tab, "/ 2")))
	x, y := a.Distance()
	w.add("await %s.mouse.wheel(%d, %d);", t.tab.page, x, y)
}

func (w *writer) drag(a *verb.Drag) {
	t := w.act(w.tab())
	source, onto := w.target(t, verb.Target{Text: a.SourceRef, Narrow: a.Narrow}), w.target(t, a.Onto())
	from, to := point(a.FromX, a.FromY), point(a.X, a.Y)
	if from+to == "" && a.HoldMS == 0 {
		w.add("await %s.dragTo(%s, { steps: 10 });", w.locator(source), w.argument(onto))
		return
	}
	w.moveTo(source, from)
	w.add("await %s.mouse.down();", t.page)
	if a.HoldMS > 0 {
		w.add("await %s.waitForTimeout(%d);", t.page, a.HoldMS)
	}
	for range 2 { // A page gets dragover only from the second move on.
		if to == "" { // What is dragged may cover it by now.
			w.add("await %s.hover({ force: true });", w.locator(onto))
		} else {
			w.moveTo(onto, to)
		}
	}
	w.add("await %s.mouse.up();", t.page)
}

func (w *writer) typeText(a *verb.Type) {
	t := w.subject().wanting("field")
	if a.Replace != "" {
		w.add("await %s;", w.helper("replaceText", w.argument(t), w.text(a.Replace), w.text(a.Text)))
	} else {
		w.add("await %s.fill(%s);", w.locator(t), w.text(a.Text))
	}
	if a.PressEnter {
		w.add("await %s.keyboard.press('Enter');", t.tab.page)
	}
}

func (w *writer) fillForm(a *verb.FillForm) {
	on := w.act(w.tab())
	for i, field := range w.step.Targets() {
		f, t := a.Fields[i], w.target(on, field).wanting("field")
		tick := map[string]string{"true": "check", "false": "uncheck"}[f.Value]
		switch {
		case slices.Contains(textFields, t.role):
			w.add("await %s.fill(%s);", w.locator(t), w.text(f.Value))
		case tick != "" && slices.Contains([]string{"checkbox", "radio", "switch"}, t.role):
			w.add("await %s.%s();", w.locator(t), tick)
		default:
			w.add("await %s;", w.helper("setField", w.argument(t), w.text(f.Value)))
		}
	}
}

var textFields = []string{"textbox", "searchbox", "spinbutton"}

func (w *writer) selectOption(a *verb.Select) {
	t := w.subject().wanting("field")
	if choice, byValue := a.Choice(); byValue {
		w.add("await %s.selectOption([%s]);", w.locator(t), list(each(strings.Split(choice, " | "), func(value string) string { return object("value: " + w.text(value)) })...))
	} else {
		w.add("await %s;", w.helper("choose", w.argument(t), w.text(choice)))
	}
}

var keyNames = map[string]string{
	"ctrl": "Control", "cmd": "Meta", "command": "Meta", "option": "Alt", "mod": "ControlOrMeta", "controlormeta": "ControlOrMeta",
	"esc": "Escape", "return": "Enter", "del": "Delete", "pageup": "PageUp", "pagedown": "PageDown",
	"up": "ArrowUp", "down": "ArrowDown", "left": "ArrowLeft", "right": "ArrowRight",
}

// keyName spells a key as Playwright does, which minds the case.
func keyName(name string) string {
	lower := strings.ToLower(name)
	if known := keyNames[strings.TrimPrefix(lower, "arrow")]; known != "" {
		return known
	}
	if len(name) > 1 && name[0] < 0x80 && (name == lower || name == strings.ToUpper(name)) && !hasNames(name) {
		return strings.ToUpper(name[:1]) + lower[1:]
	}
	return name
}

func (w *writer) keyboard(a *verb.Keyboard) {
	page := w.act(w.tab()).page
	switch a.Action {
	case "press":
		w.add("await %s.keyboard.press(%s);", page, w.text(strings.Join(each(strings.Split(a.Key, "+"), keyName), "+")))
	case "type":
		w.add("await %s.keyboard.type(%s);", page, w.text(a.Text))
	default:
		w.add("await %s;", w.helper("paste", page, w.text(a.Text)))
	}
}

// path spells a file of the flow from the working folder, where Playwright starts too.
func (w *writer) path(template string, mustExist bool) string {
	parts := secret.Parse(template)
	if len(parts) > 0 && parts[0].Name != "" {
		return w.text(template)
	}
	whole := template
	if !filepath.IsAbs(template) {
		whole = filepath.Join(secret.Escape(w.written.Folder), template)
		if relative, err := filepath.Rel(secret.Escape(w.dir), whole); err == nil {
			template = filepath.ToSlash(relative)
		}
	}
	if _, err := os.Stat(flow.Text(whole)); err != nil && mustExist && !hasNames(whole) && !w.saved[template] {
		w.refuse("there is no file %s", core.QuotePath(flow.Text(template)))
	}
	w.saved[template] = true
	return w.text(template)
}

func (w *writer) upload(a *verb.FileUpload) {
	files := each(a.Files, func(file string) string {
		name, isDownload := strings.CutPrefix(file, verb.DownloadPrefix)
		if !isDownload {
			return w.path(file, true)
		}
		*w.downloadsPlace = "const downloads = [];\npage.context().on('download', (download) => downloads.push(download));"
		return "await " + w.helper("downloaded", "downloads", w.text(name))
	})
	w.add("await %s;", w.helper("upload", w.argument(w.subject().wanting("file")), "["+list(files...)+"]"))
}

func (w *writer) dialog(a *verb.Dialog) {
	t := w.tab()
	w.add("await %s;", t.dialog(w))
	if text := *cmp.Or(a.Text, new("")); *a.Accept {
		t.answer(w, "(dialog) => dialog.accept("+when(text != "", w.text(text))+")")
	} else {
		t.answer(w, "(dialog) => dialog.dismiss()")
	}
}

func (w *writer) evaluate(a *verb.Evaluate) {
	if a.File != "" {
		w.refuse("evaluate --file has no counterpart in a Playwright test; put the code in the step, or take the step out and add page.addScriptTag to the test")
	}
	if a.To != "" {
		w.refuse("evaluate --to has no counterpart in a Playwright test; leave out --to")
	}
	w.add("await %s;", w.helper("evaluate", w.act(w.tab()).page, w.text(a.Code)))
}

func (w *writer) screenshot(a *verb.Screenshot) {
	t := w.firstTarget(w.tab())
	var file string
	if a.To != "" {
		file = "path: " + w.path(a.To, false) + ", type: 'png'"
	}
	shot := t.tab.page + ".screenshot(" + object(when(a.FullPage, "fullPage: true"), file) + ")"
	if a.Ref != "" {
		shot = w.locator(t) + ".screenshot(" + object(file) + ")"
	}
	w.add("await test.info().attach('screenshot', { body: await %s, contentType: 'image/png' });", shot)
}
