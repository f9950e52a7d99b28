package session

import (
	"crypto/sha256"
	"encoding/hex"
	"os"
	"path/filepath"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// ProjectOf returns the nearest folder with .git, or else the given one. A repository
// of the whole home folder, as for dotfiles, does not make one project of all that is in it.
func ProjectOf(dir string, userHomes []string) string {
	dir = disk.WithoutLinks(dir)
	for at := dir; at != filepath.Dir(at); at = filepath.Dir(at) {
		if _, err := os.Lstat(filepath.Join(at, ".git")); err == nil && !disk.Holds(at, userHomes...) {
			return at
		}
	}
	return dir
}

// projectID names the folder of a client's downloads in the default session, and is the same for
// the next daemon. Unrelated clients start in the user's home or in the root, so there each is its own project.
func (p Policy) projectID(client string) string {
	project := "client " + client
	if p.whyNoWorkingFolder() == "" {
		project = ProjectOf(p.Dir, p.UserHomes)
	}
	sum := sha256.Sum256([]byte(project))
	return hex.EncodeToString(sum[:4])
}
