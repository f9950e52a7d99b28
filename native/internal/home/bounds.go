package home

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"strings"
)

// Bound keeps the hosts to which `serve --allow-host` has limited a client that has a name, for that client's later processes.
type Bound struct {
	dir  Dir
	name string
}

// Bound returns a client's limit.
func (d Dir) Bound(client string) Bound { return Bound{d, hex.EncodeToString([]byte(client))} }

// ForgetBounds ends the limits of all clients.
func (d Dir) ForgetBounds() error { return os.RemoveAll(d.Path("bounds")) }

// Load returns the hosts, or none if the client has no limit.
func (b Bound) Load() ([]string, error) {
	data, err := os.ReadFile(b.dir.Path("bounds", b.name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(data)), err
}

// Store saves the hosts.
func (b Bound) Store(hosts []string) error {
	if err := os.MkdirAll(b.dir.Path("bounds"), 0o700); err != nil {
		return err
	}
	return WriteFile(b.dir.Path("bounds", b.name), []byte(strings.Join(hosts, "\n")))
}
