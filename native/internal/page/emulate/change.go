package emulate

import (
	"cmp"
	"errors"
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"
	_ "time/tzdata" // Time zones are checked on systems that have no list of them, too.

	"github.com/chromedp/chromedp/device"
	"golang.org/x/net/http/httpguts"
	"golang.org/x/text/language"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

const (
	minSide, maxSide = 50, 8000
	maxHeaders       = 50
	maxHeaderBytes   = 16 << 10
	maxSuggestions   = 12
)

var hostPattern = regexp.MustCompile(`^((\*\.)?[\w.-]+|[\w.-]+:\d+|[\da-f:]+|\[[\da-f:]+\]:\d+)$`)

// grantable are the permissions that can be granted.
var grantable = []string{"camera", "clipboard-read", "clipboard-write", "geolocation", "microphone", "midi", "notifications"}

// Change is what an agent asks for, as it wrote it. What is left empty stays as it is.
// The arguments of the verb emulate are converted to it.
type Change struct {
	Viewport    string
	Device      string
	ColorScheme string
	Locale      string
	Timezone    string
	Geolocation string
	Offline     *bool
	Header      []string
	HeaderHost  string
	Permission  []string
	Reset       bool
}

// Of returns settings with the change made, or says what is wrong with it.
func (c Change) Of(s Settings) (Settings, error) {
	host := strings.ToLower(strings.TrimSpace(c.HeaderHost))
	switch {
	case host != "" && len(c.Header) == 0:
		return Settings{}, errors.New("header_host says where a header goes, so give it together with header")
	case host != "" && !hostPattern.MatchString(host):
		return Settings{}, errors.New("header_host must be a host such as example.com, *.example.com or localhost:3000, with no scheme or path")
	}
	if c.Reset {
		s = Settings{}
	}
	s.ColorScheme = cmp.Or(c.ColorScheme, s.ColorScheme)
	s.Offline = *cmp.Or(c.Offline, &s.Offline)
	for _, part := range []struct {
		given []string
		set   func(string) error
	}{
		{[]string{c.Device}, s.setDevice}, {[]string{c.Viewport}, s.setViewport}, {[]string{c.Locale}, s.setLocale},
		{[]string{c.Timezone}, s.setTimezone}, {[]string{c.Geolocation}, s.setPosition},
		{c.Header, func(line string) error { return s.setHeader(line, host) }}, {c.Permission, s.grant},
	} {
		for _, text := range part.given {
			if text = strings.TrimSpace(text); text == "" {
				continue
			}
			if err := part.set(text); err != nil {
				return Settings{}, err
			}
		}
	}
	return s, nil
}

func (s *Settings) setDevice(name string) error {
	squeezed := func(text string) string {
		return strings.ToLower(strings.NewReplacer(" ", "", "-", "", "_", "").Replace(text))
	}
	family := squeezed(strings.Fields(name)[0])
	var near []string
	for known := device.Reset + 1; known <= device.MotoG4landscape; known++ {
		info := known.Device()
		if squeezed(info.Name) == squeezed(name) {
			s.Screen = info
			return nil
		}
		if !info.Landscape && strings.Contains(squeezed(info.Name), family) {
			near = append(near, info.Name)
		}
	}
	if len(near) == 0 {
		near = []string{device.IPhone15.String(), device.Pixel5.String(), device.GalaxyS9.String(), device.IPadPro11.String()}
	}
	return fmt.Errorf("the device %s is unknown; give a viewport, or a device such as %s", core.Quote(name, 60), strings.Join(near[max(0, len(near)-maxSuggestions):], ", "))
}

func (s *Settings) setViewport(size string) error {
	width, height, ok := twoNumbers(strings.ToLower(size), "x×,")
	if !ok || min(width, height) < minSide || max(width, height) > maxSide {
		return fmt.Errorf("the viewport %s must be a width and a height from %d to %d, such as 400x700", core.Quote(size, 40), minSide, maxSide)
	}
	s.Screen.Width, s.Screen.Height, s.Screen.Landscape = int64(width), int64(height), width > height
	return nil
}

func (s *Settings) setLocale(name string) error {
	tag, err := language.Parse(name)
	if err != nil || tag.IsRoot() {
		return fmt.Errorf("the locale %s is unknown; give one such as de-AT", core.Quote(name, 40))
	}
	s.Locale = tag.String()
	return nil
}

func (s *Settings) setTimezone(name string) error {
	if _, err := time.LoadLocation(name); err != nil || name == time.Local.String() {
		return fmt.Errorf("the time zone %s is unknown; give one such as Asia/Tokyo or UTC", core.Quote(name, 60))
	}
	s.Timezone = name
	return nil
}

func (s *Settings) setPosition(place string) error {
	latitude, longitude, ok := twoNumbers(place, ",")
	if !ok || max(latitude, -latitude) > 90 || max(longitude, -longitude) > 180 {
		return fmt.Errorf("the geolocation %s must be a latitude and a longitude, such as 48.21,16.37", core.Quote(place, 60))
	}
	s.Position = Position{latitude, longitude, true}
	return nil
}

func twoNumbers(text, separators string) (first, second float64, ok bool) {
	parts := strings.FieldsFunc(text, func(r rune) bool { return r == ' ' || strings.ContainsRune(separators, r) })
	if len(parts) != 2 || strings.Trim(parts[0]+parts[1], "0123456789.+-") != "" {
		return 0, 0, false
	}
	first, badFirst := strconv.ParseFloat(parts[0], 64)
	second, badSecond := strconv.ParseFloat(parts[1], 64)
	return first, second, badFirst == nil && badSecond == nil
}

// setHeader quotes nothing of a bad line, which may hold a credential.
func (s *Settings) setHeader(line, host string) error {
	name, value, found := strings.Cut(line, ":")
	name, value = http.CanonicalHeaderKey(strings.TrimSpace(name)), strings.TrimSpace(value)
	switch {
	case !found || !httpguts.ValidHeaderFieldName(name) || !httpguts.ValidHeaderFieldValue(value) || len(line) > maxHeaderBytes:
		return fmt.Errorf(`a header must be "Name: value", on one line of up to %d KB`, maxHeaderBytes>>10)
	case slices.Contains([]string{"Connection", "Content-Length", "Cookie", "Host", "Keep-Alive", "Te", "Trailer", "Transfer-Encoding", "Upgrade"}, name):
		return fmt.Errorf("the header %s is the browser's own, and cannot be set", name)
	}
	headers := slices.DeleteFunc(slices.Clone(s.Headers), func(h traffic.ExtraHeader) bool { return h.Name == name && (value == "" || h.Host() == host) })
	if value != "" {
		headers = append(headers, traffic.NewExtraHeader(traffic.Header{Name: name, Value: value}, host))
	}
	if len(headers) > maxHeaders {
		return fmt.Errorf("at most %d headers can be set", maxHeaders)
	}
	s.Headers = headers
	return nil
}

func (s *Settings) grant(name string) error {
	if !slices.Contains(grantable, name) {
		return fmt.Errorf("the permission %s is unknown; it must be one of %s", core.Quote(name, 40), strings.Join(grantable, ", "))
	}
	s.Permissions = slices.Compact(slices.Sorted(slices.Values(append(slices.Clone(s.Permissions), name))))
	return nil
}
