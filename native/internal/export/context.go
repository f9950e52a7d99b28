package export

import (
	"cmp"
	"fmt"
	"maps"
	"net/http"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/flow"
	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// This file writes the steps that concern a whole browser context.

func (w *writer) emulate(s *step) {
	u := w.tab(s).user
	before := u.settings
	after, err := s.Of(before)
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
	if !maps.Equal(after.Headers, before.Headers) {
		w.add("await %s.setExtraHTTPHeaders(%s);", u.context, cmp.Or(w.headers(after.Headers), "{}"))
	}
	if s.Reset {
		w.add("await %s.clearPermissions();", u.context)
	}
	if granted := list(list(each(s.Permission, quote)...), when(s.Geolocation != "", "'geolocation'")); granted != "" {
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
func (w *writer) emulateTab(t *tab, before emulate.Settings) {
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

func (w *writer) storage(s *step) {
	if context := w.tab(s).user.context; s.Action == "save" {
		w.add("await %s.storageState({ path: %s, indexedDB: true });", context, w.path(s, s.File, false))
	} else {
		w.add("await %s.setStorageState(%s);", context, w.path(s, s.File, true))
	}
}

func (w *writer) network(s *step) {
	u := w.tab(s).user
	switch s.Action {
	case "mock", "block":
		w.route(s, u)
	case "har":
		w.refuse("Playwright saves a HAR only as its context closes; take this step out, and set recordHar in its configuration")
	case "clear":
		if s.Subject == "" {
			w.add("await %s.unrouteAll();", u.context)
		} else if pattern := u.routes[s.Subject]; pattern != "" {
			w.add("await %s.unroute(%s);", u.context, pattern)
		} else {
			w.refuse("no mock or block has the glob %s", core.Quote(s.Subject, 200))
		}
	default:
		w.look(s)
	}
}

func (w *writer) route(s *step, u *user) {
	if hasNames(s.Subject) {
		w.refuse("what a glob matches depends on its variables; give their values with --var")
	}
	glob, err := traffic.ParseGlob(flow.Text(s.Subject))
	status := *cmp.Or(s.Status, new(http.StatusOK))
	mock, badMock := traffic.NewMock(status, s.Body, s.Header)
	if !w.check(cmp.Or(err, badMock)) {
		return
	}
	headers := map[string]string{"content-type": mock.MediaType() + "; charset=utf-8"}
	for _, line := range s.Header {
		name, value, _ := strings.Cut(line, ":")
		headers[strings.ToLower(name)] = strings.TrimSpace(value)
	}
	answer := "abort()"
	if s.Action == "mock" {
		answer = "fulfill(" + object(fmt.Sprint("status: ", status), "headers: "+w.headers(headers), "body: "+w.text(s.Body)) + ")"
	}
	u.routes[s.Subject] = quote(glob.Whole())
	w.add("await %s.route(%s, (route) => route.%s);", u.context, u.routes[s.Subject], answer)
}
