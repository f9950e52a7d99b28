package disk

import (
	"os"
	"os/user"
	"path/filepath"
	"slices"
)

// UserHomes returns the user's home folder by the environment and by the account, since a sandbox may change the first.
func UserHomes() (homes []string) {
	if home, err := os.UserHomeDir(); err == nil {
		homes = append(homes, home)
	}
	if account, err := user.Current(); err == nil && account.HomeDir != "" && !slices.Contains(homes, account.HomeDir) {
		homes = append(homes, account.HomeDir)
	}
	return homes
}

// WithoutLinks resolves the links in as much of a path as exists.
func WithoutLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	parent := filepath.Dir(path)
	if parent == path {
		return path
	}
	return filepath.Join(WithoutLinks(parent), filepath.Base(path))
}

// Holds says whether a folder is one of the paths, or lies above one. It compares
// files and not names, so links and letter case make no difference.
func Holds(folder string, paths ...string) bool {
	outer, err := os.Stat(folder)
	return err == nil && slices.ContainsFunc(paths, func(path string) bool {
		for path = WithoutLinks(path); ; path = filepath.Dir(path) {
			if info, err := os.Stat(path); err == nil && os.SameFile(outer, info) {
				return true
			}
			if filepath.Dir(path) == path {
				return false
			}
		}
	})
}
