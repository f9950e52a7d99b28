package event

import (
	"cmp"
	"fmt"

	"github.com/tabdelta/tabdelta/core"
)

// What an action started in the page and did not see the end of.
type (
	// StillWorking is work of the page's scripts. Kind is the page scripts' word for it.
	StillWorking struct{ Kind string }
	// RefreshDue is a load that the page has set a time for.
	RefreshDue struct {
		URL     string
		Seconds int
	}
)

var workNames = map[string]string{
	"timer":     "a timer of the page has not ended",
	"worker":    "a worker has not answered",
	"storage":   "the page is reading a database or a file",
	"animation": "an animation is running",
}

func (e StillWorking) Line() string {
	return "still working: " + cmp.Or(workNames[e.Kind], "a script of the page is running")
}

func (e RefreshDue) Line() string {
	return fmt.Sprintf("note: the page will load %s in %d s", core.Escape(e.URL, maxURLChars), e.Seconds)
}
