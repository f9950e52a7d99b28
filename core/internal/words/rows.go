package words

import (
	"strings"
	"unicode"
)

// Gap stands in a control's name for the title of its row.
const Gap = "…"

const quotationMarks = `'"‘’“”„«»`

// actionWords head a column that holds controls, and no data.
var actionWords = newWordSet(`action actions operations options manage controls aktion aktionen optionen opérations acciones ações azioni
	acties åtgärder akcje действия 操作 작업`)

// NamesActions matches the header of a column of controls.
func NamesActions(header string) bool { return actionWords[strings.ToLower(strings.TrimSpace(header))] }

// WithoutTitle puts a Gap where a name such as "Edit 'Rye'" has a title behind its first word. It returns "" if it has none.
func WithoutTitle(name, title string) string {
	at := strings.LastIndex(name, title)
	if at <= 0 || title == "" {
		return ""
	}
	before, after := strings.TrimRight(name[:at], quotationMarks), strings.TrimLeft(name[at+len(title):], quotationMarks)
	if !strings.HasSuffix(before, " ") || after != "" && after[0] != ' ' || !strings.ContainsFunc(before, unicode.IsLetter) {
		return ""
	}
	return before + Gap + after
}

// Unquoted returns a name without the quotation marks around its words.
func Unquoted(name string) string {
	if !strings.ContainsAny(name, quotationMarks) {
		return name
	}
	fields := strings.Fields(name)
	for i, field := range fields {
		fields[i] = strings.Trim(field, quotationMarks)
	}
	return strings.Join(fields, " ")
}
