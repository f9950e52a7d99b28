// Package launch finds and starts a browser that is driven over a pipe, and so
// cannot outlive its parent. It knows nothing of what is said on the pipe.
package launch

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// Find returns the path of the wanted browser or, with none, of the first of
// Chrome, Chromium, Edge and Brave that is installed.
func Find(wanted string) (string, error) {
	if wanted != "" {
		path, err := exec.LookPath(wanted)
		if err != nil {
			return "", fmt.Errorf("TABDELTA_BROWSER is %q, which is not a program; set it to the path of Chrome, Chromium, Edge or Brave", wanted)
		}
		return filepath.Abs(path)
	}
	for _, candidate := range candidates() {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", errors.New("no browser found; install Chrome, Chromium, Edge or Brave, or set TABDELTA_BROWSER to its path")
}

func candidates() []string {
	var paths []string
	switch runtime.GOOS {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"} {
			for _, root := range []string{"/", os.Getenv("HOME")} {
				paths = append(paths, filepath.Join(root, "Applications", app+".app", "Contents/MacOS", app))
			}
		}
	case "windows":
		for _, app := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`, `BraveSoftware\Brave-Browser\Application\brave.exe`} {
			for _, root := range []string{"ProgramFiles", "ProgramFiles(x86)", "LocalAppData"} {
				paths = append(paths, filepath.Join(os.Getenv(root), app))
			}
		}
	}
	return append(paths, "google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge", "microsoft-edge-stable", "brave-browser", "brave")
}

// HasDisplay says whether a browser could show a window.
func HasDisplay() bool {
	return runtime.GOOS == "darwin" || runtime.GOOS == "windows" || os.Getenv("DISPLAY") != "" || os.Getenv("WAYLAND_DISPLAY") != ""
}
