package storage

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

const (
	fileName      = "logins.json"
	formatVersion = 1
)

// loginsFile is the path of a named session's logins. docs/formats.md describes the content.
type loginsFile string

// read says whether there is a file. One that is corrupt is moved aside, with a note of that.
func (f loginsFile) read() (s State, found bool, note string, err error) {
	path := string(f)
	data, err := readLimited(path)
	if errors.Is(err, fs.ErrNotExist) {
		return s, false, "", nil
	} else if err != nil {
		return s, false, "", fmt.Errorf("cannot read the session's logins in %s: %w; mend or move that file", path, err)
	}
	var head struct{ Version float64 }
	_ = json.Unmarshal(data, &head) // What is wrong is told below.
	if head.Version > formatVersion {
		return s, false, "", fmt.Errorf("%s has format %v, from a newer tabdelta than this one; upgrade, or use another session", path, head.Version)
	}
	s, cause := parse(data)
	if cause == nil && head.Version != formatVersion {
		cause = errors.New("it has no format version")
	}
	if cause == nil {
		return s, true, "", nil
	}
	aside := path + ".broken-" + time.Now().UTC().Format("20060102-150405.000")
	if err := os.Rename(path, aside); err != nil {
		return State{}, false, "", fmt.Errorf("the session's logins are broken (%w) and cannot be set aside: %w", cause, err)
	}
	return State{}, false, fmt.Sprintf("the session starts signed out, since its file of logins is broken: %v. It is kept as %s", cause, aside), nil
}

// write replaces the file at once. It takes its parts as JSON, so that a change
// of one does not cost the encoding of all.
func (f loginsFile) write(cookies []byte, origins [][]byte) error {
	path := string(f)
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	data := fmt.Appendf(nil, "{\"version\":%d,\n\"cookies\":%s,\n\"origins\":[\n%s\n]}\n", formatVersion, cookies, bytes.Join(origins, []byte(",\n")))
	// The temporary name is fixed, so that crashes leave no more than one such file.
	return disk.Replace(path, data, disk.Options{Temp: path + ".new", Sync: true})
}
