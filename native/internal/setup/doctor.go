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

	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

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

// Examine checks an installation, with the browser that a client would get if it wanted this one.
func Examine(ctx context.Context, dir home.Dir, d Daemon, wanted protocol.Browser) []Finding {
	return append(checkBrowser(ctx, dir, d, wanted),
		check("token")(checkToken(dir)),
		check("port")(checkPort(d)),
		check("version")(checkVersion(d)),
		check("extension")(checkExtension(dir, d)),
		check("pairing")(checkPairing(dir, d)),
	)
}

// check returns a function that makes a subject's finding of what its check returned.
func check(subject string) func(fact, fix string) Finding {
	return func(fact, fix string) Finding { return Finding{subject, fact, fix} }
}

// checkVersion finds no fault in a daemon of another release, if that has this one's protocol.
func checkVersion(d Daemon) (fact, fix string) {
	switch {
	case !d.Running || d.Err != nil:
		return protocol.Version, ""
	case d.Status.Protocol != protocol.Current:
		return "the daemon (" + d.Status.Version + ") is of a release that does not fit this client", "run `tabdelta stop`; the next call starts this version"
	case d.Status.Version != protocol.Version:
		return protocol.Version + ", served by a daemon of " + d.Status.Version, ""
	}
	return protocol.Version, ""
}

func checkToken(dir home.Dir) (fact, fix string) {
	if _, err := dir.Token(); err != nil {
		return causeAndFix(err, "check the folder's owner and mode")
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
		return causeAndFix(err, "correct TABDELTA_PORT")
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
	case d.Status.Backend == "extension" && d.Status.Extension == "connected" && d.Status.Warning != "":
		return d.Status.Warning, rewrite
	case d.Status.Extension == "connected" && d.Status.Warning != "":
		return d.Status.Warning, "run `tabdelta stop`, with Go on the PATH or a release's binary; the next daemon writes the extension anew"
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
	// A daemon that uses the extension pairs its folder anew when it starts, so only a running one can disagree with it.
	var written Pairing
	if d.Status.Backend == "extension" && readJSON(dir.Path("extension", "pairing.json"), &written) == nil {
		secret, err := dir.Pairing()
		if err != nil || secret != written.Secret || d.Status.Port != written.Port {
			return "the extension's folder is paired with another secret or port", "run `tabdelta stop`; the next daemon pairs it anew"
		}
	}
	if dir.Paired() {
		return "an extension has connected, so it is the default browser", ""
	}
	return "no extension has connected yet, so --launch is the default until one does under --extension", ""
}
