package event

import (
	"fmt"

	"github.com/tabdelta/tabdelta/core"
)

// StorageSize is how much a file of logins holds.
type StorageSize struct{ Cookies, Origins int }

func (s StorageSize) String() string {
	return Count(s.Cookies, "cookie") + " and the storage of " + Count(s.Origins, "origin")
}

// StorageSaved says that the session's logins were written to a file.
type StorageSaved struct {
	Path string
	Size StorageSize
}

func (e StorageSaved) Line() string {
	return fmt.Sprintf("storage: saved %v to %s", e.Size, core.QuotePath(e.Path))
}

// StorageLoaded says that a file's logins are now the session's.
type StorageLoaded struct {
	Size StorageSize
	// Expired counts the cookies that were too old to load.
	Expired int
	// Replaced says that the session's other logins have gone.
	Replaced bool
}

func (e StorageLoaded) Line() string {
	line := fmt.Sprint("storage: loaded ", e.Size)
	if e.Replaced {
		line += " in place of the session's"
	}
	if e.Expired > 0 {
		line += fmt.Sprintf("; %d more had expired", e.Expired)
	}
	return line + "; a page that is open needs a reload"
}

// StorageNote says what was left out of logins, or not restored.
type StorageNote struct{ Text string }

func (e StorageNote) Line() string { return "storage: " + e.Text }

// LoginsNotSaved says that a named session may lose its latest logins.
type LoginsNotSaved struct{ Session, Cause string }

func (e LoginsNotSaved) Line() string {
	return "storage: the latest logins of the session " + e.Session + " are not saved, and would not outlast a restart: " + Shorten(e.Cause)
}
