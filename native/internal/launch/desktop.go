package launch

import (
	"cmp"
	"context"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"sync"
	"time"
)

// The user's service manager has this long to answer.
const managerLimit = 2 * time.Second

const (
	noDesktop = "neither DISPLAY nor WAYLAND_DISPLAY is set, and no desktop of this user was found; " +
		"for a window, set DISPLAY in the MCP client's env or the shell, and run `tabdelta stop`"
	overSSH = "this is an SSH session, and neither DISPLAY nor WAYLAND_DISPLAY is set"
)

// desktopVariables are those that a browser needs to open a window.
var desktopVariables = []string{"DISPLAY", "XAUTHORITY", "WAYLAND_DISPLAY", "XDG_RUNTIME_DIR", "XDG_SESSION_TYPE", "XDG_CURRENT_DESKTOP", "DBUS_SESSION_BUS_ADDRESS"}

// desktop holds the values of desktopVariables.
type desktop map[string]string

func (d desktop) hasDisplay() bool { return d["DISPLAY"] != "" || d["WAYLAND_DISPLAY"] != "" }

func (d desktop) onlyWayland() bool { return d["DISPLAY"] == "" && d["WAYLAND_DISPLAY"] != "" }

func (d desktop) environment() []string {
	var pairs []string
	for _, name := range desktopVariables {
		if d[name] != "" {
			pairs = append(pairs, name+"="+d[name])
		}
	}
	return pairs
}

// usersDesktop looks only once, so that all of a daemon's browsers and its status agree.
var usersDesktop = sync.OnceValues(func() (desktop, string) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return nil, ""
	}
	return findDesktop(os.Getenv, askManager)
})

// findDesktop returns the user's desktop, or the reason why there is none. MCP clients do
// not pass on the variables, but a desktop also leaves them with the user's service manager.
func findDesktop(getenv func(string) string, ask func(runtimeFolder string) string) (found desktop, whyNone string) {
	found = desktop{}
	for _, name := range desktopVariables {
		found[name] = getenv(name)
	}
	if found.hasDisplay() {
		return found, ""
	}
	if getenv("SSH_CONNECTION") != "" {
		return nil, overSSH
	}
	runtimeFolder := cmp.Or(found["XDG_RUNTIME_DIR"], "/run/user/"+strconv.Itoa(os.Getuid()))
	found["XDG_RUNTIME_DIR"] = runtimeFolder
	for line := range strings.Lines(ask(runtimeFolder)) {
		name, value, _ := strings.Cut(strings.TrimSpace(line), "=")
		if _, wanted := found[name]; wanted {
			found[name] = value
		}
	}
	// The manager keeps the variables after the user has logged out.
	if !exists(x11Socket(found["DISPLAY"])) {
		delete(found, "DISPLAY")
	}
	if !exists(waylandSocket(runtimeFolder, found["WAYLAND_DISPLAY"])) {
		delete(found, "WAYLAND_DISPLAY")
	}
	if !found.hasDisplay() {
		return nil, noDesktop
	}
	return found, ""
}

// askManager returns the environment of the user's systemd, or nothing where that does not run.
func askManager(runtimeFolder string) string {
	if !exists(filepath.Join(runtimeFolder, "systemd")) {
		return ""
	}
	ctx, cancel := context.WithTimeout(context.Background(), managerLimit)
	defer cancel()
	cmd := exec.CommandContext(ctx, "systemctl", "--user", "show-environment")
	cmd.Env = append(os.Environ(), "XDG_RUNTIME_DIR="+runtimeFolder)
	cmd.WaitDelay = managerLimit
	said, _ := cmd.Output() // A failure means that no desktop is known.
	return string(said)
}

// x11Socket is empty unless the display is one of this machine, such as :0 or :1.0.
func x11Socket(display string) string {
	number, local := strings.CutPrefix(display, ":")
	if !local {
		return ""
	}
	number, _, _ = strings.Cut(number, ".")
	return "/tmp/.X11-unix/X" + number
}

func waylandSocket(runtimeFolder, display string) string {
	if display == "" || filepath.IsAbs(display) {
		return display
	}
	return filepath.Join(runtimeFolder, display)
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}
