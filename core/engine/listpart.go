package engine

// ReadList reads the records that a list has in the page now, whatever the reader was shown.
type ReadList struct {
	// Target is the list, or something in or above it. With an empty Text it is the page's main list.
	Target Target
	// Same, unless it is empty, is the Mark of an earlier part. That list is then read, also in a new document.
	Same string
	// After, unless it is empty, is the ID of the last part that the caller has. Rows that are as they were then are left out.
	After string
	// Next, unless its Text is empty, is the control that leads on.
	Next Target
	// Links asks for a column with the address of each link.
	Links bool
}

// ListPart is the result of a [ReadList]: what is drawn of a list at one moment.
type ListPart struct {
	// ID names this reading, and Mark the list.
	ID, Mark string
	// Name is the list's caption, label or heading, or empty.
	Name    string
	Element Element
	Columns []ListColumn
	// ColumnCount is how many columns the markup says that there are, if some are not drawn, or else zero.
	ColumnCount int
	// Skipped has the Index of each drawn row that is no record, and SkippedColumns that of each drawn column that holds no data.
	Skipped, SkippedColumns []int
	// Busy says that the page marks the list as loading.
	Busy bool
	// Kept is how many rows at the start are those of the part After, unchanged. Rows has the others.
	Kept   int
	Rows   []ListRow
	Paging ListPaging
}

// ListColumn is a column of a table, or a part that cards share.
type ListColumn struct {
	// Key is the same in every part of the list, whichever columns are drawn.
	Key string
	// Header is the page's own. It may be empty, or that of another column too.
	Header string
	// Index is the place that the markup gives it among all columns, from 1, or zero. A column of addresses has that of its links.
	Index int
	// OnlyIfVaried says that the column is worth keeping only if its cells differ, as the text of each card's button.
	OnlyIfVaried bool
}

// ListRow is a record.
type ListRow struct {
	// Cells are whole, one for each of the part's Columns.
	Cells []string
	// Doc and ID are the numbers of its element. A virtual list may use one element for many records in turn.
	Doc, ID int
	// Index is the place that the markup gives it, or zero. It rises with the rows, and may count header and group rows too.
	Index int
	// Loading says that the row only stands in for a record that is still to come.
	Loading bool
}
