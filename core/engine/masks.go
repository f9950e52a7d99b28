package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/mask"
)

// masks keeps the masker of the latest request that had one.
type masks struct {
	pairs  []string
	masker *mask.Masker
}

// of returns the function that masks a text, given names and values in turn.
func (m *masks) of(pairs []string) func(string) string {
	if len(pairs) == 0 {
		return func(text string) string { return text }
	}
	if !slices.Equal(m.pairs, pairs) {
		m.pairs, m.masker = slices.Clone(pairs), mask.New(pairs)
	}
	return m.masker.Mask
}

// masked returns a target as it reads on the masked page, so that it is still found.
func (c *call) masked(t Target) Target {
	if !t.IsRef() && t.Selector() == "" {
		t.Text = c.mask(t.Text)
	}
	if _, isRef := t.inRef(); !isRef && selectorOf(t.In) == "" {
		t.In = c.mask(t.In)
	}
	return t
}
