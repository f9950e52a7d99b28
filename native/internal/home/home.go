// Package home knows the files in tabdelta's home folder, and nothing of what
// runs. docs/setup.md lists them.
package home

import (
	"crypto/rand"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/gofrs/flock"

	"github.com/tabdelta/tabdelta/native/internal/disk"
	"github.com/tabdelta/tabdelta/native/internal/event"
)

// defaultPort is the daemon's port unless TABDELTA_PORT gives another.
const defaultPort = 19444

const minSecretChars = 32

// Dir is the home folder.
type Dir string

// Find returns the folder at path, or else TABDELTA_HOME's, or ~/.tabdelta. It creates nothing.
func Find(path string) (Dir, error) {
	if path == "" {
		path = os.Getenv("TABDELTA_HOME")
	}
	if path == "" {
		user, err := os.UserHomeDir()
		if err != nil {
			return "", fmt.Errorf("%w; set TABDELTA_HOME", err)
		}
		path = filepath.Join(user, ".tabdelta")
	}
	path, err := filepath.Abs(path)
	return Dir(path), err
}

// Port returns the port that TABDELTA_PORT asks for.
func Port() (int, error) {
	text := os.Getenv("TABDELTA_PORT")
	if text == "" {
		return defaultPort, nil
	}
	port, err := strconv.ParseUint(text, 10, 16)
	if err != nil {
		return 0, event.Errorf(event.Failed, "TABDELTA_PORT is %q", text).WithAdvice("give a number up to 65535, or 0 for any free port")
	}
	return int(port), nil
}

// Path is that of a file in the folder.
func (d Dir) Path(name ...string) string {
	return filepath.Join(append([]string{string(d)}, name...)...)
}

// Create makes the folder, for its owner alone.
func (d Dir) Create() error {
	err := os.MkdirAll(string(d), 0o700)
	if info, _ := os.Stat(string(d)); err == nil && info.Mode()&fs.ModeSticky != 0 {
		err = errors.New("it is shared with other users")
	} else if err == nil {
		err = os.Chmod(string(d), 0o700)
	}
	if err != nil {
		return event.Errorf(event.Failed, "cannot use %s as the home folder (%w)", d, disk.Cause(err)).WithAdvice("set TABDELTA_HOME to another")
	}
	return nil
}

// Token guards the daemon's routes. It is made on first use.
func (d Dir) Token() (string, error) { return d.secret("token") }

// Pairing is the secret that the daemon shares with the user's extension. It is made on first use.
func (d Dir) Pairing() (string, error) { return d.secret("pairing") }

// NewSecret returns a random text of 52 characters.
func NewSecret() string { return rand.Text() + rand.Text() }

func (d Dir) secret(name string) (string, error) {
	if err := d.Create(); err != nil {
		return "", err
	}
	lock := flock.New(d.Path("secrets.lock"))
	if err := lock.Lock(); err != nil {
		return "", err
	}
	defer func() { _ = lock.Unlock() }()
	data, err := os.ReadFile(d.Path(name))
	secret := strings.TrimSpace(string(data))
	switch {
	case errors.Is(err, fs.ErrNotExist):
		secret = NewSecret()
		return secret, WriteFile(d.Path(name), []byte(secret+"\n"))
	case err == nil && len(secret) < minSecretChars:
		err = event.Errorf(event.Failed, "%s holds fewer than %d characters", d.Path(name), minSecretChars).WithAdvice("delete it to get a new one")
	}
	return secret, err
}

// WriteFile replaces a file at once, readable by its owner alone.
func WriteFile(path string, data []byte) error { return disk.Replace(path, data, disk.Options{}) }

// Paired says whether the user's extension has ever connected.
func (d Dir) Paired() bool {
	_, err := os.Stat(d.Path("paired"))
	return err == nil
}

// MarkPaired makes Paired true.
func (d Dir) MarkPaired() error { return WriteFile(d.Path("paired"), nil) }

// Lock is held by the running daemon. The system frees it when that dies.
func (d Dir) Lock() *flock.Flock { return flock.New(d.Path("daemon.lock")) }

// Locked says whether a daemon is running, starting or stopping.
func (d Dir) Locked() bool {
	lock := d.Lock()
	free, err := lock.TryLock()
	if free {
		_ = lock.Unlock() // it is ours
	}
	return err == nil && !free
}

// Address says where the daemon listens.
type Address struct {
	PID  int `json:"pid"`
	Port int `json:"port"`
}

// Publish records the daemon's address.
func (d Dir) Publish(a Address) error {
	data, _ := json.Marshal(a) // two numbers
	return WriteFile(d.Path("daemon.json"), data)
}

// Withdraw undoes Publish.
func (d Dir) Withdraw() { _ = os.Remove(d.Path("daemon.json")) }

// Running returns the address of the daemon, if one runs. A dead one's is not
// returned: the token must not go to whoever has its port now.
func (d Dir) Running() (a Address, ok bool) {
	data, err := os.ReadFile(d.Path("daemon.json"))
	return a, err == nil && json.Unmarshal(data, &a) == nil && d.Locked()
}
