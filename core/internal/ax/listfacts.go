package ax

// The flags of the parts of lists.
const (
	Head         Flags = 1 << (24 + iota) // it is the section of a table that holds its headers
	Skeleton                              // the cell or card only stands in for content that is still to come
	GuessedIndex                          // its Index is from a data attribute, which may as well be an id
	ReaderOnly                            // only a screen reader gives its text
)
