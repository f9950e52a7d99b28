package event

import (
	"fmt"

	"github.com/tabdelta/tabdelta/core"
)

// Saved is a file that got a step's output in place of the reply. A picture has no Lines.
type Saved struct {
	Path         string
	Lines, Bytes int
}

func (e Saved) Line() string {
	size := bytesInWords(e.Bytes)
	if e.Lines > 0 {
		size = Count(e.Lines, "line") + ", " + size
	}
	return fmt.Sprintf("saved: %s (%s)", core.QuotePath(e.Path), size)
}

// SavedTable is a file that got a table's rows.
type SavedTable struct {
	Path        string
	Rows, Bytes int
}

func (e SavedTable) Line() string {
	return fmt.Sprintf("saved: %s (%s, %s)", core.QuotePath(e.Path), Count(e.Rows, "row"), bytesInWords(e.Bytes))
}
