package pagelist

import (
	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// FailureNotice returns a text that says that records could not be loaded, or "". It looks
// in and just around a list with no records, and at the only card of one, which may be that notice.
func (l *PageList) FailureNotice(records []*ax.Element) string {
	const maxLevels = 3
	if len(records) == 1 && l.Cards != nil && isSlight(records[0]) {
		return failureIn(records[0])
	}
	if len(records) > 0 {
		return ""
	}
	for level, a := 0, l.Place; level <= maxLevels && a != nil && a.Chars <= l.Chars+parts.SmallPart; level, a = level+1, a.Parent {
		if notice := failureIn(a.Element); notice != "" {
			return notice
		}
	}
	return ""
}

func failureIn(e *ax.Element) string {
	for _, k := range e.Kids {
		switch {
		case k.El == nil && words.SaysLoadFailed(k.Text):
			return k.Text
		case k.El != nil && k.El.Role != "columnheader" && k.El.Role != "heading" && !k.El.Actionable():
			if notice := failureIn(k.El); notice != "" {
				return notice
			}
		}
	}
	return ""
}
