package setup

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/cdp"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/launch"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

// The page scripts use features that came with this version of Chromium.
const oldestBrowser = 135

// Finding is the outcome of one check. It has a Fix if the check failed.
type Finding struct {
	Subject string `json:"subject"`
	Fact    string `json:"fact"`
	Fix     string `json:"fix,omitempty"`
}

// Daemon is what asking the daemon for its status gave.
type Daemon struct {
	Running bool
	Status  protocol.Status
	Err     error
}

// Examine checks an installation. With a Grid, whose address may be given, it needs no browser.
func Examine(ctx context.Context, dir home.Dir, d Daemon, grid string) []Finding {
	var findings []Finding
	add := func(subject, fact, fix string) { findings = append(findings, Finding{subject, fact, fix}) }
	var fact, fix string
	switch {
	case grid != "":
		fact, fix = checkGrid(ctx, grid)
	case d.Status.Grid != "":
		fact = "the daemon uses the Grid at " + d.Status.Grid + "; give --grid to check it"
	default:
		fact, fix = checkBrowser(ctx)
	}
	add("browser", fact, fix)
	fact, fix = checkToken(dir)
	add("token", fact, fix)
	fact, fix = checkPort(d)
	add("port", fact, fix)
	if d.Running && d.Err == nil && d.Status.Version != protocol.Version {
		add("version", "this is "+protocol.Version+" and the daemon "+d.Status.Version, "run `tabdelta stop`; the next call starts this version")
	} else {
		add("version", protocol.Version, "")
	}
	fact, fix = checkExtension(dir, d)
	add("extension", fact, fix)
	fact, fix = checkPairing(dir, d)
	add("pairing", fact, fix)
	return findings
}

func checkBrowser(ctx context.Context) (fact, fix string) {
	const another = "install a current Chrome, Chromium, Edge or Brave, or set TABDELTA_BROWSER to one"
	path, err := launch.Find(os.Getenv("TABDELTA_BROWSER"))
	if err != nil {
		fact, fix, _ = strings.Cut(err.Error(), "; ")
		return fact, fix
	}
	profile, err := os.MkdirTemp("", "tabdelta-doctor-")
	if err != nil {
		return err.Error(), "set TMPDIR to a folder that can be written"
	}
	defer func() { _ = os.RemoveAll(profile) }()
	process, err := launch.Start(launch.Options{Path: path, Profile: profile, Downloads: profile, Headless: true})
	if err != nil {
		return err.Error(), another
	}
	conn := cdpconn.New(process, nil)
	ctx, cancel := context.WithTimeout(ctx, 20*time.Second)
	defer cancel()
	v, err := cdpconn.Call(ctx, cdpconn.Session{Conn: conn}, browser.GetVersion, cdp.Empty{})
	conn.Close()
	process.Stop()
	if err != nil {
		return path + " does not start: " + process.Complaint(), another
	}
	_, number, _ := strings.Cut(v.Product, "/")
	number, _, _ = strings.Cut(number, ".")
	if major, _ := strconv.Atoi(number); major < oldestBrowser {
		return fmt.Sprintf("%s is %s, older than %d", path, v.Product, oldestBrowser), another
	}
	return path + " is " + v.Product, ""
}

func checkToken(dir home.Dir) (fact, fix string) {
	if _, err := dir.Token(); err != nil {
		fact, fix, _ = strings.Cut(err.Error()+"; check the folder's owner and mode", "; ")
		return fact, fix
	}
	path := dir.Path("token")
	if info, err := os.Stat(path); err == nil && info.Mode().Perm()&0o077 != 0 && runtime.GOOS != "windows" {
		return path + " can be read by others", "run `chmod 600 " + path + "`"
	}
	return path, ""
}

func checkPort(d Daemon) (fact, fix string) {
	port, err := home.Port()
	switch {
	case d.Err != nil:
		return d.Err.Error(), "end the daemon's process, whose id is in daemon.json in the home folder"
	case d.Running:
		return fmt.Sprintf("the daemon (process %d, %s) listens on %d", d.Status.PID, d.Status.Backend, d.Status.Port), ""
	case err != nil:
		fact, fix, _ = strings.Cut(err.Error(), "; ")
		return fact, fix
	}
	listener, err := net.Listen("tcp", "127.0.0.1:"+strconv.Itoa(port))
	if err != nil {
		return fmt.Sprintf("%d is taken by another program", port), "end that, or set TABDELTA_PORT to another port"
	}
	_ = listener.Close()
	if port == 0 {
		return "the daemon is not running, and will pick a free one", ""
	}
	return fmt.Sprintf("the daemon is not running, and %d is free", port), ""
}

const rewrite = "run `tabdelta extension`, then reload the extension at chrome://extensions"

func readJSON(path string, into any) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return json.Unmarshal(data, into)
}

func checkExtension(dir home.Dir, d Daemon) (fact, fix string) {
	folder := dir.Path("extension")
	var manifest struct{ Version string }
	unwritten := readJSON(filepath.Join(folder, "manifest.json"), &manifest)
	_, noWasm := os.Stat(filepath.Join(folder, wasmPath))
	switch {
	case d.Status.Extension == "connected" && d.Status.Warning != "":
		return d.Status.Warning, rewrite
	case d.Status.Extension == "connected":
		return "connected", ""
	case d.Status.Backend == "extension":
		return "the daemon waits for it, and it is not connected", "open the browser that has it and check its side panel; `tabdelta extension` sets it up"
	case unwritten != nil:
		return "not written out; only --extension needs it (`tabdelta extension`)", ""
	case manifest.Version != protocol.Version:
		return folder + " holds version " + manifest.Version, rewrite
	case noWasm != nil:
		return folder + " has no WebAssembly module", "install Go or a release archive, and " + rewrite
	}
	return folder, ""
}

func checkPairing(dir home.Dir, d Daemon) (fact, fix string) {
	var written Pairing
	if readJSON(dir.Path("extension", "pairing.json"), &written) == nil {
		secret, err := dir.Pairing()
		if err != nil || secret != written.Secret || d.Status.Backend == "extension" && d.Status.Port != written.Port {
			return "the extension's folder is paired with another secret or port", rewrite
		}
	}
	if dir.Paired() {
		return "an extension was paired, so it is the default browser", ""
	}
	return "no extension has connected yet, so --launch is the default", ""
}
