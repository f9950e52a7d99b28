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
