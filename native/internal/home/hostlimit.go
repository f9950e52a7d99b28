package home

import (
	"errors"
	"io/fs"
	"os"
	"strings"
)

// The limit is the newest file in this folder, which may also hold one for each client of an earlier release.
const hostLimitFolder = "bounds"

// HostLimit returns the hosts to which `serve --allow-host` has limited every client, or none if there is no limit.
func (d Dir) HostLimit() ([]string, error) {
	entries, err := os.ReadDir(d.Path(hostLimitFolder))
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var newest fs.FileInfo
	for _, entry := range entries {
		info, err := entry.Info()
		if err != nil {
			return nil, err
		}
		if info.Size() > 0 && (newest == nil || info.ModTime().After(newest.ModTime())) {
			newest = info
		}
	}
	if newest == nil {
		return nil, nil
	}
	data, err := os.ReadFile(d.Path(hostLimitFolder, newest.Name()))
	return strings.Fields(string(data)), err
}

// SetHostLimit stores the limit for later daemons. With no hosts it lifts the limit.
func (d Dir) SetHostLimit(hosts []string) error {
	if len(hosts) == 0 {
		return os.RemoveAll(d.Path(hostLimitFolder))
	}
	if err := os.MkdirAll(d.Path(hostLimitFolder), 0o700); err != nil {
		return err
	}
	return WriteFile(d.Path(hostLimitFolder, "hosts"), []byte(strings.Join(hosts, "\n")))
}
