package ax

// The flags of fields.
const (
	Dropdown           Flags = 1 << (16 + iota) // the page has built it to show a value and to offer others
	Opener                                      // it opens a list, which may as well hold commands
	NamedByPlaceholder                          // it has no other name than its placeholder
)

// IsField says whether the element takes a value, by its role or as a dropdown of the page's own.
func (e *Element) IsField() bool { return e.Has(Dropdown) || e.Is(Field) }

// LacksLabel says whether a text beside the element may be what a person calls it.
func (e *Element) LacksLabel() bool {
	return e.Has(Dropdown|Opener|NamedByPlaceholder) || e.Name == "" && e.Is(Field)
}
