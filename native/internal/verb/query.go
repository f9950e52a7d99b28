package verb

import (
	"errors"
	"strings"
)

const queryHelp = "Ask the collected tables with one SQLite select; to writes all of the answer as .csv or .json. " +
	"A column's name is its header in lower case with _ between words, in [brackets] if it is a keyword. " +
	"number(x), number(x, ','), unit(x) and isodate(x, 'dmy') convert text.\n" +
	`example: query "select shop, sum(total) from t where status <> 'cancelled' group by 1"`

// Query asks the client's tables.
type Query struct {
	SQL string `json:"sql" arg:"" need:"" also:"query" kind:"sql"`
	ToFile
	OnTab
}

func (a *Query) check() error {
	if strings.TrimSpace(a.SQL) == "" {
		return errors.New(`query needs a select, as in query "select count(*) from t"`)
	}
	return nil
}

func (a *Query) isRecorded() bool { return a.To != "" }
