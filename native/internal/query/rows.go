package query

import (
	"encoding/hex"
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/ncruces/go-sqlite3"

	"github.com/tabdelta/tabdelta/native/internal/table"
)

// rows runs a select that has passed its checks.
func (db *database) rows(sql string, keep int) (Result, error) {
	statement, _, err := db.conn.Prepare(sql)
	if err != nil {
		return Result{}, db.explain(err, sql)
	}
	if statement.ColumnCount() > table.MaxColumns {
		return Result{}, fmt.Errorf("the result has %d columns, and the limit is %d", statement.ColumnCount(), table.MaxColumns)
	}
	result := Result{Table: new(table.Table)}
	for i := range statement.ColumnCount() {
		result.Headers = append(result.Headers, statement.ColumnName(i))
	}
	size := 0
	for statement.Step() {
		result.Count++
		if result.Count > table.MaxRows {
			return Result{}, fmt.Errorf("the result has more than the limit of %d rows; add where or limit", table.MaxRows)
		}
		if result.Count > keep {
			continue
		}
		row := make([]string, len(result.Headers))
		for i := range row {
			text, kind := cellOf(statement, i)
			row[i], result.Types = text, append(result.Types, kind)
		}
		result.Rows = append(result.Rows, row)
		size += table.RowBytes(row)
		if size > table.MaxBytes {
			return Result{}, fmt.Errorf("the result takes more than the limit of %d MB; ask for fewer columns or rows", table.MaxBytes>>20)
		}
	}
	if err := statement.Err(); err != nil {
		return Result{}, db.explain(err, sql)
	}
	return result, nil
}

func cellOf(statement *sqlite3.Stmt, column int) (string, table.ValueType) {
	switch statement.ColumnType(column) {
	case sqlite3.NULL:
		return "", table.NullValue
	case sqlite3.INTEGER:
		return strconv.FormatInt(statement.ColumnInt64(column), 10), table.NumberValue
	case sqlite3.BLOB:
		return hex.EncodeToString(statement.ColumnRawBlob(column)), table.TextValue
	case sqlite3.FLOAT:
		if number := statement.ColumnFloat(column); !math.IsInf(number, 0) { // JSON has no infinity.
			return formatNumber(number), table.NumberValue
		}
	}
	return strings.ToValidUTF8(statement.ColumnText(column), "\uFFFD"), table.TextValue
}
