// Package program finds a binary with which this process can start another
// part of tabdelta, also after an upgrade has replaced or removed its own.
package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
)

// These are taken at the start, since each may lead nowhere after an upgrade.
var (
	// executable has no link in it. invoked may be one that a package manager points at each new release.
	executable, _ = os.Executable()
	invoked       = invokedPath()
	started, _    = os.Stat(executable)
)

func invokedPath() string {
	path, err := exec.LookPath(os.Args[0])
	if err != nil {
		return ""
	}
	called, _ := os.Stat(path) // Nothing is the same file as one that is missing.
	if !os.SameFile(called, started) {
		return ""
	}
	path, _ = filepath.Abs(path) // It is empty on an error.
	return path
}

// Path is where this process's binary was when it started.
func Path() string { return executable }

// Installed returns the release that has taken the place of this process's, or else its own.
func Installed() string { return firstOf(invoked, executable, "tabdelta", runningImage()) }

// Same returns this process's own release, where the system still has it, or else the installed one.
func Same() string {
	if now, _ := os.Stat(executable); os.SameFile(now, started) {
		return executable
	}
	return firstOf(runningImage(), executable, invoked, "tabdelta")
}

// runningImage names the binary of the calling process on Linux, even once it is deleted.
func runningImage() string {
	if runtime.GOOS == "linux" {
		return "/proc/self/exe"
	}
	return ""
}

// firstOf returns the first program that exists. With none, starting the missing one names it in the error.
func firstOf(candidates ...string) string {
	for _, candidate := range candidates {
		if path, err := exec.LookPath(candidate); err == nil {
			return path
		}
	}
	return executable
}
