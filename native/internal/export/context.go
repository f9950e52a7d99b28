package export

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func (w *writer) emulate(a *verb.Emulate) {
	u := w.tab().user
	before := u.settings
	after, err := emulate.Change(a.Emulation).Of(before)
	if !w.check(err) {
		return
	}
	u.settings = after
	if options := fixedOptions(after); !slices.Equal(options, fixedOptions(before)) {
		if w.started {
			w.refuse("Playwright sets a device, a locale and a time zone only as a test starts; put this before the first navigate")
		}
		w.options = options
	}
	for _, t := range w.tabs {
		if t.user == u && !t.closed {
			w.emulateTab(t, before)
		}
	}
	if after.Offline != before.Offline {
		w.add("await %s.setOffline(%t);", u.context, after.Offline)
	}
	if a.Reset && len(before.Headers) > 0 {
		w.add("await %s;", w.helper("sendHeader", w.tab().page, "null"))
	}
	for _, line := range a.Header {
		name, value, _ := strings.Cut(line, ":")
		w.add("await %s;", w.helper("sendHeader", w.tab().page, quote(strings.ToLower(strings.TrimSpace(name))), w.text(strings.TrimSpace(value)), quote(strings.ToLower(a.HeaderHost))))
	}
	if a.Reset {
		w.add("await %s.clearPermissions();", u.context)
	}
	if granted := list(list(each(a.Permission, quote)...), when(a.Geolocation != "", "'geolocation'")); granted != "" {
		w.add("await %s.grantPermissions([%s]);", u.context, granted)
	}
	if p := after.Position; p != before.Position {
		w.add("await %s.setGeolocation(%s);", u.context, cmp.Or(when(p.Known, fmt.Sprintf("{ latitude: %g, longitude: %g }", p.Latitude, p.Longitude)), "null"))
	}
}

// fixedOptions are the settings that a context of Playwright's cannot change.
func fixedOptions(s emulate.Settings) (options []string) {
	if d := s.Screen; d.Name != "" {
		options = []string{"userAgent: " + quote(d.UserAgent), fmt.Sprint("deviceScaleFactor: ", d.Scale), fmt.Sprint("isMobile: ", d.Mobile), fmt.Sprint("hasTouch: ", d.Touch)}
	}
	if s.Locale != "" {
		options = append(options, "locale: "+quote(s.Locale))
	}
	if s.Timezone != "" {
		options = append(options, "timezoneId: "+quote(s.Timezone))
	}
	return options
}

// emulateTab sets what Playwright holds for each page.
func (w *writer) emulateTab(t *testTab, before emulate.Settings) {
	const defaultWidth, defaultHeight = 1280, 720
	now := t.user.settings
	if now.Screen != before.Screen {
		w.add("await %s.setViewportSize({ width: %d, height: %d });", t.page, cmp.Or(now.Screen.Width, defaultWidth), cmp.Or(now.Screen.Height, defaultHeight))
	}
	if now.ColorScheme != before.ColorScheme {
		w.add("await %s.emulateMedia({ colorScheme: %s });", t.page, quote(cmp.Or(now.ColorScheme, "light")))
	}
}

func (w *writer) headers(all map[string]string) string {
	return object(each(slices.Sorted(maps.Keys(all)), func(name string) string { return quote(name) + ": " + w.text(all[name]) })...)
}

func (w *writer) storage(a *verb.Storage) {
	if context := w.tab().user.context; a.Action == "save" {
		w.add("await %s.storageState({ path: %s, indexedDB: true });", context, w.path(a.File, false))
	} else {
		w.add("await %s.setStorageState(%s);", context, w.path(a.File, true))
	}
}

func (w *writer) network(a *verb.Network) {
	u := w.tab().user
	switch a.Action {
	case "mock", "block":
		w.route(a, u)
	case "har":
		w.refuse("Playwright saves a HAR only as its context closes; take this step out, and set recordHar in its configuration")
	case "clear":
		if a.Subject == "" {
			w.add("await %s.unrouteAll();", u.context)
			if len(u.settings.Headers) > 0 { // That has ended their route too.
				w.add("await %s;", w.helper("sendHeader", w.tab().page, quote("")))
			}
		} else if pattern := u.routes[a.Subject]; pattern != "" {
			w.add("await %s.unroute(%s);", u.context, pattern)
		} else {
			w.refuse("no mock or block has the glob %s", core.Quote(a.Subject, 200))
		}
	default:
		w.look()
	}
}

func (w *writer) route(a *verb.Network, u *user) {
	if hasNames(a.Subject) {
		w.refuse("what a glob matches depends on its variables; give their values with --var")
	}
	glob, err := traffic.ParseGlob(flow.Text(a.Subject))
	mock, badMock := traffic.NewMock(a.MockStatus(), a.Body, a.Header)
	if !w.check(cmp.Or(err, badMock)) {
		return
	}
	headers := map[string]string{"content-type": mock.MediaType() + "; charset=utf-8"}
	for _, line := range a.Header {
		name, value, _ := strings.Cut(line, ":")
		headers[strings.ToLower(name)] = strings.TrimSpace(value)
	}
	answer := "abort()"
	if a.Action == "mock" {
		answer = "fulfill(" + object(fmt.Sprint("status: ", mock.Status), "headers: "+w.headers(headers), "body: "+w.text(a.Body)) + ")"
	}
	u.routes[a.Subject] = quote(glob.Whole())
	w.add("await %s.route(%s, (route) => route.%s);", u.context, u.routes[a.Subject], answer)
}
