package query

import (
	"errors"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/ncruces/go-sqlite3"
)

// addTextFunctions makes like, lower and upper know all scripts, and adds regexp.
// Those of the library's ext/unicode take NULL for empty text, which changes what an outer join gives.
func addTextFunctions(conn *sqlite3.Conn) error {
	changing := func(change func(string) string) sqlite3.ScalarFunction {
		return func(ctx sqlite3.Context, arguments ...sqlite3.Value) {
			if !hasNull(arguments) {
				ctx.ResultText(change(arguments[0].Text()))
			}
		}
	}
	return errors.Join(
		conn.CreateFunction("lower", 1, pure, changing(strings.ToLower)),
		conn.CreateFunction("upper", 1, pure, changing(strings.ToUpper)),
		conn.CreateFunction("like", 2, pure, matcher(likeAsRegexp)),
		conn.CreateFunction("like", 3, pure, matcher(likeAsRegexp)),
		conn.CreateFunction("regexp", 2, pure, matcher(func(pattern, _ string) string { return pattern })),
	)
}

func hasNull(arguments []sqlite3.Value) bool {
	return slices.ContainsFunc(arguments, func(v sqlite3.Value) bool { return v.Type() == sqlite3.NULL })
}

// matcher returns a function of a pattern, a text and perhaps an escape character. SQLite keeps a constant pattern compiled.
func matcher(asRegexp func(pattern, escape string) string) sqlite3.ScalarFunction {
	type compiled struct {
		*regexp.Regexp
		escape string
	}
	return func(ctx sqlite3.Context, arguments ...sqlite3.Value) {
		if hasNull(arguments) {
			return
		}
		escape := ""
		if len(arguments) > 2 {
			escape = arguments[2].Text()
			if utf8.RuneCountInString(escape) != 1 {
				ctx.ResultError(errors.New("escape takes one character"))
				return
			}
		}
		pattern, ok := ctx.GetAuxData(0).(compiled)
		if !ok || pattern.escape != escape {
			if len(arguments[0].RawText()) > maxPatternBytes {
				ctx.ResultError(errLongPattern)
				return
			}
			expression, err := regexp.Compile(asRegexp(arguments[0].Text(), escape))
			if err != nil {
				ctx.ResultError(err)
				return
			}
			pattern = compiled{expression, escape}
			ctx.SetAuxData(0, pattern)
		}
		ctx.ResultBool(pattern.Match(arguments[1].RawText()))
	}
}

func likeAsRegexp(pattern, escape string) string {
	var expression strings.Builder
	isEscaped := false
	for _, r := range pattern {
		switch character := string(r); {
		case !isEscaped && character == escape:
			isEscaped = true
			continue
		case !isEscaped && r == '%':
			expression.WriteString(".*")
		case !isEscaped && r == '_':
			expression.WriteString(".")
		default:
			expression.WriteString(regexp.QuoteMeta(character))
		}
		isEscaped = false
	}
	return `(?is)\A` + expression.String() + `\z`
}
