// Package setup writes out the browser extension and checks an installation.
// It starts no daemon.
package setup

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"hash/crc32"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"

	"github.com/tabdelta/tabdelta"
	"github.com/tabdelta/tabdelta/native/internal/home"
)

const wasmPath = "wasm/core.wasm"

// Pairing is what an extension needs to find the daemon and to prove itself to it.
type Pairing struct {
	Port   int    `json:"port"`
	Secret string `json:"secret"`
}

// Code is the pairing as one word, for the side panel's field.
func (p Pairing) Code() string { return strconv.Itoa(p.Port) + "-" + p.Secret }

// Write pairs the extension in a folder. A loaded one reads it before each attempt to connect.
func (p Pairing) Write(dir string) error {
	data, _ := json.Marshal(p) // plain values
	return home.WriteFile(filepath.Join(dir, "pairing.json"), data)
}

const loadingSteps = `The extension is in %s

  1. Open chrome://extensions and turn on Developer mode.
  2. Choose "Load unpacked" and pick that folder. If it is loaded already, reload it.
     The dialog may hide the folder. To paste its path there:
       macOS    press Cmd+Shift+G
       Linux    press Ctrl+L
       Windows  click the address bar
  3. Use any tool with --extension. From then on it is the default.

Loading that folder pairs the extension. Its icon opens a side panel, where you share tabs.
For a copy from elsewhere, such as the release's zip, paste this code into that panel:

  %s
`

// LoadingSteps tells a person how to load the extension from the folder that it was written to.
func LoadingSteps(dir string, p Pairing) string { return fmt.Sprintf(loadingSteps, dir, p.Code()) }

// NoWasmError says that the extension was written without its module, so the
// daemon will diff in its place.
type NoWasmError struct{ Cause error }

func (e NoWasmError) Error() string {
	return "the extension has no WebAssembly module, so the daemon will diff in its place: " + e.Cause.Error()
}

// WriteExtension writes the extension to a folder, paired. A binary from
// `go install` has no module, and builds one from the sources that it carries.
func WriteExtension(ctx context.Context, dir string, p Pairing) error {
	if err := errors.Join(copyOut("extension", dir), p.Write(dir)); err != nil {
		return fmt.Errorf("writing the extension to %s: %w", dir, err)
	}
	if _, err := fs.Stat(tabdelta.Files, "extension/"+wasmPath); err == nil {
		return nil
	}
	if err := buildWasm(ctx, filepath.Join(dir, wasmPath)); err != nil {
		_ = os.Remove(filepath.Join(dir, wasmPath)) // The daemon would turn away an extension with another release's module.
		return NoWasmError{err}
	}
	return nil
}

// Fingerprint differs between binaries whose extensions differ.
func Fingerprint() string {
	sum := crc32.NewIEEE()
	_ = fs.WalkDir(tabdelta.Files, "extension", func(path string, _ fs.DirEntry, _ error) error {
		data, _ := tabdelta.Files.ReadFile(path) // a folder has none
		_, err := sum.Write(data)
		return err
	})
	return strconv.FormatUint(uint64(sum.Sum32()), 16)
}

func copyOut(from, to string) error {
	files, err := fs.Sub(tabdelta.Files, from)
	if err != nil {
		return err
	}
	return fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if entry.IsDir() {
			return os.MkdirAll(filepath.Join(to, path), 0o700)
		}
		data, err := fs.ReadFile(files, path)
		if old, _ := os.ReadFile(filepath.Join(to, path)); err != nil || bytes.Equal(old, data) {
			return err
		}
		return home.WriteFile(filepath.Join(to, path), data)
	})
}

func buildWasm(ctx context.Context, output string) error {
	goTool, err := exec.LookPath("go")
	if err != nil {
		return errors.New("this binary was built without it, and `go` is not on the PATH to build it; install Go 1.26 or later, or use a release archive")
	}
	sources, err := os.MkdirTemp("", "tabdelta-wasm-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(sources) }()
	if err := copyOut(".", sources); err != nil {
		return err
	}
	cmd := exec.CommandContext(ctx, goTool, "build", "-buildmode=c-shared", "-trimpath", "-ldflags=-s -w", "-o", output, "./wasm")
	cmd.Dir, cmd.Env = sources, append(os.Environ(), "GOOS=wasip1", "GOARCH=wasm", "GOWORK=off", "GOFLAGS=-buildvcs=false")
	if said, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("go build failed (%w): %s", err, bytes.TrimSpace(said))
	}
	return nil
}
