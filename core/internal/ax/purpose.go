package ax

import "hash/maphash"

// The flags of what an element is for.
const (
	Echo    Flags = 1 << (19 + iota) // it is a tooltip that only repeats the name of its control
	Submits                          // it is a submit button of a form
)

// Purpose is equal for controls of one document that do the same. Zero says that the markup does not tell.
type Purpose uint64

// PurposeOf returns the purpose that a text of the page script, or a link's address, stands for.
func PurposeOf(text string) Purpose { return Purpose(maphash.String(seed, text) | 1) }
