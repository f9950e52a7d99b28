package tools

import (
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/query"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func init() { register(queryTables) }

func queryTables(x *call, a *verb.Query) error {
	if err := x.checkTableFile(a.ToFile); err != nil {
		return err
	}
	keep := query.ShownRows
	if a.To != "" {
		keep = table.MaxRows
	}
	result, err := x.runQuery(a.SQL, keep)
	if err != nil {
		return err
	}
	if result.Incomplete != "" {
		x.reply.tell(event.IncompleteAnswer(result.Incomplete))
	}
	if a.To != "" {
		return x.saveTable(a.ToFile, result.Table)
	}
	result.Table = x.maskedTable(result.Table)
	x.reply.body = result.Text()
	return nil
}

// selectRows returns all rows of a select. A number is spelled bare, as 1200.5, and NULL is empty.
func (x *call) selectRows(sql string) (*table.Table, error) {
	result, err := x.runQuery(sql, table.MaxRows)
	return result.Table, err
}

// runQuery tells the answer's notes. Its error is one that no wait mends, so a flow does not try again.
func (x *call) runQuery(sql string, keep int) (query.Result, error) {
	result, err := query.Run(x.ctx, &x.client.tables, sql, keep, x.mask)
	if err != nil {
		return result, event.Errorf(event.Invalid, "%w", err)
	}
	for _, note := range result.Notes {
		x.reply.tell(event.QueryNote(note))
	}
	return result, nil
}
