// Package table holds rows of text under headers: their names in SQL, their
// files, and what differs between two of them. It knows no browser.
package table

// Table is a collected list, a file of rows or the result of a query. It never changes once it is made.
type Table struct {
	// Headers are as the page or the file has them. One may be empty or repeated.
	Headers []string
	// Rows each have a cell for every header.
	Rows [][]string
	// Incomplete is why rows may be missing, or empty.
	Incomplete string
}
