package session

import (
	"cmp"
	"crypto/rand"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// A file that is larger than this is of no kind that a step writes, so it is not replaced.
const maxReplacedBytes = 256 << 20

// CheckRead returns a file's path without links, if a step may read or upload it.
func (p Policy) CheckRead(given string) (string, error) {
	path := withoutLinks(p.absolute(given))
	under := func(folder string) bool {
		_, ok := below(folder, path)
		return ok
	}
	switch allowed := slices.Concat(p.workingFolders(), p.UploadFolders); {
	case p.isSecretFile(path):
		return "", fmt.Errorf("%s is a secrets file, which is never read or uploaded", core.QuotePath(given))
	case slices.ContainsFunc(p.Downloads, under):
	case under(p.Home):
		return "", fmt.Errorf("%s is one of tabdelta's own files, which are never read or uploaded", core.QuotePath(given))
	case !slices.ContainsFunc(allowed, under):
		return "", fmt.Errorf("%s is outside the working and the temporary folder; allow its folder with --allow-upload", core.QuotePath(given))
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file; check the path", core.QuotePath(strings.TrimSpace(given)))
	}
	return path, nil
}

// WriteFile writes a step's file at once, for its owner alone, and returns its
// path. It replaces a file only if that is empty or sameKind says so of its content.
func (p Policy) WriteFile(given string, data []byte, sameKind func(existing []byte) bool) (string, error) {
	path, err := p.checkWrite(given)
	if err == nil {
		err = checkReplace(path, sameKind)
	}
	if err == nil {
		temp := filepath.Join(filepath.Dir(path), ".tabdelta-"+rand.Text()[:8])
		err = disk.Replace(path, data, disk.Options{Temp: temp})
	}
	if err != nil {
		return "", fmt.Errorf("cannot write %s: %w", core.QuotePath(given), disk.Cause(err))
	}
	return path, nil
}

// checkWrite returns the path that a step may write, or says why it may not.
func (p Policy) checkWrite(given string) (string, error) {
	if strings.TrimSpace(given) == "" {
		return "", errors.New("the file needs a name")
	}
	named := p.absolute(given)
	folder, err := filepath.EvalSymlinks(filepath.Dir(named))
	if err != nil {
		return "", errors.New("its folder does not exist")
	}
	path := filepath.Join(folder, filepath.Base(named))
	if _, own := below(p.Home, path); own {
		return "", errors.New("it is in tabdelta's own folder")
	}
	if p.isSecretFile(path) {
		return "", errors.New("it is a secrets file")
	}
	refusal := errors.New("it is outside the working and the temporary folder")
	for _, root := range p.workingFolders() {
		inner, inside := below(root, path)
		switch {
		case !inside:
		case named != filepath.Join(root, inner) && named != path:
			refusal = errors.New("its path leads through a link")
		case strings.Contains(string(filepath.Separator)+inner, string(filepath.Separator)+"."):
			refusal = errors.New("it is hidden, or in a hidden folder")
		default:
			return path, nil
		}
	}
	return "", refusal
}

func checkReplace(path string, sameKind func([]byte) bool) error {
	info, err := os.Lstat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return err
	case !info.Mode().IsRegular():
		return errors.New("it is a link or a folder")
	case info.Size() == 0:
		return nil
	case info.Size() <= maxReplacedBytes:
		existing, err := os.ReadFile(path)
		if err != nil || sameKind(existing) {
			return err
		}
	}
	return errors.New("a file of another kind is there; choose another name")
}

func (p Policy) absolute(path string) string {
	return filepath.Clean(disk.Resolve(cmp.Or(p.Base, p.Dir), path))
}

// workingFolders leaves out the root folder, in which clients that are started from a desktop often work.
func (p Policy) workingFolders() []string {
	if filepath.Dir(p.Dir) == p.Dir {
		return []string{os.TempDir()}
	}
	return []string{p.Dir, os.TempDir()}
}

// below returns the place within a folder of a path that has no links.
func below(folder, path string) (inner string, ok bool) {
	inner, err := filepath.Rel(withoutLinks(folder), path)
	return inner, folder != "" && err == nil && filepath.IsLocal(inner)
}

// withoutLinks leaves a path as it is if that does not exist.
func withoutLinks(path string) string {
	if resolved, err := filepath.EvalSymlinks(path); err == nil {
		return resolved
	}
	return path
}
