package home

import (
	"encoding/hex"
	"errors"
	"io/fs"
	"os"
	"strings"
)

// HostLimit keeps the hosts to which `serve --allow-host` has limited a client that has a name, for that client's later processes.
type HostLimit struct {
	dir  Dir
	name string
}

// HostLimit returns a client's limit.
func (d Dir) HostLimit(client string) HostLimit {
	return HostLimit{d, hex.EncodeToString([]byte(client))}
}

// ForgetHostLimits ends the limits of all clients.
func (d Dir) ForgetHostLimits() error { return os.RemoveAll(d.Path("bounds")) }

// Load returns the hosts, or none if the client has no limit.
func (l HostLimit) Load() ([]string, error) {
	data, err := os.ReadFile(l.dir.Path("bounds", l.name))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	return strings.Fields(string(data)), err
}

// Store saves the hosts.
func (l HostLimit) Store(hosts []string) error {
	if err := os.MkdirAll(l.dir.Path("bounds"), 0o700); err != nil {
		return err
	}
	return WriteFile(l.dir.Path("bounds", l.name), []byte(strings.Join(hosts, "\n")))
}
