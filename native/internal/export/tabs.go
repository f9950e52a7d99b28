package export

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// user is a session of the flow, and a browser context of the test.
type user struct {
	context  string
	settings emulate.Settings
	// watch is the place to start listening for popups.
	watch *string
	// routes gives the pattern of each glob that has a rule.
	routes map[string]string
}

// testTab is a page of the test.
type testTab struct {
	name, page string
	user       *user
	// uiPlace is where to declare the locator of its frames.
	uiPlace *string
	// beforeAction and dialogPlace are ahead of its last action, where Playwright needs the listeners.
	beforeAction, dialogPlace *string
	// dialogs and answers are the variables and handlers of that action's dialogs. openDialog has no answer yet.
	dialogs, answers []string
	openDialog       string
	// layered says that a dialog or menu of the page may be open, whose controls come first.
	layered bool
	closed  bool
}

// testTabs follows the tabs and sessions that a replay would have.
type testTabs struct {
	tabs    []*testTab
	users   map[string]*user
	current string
	// own are the pages that the test opens itself, and popups counts the others.
	own    []string
	popups int
	// started says that a page has been loaded.
	started bool
}

var popupName = regexp.MustCompile(`^tab([1-9]\d{0,2})$`)

func (w *writer) openMain() {
	w.users = map[string]*user{"": {context: "page.context()", watch: w.reserve(), routes: map[string]string{}}}
	w.addTab(session.MainTab, "page", w.users[""])
}

func (w *writer) addTab(name, page string, u *user) *testTab {
	t := &testTab{name: name, page: page, user: u, uiPlace: w.reserve()}
	w.tabs = append(w.tabs, t)
	w.emulateTab(t, emulate.Settings{})
	return t
}

func (w *writer) find(name string) *testTab {
	if i := slices.IndexFunc(w.tabs, func(t *testTab) bool { return t.name == name && !t.closed }); i >= 0 {
		return w.tabs[i]
	}
	return nil
}

// tab returns the present step's tab. A name such as tab2 is that of a popup, which is awaited here if it is new.
func (w *writer) tab() *testTab {
	name := cmp.Or(w.step.Tab().PageName, w.current, session.MainTab)
	if number := popupName.FindStringSubmatch(name); number != nil {
		for n, _ := strconv.Atoi(number[1]); w.popups < n && w.find(name) == nil; {
			w.awaitPopup(w.tabs[0].user)
		}
	}
	t := w.find(name)
	if t == nil {
		w.refuse("there is no tab named %s; navigate to open it", core.Quote(name, 70))
		return w.tabs[0]
	}
	return t
}

func (w *writer) awaitPopup(u *user) *testTab {
	w.popups++
	for _, other := range w.users {
		*other.watch = other.context + ".on('page', (tab) => opened.push(tab));"
	}
	*w.users[""].watch = "const opened = [];\n" + *w.users[""].watch
	name := fmt.Sprint("tab", w.popups)
	w.add("const %s = await %s;", name, w.helper("popup", "opened", strconv.Itoa(w.popups), when(w.own != nil, "["+list(w.own...)+"]")))
	return w.addTab(name, name, u)
}

// tabToLoad returns the tab of a navigation, and opens it and its session if they are new.
func (w *writer) tabToLoad(a *verb.Navigate) *testTab {
	name := cmp.Or(a.PageName, a.InSession, w.current, session.MainTab)
	if t := w.find(name); t != nil {
		return t
	}
	u := w.users[a.InSession]
	if u == nil {
		// Playwright would give the new context the options of test.use.
		unset := each(w.options, func(option string) string { return option[:strings.Index(option, ":")] + ": undefined" })
		u = &user{context: w.variable("context"), routes: map[string]string{}}
		w.add("const %s = await browser.newContext(%s);", u.context, object(unset...))
		u.watch, w.users[a.InSession] = w.reserve(), u
	}
	page := notInName.ReplaceAllString(name, "") + "Page"
	if page[0] <= '9' || slices.Contains(w.own, page) {
		page = w.variable("page")
	}
	w.own = append(w.own, page)
	w.add("const %s = await %s.newPage();", page, u.context)
	return w.addTab(name, page, u)
}

var notInName = regexp.MustCompile(`\W`)

// ui returns the variable in which to look for the tab's targets.
func (t *testTab) ui() string {
	name := "ui"
	if t.page != "page" {
		name = t.page + "UI"
	}
	*t.uiPlace = fmt.Sprintf("const %s = %s.frameLocator();%s", name, t.page, when(name == "ui", " // The page and all its frames."))
	return name
}

// act returns the tab of an action, with places ahead of it for listeners.
func (w *writer) act(t *testTab) *testTab {
	if t.openDialog != "" {
		w.refuse("a dialog is open here, and Playwright can do nothing else until it is answered; add a dialog step before this one")
	}
	t.beforeAction, t.dialogPlace, t.dialogs, t.answers = w.reserve(), w.reserve(), nil, nil
	return t
}

// dialog returns the variable of the dialog that is open, as a promise.
func (t *testTab) dialog(w *writer) string {
	if t.openDialog == "" {
		t.openDialog = w.variable("dialog")
	}
	if t.dialogPlace == nil {
		w.refuse("no action of this tab comes before the dialog, so there is no place for Playwright's handler")
		t.dialogPlace = new("")
	}
	return t.openDialog
}

// answer gives the open dialog its handler.
func (t *testTab) answer(w *writer, handler string) {
	t.dialogs, t.answers = append(t.dialogs, t.dialog(w)), append(t.answers, handler)
	t.openDialog = ""
	*t.dialogPlace = fmt.Sprintf("const [%s] = %s;", list(t.dialogs...), w.helper("answerDialogs", t.page, list(t.answers...)))
}

// download returns the variable that promises the download of the tab's last action.
func (t *testTab) download(w *writer) string {
	name := w.variable("download")
	if t.beforeAction == nil {
		w.refuse("no action of this tab comes before the download")
	} else {
		*t.beforeAction += fmt.Sprintf("const %s = %s.waitForEvent('download');\n", name, t.page)
	}
	return name
}

func (w *writer) tabsVerb(a *verb.Tabs) {
	switch a.Action {
	case "switch":
		t := w.tab()
		w.current = t.name
		w.add("await %s.bringToFront();", t.page)
	case "close":
		t := w.tab()
		t.closed, w.current = true, when(w.current != t.name, w.current)
		w.add("await %s.close();", t.page)
	default:
		w.look()
	}
}
