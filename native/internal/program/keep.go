package program

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// Keep returns the path from which to start a daemon. A program within node_modules
// is first copied into a folder: npm may delete it at any time, while a daemon starts its
// program again for each script, and on Windows a running one would block npm's upgrade.
func Keep(program, folder string) string {
	if !strings.Contains(filepath.ToSlash(program), "/node_modules/") {
		return program
	}
	kept := filepath.Join(folder, filepath.Base(program))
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
	return disk.Replace(to, data, disk.Options{Mode: 0o700})
}
