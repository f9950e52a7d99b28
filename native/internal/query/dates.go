package query

import (
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"
)

// The patterns are compiled on first use, since every start of the command would pay for them.
var (
	isoDate = lazyPattern(`^\d{4}-\d\d(-\d\d|$)`)
	// otherDate is 4/3/31, 04.03.2031, 2031/3/4, Tue, Mar 4th, 2031 or 4. März 2031, with anything after it.
	otherDate = lazyPattern(`^(?:\pL+\.?,? )??(\d{1,4}|\pL{3,}\.?)(?:st|nd|rd|th)?[-/., ]+(\d\d?|\pL{3,}\.?)(?:st|nd|rd|th)?[-/., ]+(\d{1,4})\b(.*)$`)
	clock     = lazyPattern(`(?i)(\d\d?):(\d\d)(?::(\d\d))?[\s\x{a0}\x{202f}]*(?:([ap])\.?m\b)?`)
)

func lazyPattern(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

func isISODate(cell string) bool { return isoDate().MatchString(cell) }

// isOtherDate leaves out 1.2.3, and what has a word but no year, such as Lamp 10 12.
func isOtherDate(cell string) bool {
	parts := otherDate().FindStringSubmatch(cell)
	if parts == nil {
		return false
	}
	hasYear := slices.ContainsFunc(parts[1:4], func(part string) bool {
		year, _ := strconv.Atoi(part) // A word is no year.
		return year >= 1900 && year < 2200
	})
	_, dayFirst := toISO(cell, "dmy")
	_, monthFirst := toISO(cell, "mdy")
	return hasYear || len(parts[3]) == 2 && (dayFirst || monthFirst) && (strings.Count(cell, "/") == 2 || len(parts[1]) == 2 && len(parts[2]) >= 2)
}

// toISO rewrites a date, and its time if it has one. The order, dmy or mdy, is needed if the month is a number and the year comes last.
func toISO(cell, order string) (string, bool) {
	if isISODate(cell) {
		return cell, true
	}
	parts := otherDate().FindStringSubmatch(strings.TrimSpace(cell))
	if parts == nil {
		return "", false
	}
	var year, month, day string
	switch {
	case len(parts[1]) == 4 && hasDigit(parts[1]):
		year, month, day = parts[1], parts[2], parts[3]
	case !hasDigit(parts[1]), hasDigit(parts[2]) && order == "mdy":
		month, day, year = parts[1], parts[2], parts[3]
	case !hasDigit(parts[2]), order == "dmy":
		day, month, year = parts[1], parts[2], parts[3]
	default:
		return "", false
	}
	month = strings.TrimSuffix(month, ".")
	if strings.EqualFold(month, "Sept") {
		month = "Sep"
	}
	for _, layout := range []string{"2006 1 2", "2006 Jan 2", "2006 January 2", "06 1 2", "06 Jan 2"} {
		if date, err := time.Parse(layout, year+" "+month+" "+day); err == nil {
			return date.Format(time.DateOnly) + timeOfDay(parts[4]), true
		}
	}
	return "", false
}

func timeOfDay(text string) string {
	parts := clock().FindStringSubmatch(text)
	if parts == nil {
		return ""
	}
	hour, _ := strconv.Atoi(parts[1]) // The pattern has only digits there.
	second, _ := strconv.Atoi(parts[3])
	switch strings.ToLower(parts[4]) {
	case "a":
		hour %= 12
	case "p":
		hour = hour%12 + 12
	}
	return fmt.Sprintf(" %02d:%s:%02d", hour, parts[2], second)
}
