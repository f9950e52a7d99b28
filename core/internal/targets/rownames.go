package targets

import (
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// namesInRow returns what a control such as "Edit 'Rye'" is also called, since the brief view names it once
// for its list as "Edit …": "Edit Rye" and, where the query says which row, "Edit …" and "Edit".
func (s *search) namesInRow(p *parts.Place) (names []name) {
	label := p.Label()
	if !p.Actionable() || len(label) > maxNameBytes || !strings.Contains(label, " ") {
		return nil
	}
	if unquoted := words.Unquoted(label); unquoted != label {
		names = append(names, name{unquoted, fromHint})
	}
	if s.In == "" {
		return names
	}
	row := p.Closest(func(a *parts.Place) bool { return a.Kind() == parts.Line })
	if row == nil {
		return names
	}
	if general := parts.GeneralName(label, row.Element); general != "" {
		names = append(names, name{general, fromHint}, name{strings.Join(strings.Fields(strings.Replace(general, words.Gap, "", 1)), " "), fromHint})
	}
	return names
}
