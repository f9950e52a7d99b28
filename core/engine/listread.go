package engine

import "github.com/tabdelta/tabdelta/core/internal/parts"

// Needs implements [Operation].
func (q ReadList) Needs() Needs { return Check{Targets: []Target{q.Next, q.Target}}.Needs() }

func (q ReadList) answer(c *call) (ListPart, error) {
	table := firstTable(parts.Root(c.now.root))
	if table == nil {
		return ListPart{}, &Refusal{Code: Missing, Cause: "the page has no list"}
	}
	list := parts.ListOf(table.Element)
	part := ListPart{Name: table.Name, Element: describe(table.Element)}
	for _, column := range list.Columns() {
		part.Columns = append(part.Columns, ListColumn{Key: column.Name(), Header: column.Name()})
	}
	for _, record := range list.Records {
		row := ListRow{Doc: record.Key.Doc(), ID: record.Key.ID(), Cells: make([]string, len(part.Columns))}
		for i, cell := range parts.Cells(record.Element) {
			if i < len(row.Cells) {
				row.Cells[i] = cell.Text(1<<20, nil)
			}
		}
		part.Rows = append(part.Rows, row)
	}
	return part, nil
}

func firstTable(p *parts.Place) *parts.Place {
	if parts.IsTable(p.Element) && parts.ListOf(p.Element) != nil {
		return p
	}
	for i, k := range p.Kids {
		if k.El == nil {
			continue
		}
		if table := firstTable(p.Child(i)); table != nil {
			return table
		}
	}
	return nil
}
