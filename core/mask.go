package core

import "github.com/tabdelta/tabdelta/core/internal/mask"

// Masker puts {{NAME}} in place of given values: as they are, escaped, in base64
// or cut by an ellipsis. The zero value masks nothing. It is safe for concurrent use.
type Masker struct{ inner *mask.Masker }

// MinMaskedChars is the length of the shortest value that a Masker masks.
const MinMaskedChars = mask.MinChars

// NewMasker takes names and values in turn. Of two names for one value, the first is shown.
func NewMasker(pairs ...string) Masker { return Masker{mask.New(pairs)} }

// Mask returns the text with the names in place of the values.
func (m Masker) Mask(text string) string { return m.inner.Mask(text) }

// Find returns where each value starts and ends in a text, in bytes.
func (m Masker) Find(text string) (spans [][2]int) {
	m.inner.Find(text, func(start, end int, _ string) { spans = append(spans, [2]int{start, end}) })
	return spans
}
