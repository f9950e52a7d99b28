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

var errOtherKind = errors.New("a file of another kind is there; choose another name")

// CheckRead returns a file's path without links, if a step may read or upload it.
func (p Policy) CheckRead(given string) (string, error) {
	named := p.absolute(given)
	path := disk.WithoutLinks(named)
	under := func(folder string) bool {
		_, ok := below(folder, path)
		return ok
	}
	switch {
	case p.isSecretFile(path):
		return "", fmt.Errorf("%s is a secrets file, which is never read or uploaded", core.QuotePath(given))
	case slices.ContainsFunc(p.Downloads, under):
	case p.Home != "" && disk.Holds(filepath.Join(p.Home, downloadsName), path):
		return "", fmt.Errorf("%s is not a download of this project; download it here, or have the person copy it into the working folder", core.QuotePath(given))
	case disk.Holds(p.Home, path):
		return "", fmt.Errorf("%s is one of tabdelta's own files, which are never read or uploaded", core.QuotePath(given))
	case !slices.ContainsFunc(p.UploadFolders, under):
		if err := p.checkDefaultRead(named, path); err != nil {
			return "", fmt.Errorf("%s %w", core.QuotePath(given), err)
		}
	}
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return "", fmt.Errorf("%s is not a file; check the path", core.QuotePath(strings.TrimSpace(given)))
	}
	return path, nil
}

// checkDefaultRead says why a file may not be read without --allow-upload. named is its path before links are followed.
func (p Policy) checkDefaultRead(named, path string) error {
	var folders []string
	unusable := p.whyNoWorkingFolder()
	if unusable == "" {
		folders = append(folders, p.Dir)
	}
	// A home folder that lies within the temporary one is not granted along with it.
	if !slices.ContainsFunc(p.UserHomes, func(home string) bool { return disk.Holds(home, path) && !disk.Holds(home, p.Temp) }) {
		folders = append(folders, p.Temp)
	}
	inside, visible := placeAmong(folders, path)
	// A link with a hidden name is hidden too, wherever it leads.
	link := filepath.Join(disk.WithoutLinks(filepath.Dir(named)), filepath.Base(named))
	linkInside, linkVisible := placeAmong(folders, link)
	switch {
	case !inside && unusable != "":
		return fmt.Errorf("may not be read, since %s; put it in %s, give a project's folder with --dir, or allow its folder with --allow-upload", unusable, p.Temp)
	case !inside:
		return fmt.Errorf("is outside the working folder (%s) and the temporary one (%s); put it there, or allow its folder with --allow-upload", p.Dir, p.Temp)
	case !visible, linkInside && !linkVisible:
		return errors.New("is hidden, or in a hidden folder, and may hold credentials; the person can allow its folder with --allow-upload")
	}
	return nil
}

// placeAmong says whether a path is in any of the folders, and whether it has no hidden name below one of those.
func placeAmong(folders []string, path string) (inside, visible bool) {
	for _, folder := range folders {
		if inner, ok := below(folder, path); ok {
			inside, visible = true, visible || !isHidden(inner)
		}
	}
	return inside, visible
}

func isHidden(inner string) bool {
	return inner != "." && strings.Contains("/"+filepath.ToSlash(inner), "/.")
}

// whyNoWorkingFolder is empty if the working folder is one that somebody chose for the job.
func (p Policy) whyNoWorkingFolder() string {
	switch {
	case p.worksInSystemFolder():
		return "this client has no working folder of its own"
	case disk.Holds(p.Dir, p.UserHomes...):
		return "the working folder is the user's home, or above it"
	}
	return ""
}

// worksInSystemFolder is true of many clients that are started from a desktop.
func (p Policy) worksInSystemFolder() bool {
	return p.Dir == "" || filepath.Dir(p.Dir) == p.Dir || disk.Holds(os.Getenv("SystemRoot"), p.Dir)
}

// WriteFile writes a step's file at once, for its owner alone, and returns its
// path. It replaces a file only if that is empty or sameKind says so of its content.
func (p Policy) WriteFile(given string, data []byte, sameKind func(existing []byte) bool) (string, error) {
	path, err := p.checkWriteFile(given, sameKind)
	if err != nil {
		return "", err
	}
	temp := filepath.Join(filepath.Dir(path), ".tabdelta-"+rand.Text()[:8])
	if err := disk.Replace(path, data, disk.Options{Temp: temp}); err != nil {
		return "", cannotWrite(given, err)
	}
	return path, nil
}

// checkWriteFile is WriteFile but for the writing.
func (p Policy) checkWriteFile(given string, sameKind func(existing []byte) bool) (string, error) {
	path, err := p.checkWrite(given)
	if err == nil {
		err = checkReplace(path, sameKind)
	}
	if err != nil {
		return "", cannotWrite(given, err)
	}
	return path, nil
}

func cannotWrite(given string, cause error) error {
	return fmt.Errorf("cannot write %s: %w", core.QuotePath(given), disk.Cause(cause))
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
	if disk.Holds(p.Home, path) {
		return "", errors.New("it is in tabdelta's own folder")
	}
	if p.isSecretFile(path) {
		return "", errors.New("it is a secrets file")
	}
	roots := []string{p.Dir, p.Temp}
	refusal := fmt.Errorf("it is outside the working folder (%s) and the temporary one (%s)", p.Dir, p.Temp)
	if p.worksInSystemFolder() {
		roots = []string{p.Temp}
		refusal = fmt.Errorf("this client has no working folder of its own; write to %s, or give a project's folder with --dir", p.Temp)
	}
	for _, root := range roots {
		inner, inside := below(root, path)
		switch {
		case !inside:
		case named != filepath.Join(root, inner) && named != path:
			refusal = errors.New("its path leads through a link")
		case isHidden(inner):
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
	return errOtherKind
}

func (p Policy) absolute(path string) string {
	return filepath.Clean(disk.Resolve(cmp.Or(p.Base, p.Dir), path))
}

// below returns the place within a folder of a path that has no links.
func below(folder, path string) (inner string, ok bool) {
	inner, err := filepath.Rel(disk.WithoutLinks(folder), path)
	return inner, folder != "" && err == nil && filepath.IsLocal(inner)
}
