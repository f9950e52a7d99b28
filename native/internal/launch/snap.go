package launch

import (
	"bytes"
	"crypto/sha256"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// A snap's command is looked for behind this many links, and in this much of a script.
const (
	maxLinks       = 8
	maxScriptBytes = 16 << 10
)

var snapCommand = regexp.MustCompile(`/snap/bin/([a-z0-9][a-z0-9_-]*)`)

// Folder returns the folder for the files that the browser at path must reach. That is the
// home folder, unless the browser is a snap which is kept out of it. Then it is one within
// the snap's own folder, named after a hash of the home folder's path.
func Folder(home, path string) string {
	user, err := os.UserHomeDir()
	if err != nil || runtime.GOOS != "linux" {
		return home
	}
	name := snapName(path)
	if name == "" || snapReaches(disk.WithoutLinks(user), disk.WithoutLinks(home)) {
		return home
	}
	sum := sha256.Sum256([]byte(home))
	return filepath.Join(user, "snap", name, "common", fmt.Sprintf("tabdelta-%x", sum[:4]))
}

// snapName is empty unless the program is a snap's command, a link to one,
// or a script that runs one, as Ubuntu's chromium-browser is.
func snapName(path string) string {
	for range maxLinks {
		if match := snapCommand.FindStringSubmatch(path); match != nil {
			return match[1]
		}
		target, err := os.Readlink(path)
		if err != nil {
			break
		}
		path = disk.Resolve(filepath.Dir(path), target)
	}
	if match := snapCommand.FindSubmatch(scriptStart(path)); match != nil {
		return string(match[1])
	}
	return ""
}

// scriptStart is nil for a program that is no script.
func scriptStart(path string) []byte {
	file, err := os.Open(path)
	if err != nil {
		return nil
	}
	defer func() { _ = file.Close() }()
	start, _ := io.ReadAll(io.LimitReader(file, maxScriptBytes)) // What was read is enough.
	if !bytes.HasPrefix(start, []byte("#!")) {
		return nil
	}
	return start
}

// snapReaches says whether a snap sees a folder. It sees removable media and the user's
// folder, but for the hidden ones at the top of that. Its /tmp is a private one.
func snapReaches(user, folder string) bool {
	if inner, within := strings.CutPrefix(folder, user+"/"); within {
		return !strings.HasPrefix(inner, ".")
	}
	return strings.HasPrefix(folder, "/media/") || strings.HasPrefix(folder, "/run/media/") || strings.HasPrefix(folder, "/mnt/")
}
