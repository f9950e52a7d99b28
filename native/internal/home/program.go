package home

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// KeepProgram returns the path from which to start a daemon. A program within node_modules
// is first copied into the folder: npm may delete it at any time, while a daemon starts its
// program again for each script, and on Windows a running one would block npm's upgrade.
func (d Dir) KeepProgram(program string) string {
	if !strings.Contains(filepath.ToSlash(program), "/node_modules/") {
		return program
	}
	kept := d.Path("bin", filepath.Base(program))
	// If this fails because npm has deleted the program, an earlier copy serves.
	_ = copyProgram(program, kept)
	if _, err := exec.LookPath(kept); err != nil {
		return program
	}
	return kept
}

func copyProgram(from, to string) error {
	data, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(to), 0o700); err != nil {
		return err
	}
	return replaceFile(to, data, 0o700)
}
