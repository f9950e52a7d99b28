package cli

import (
	"cmp"
	"crypto/sha256"
	"fmt"
	"os"

	"github.com/alecthomas/kong"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// enterDir makes --dir the working folder, so that every relative path of the command starts there.
func (f *flags) enterDir() error {
	if f.Dir == "" {
		return nil
	}
	// A relative home folder stays the one that it is without the flag.
	if dir, err := home.Find(""); err == nil {
		if err := os.Setenv("TABDELTA_HOME", string(dir)); err != nil {
			return err
		}
	}
	// No shell expands a ~ in the settings of an MCP client.
	if err := os.Chdir(kong.ExpandPath(f.Dir)); err != nil {
		return fmt.Errorf("--dir takes a folder, and cannot use %s: %w", f.Dir, disk.Cause(err))
	}
	return nil
}

// nameClient makes the commands that run in one project one lasting client.
func (e *env) nameClient(o *client.Options) {
	o.Name = e.Client
	if o.Name != "" || o.Isolated { // An isolated session with no --client ends with the command.
		return
	}
	dir, _ := os.Getwd() // A shell still names a folder that was deleted.
	sum := sha256.Sum256([]byte(session.ProjectOf(cmp.Or(dir, os.Getenv("PWD")), disk.UserHomes())))
	o.Name = fmt.Sprintf("cli-%x", sum[:8])
}
