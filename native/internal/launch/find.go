// Package launch finds and starts a browser that is driven over a pipe, and so
// cannot outlive its parent. It knows nothing of what is said on the pipe.
package launch

import (
	"cmp"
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
			return "", &Failure{fmt.Sprintf("TABDELTA_BROWSER is \"%s\", which is not a program", wanted), "set it to the path of Chrome, Chromium, Edge or Brave"}
		}
		return filepath.Abs(path)
	}
	for _, candidate := range candidates(runtime.GOOS, os.Getenv) {
		if path, err := exec.LookPath(candidate); err == nil {
			return path, nil
		}
	}
	return "", &Failure{"no browser found", "install Chrome, Chromium, Edge or Brave, or set TABDELTA_BROWSER to its path"}
}

// candidates lists the paths and names that a browser may have on a system, best first.
func candidates(system string, getenv func(string) string) []string {
	var paths []string
	switch system {
	case "darwin":
		for _, app := range []string{"Google Chrome", "Chromium", "Microsoft Edge", "Brave Browser"} {
			program := "/Applications/" + app + ".app/Contents/MacOS/" + app
			paths = append(paths, program, getenv("HOME")+program)
		}
	case "windows":
		roots := windowsRoots(getenv)
		for _, app := range []string{`Google\Chrome\Application\chrome.exe`, `Chromium\Application\chrome.exe`, `Microsoft\Edge\Application\msedge.exe`, `BraveSoftware\Brave-Browser\Application\brave.exe`} {
			for _, root := range roots {
				paths = append(paths, root+`\`+app)
			}
		}
		return append(paths, "chrome", "chromium", "msedge", "brave")
	}
	paths = append(paths, "google-chrome", "google-chrome-stable", "chromium", "chromium-browser", "microsoft-edge", "microsoft-edge-stable", "brave-browser", "brave")
	// A desktop application may have a PATH without the snaps.
	return append(paths, "/snap/bin/chromium", "/snap/bin/brave")
}

// windowsRoots lists the folders that hold programs. MCP clients pass on only some of
// the variables that name them, and Edge is in one that they leave out.
func windowsRoots(getenv func(string) string) []string {
	drive := cmp.Or(getenv("SystemDrive"), "C:")
	roots := []string{
		cmp.Or(getenv("ProgramW6432"), getenv("ProgramFiles"), drive+`\Program Files`),
		cmp.Or(getenv("ProgramFiles(x86)"), drive+`\Program Files (x86)`),
	}
	if local := getenv("LocalAppData"); local != "" {
		roots = append(roots, local)
	}
	return roots
}
