package event

import "github.com/tabdelta/tabdelta/core"

// Restyled is a change in how a clicked element is drawn, which none of its
// states shows. Kind is as appearance.js gives it. Gained and Lost are class
// names that say a state, or empty.
type Restyled struct {
	Element string `json:"-"`
	Kind    string `json:"kind"`
	Gained  string `json:"gained"`
	Lost    string `json:"lost"`
}

// IsMark says whether a tick or a stroke came or went, and not just a colour.
func (e Restyled) IsMark() bool { return e.Kind != "restyled" }

func (e Restyled) Line() string {
	line := "look: " + e.Element + " " + e.words()
	switch {
	case e.Gained != "":
		return line + " (gained " + core.Quote(e.Gained, 40) + ")"
	case e.Lost != "":
		return line + " (lost " + core.Quote(e.Lost, 40) + ")"
	}
	return line
}

func (e Restyled) words() string {
	switch e.Kind {
	case "marked":
		return "now shows a tick or icon"
	case "unmarked":
		return "no longer shows its tick or icon"
	case "struck":
		return "is now struck through"
	case "unstruck":
		return "is no longer struck through"
	}
	return "changed its highlight or icon"
}
