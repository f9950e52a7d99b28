package redact

import (
	"regexp"
	"strings"
)

const maxTypedBytes = 256

var (
	// commonValue matches what is likely to occur by chance: a short text, or a word such as "password".
	commonValue = regexp.MustCompile(`^(.{0,5}|[a-zA-Z]{0,8})$`)
	valueStart  = regexp.MustCompile(`(?i)(=|%3D)$`)
	valueEnd    = regexp.MustCompile(`^($|[&#\s"\]]|%2[36])`)
)

// Typed holds the texts that were typed into secret fields, and that no file
// declares. The zero value is ready, and its methods may run at once.
type Typed struct{ values Masker }

// Add has a text masked from now on, unless it is over 256 bytes long.
func (t *Typed) Add(text string) {
	if len(text) <= maxTypedBytes {
		t.values.Add("typed", text)
	}
}

// Mask puts stars in place of the typed texts. One that may occur by chance is masked only as the whole value of a parameter.
func (t *Typed) Mask(text string) string {
	var out strings.Builder
	done := 0
	for _, span := range t.values.Find(text) {
		start, end := span[0], span[1]
		isParameter := valueStart.MatchString(text[max(0, start-len("%3D")):start]) && valueEnd.MatchString(text[end:])
		if isParameter || !commonValue.MatchString(text[start:end]) && !withinNumber(text, start, end) {
			out.WriteString(text[done:start])
			out.WriteString(Stars)
			done = end
		}
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// Redact masks the typed texts, and the credentials of addresses.
func (t *Typed) Redact(text string) string { return Addresses(t.Mask(text)) }

// Anywhere masks the typed texts, and the credentials of a text of no known format.
func (t *Typed) Anywhere(text string) string { return Anywhere(t.Mask(text)) }

// withinNumber says whether a part of a text is digits that further digits adjoin.
func withinNumber(text string, start, end int) bool {
	isDigit := func(at int) bool { return at >= 0 && at < len(text) && text[at] >= '0' && text[at] <= '9' }
	afterEscape := start >= len("%20") && text[start-len("%20")] == '%'
	return strings.Trim(text[start:end], "0123456789") == "" && (isDigit(start-1) && !afterEscape || isDigit(end))
}
