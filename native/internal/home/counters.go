package home

import (
	"encoding/hex"
	"os"
	"strconv"
	"time"
)

// A client that gave out no ref for this long starts again at e1 after a restart.
const counterLife = 7 * 24 * time.Hour

// Counter keeps a client's next ref across restarts of the daemon, so that a
// ref from before one cannot come to mean another element.
type Counter struct{ path string }

// Counter returns a client's counter.
func (d Dir) Counter(client string) Counter {
	return Counter{d.Path("refs", hex.EncodeToString([]byte(client)))}
}

// PruneCounters prepares the counters' folder and deletes the old ones.
func (d Dir) PruneCounters() error {
	entries, _ := os.ReadDir(d.Path("refs")) // there may be none yet
	for _, entry := range entries {
		if info, err := entry.Info(); err == nil && time.Since(info.ModTime()) > counterLife {
			_ = os.Remove(d.Path("refs", entry.Name()))
		}
	}
	return os.MkdirAll(d.Path("refs"), 0o700)
}

// Load returns the stored number, or zero.
func (c Counter) Load() int {
	data, _ := os.ReadFile(c.path)
	n, _ := strconv.Atoi(string(data))
	return n
}

// Store saves the number. A failure costs only the guard across a restart.
func (c Counter) Store(n int) { _ = WriteFile(c.path, []byte(strconv.Itoa(n))) }

// Remove deletes the counter of a client that will not come back.
func (c Counter) Remove() { _ = os.Remove(c.path) }
