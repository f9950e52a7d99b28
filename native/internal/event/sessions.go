package event

import (
	"cmp"
	"strings"
)

// SessionTab is the tab of a further session, which the call did not name.
type SessionTab struct{ Name string }

func (e SessionTab) Line() string {
	return "note: this tab is page_name=" + e.Name + "; give that to act in it, or switch to it with tabs"
}

// Emulating says what the tabs pass for.
type Emulating struct {
	Parts []string
	// NeedsReload says that the open page has read what held before.
	NeedsReload bool
	// AsksForPosition says that a page needs the person's leave to read the position.
	AsksForPosition bool
}

func (e Emulating) Line() string {
	line := "emulating: " + cmp.Or(strings.Join(e.Parts, "; "), "nothing")
	if e.NeedsReload {
		line += " (this page was loaded before; reload it to see all of the effect)"
	}
	if e.AsksForPosition {
		line += " (a site still needs the person's permission to read the position)"
	}
	return line
}

// TabClosed is a popup that an action in it has closed.
type TabClosed struct{ Name string }

func (e TabClosed) Line() string {
	return "tab closed: page_name=" + e.Name + " closed itself; look at the tab that opened it"
}
