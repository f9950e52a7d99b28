// Package disk holds what several packages do with paths and files. It knows no
// file of tabdelta's, and does not decide what may be read or written.
package disk

import (
	"cmp"
	"crypto/rand"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
)

// Resolve joins a relative path to a folder, and returns an absolute one as it is.
func Resolve(folder, path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	if path != "" && os.IsPathSeparator(path[0]) { // On Windows it starts at the root of the folder's drive.
		return filepath.Clean(filepath.VolumeName(folder) + path)
	}
	return filepath.Join(folder, path)
}

// Cause strips the operation and the path from an error, for a message that names the file itself.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}

// Options say how Replace writes.
type Options struct {
	// Temp is the path that is written first, in the file's folder. By default it is the file's with a random ending.
	Temp string
	// Mode is 0o600 by default.
	Mode fs.FileMode
	// Sync puts the content on the disk before the file is replaced, so that a power cut cannot leave it empty.
	Sync bool
}

// Replace writes a temporary file and renames it, so that a reader sees the old content or the new, never a part.
func Replace(path string, data []byte, o Options) error {
	temp := cmp.Or(o.Temp, path+"."+rand.Text()[:8]+".tmp")
	file, err := os.OpenFile(temp, os.O_WRONLY|os.O_CREATE|os.O_TRUNC, cmp.Or(o.Mode, 0o600))
	if err != nil {
		return err
	}
	_, err = file.Write(data)
	if err == nil && o.Sync {
		err = file.Sync()
	}
	err = cmp.Or(err, file.Close())
	if err == nil {
		err = rename(temp, path)
	}
	if err != nil {
		_ = os.Remove(temp) // The first error is the one to tell.
	}
	return err
}
