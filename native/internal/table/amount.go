package table

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/currency"

	"github.com/tabdelta/tabdelta/core"
)

const (
	// maxDigits is how many digits a float64 keeps exactly.
	maxDigits = 15
	// A longer cell is prose, and is not searched for a number.
	maxAmountBytes = 80
)

// amount is a cell that is one number, with its sign and unit taken off.
type amount struct {
	// figures are ASCII digits, with the separators . , ' and space as they were written.
	figures string
	// sign is '+', '-' or 0.
	sign byte
	unit string
}

var (
	placeholders = []string{"n/a", "null"}
	// shortCurrencies are written before a number, and are no ISO codes.
	shortCurrencies = []string{"Rs", "Rp", "Fr", "SFr", "RM", "S/"}
	// notUnits change what the number before them means.
	notUnits = strings.Fields("k K M B T bn mn Mio Mrd Tsd thousand million billion trillion lakh crore тыс млн млрд 千 万 萬 億 亿 만 억 am pm AM PM")
)

// IsBlank says whether a cell stands for no value: it is empty, a dash or N/A.
func IsBlank(cell string) bool {
	cell = strings.TrimFunc(cell, func(r rune) bool { return unicode.IsSpace(r) || isDash(r) })
	return cell == "" || slices.ContainsFunc(placeholders, func(word string) bool { return strings.EqualFold(cell, word) })
}

func isDash(r rune) bool { return r == '-' || r == '−' || r >= '‐' && r <= '―' }

func isDigit(r rune) bool { return r >= '0' && r <= '9' }

// plainRune gives each kind of digit, separator and sign one spelling, and drops the marks of writing direction.
func plainRune(r rune) rune {
	switch {
	case r == '\t' || r == '\n' || r == '\r':
		return '\n' // Figures on two lines are two numbers.
	case r < utf8.RuneSelf:
		return r
	case unicode.IsSpace(r):
		return ' '
	case isDash(r):
		return '-'
	case r == '’' || r == '٬':
		return '\''
	case r == '٫':
		return '.'
	case unicode.Is(unicode.Cf, r):
		return -1
	}
	for _, zero := range [...]rune{'０', '٠', '۰', '०', '০', '๐'} {
		if r >= zero && r <= zero+9 {
			return '0' + r - zero
		}
	}
	return r
}

// splitAmount takes a cell apart. Whether its figures are a number depends on the decimal mark; see [amount.digits].
func splitAmount(cell string) (a amount, ok bool) {
	if len(cell) > maxAmountBytes {
		return a, false
	}
	text := strings.TrimSpace(strings.Map(plainRune, cell))
	start, end := strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, isDigit)+1
	if start < 0 {
		return a, false
	}
	if last, _ := utf8.DecodeLastRuneInString(text[:max(start-1, 0)]); strings.HasSuffix(text[:start], ".") && !unicode.IsLetter(last) {
		start-- // The point of .5 is a figure, and that of Rs.5 is not.
	}
	a.figures = text[start:end]
	if strings.Trim(a.figures, "0123456789.,' ") != "" {
		return a, false
	}
	before, after := text[:start], text[end:]
	if before == "" && after == "" {
		return a, true
	}
	if strings.HasPrefix(after, ".-") || strings.HasPrefix(after, ",-") { // The dash of CHF 12.– stands for no cents.
		a.figures += after[:1] + "00"
		after = strings.TrimLeft(after[1:], "-")
	}
	a.sign, before, after = cutSign(before, after, strings.ContainsAny(a.figures, ".,"))
	a.unit, ok = unitOf(before, after)
	return a, ok
}

// cutSign takes one sign off what stands around the figures. A minus may follow only figures with a separator, since 12- is an open range.
func cutSign(before, after string, mayFollow bool) (sign byte, restBefore, restAfter string) {
	switch {
	case strings.Contains(before, "(") && strings.Contains(after, ")"):
		return '-', strings.Replace(before, "(", "", 1), strings.Replace(after, ")", "", 1)
	case strings.HasPrefix(before, "-") || strings.HasPrefix(before, "+"):
		return before[0], before[1:], after
	case strings.HasSuffix(before, "-") || strings.HasSuffix(before, "+"):
		rest := before[:len(before)-1]
		if last, _ := utf8.DecodeLastRuneInString(rest); !unicode.IsLetter(last) { // USD-12 is an id.
			return before[len(before)-1], rest, after
		}
	case mayFollow && strings.HasPrefix(after, "-"):
		return '-', before, after[1:]
	}
	return 0, before, after
}

// unitOf accepts only a currency before a number, since Room 12 is a name, and nearly any one word after it.
func unitOf(before, after string) (unit string, ok bool) {
	prefix, suffix := strings.TrimSpace(before), strings.TrimSpace(after)
	switch {
	case prefix != "" && prefix != "%" && !isCurrency(prefix):
		return "", false
	case suffix == "":
		return prefix, true
	case prefix != "":
		return prefix + " " + suffix, isCurrency(suffix) || suffix[0] == '/' && isUnitWord(strings.TrimSpace(suffix[1:]))
	case isCurrency(suffix):
		return suffix, true
	}
	first, _ := utf8.DecodeRuneInString(suffix)
	standsApart := after[0] == ' ' || !unicode.Is(unicode.Latin, first)
	isMeasure := core.IsMeasure(suffix) && (len(suffix) > 1 || unicode.IsLower(first)) // 12H is a seat.
	return suffix, isUnitWord(suffix) && (standsApart || isMeasure)
}

func isCurrency(word string) bool {
	// A sign may have its country's letters on either side: US$, R$, $CA.
	if sign := strings.TrimFunc(word, func(r rune) bool { return r >= 'A' && r <= 'Z' }); utf8.RuneCountInString(sign) == 1 && len(word)-len(sign) <= 3 && core.IsCurrency(sign) {
		return true
	}
	word = strings.TrimSuffix(word, ".")
	if slices.Contains(shortCurrencies, word) {
		return true
	}
	if strings.TrimFunc(word, unicode.IsLetter) != "" {
		return false
	}
	if core.IsCurrency(word) {
		return true
	}
	_, err := currency.ParseISO(word)
	return err == nil && word == strings.ToUpper(word)
}

func isUnitWord(word string) bool {
	word = strings.TrimSuffix(word, ".")
	isPart := func(r rune) bool {
		return unicode.IsLetter(r) || unicode.IsMark(r) || unicode.Is(unicode.Sc, r) || strings.ContainsRune("%‰°²³/", r)
	}
	first, _ := utf8.DecodeRuneInString(word)
	isScaled := slices.Contains(notUnits, word) || first > unicode.MaxLatin1 && slices.Contains(notUnits, string(first))
	return word != "" && strings.TrimFunc(word, isPart) == "" && !isScaled
}

// digits returns the digits before and after a decimal mark, if the other separators then group thousands.
func (a amount) digits(mark byte) (whole, fraction string, ok bool) {
	whole, fraction, _ = strings.Cut(a.figures, string(rune(mark)))
	if strings.TrimFunc(fraction, isDigit) != "" {
		return "", "", false
	}
	at := strings.IndexAny(whole, ".,' ")
	if at < 0 {
		return whole, fraction, true
	}
	groups := strings.Split(whole, whole[at:at+1])
	inner := 3
	if whole[at] == ',' && len(groups) > 2 && len(groups[1]) == 2 { // India writes 1,20,000.
		inner = 2
	}
	for i, group := range groups {
		switch {
		case strings.TrimFunc(group, isDigit) != "":
			return "", "", false
		case i == 0:
			ok = group != "" && len(group) <= inner && group[0] != '0'
		case i < len(groups)-1:
			ok = len(group) == inner
		default:
			ok = len(group) == 3
		}
		if !ok {
			return "", "", false
		}
	}
	return strings.Join(groups, ""), fraction, true
}

// Number reads a cell as one number with a decimal mark, '.' or ',', whatever its unit is.
func Number(cell string, mark byte) (value float64, ok bool) {
	a, ok := splitAmount(cell)
	if !ok {
		return 0, false
	}
	whole, fraction, ok := a.digits(mark)
	if !ok {
		return 0, false
	}
	if fraction != "" {
		whole += "." + fraction
	}
	value, err := strconv.ParseFloat(whole, 64)
	if a.sign == '-' && value != 0 {
		value = -value
	}
	return value, err == nil
}

// Unit returns what a cell has beside its number, which may be nothing, if it is one number with either decimal mark.
func Unit(cell string) (unit string, ok bool) {
	a, ok := splitAmount(cell)
	if !ok {
		return "", false
	}
	_, _, withPoint := a.digits('.')
	_, _, withComma := a.digits(',')
	return a.unit, withPoint || withComma
}
