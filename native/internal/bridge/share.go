package bridge

import (
	"maps"
	"slices"
	"strings"

	"github.com/chromedp/cdproto/target"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// shared is the state of a real session, which all sessions on it have in common.
type shared struct {
	attachesChildren bool
	// waiting says that the target has not started, and gone that its session has ended.
	waiting, gone bool
	// contexts are the events that announced the live execution contexts.
	contexts []cdpconn.Message
	paused   map[string]*pausedRequest
}

// wishes are what one session has asked of its target.
type wishes struct {
	// enabled holds its domains and switches. A domain is false until its events may flow.
	enabled map[string]bool
	// undos are the commands that take back its overrides.
	undos   map[string]string
	scripts []string
	fetch   *fetchWish
	// holds says that the target must not start until the session says so.
	holds bool
}

// A switch is on while any session wants it.
var switches = []string{
	"Emulation.setFocusEmulationEnabled", "Page.setInterceptFileChooserDialog", "Page.setLifecycleEventsEnabled", "Input.setInterceptDrags", "Page.setBypassCSP",
}

const screencast = "Page.startScreencast"

// Events that belong to a switch and not to their domain.
var switchedEvents = map[string]string{
	"Page.lifecycleEvent": "Page.setLifecycleEventsEnabled", "Page.fileChooserOpened": "Page.setInterceptFileChooserDialog", "Input.dragIntercepted": "Input.setInterceptDrags",
	"Page.screencastFrame": screencast,
}

// The overrides that are taken back when their session ends, and how.
var undos = map[string][2]string{
	"Emulation.setDeviceMetricsOverride":   {"Emulation.clearDeviceMetricsOverride", `{}`},
	"Emulation.setGeolocationOverride":     {"Emulation.clearGeolocationOverride", `{}`},
	"Emulation.setEmulatedMedia":           {"Emulation.setEmulatedMedia", `{"media":"","features":[]}`},
	"Emulation.setUserAgentOverride":       {"Emulation.setUserAgentOverride", `{"userAgent":""}`},
	"Network.setUserAgentOverride":         {"Network.setUserAgentOverride", `{"userAgent":""}`},
	"Emulation.setTimezoneOverride":        {"Emulation.setTimezoneOverride", `{"timezoneId":""}`},
	"Emulation.setTouchEmulationEnabled":   {"Emulation.setTouchEmulationEnabled", `{"enabled":false}`},
	"Emulation.setScriptExecutionDisabled": {"Emulation.setScriptExecutionDisabled", `{"value":false}`},
	"Emulation.setCPUThrottlingRate":       {"Emulation.setCPUThrottlingRate", `{"rate":1}`},
	"Network.setExtraHTTPHeaders":          {"Network.setExtraHTTPHeaders", `{"headers":{}}`},
	"Network.setCacheDisabled":             {"Network.setCacheDisabled", `{"cacheDisabled":false}`},
	"Network.setBypassServiceWorker":       {"Network.setBypassServiceWorker", `{"bypass":false}`},
	"Network.setBlockedURLs":               {"Network.setBlockedURLs", `{"urls":[]}`},
	"Network.emulateNetworkConditions":     {"Network.emulateNetworkConditions", `{"offline":false,"latency":0,"downloadThroughput":-1,"uploadThroughput":-1}`},
}

// wants says whether any session has a domain or switch on.
func (d *debuggee) wants(what string) bool {
	return slices.ContainsFunc(d.sessions, func(s *session) bool {
		_, ok := s.enabled[what]
		return ok
	})
}

func (b *Bridge) onPageCommand(s *session, m cdpconn.Message) {
	d := s.on
	if s.enabled == nil {
		s.enabled, s.undos = map[string]bool{}, map[string]string{}
	}
	if undo, ok := undos[m.Method]; ok {
		s.undos[undo[0]] = undo[1]
	}
	switch domain, name, _ := strings.Cut(m.Method, "."); {
	case domain == "Fetch":
		b.onFetchCommand(s, m)
	case name == "enable":
		b.enable(s, m, domain)
	case name == "disable":
		b.switchOff(s, m, domain)
	case slices.Contains(switches, m.Method) && string(cdpconn.Member(m.Params, "enabled")) != "true":
		b.switchOff(s, m, m.Method)
	case m.Method == "Page.stopScreencast":
		b.switchOff(s, m, screencast)
	case m.Method == "Page.startScreencast" && m.Client == 0 && d.wants(screencast):
		b.emit(m.Success(nil)) // a client's serves as well, and must keep its size
	case m.Method == "Page.navigate" && d.tab != 0 && strings.HasPrefix(cdpconn.Field(m.Params, "url"), "data:"):
		b.refuse(m, "the browser lets no extension load a data: URL; serve the page, or use tabdelta --launch")
	case m.Method == "Runtime.runIfWaitingForDebugger":
		s.holds = false
		b.resumeIfFree(d)
		b.emit(m.Success(nil))
	case m.Method == "Page.addScriptToEvaluateOnNewDocument":
		b.ask(onLink(d, m), func(reply cdpconn.Message) {
			if s.scripts = append(s.scripts, cdpconn.Field(reply.Result, "identifier")); b.sessions[s.id] == nil {
				b.removeScripts(s)
			}
			b.answer(m, reply)
		})
	default:
		if slices.Contains(switches, m.Method) || m.Method == screencast {
			s.enabled[m.Method] = true
		}
		b.pass(m, d.link, m.Method, m.Params)
	}
}

func onLink(d *debuggee, m cdpconn.Message) cdpconn.Message {
	m.SessionID = d.link
	return m
}

// enable replays the execution contexts for a session that comes late, since
// the browser announces them to the first alone.
func (b *Bridge) enable(s *session, m cdpconn.Message, domain string) {
	late := domain == "Runtime" && s.on.wants(domain) && !s.enabled[domain]
	s.enabled[domain] = !late
	b.ask(onLink(s.on, m), func(reply cdpconn.Message) {
		if hears, wants := s.enabled[domain]; reply.Error != nil {
			delete(s.enabled, domain)
		} else if late && wants && !hears {
			s.enabled[domain] = true
			for _, event := range s.on.contexts {
				event.SessionID = s.id
				b.emit(event)
			}
		}
		b.answer(m, reply)
	})
}

// switchOff keeps one session's disable from blinding another.
func (b *Bridge) switchOff(s *session, m cdpconn.Message, what string) {
	if delete(s.enabled, what); s.on.wants(what) {
		b.emit(m.Success(nil))
		return
	}
	if what == "Runtime" {
		s.on.contexts = nil
	}
	b.pass(m, s.on.link, m.Method, m.Params)
}

func (b *Bridge) resumeIfFree(d *debuggee) {
	if d.waiting && !slices.ContainsFunc(d.sessions, func(s *session) bool { return s.holds }) {
		d.waiting = false
		b.tell(d.link, "Runtime.runIfWaitingForDebugger", nil)
	}
}

// undo runs once the session is no longer among its target's.
func (b *Bridge) undo(s *session) {
	d := s.on
	b.leaveFetch(s)
	b.removeScripts(s)
	for _, what := range slices.Sorted(maps.Keys(s.enabled)) {
		off := cdpconn.Message{Method: what + ".disable"}
		if slices.Contains(switches, what) {
			off = cdpconn.Message{Method: what, Params: []byte(`{"enabled":false}`)}
		}
		if what == screencast {
			off = cdpconn.Message{Method: "Page.stopScreencast"}
		}
		if !d.wants(what) {
			b.ask(onLink(d, off), nil)
		}
	}
	if !d.wants("Runtime") {
		d.contexts = nil
	}
	for method, params := range s.undos {
		if !slices.ContainsFunc(d.sessions, func(other *session) bool { return other.undos[method] != "" }) {
			b.tell(d.link, method, cdpconn.Raw(params))
		}
	}
	b.resumeIfFree(d)
}

func (b *Bridge) removeScripts(s *session) {
	for _, id := range s.scripts {
		b.tell(s.on.link, "Page.removeScriptToEvaluateOnNewDocument", map[string]string{"identifier": id})
	}
	s.scripts = nil
}

func (b *Bridge) onPageEvent(d *debuggee, m cdpconn.Message) {
	domain, _, _ := strings.Cut(m.Method, ".")
	switch m.Method {
	case "Target.attachedToTarget":
		cdpconn.On(m, target.AttachedToTarget, func(e *target.EventAttachedToTarget) { b.onChild(d, e) })
	case "Target.detachedFromTarget":
		if child := b.byLink[cdpconn.Field(m.Params, "sessionId")]; child != nil {
			b.remove(child)
		}
	case "Runtime.executionContextCreated":
		d.contexts = append(d.contexts, m)
	case "Runtime.executionContextsCleared":
		d.contexts = nil
	case "Runtime.executionContextDestroyed":
		d.contexts = slices.DeleteFunc(d.contexts, func(created cdpconn.Message) bool {
			return cdpconn.Field(cdpconn.Member(created.Params, "context"), "uniqueId") == cdpconn.Field(m.Params, "executionContextUniqueId")
		})
	case "Page.downloadWillBegin":
		defer b.onDownloadStart(m.Params)
	case "Fetch.requestPaused", "Fetch.authRequired":
		b.onPaused(d, m)
	}
	if domain == "Target" || domain == "Fetch" {
		return
	}
	gate := domain
	if what, ok := switchedEvents[m.Method]; ok {
		gate = what
	}
	// Some events need no enabling: those of a domain that nobody enabled, and a crash.
	toAll := !d.wants(gate) && gate == domain && domain != "Runtime" || domain == "Inspector"
	for _, s := range d.sessions {
		if s.kind == pageKind && (toAll || s.enabled[gate]) {
			m.SessionID = s.id
			b.emit(m)
		}
	}
}
