package tools

import (
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// maskedTable returns a table as replies and files may show it. A cell must be masked before it is cut or encoded.
func (x *call) maskedTable(t *table.Table) *table.Table { return t.Map(x.mask) }

// checkTableFile refuses a file that saveTable would refuse whatever the table is. A verb calls it before it walks or computes.
func (x *call) checkTableFile(file verb.ToFile) error {
	if file.To == "" {
		return nil
	}
	if _, err := table.FormatOf(file.To); err != nil {
		return err
	}
	return x.policy.CheckWriteOutput(file.To, func(existing []byte) bool {
		_, err := table.Read(file.To, existing, nil)
		return err == nil
	})
}

// existingTable returns the rows of the file that a fresh table is to replace, or nil if there are none that a step may read.
func (x *call) existingTable(file verb.ToFile, fresh *table.Table) *table.Table {
	if file.To == "" {
		return nil
	}
	path, err := x.policy.CheckRead(file.To)
	if err != nil {
		return nil
	}
	existing, err := table.ReadFile(path, isHeaderOf(fresh))
	if err != nil {
		return nil
	}
	return existing
}

// saveTable writes a table to a step's file, masked as a reply is, and tells what it wrote. It replaces
// a file that a step wrote, or one with the same columns, such as last night's from another machine.
func (x *call) saveTable(file verb.ToFile, t *table.Table) error {
	format, err := table.FormatOf(file.To)
	if err != nil {
		return err
	}
	t = x.maskedTable(t)
	data := t.Encode(format)
	path, err := x.policy.WriteOutput(file.To, data, func(existing []byte) bool {
		old, err := table.Read(file.To, existing, isHeaderOf(t))
		return err == nil && slices.Equal(table.Names(old.Headers), table.Names(t.Headers))
	})
	if err == nil {
		x.reply.tell(event.SavedTable{Path: path, Rows: len(t.Rows), Bytes: len(data)})
	}
	return err
}

func isHeaderOf(t *table.Table) func(string) bool {
	return func(header string) bool { return slices.Contains(t.Headers, header) }
}
