package table

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"

	"github.com/tabdelta/tabdelta/native/internal/disk"
)

// A file may be larger than its table, since JSON repeats the headers in every row.
const maxReadBytes = 2 * MaxBytes

// maxReadCells bounds the memory of cells that are empty, which a JSON file need not spell out.
const maxReadCells = MaxBytes / 16

var errSpreadsheet = errors.New("it is a spreadsheet's own file; save the sheet as CSV in UTF-8")

// ReadFile is Read for the file at a path, which the caller has checked against its policy.
func ReadFile(path string, isWanted func(header string) bool) (*Table, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, disk.Cause(err)
	}
	defer func() { _ = file.Close() }() // It is only read.
	data, err := io.ReadAll(io.LimitReader(file, maxReadBytes+1))
	if err != nil {
		return nil, disk.Cause(err)
	}
	return Read(path, data, isWanted)
}

// Read returns the table in a CSV or JSON file with a name. It may have no rows. The caller names the file in an error.
//
// isWanted, which may be nil, matches the headers that the caller looks for. They settle what
// a CSV leaves open: which line is the header, and which character parts its cells.
func Read(name string, data []byte, isWanted func(header string) bool) (*Table, error) {
	if len(data) > maxReadBytes {
		return nil, fmt.Errorf("it is larger than the limit of %d MB", maxReadBytes>>20)
	}
	// The first is a zip archive, as .xlsx and .ods are, and the second an .xls.
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) || bytes.HasPrefix(data, []byte("\xd0\xcf\x11\xe0")) {
		return nil, errSpreadsheet
	}
	text, err := disk.Text(data)
	if err != nil {
		return nil, err
	}
	if strings.TrimSpace(text) == "" {
		return nil, errors.New("it is empty")
	}
	if strings.EqualFold(filepath.Ext(name), ".json") {
		return readJSON(text)
	}
	return readCSV(text, isWanted)
}

// checkReadSize refuses a table that has grown past a limit.
func checkReadSize(rows, columns int) error {
	switch {
	case rows > MaxRows:
		return fmt.Errorf("it has more rows than the limit of %d", MaxRows)
	case columns > MaxColumns:
		return fmt.Errorf("it has more columns than the limit of %d", MaxColumns)
	case rows*columns > maxReadCells:
		return fmt.Errorf("it has more cells than the limit of %d", maxReadCells)
	}
	return nil
}
