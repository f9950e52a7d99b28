package query

import (
	"fmt"
	"slices"
	"strings"
)

var sqlToken = lazyPattern(`(?s)'[^']*'|"[^"]*"|` + "`[^`]*`" + `|\[[^\]]*\]|--[^\n]*|/\*.*?\*/|\d+\.\d*|[\pL\pN\pM_]+|\S`)

// tokensOf returns the words and signs of a query in lower case, without its comments. One in quotes keeps them, and so equals no name.
func tokensOf(sql string) []string {
	isComment := func(word string) bool { return strings.HasPrefix(word, "--") || strings.HasPrefix(word, "/*") }
	return slices.DeleteFunc(sqlToken().FindAllString(strings.ToLower(sql), -1), isComment)
}

func unquoted(word string) string {
	if len(word) > 1 && strings.ContainsAny(word[:1], "\"`[") {
		return word[1 : len(word)-1]
	}
	return word
}

// orderBy is what a query's words say of its order. Its program also sorts in order to group and to merge.
type orderBy struct {
	isAsked bool
	// compoundTerms counts the terms of the longest order by that belongs to a union, except or intersect.
	compoundTerms int
}

func orderByOf(words []string) (order orderBy) {
	type level struct {
		isCompound bool
		terms      int
	}
	levels := []level{{}}
	for i, word := range words {
		switch current := &levels[len(levels)-1]; {
		case word == "(":
			levels = append(levels, level{})
		case word == ")" && len(levels) > 1:
			levels = levels[:len(levels)-1]
		case word == "union", word == "except", word == "intersect":
			current.isCompound = true
		case word == "limit":
			current.terms = 0
		case word == "by" && i > 0 && words[i-1] == "order", word == "," && current.terms > 0:
			order.isAsked = true
			current.terms++
			if current.isCompound {
				order.compoundTerms = max(order.compoundTerms, current.terms)
			}
		}
	}
	return order
}

// withColumnNames puts a column's name where a query has its header in quotes, as [Due date], or has
// an underscore for the signs at the header's end, as price_ for Price ($). A name that the query defines stays.
func (db *database) withColumnNames(sql string) string {
	isTaken := map[string]bool{}
	words := tokensOf(sql)
	for i := 1; i < len(words); i++ {
		if words[i-1] == "as" {
			isTaken[unquoted(words[i])] = true
		}
	}
	byHeader := map[string][]string{}
	isColumn := map[string]bool{}
	for _, s := range db.namedSources(sql) {
		isTaken[s.name] = true
		for _, c := range s.columns {
			header := strings.ToLower(s.Headers[c.index])
			isColumn[c.Name] = true
			if !slices.Contains(byHeader[header], c.Name) {
				byHeader[header] = append(byHeader[header], c.Name)
			}
		}
	}
	return sqlToken().ReplaceAllStringFunc(sql, func(word string) string {
		name := strings.ToLower(unquoted(word))
		switch trimmed := strings.Trim(name, "_"); {
		case isTaken[name], isColumn[name], name == "":
		case unquoted(word) != word && len(byHeader[name]) == 1:
			return "[" + byHeader[name][0] + "]"
		case isColumn[trimmed]:
			return "[" + trimmed + "]"
		}
		return word
	})
}

// checkLiteralNames refuses a column's name that SQL takes for a value, since sum(2024) would add up that number.
func checkLiteralNames(read []*source, words []string) error {
	isColumn := map[string]bool{}
	for _, s := range read {
		for _, c := range s.columns {
			isColumn[c.Name] = true
		}
	}
	for i, word := range words {
		isNumber := strings.Trim(word, "0123456789") == ""
		// A small number is more often meant as one, as in group by 1.
		standsAlone := i > 0 && i+1 < len(words) && (words[i-1] == "select" || words[i-1] == "(" && words[i+1] == ")")
		switch {
		case !isColumn[word]:
		case isNumber && (len(word) >= 4 || standsAlone):
			return fmt.Errorf("SQL takes %s for a number; write [%[1]s] for the column, or 0%[1]s for the number", word)
		case word == "current_date", word == "current_time", word == "current_timestamp":
			return fmt.Errorf("SQL takes %s for now; write [%[1]s] for the column", word)
		}
	}
	return nil
}
