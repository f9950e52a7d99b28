package emulate

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/security"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/page/traffic"
)

// Kind is what a CDP session is attached to. Each takes fewer settings than the one before.
type Kind int

// A Frame runs in another process than its tab.
const (
	Tab Kind = iota
	Frame
	ServiceWorker
)

// cdproto leaves out deprecated commands. What replaces this one is newer than some supported browsers.
var emulateNetworkConditions = cdp.Command[network.OverrideNetworkStateParams, cdp.Empty]{Method: "Network.emulateNetworkConditions"}

// Emulator applies settings to one tab. It is safe for concurrent use.
type Emulator struct {
	// Interceptor adds the headers.
	Interceptor *traffic.Interceptor

	mu       sync.Mutex
	settings Settings
	sessions map[cdpconn.Session]Kind
	// hidesPosition says that the tab has no position while it emulates none.
	hidesPosition bool
}

// Settings returns those in force.
func (e *Emulator) Settings() Settings {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.settings
}

// Prepare applies the settings to a new session, now and after each change. done hears each command's outcome.
func (e *Emulator) Prepare(s cdpconn.Session, kind Kind, done func(error)) {
	e.mu.Lock()
	defer e.mu.Unlock()
	if kind == Tab { // The sessions before it ended with the tab's.
		e.sessions = map[cdpconn.Session]Kind{}
	}
	e.sessions[s] = kind
	sender{s, func() func(error) { return done }}.send(kind, Settings{}, e.settings)
	if kind == Tab && e.settings.Position.Known {
		e.sendPosition(s, e.settings.Position, done)
	}
	if kind == ServiceWorker && len(e.settings.Headers) > 0 { // The interceptor prepares the other kinds itself.
		e.Interceptor.Repause(s, true, done)
	}
}

// Forget takes note that a session has ended.
func (e *Emulator) Forget(s cdpconn.Session) {
	e.mu.Lock()
	defer e.mu.Unlock()
	delete(e.sessions, s)
}

// Set changes the settings without waiting. The function that it returns waits until the browser has taken them.
func (e *Emulator) Set(to Settings) (wait func(context.Context) error) {
	var outcomes []chan error
	expect := func() func(error) {
		outcome := make(chan error, 1)
		outcomes = append(outcomes, outcome)
		return func(err error) { outcome <- err }
	}
	e.mu.Lock()
	defer e.mu.Unlock()
	e.Interceptor.SetHeaders(to.Headers)
	for s, kind := range e.sessions {
		sender{s, expect}.send(kind, e.settings, to)
		if kind == Tab && to.Position != e.settings.Position {
			e.sendPosition(s, to.Position, expect())
		}
		if !slices.Equal(to.Headers, e.settings.Headers) {
			e.Interceptor.Repause(s, kind == ServiceWorker, expect())
		}
	}
	e.settings = to
	return func(ctx context.Context) error {
		for _, outcome := range outcomes {
			select {
			case err := <-outcome:
				if err != nil && !cdpconn.SessionEnded(err) {
					return err
				}
			case <-ctx.Done():
				return context.Cause(ctx)
			}
		}
		return nil
	}
}

// Renew sets again, without waiting, what holds for a whole process. That ends
// when the tab that set it first leaves the process, as a popup's opener may.
func (e *Emulator) Renew() {
	e.mu.Lock()
	defer e.mu.Unlock()
	for s, kind := range e.sessions {
		if kind <= Frame {
			sender{s, func() func(error) { return func(error) {} }}.sendProcess(Settings{}, e.settings)
		}
	}
}

// HidesPosition says whether the machine's real position is hidden from the tab.
func (e *Emulator) HidesPosition() bool {
	e.mu.Lock()
	defer e.mu.Unlock()
	return e.hidesPosition
}

// HidePosition hides or uncovers the machine's real position, through any session of the tab that
// stays attached. It need not wait, since the browser takes this before any later command.
func (e *Emulator) HidePosition(s cdpconn.Session, hide bool) {
	e.mu.Lock()
	defer e.mu.Unlock()
	e.hidesPosition = hide
	e.sendPosition(s, e.settings.Position, func(error) {}) // It fails only with the tab.
}

// sendPosition runs with the lock held. A tab has one override, which the latest of its sessions decides.
func (e *Emulator) sendPosition(s cdpconn.Session, p Position, done func(error)) {
	switch {
	case p.Known:
		place := emulation.SetGeolocationOverrideParams{Latitude: &p.Latitude, Longitude: &p.Longitude, Accuracy: new(10.0)}
		cdpconn.Then(s, emulation.SetGeolocationOverride, place, done)
	case e.hidesPosition: // An override with no place says that the position is unavailable.
		cdpconn.Then(s, emulation.SetGeolocationOverride, emulation.SetGeolocationOverrideParams{}, done)
	default:
		cdpconn.Then(s, emulation.ClearGeolocationOverride, cdp.Empty{}, done)
	}
}

// sender sends commands to a session. For each, expect gives the function that hears its outcome.
type sender struct {
	session cdpconn.Session
	expect  func() func(error)
}

// send sends the commands that lead from some settings to others.
func (s sender) send(kind Kind, from, to Settings) {
	// Network settings hold only where the domain is enabled, and nothing else enables a service worker's.
	if kind == ServiceWorker && to.Offline && !from.Offline {
		cdpconn.Then(s.session, network.Enable, network.EnableParams{MaxPostDataSize: new(int64(1))}, s.expect())
	}
	s.sendNetwork(from, to)
	if kind <= Frame {
		s.sendDocument(from, to)
	}
	if kind == Tab {
		s.sendTab(from, to)
	}
}

func (s sender) sendNetwork(from, to Settings) {
	if to.Offline != from.Offline {
		cdpconn.Then(s.session, emulateNetworkConditions, network.OverrideNetworkStateParams{Offline: to.Offline, DownloadThroughput: -1, UploadThroughput: -1}, s.expect())
	}
}

func (s sender) sendDocument(from, to Settings) {
	if to.Screen.UserAgent != from.Screen.UserAgent || to.Locale != from.Locale {
		cdpconn.Then(s.session, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: to.Screen.UserAgent, AcceptLanguage: to.Locale}, s.expect())
	}
	s.sendProcess(from, to)
	if to.ColorScheme != from.ColorScheme {
		features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: to.ColorScheme}}
		cdpconn.Then(s.session, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features}, s.expect())
	}
	if to.Screen.Touch != from.Screen.Touch {
		cdpconn.Then(s.session, emulation.SetTouchEmulationEnabled, emulation.SetTouchEmulationEnabledParams{Enabled: to.Screen.Touch}, s.expect())
	}
}

func (s sender) sendProcess(from, to Settings) {
	if to.Locale != from.Locale {
		cdpconn.Then(s.session, emulation.SetLocaleOverride, emulation.SetLocaleOverrideParams{Locale: strings.ReplaceAll(to.Locale, "-", "_")}, unlessInEffect(s.expect()))
	}
	if to.Timezone != from.Timezone {
		cdpconn.Then(s.session, emulation.SetTimezoneOverride, emulation.SetTimezoneOverrideParams{TimezoneID: to.Timezone}, unlessInEffect(s.expect()))
	}
}

func (s sender) sendTab(from, to Settings) {
	switch {
	case to.Screen == from.Screen:
	case to.Screen.Width == 0:
		cdpconn.Then(s.session, emulation.ClearDeviceMetricsOverride, cdp.Empty{}, s.expect())
	default:
		cdpconn.Then(s.session, emulation.SetDeviceMetricsOverride, metricsOf(to), s.expect())
	}
	if to.IgnoreHTTPSErrors != from.IgnoreHTTPSErrors {
		cdpconn.Then(s.session, security.SetIgnoreCertificateErrors, security.SetIgnoreCertificateErrorsParams{Ignore: to.IgnoreHTTPSErrors}, s.expect())
	}
}

func metricsOf(s Settings) emulation.SetDeviceMetricsOverrideParams {
	screen := s.Screen
	p := emulation.SetDeviceMetricsOverrideParams{
		Width: screen.Width, Height: screen.Height, ScreenWidth: screen.Width, ScreenHeight: screen.Height, DeviceScaleFactor: screen.Scale, Mobile: screen.Mobile,
	}
	switch {
	case screen.Mobile && screen.Landscape:
		p.ScreenOrientation = &emulation.ScreenOrientation{Type: "landscapePrimary", Angle: 90}
	case screen.Mobile:
		p.ScreenOrientation = &emulation.ScreenOrientation{Type: "portraitPrimary"}
	}
	return p
}

// unlessInEffect is for what holds for a whole process, which a popup may share with its opener.
// The first tab in it sets that for both, and the browser refuses the second.
func unlessInEffect(done func(error)) func(error) {
	return func(err error) {
		if refusal, ok := errors.AsType[*cdpconn.Error](err); ok && refusal.Code == cdpconn.CodeServer {
			err = nil
		}
		done(err)
	}
}
