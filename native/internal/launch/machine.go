package launch

import (
	"os"
	"runtime"
)

// machine is what the command line depends on, apart from the options.
type machine struct {
	system            string
	root              bool
	smallSharedMemory bool
}

func thisMachine() machine {
	return machine{system: runtime.GOOS, root: os.Geteuid() == 0, smallSharedMemory: smallSharedMemory()}
}

// arguments returns the command line of a browser that runs here. The user's flags come last, so they prevail.
func arguments(o Options, m machine) []string {
	args := append([]string{"--remote-debugging-pipe", "--user-data-dir=" + o.Profile}, CommonFlags(o.Headless)...)
	if o.Extensions {
		// The blank tab keeps the window open: a tab that an extension opens in a closing window closes with it.
		args = append(args, "--enable-unsafe-extension-debugging", "--silent-debugger-extension-api", "about:blank")
	} else {
		args = append(args, "--no-startup-window")
	}
	if m.root {
		// The browser refuses to sandbox root.
		args = append(args, "--no-sandbox")
	}
	if m.system == "windows" {
		// Without these the browser may start itself anew, and the new process has no pipe.
		args = append(args, "--do-not-de-elevate", "--edge-skip-compat-layer-relaunch")
	}
	if m.smallSharedMemory {
		args = append(args, "--disable-dev-shm-usage")
	}
	if o.desktop.onlyWayland() {
		args = append(args, "--ozone-platform=wayland")
	}
	return append(args, o.Flags...)
}
