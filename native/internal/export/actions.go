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
	"github.com/tabdelta/tabdelta/native/internal/tools"
)

var verbs = map[string]func(*writer, *step){
	"navigate": (*writer).navigate, "click": (*writer).click, "hover": (*writer).hover, "scroll": (*writer).scroll, "drag": (*writer).drag,
	"type": (*writer).typeText, "fill_form": (*writer).fillForm, "select": (*writer).selectOption, "keyboard": (*writer).keyboard,
	"file_upload": (*writer).upload, "dialog": (*writer).dialog, "evaluate": (*writer).evaluate, "tabs": (*writer).tabsVerb,
	"wait": (*writer).wait, "expect": (*writer).expect, "screenshot": (*writer).screenshot,
	"emulate": (*writer).emulate, "storage": (*writer).storage, "network": (*writer).network,
	"snapshot": (*writer).look, "read": (*writer).look, "logs": (*writer).look, "help": (*writer).look,
}

func (w *writer) look(s *step) { w.comment("This step only prints: " + s.String()) }

// subject starts an action, and returns its target.
func (w *writer) subject(s *step) target { return w.target(w.act(w.tab(s)), s.Ref, s.Narrow) }

func (w *writer) navigate(s *step) {
	w.started = true
	if (s.URL == "") == (s.History == "") {
		w.refuse("navigate takes either a url or history")
	}
	if s.URL == "" {
		w.add("await %s.%s();", w.act(w.tab(s)).page, map[string]string{"back": "goBack", "forward": "goForward", "reload": "reload"}[s.History])
		return
	}
	// A path starts at Playwright's baseURL, and a variable may bring its own scheme.
	address := s.URL
	if secret.Parse(address)[0].Name == "" && address[0] != '/' {
		sample := strings.NewReplacer("{{", "", "}}", "")
		whole, err := session.Policy{FileURLs: true, InternalURLs: true}.CheckURL(sample.Replace(address))
		if w.check(err) && len(whole) > len(sample.Replace(address)) {
			address = whole[:strings.Index(whole, "//")+2] + address
		}
	}
	t := w.act(w.tabToLoad(s))
	t.layered = false
	w.add("await %s.goto(%s);", t.page, w.text(address))
}

// point spells a point of the viewport, if the step has that and no target.
func (w *writer) point(ref string, x, y *float64) string {
	if (x == nil) != (y == nil) || (ref == "") == (x == nil) {
		w.refuse("give either a target, or both coordinates")
	}
	if x == nil || y == nil {
		return ""
	}
	return fmt.Sprintf("%g, %g", *x, *y)
}

func center(t *tab, ofHeight string) string {
	return fmt.Sprintf("%s.viewportSize().width / 2, %[1]s.viewportSize().height %s", t.page, ofHeight)
}

func (w *writer) click(s *step) {
	t := w.subject(s)
	modifiers := each(s.Modifiers, func(name string) string { return quote(keyName(name)) })
	options := []string{when(s.Button != "", "button: "+quote(s.Button)), when(s.Count > 1, fmt.Sprint("clickCount: ", s.Count))}
	at := center(t.tab, map[string]string{"center": "/ 2", "center-lower": "* 2 / 3"}[s.Position])
	if s.Position == "" {
		at = w.point(s.Ref, s.X, s.Y)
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

func (w *writer) hover(s *step) { w.moveTo(w.subject(s), w.point(s.Ref, s.X, s.Y)) }

func (w *writer) scroll(s *step) {
	wheels := map[string]string{"up": "0, -%d", "down": "0, %d", "left": "-%d, 0", "right": "%d, 0"}
	t := w.subject(s)
	if s.Ref != "" && s.Direction == "" && s.Amount == 0 {
		w.add("await %s.scrollIntoViewIfNeeded();", w.locator(t))
		return
	}
	w.moveTo(t, when(s.Ref == "", center(t.tab, "/ 2")))
	w.add("await %s.mouse.wheel("+wheels[cmp.Or(s.Direction, "down")]+");", t.tab.page, cmp.Or(s.Amount, 600))
}

func (w *writer) drag(s *step) {
	t := w.act(w.tab(s))
	source, onto := w.target(t, s.SourceRef, s.Narrow), w.target(t, s.TargetRef, tools.Narrow{In: s.TargetIn, Nth: s.TargetNth, Exact: s.Exact})
	from, to := w.point(s.SourceRef, s.FromX, s.FromY), w.point(s.TargetRef, s.X, s.Y)
	if from+to == "" {
		w.add("await %s.dragTo(%s, { steps: 10 });", w.locator(source), w.argument(onto))
		return
	}
	w.moveTo(source, from)
	w.add("await %s.mouse.down();", t.page)
	for range 2 { // A page gets dragover only from the second move on.
		w.moveTo(onto, to)
	}
	w.add("await %s.mouse.up();", t.page)
}

func (w *writer) typeText(s *step) {
	t := w.subject(s).wanting("field")
	if s.Replace != "" {
		w.add("await %s;", w.helper("replaceText", w.argument(t), w.text(s.Replace), w.text(s.Text)))
	} else {
		w.add("await %s.fill(%s);", w.locator(t), w.text(s.Text))
	}
	if s.PressEnter {
		w.add("await %s.keyboard.press('Enter');", t.tab.page)
	}
}

func (w *writer) fillForm(s *step) {
	on := w.act(w.tab(s))
	for _, f := range s.Fields {
		t := w.target(on, f.Ref, s.Narrow).wanting("field")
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

func (w *writer) selectOption(s *step) {
	switch t := w.subject(s).wanting("field"); {
	case s.Value != nil && (s.Label == nil || *s.Label == ""):
		w.add("await %s.selectOption([%s]);", w.locator(t), list(each(strings.Split(*s.Value, " | "), func(value string) string { return object("value: " + w.text(value)) })...))
	case s.Label != nil:
		w.add("await %s;", w.helper("choose", w.argument(t), w.text(*s.Label)))
	default:
		w.refuse("select takes a label or a value")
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

func (w *writer) keyboard(s *step) {
	page, text := w.act(w.tab(s)).page, cmp.Or(s.Text, s.Key)
	switch {
	case text == "":
		w.refuse("keyboard takes press with a key, or type or paste with text")
	case s.Action == "press":
		w.add("await %s.keyboard.press(%s);", page, w.text(strings.Join(each(strings.Split(s.Key, "+"), keyName), "+")))
	case s.Action == "type":
		w.add("await %s.keyboard.type(%s);", page, w.text(text))
	default:
		w.add("await %s;", w.helper("paste", page, w.text(text)))
	}
}

// path spells a file of the flow from the working folder, where Playwright starts too.
func (w *writer) path(s *step, template string, mustExist bool) string {
	parts := secret.Parse(template)
	if len(parts) > 0 && parts[0].Name != "" {
		return w.text(template)
	}
	whole := template
	if !filepath.IsAbs(template) {
		whole = filepath.Join(secret.Escape(s.Folder), template)
		if relative, err := filepath.Rel(secret.Escape(w.dir), whole); err == nil {
			template = filepath.ToSlash(relative)
		}
	}
	if _, err := os.Stat(flow.Text(whole)); err != nil && mustExist && !hasNames(whole) && !w.saved[template] {
		w.refuse("there is no file %s", core.Quote(flow.Text(template), 300))
	}
	w.saved[template] = true
	return w.text(template)
}

func (w *writer) upload(s *step) {
	files := each(s.Files, func(file string) string {
		name, isDownload := strings.CutPrefix(file, "download:")
		if !isDownload {
			return w.path(s, file, true)
		}
		*w.downloadsPlace = "const downloads = [];\npage.context().on('download', (download) => downloads.push(download));"
		return "await " + w.helper("downloaded", "downloads", w.text(name))
	})
	w.add("await %s;", w.helper("upload", w.argument(w.subject(s).wanting("file")), "["+list(files...)+"]"))
}

func (w *writer) dialog(s *step) {
	t := w.tab(s)
	w.add("await %s;", t.dialog(w))
	if s.Accept {
		t.answer(w, "(dialog) => dialog.accept("+when(s.Text != "", w.text(s.Text))+")")
	} else {
		t.answer(w, "(dialog) => dialog.dismiss()")
	}
}

func (w *writer) evaluate(s *step) {
	w.add("await %s;", w.helper("evaluate", w.act(w.tab(s)).page, w.text(s.Code)))
}

func (w *writer) screenshot(s *step) {
	t := w.target(w.tab(s), s.Ref, s.Narrow)
	shot := t.tab.page + ".screenshot(" + object(when(s.FullPage, "fullPage: true")) + ")"
	if s.Ref != "" {
		shot = w.locator(t) + ".screenshot()"
	}
	w.add("await test.info().attach('screenshot', { body: await %s, contentType: 'image/png' });", shot)
}
