package launch

import (
	"cmp"
	"context"
	"errors"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
)

// This much of the end of a browser's output is kept, and this much of one line is told.
const (
	maxOutputBytes = 32 << 10
	maxLineChars   = 300
)

const unwritableFix = "check that folder's owner and mode, or set TABDELTA_HOME to another"

// Failure says why no browser could be started, and what to do about it.
type Failure struct{ Cause, Fix string }

func (f *Failure) Error() string { return f.Cause + "; " + f.Fix }

// Failure explains why a browser that has been stopped never answered a call, which ended with the given error.
func (p *Process) Failure(call error) *Failure {
	f := explain(p.options, p.output.String())
	if errors.Is(call, context.DeadlineExceeded) {
		f.Cause = "it did not answer in time (" + f.Cause + ")"
	}
	f.Cause = p.options.Path + " did not start: " + f.Cause
	return &f
}

var (
	// logPrefix matches the process, the time, the level and the source file.
	logPrefix = regexp.MustCompile(`^\[[^]]*\] `)
	// noise is what a browser prints whether it starts or not, and what its helpers print once it has gone.
	noise = regexp.MustCompile(`dbus|zygote|crashpad|devtools_pipe|^\s*(#\d|$)`)
)

// explain reads a browser's output, in which the cause is seldom the last line.
func explain(o Options, output string) Failure {
	says := func(pattern string) bool { return regexp.MustCompile(pattern).MatchString(output) }
	switch {
	case says(`No usable sandbox|Failed to move to new namespace|SUID sandbox helper`):
		return Failure{
			"its sandbox cannot start, because this system or container denies it user namespaces",
			"allow them, or install the browser's setuid sandbox (chromium-sandbox on Debian); " +
				"for pages that you trust, set TABDELTA_BROWSER_FLAGS=--no-sandbox and run `tabdelta stop`",
		}
	case says(`Missing X server|platform failed to initialize|Failed to connect to Wayland`):
		display := cmp.Or(o.desktop["DISPLAY"], o.desktop["WAYLAND_DISPLAY"])
		return Failure{
			strings.TrimSpace("it cannot open the display " + display),
			"run `tabdelta stop`, and set DISPLAY and XAUTHORITY to those of your desktop or give --headless",
		}
	case says(`in use by another .* on another computer`):
		return Failure{
			"its profile is locked by a browser on another computer or in an earlier container",
			"if that one has ended, delete " + filepath.Join(o.Profile, "SingletonLock"),
		}
	case says(`SingletonLock: File exists|Opening in existing browser session`):
		return Failure{"another browser is using its profile, " + o.Profile, "close that browser"}
	case says(`Failed to create a ProcessSingleton`):
		return Failure{"it cannot write its profile, " + o.Profile, unwritableFix}
	}
	return Failure{mostTelling(output), "check TABDELTA_BROWSER_FLAGS, install a current Chrome, Chromium, Edge or Brave, or set TABDELTA_BROWSER to one"}
}

// mostTelling returns the first fatal line, or else the last that is no noise.
func mostTelling(output string) string {
	best := "it gave no reason"
	for line := range strings.Lines(output) {
		fatal := strings.Contains(line, ":FATAL:")
		if fatal || !noise.MatchString(line) {
			best = logPrefix.ReplaceAllString(strings.TrimSpace(line), "")
		}
		if fatal {
			break
		}
	}
	chars := []rune(best)
	return string(chars[:min(len(chars), maxLineChars)])
}

// tail keeps the end of what is written to it.
type tail struct {
	mu   sync.Mutex
	data []byte
}

func (t *tail) Write(data []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.data = append(t.data, data...)
	t.data = t.data[max(0, len(t.data)-maxOutputBytes):]
	return len(data), nil
}

func (t *tail) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return string(t.data)
}
