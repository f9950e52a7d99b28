// Package emulate makes a tab pass for one on another device, in another place
// or with no network. It knows nothing of sessions, documents or actions.
package emulate

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/device"

	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Settings are what a tab is to pass for. The zero value leaves it as it is.
// The slices are never changed in place, so a copy is safe to keep.
type Settings struct {
	// Screen has a name if it is a known device's, and only a size if it is a viewport.
	Screen                        device.Info
	ColorScheme, Locale, Timezone string
	Position                      Position
	Offline                       bool
	Headers                       []traffic.ExtraHeader
	// Permissions are granted to every site. They are a browser context's, so no Emulator applies them.
	Permissions       []string
	IgnoreHTTPSErrors bool
}

// Position is a place on Earth, if Known.
type Position struct {
	Latitude, Longitude float64
	Known               bool
}

// Describe lists what is set. It leaves out the headers' values, which may be credentials.
func (s Settings) Describe() (parts []string) {
	add := func(isSet bool, format string, values ...any) {
		if isSet {
			parts = append(parts, fmt.Sprintf(format, values...))
		}
	}
	add(s.Screen.Name != "", "device %s", s.Screen.Name)
	add(s.Screen.Width != 0, "viewport %dx%d", s.Screen.Width, s.Screen.Height)
	add(s.ColorScheme != "", "color scheme %s", s.ColorScheme)
	add(s.Locale != "", "locale %s", s.Locale)
	add(s.Timezone != "", "timezone %s", s.Timezone)
	add(s.Position.Known, "geolocation %g,%g", s.Position.Latitude, s.Position.Longitude)
	add(s.Offline, "offline")
	for _, h := range s.Headers {
		add(true, "header %s to %s", h.Name, cmp.Or(h.Host(), "the next page's host"))
	}
	add(len(s.Permissions) > 0, "permission %s", strings.Join(s.Permissions, ", "))
	add(s.IgnoreHTTPSErrors, "HTTPS errors ignored")
	return parts
}

// IsZero says whether nothing is set.
func (s Settings) IsZero() bool { return len(s.Describe()) == 0 }

// NeedsReload says whether a page that was loaded under other settings has read something that differs now.
func (s Settings) NeedsReload(before Settings) bool {
	return s.Screen.UserAgent != before.Screen.UserAgent || s.Screen.Touch != before.Screen.Touch || s.Locale != before.Locale || s.Timezone != before.Timezone
}
