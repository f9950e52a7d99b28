package engine

import (
	"slices"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/mask"
)

// masks keeps the masker of the latest request that had one.
type masks struct {
	pairs  []string
	masker *mask.Masker
}

// apply masks a page before the mirror sees it, so that no diff or cut can show a
// part of a value. What the request looks for is masked alike, and so is still found.
func (m *masks) apply(q *Request, captures []*ax.Capture) {
	if len(q.Masks) == 0 {
		return
	}
	if !slices.Equal(m.pairs, q.Masks) {
		m.pairs, m.masker = slices.Clone(q.Masks), mask.New(q.Masks)
	}
	for _, c := range captures {
		c.Rewrite(m.masker.Mask)
	}
	q.Search, q.In, q.Asked = m.masker.Mask(q.Search), m.masker.Mask(q.In), m.masker.Mask(q.Asked)
	q.Entered = slices.Clone(q.Entered)
	for i, text := range q.Entered {
		q.Entered[i] = m.masker.Mask(text)
	}
	if q.Names && q.Selector == "" {
		q.Refs = slices.Clone(q.Refs)
		for i, name := range q.Refs {
			q.Refs[i] = m.masker.Mask(name)
		}
	}
}
