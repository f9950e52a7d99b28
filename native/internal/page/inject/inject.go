// Package inject holds the page scripts and runs them in a document. It knows
// nothing of tabs, or of what the scripts' answers are for.
//
// A script in an isolated world of each document keeps a mirror of what is
// rendered, and sends the engine only the records that changed. It computes
// roles and names itself: Chrome's own tree takes about a second on a long page,
// has no listeners or aria-current, and shows card numbers. A test in native/e2e
// holds the script's roles, names and states to that tree.
//
// The scripts are in js, whose top level holds the entry points of the isolated
// world. The folders are:
//
//	dom       the flat tree, computed style, and the facts that the probe reports
//	describe  one element's role, name, states and hint
//	capture   the mirror of what is rendered, and the records that the engine gets
//	changes   which elements may differ from the mirror
//	secrets   which values are secret, and where they are drawn or typed
//	editors   code editors
//	actions   aiming, pressing, typing, the guard and settling
//	read      content, selectors and scrolling boxes, for the tools that only read
//	probe     all that runs in the page's own world; it shares no module with the rest
package inject

import (
	"crypto/rand"
	_ "embed"
	"fmt"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

// The bundles are committed, so that `go install` needs no generator.
//go:generate go tool esbuild js/api.js js/attend.js js/handoff.js js/probe/probe.js --bundle --entry-names=[name] --format=iife --global-name=bundle --target=chrome135 --minify-whitespace --line-limit=160 --log-level=warning --outdir=bundle

var (
	//go:embed bundle/api.js
	apiBundle string
	//go:embed bundle/attend.js
	attendBundle string
	//go:embed bundle/probe.js
	probeBundle string
)

// probeKey keeps a page from hearing, or speaking for, the probe.
var probeKey = rand.Text()

// A listener for one of these makes an element something to point at.
var pointerEvents = []string{"click", "dblclick", "mousedown", "mouseup", "pointerdown", "pointerup", "contextmenu", "mouseenter", "mouseover", "drop"}

// A framework's root listens to more kinds of event than this, on behalf of the whole page.
const maxListenerKinds = 25

// Probe is the script that runs in the page's own world as each document starts.
func Probe() string {
	return run(probeBundle, fmt.Sprintf("probe(%q, %s, %d)", probeKey, cdpconn.Encode(pointerEvents), maxListenerKinds))
}

const (
	// WorldName is that of the isolated world.
	WorldName = "tabdelta"
	// Binding is the function by which attend.js reaches the daemon.
	Binding = "tellTabdelta"
)

// Attend is the script, for the isolated world, that has an agent attend a document until a time.
func Attend(until time.Time) string {
	return run(attendBundle, fmt.Sprintf("attend(%q, %q, %d)", probeKey, Binding, until.UnixMilli()))
}

// run is an expression that calls an export of a bundle and leaves no global.
func run(bundle, call string) string {
	return "(() => {'use strict';" + bundle + ";return bundle." + call + "})()"
}
