package source

import (
	"cmp"
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

const (
	// runningChrome is the address of the person's own browser, if that offers debugging.
	runningChrome = "chrome"
	// The browser holds a connection back until the person approves it. They have this long, which is within an MCP client's patience.
	approvalLimit = 50 * time.Second

	activePortFile     = "DevToolsActivePort"
	maxActivePortBytes = 1024
)

var (
	errNoRunningChrome = event.Errorf(event.Failed, "no running Chrome offers debugging").WithAdvice(
		"the person turns that on at chrome://inspect/#remote-debugging (Chrome 144 or later). Or run `tabdelta stop` and use --extension or --launch")
	errNotApproved = event.Errorf(event.Failed, "the person did not approve the connection in Chrome within %v", approvalLimit).WithAdvice("ask them to press Allow at the next call")
	errDenied      = event.Errorf(event.Failed, "the person turned down the connection in Chrome").WithAdvice("ask them how to go on")
)

// userDataFolders lists where browsers keep their default profiles on a system, Chrome's first.
func userDataFolders(system string, getenv func(string) string) (folders []string) {
	add := func(base string, names ...string) {
		for _, name := range names {
			if base != "" {
				folders = append(folders, filepath.Join(base, name))
			}
		}
	}
	inHome := func(name string) string {
		if getenv("HOME") == "" {
			return ""
		}
		return filepath.Join(getenv("HOME"), name)
	}
	switch system {
	case "windows":
		add(getenv("LOCALAPPDATA"), "Google/Chrome/User Data", "Google/Chrome Beta/User Data", "Google/Chrome Dev/User Data", "Google/Chrome SxS/User Data",
			"Chromium/User Data", "Microsoft/Edge/User Data", "BraveSoftware/Brave-Browser/User Data")
	case "darwin":
		add(inHome("Library/Application Support"), "Google/Chrome", "Google/Chrome Beta", "Google/Chrome Dev", "Google/Chrome Canary",
			"Chromium", "Microsoft Edge", "BraveSoftware/Brave-Browser")
	default:
		add(cmp.Or(getenv("CHROME_CONFIG_HOME"), getenv("XDG_CONFIG_HOME"), inHome(".config")), "google-chrome", "google-chrome-beta", "google-chrome-unstable",
			"google-chrome-canary", "chromium", "microsoft-edge", "BraveSoftware/Brave-Browser")
		add(getenv("HOME"), "snap/chromium/common/chromium", ".var/app/com.google.Chrome/config/google-chrome", ".var/app/org.chromium.Chromium/config/chromium")
	}
	return folders
}

// The file has the port on its first line, and the path of the browser's socket on its second.
var activePort = regexp.MustCompile(`^(\d{1,5})\r?\n(/devtools/browser[\w/-]*)\s*$`)

// offeredAddress returns the address on loopback that a user-data folder names, or nothing.
func offeredAddress(folder string) string {
	file, err := os.Open(filepath.Join(folder, activePortFile))
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	text, _ := io.ReadAll(io.LimitReader(file, maxActivePortBytes)) // What a failed read leaves is checked against the pattern too.
	parts := activePort.FindStringSubmatch(string(text))
	if parts == nil {
		return ""
	}
	return "ws://127.0.0.1:" + parts[1] + parts[2]
}

// dialRunningChrome connects to the first browser that offers debugging. A browser that has ended may have left its file behind.
func dialRunningChrome(ctx context.Context, folders []string) (cdpconn.Socket, error) {
	ctx, cancel := context.WithTimeoutCause(ctx, approvalLimit, errNotApproved)
	defer cancel()
	for _, folder := range folders {
		address := offeredAddress(folder)
		if address == "" {
			continue
		}
		socket, err := cdpconn.Dial(ctx, address, nil)
		switch {
		case err == nil:
			return socket, nil
		case ctx.Err() != nil:
			return socket, context.Cause(ctx)
		case errors.Is(err, cdpconn.ErrForbidden):
			return socket, errDenied
		}
	}
	return cdpconn.Socket{}, errNoRunningChrome
}
