package words

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
)

var (
	subtotalLabels    = newWordSet(`subtotal subtotals sub-total zwischensumme gesamtsumme gesamtbetrag sous-total subtotale subtotaal delsumma подытог 小计 小計 소계`)
	totalPhrases      = []string{"grand total", "sub total", "page total", "total général", "total general", "total geral"}
	loadingWords      = newWordSet(`loading fetching lädt laden wird geladen chargement cargando carregando caricamento загрузка 加载中 読み込み中 로딩`)
	absentValues      = newWordSet(`n/a na none null nil free pending unknown tbd tba never unlimited`)
	headerTools       = newWordSet(`sort filter filters menu search resize`)
	chromeClasses     = newWordSet(`sidebar sidenav navbar navigation footer breadcrumb breadcrumbs facets`)
	menuClasses       = newWordSet(`nav menu tabs toc facet filter filters aside`)
	layoutClassStarts = newWordSet(`has with no is bg text border`)
	sortHints         = []string{
		"sorted ascending", "sorted descending", "sort ascending", "sort descending", "not sorted", "unsorted", "click to sort", "activate to sort",
		"arrow_upward", "arrow_downward", "arrow_drop_up", "arrow_drop_down", "unfold_more", "swap_vert", "expand_more", "expand_less", "filter_list", "filter_alt", "more_vert",
	}
)

// TotalLabel is how surely the first text of a row says that it holds totals.
type TotalLabel int8

// The degrees.
const (
	NoTotal TotalLabel = iota
	// MayBeTotal is such as "Total" or "Total North", which may as well be a customer.
	MayBeTotal
	// SurelyTotal is such as "Subtotal" or "Total:".
	SurelyTotal
)

// TotalLabelOf reads a short text.
func TotalLabelOf(text string) TotalLabel {
	const maxBytes = 60
	if len(text) > maxBytes {
		return NoTotal
	}
	label := NoTotal
	text = strings.ToLower(text)
	for word := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '-' && !unicode.IsLetter(r) }) {
		if subtotalLabels[word] {
			return SurelyTotal
		}
		if means(word, senseTotal|senseSum) {
			label = MayBeTotal
		}
	}
	if label == MayBeTotal && (strings.HasSuffix(text, ":") || slices.Contains(totalPhrases, text)) {
		return SurelyTotal
	}
	return label
}

// RoughNumber reads a number with at most a unit on each side. It guesses at the decimal mark, so it serves only to compare sizes.
func RoughNumber(text string) (value float64, ok bool) {
	const maxUnitBytes, groupDigits = 12, 3
	isDigit := func(r rune) bool { return '0' <= r && r <= '9' }
	from, to := strings.IndexFunc(text, isDigit), strings.LastIndexFunc(text, isDigit)+1
	if from < 0 || from > maxUnitBytes || len(text)-to > maxUnitBytes {
		return 0, false
	}
	before, number := text[:from], text[from:to]
	isID := strings.HasSuffix(before, "#") || strings.ContainsFunc(before, unicode.IsLetter) && !strings.Contains(before, "$") && !currencies[strings.ToLower(strings.Trim(before, " -"))]
	if isID || strings.Trim(number, "0123456789.,' ") != "" || isDate(number) {
		return 0, false
	}
	point := strings.LastIndexAny(number, ".,")
	var digits strings.Builder
	for i, r := range number {
		if isDigit(r) {
			digits.WriteRune(r)
		} else if i == point && len(number)-point-1 != groupDigits {
			digits.WriteByte('.')
		}
	}
	value, err := strconv.ParseFloat(digits.String(), 64)
	if strings.ContainsAny(before, "-−(") {
		value = -value
	}
	return value, err == nil
}

// NamesRowAction matches the text of links that each row of a list may have, such as "Edit" or "Show | Delete".
func NamesRowAction(text string) bool {
	return hasOnly(text, func(word string) bool { return means(word, senseOfRow) })
}

// SaysLoading matches such as "Loading…".
func SaysLoading(text string) bool {
	const maxBytes = 40
	if len(text) > maxBytes {
		return false
	}
	if !strings.HasSuffix(text, "…") && !strings.HasSuffix(text, "...") {
		return hasOnly(text, func(word string) bool { return loadingWords[word] })
	}
	return slices.ContainsFunc(letterRuns(text), func(word string) bool { return loadingWords[word] })
}

// MayHeadColumn matches a short text with no digit that does not stand for a missing value.
func MayHeadColumn(text string) bool {
	const maxBytes = 60
	return len(text) <= maxBytes && HasWords(text) && !hasDigit(text) && !absentValues[strings.ToLower(text)]
}

// NamesHeaderTool matches the text of a button beside a column's name.
func NamesHeaderTool(text string) bool {
	return !HasWords(text) || hasOnly(text, func(word string) bool { return headerTools[word] })
}

// WithoutSortMarks takes the arrows and the hints of sorting off a column's name.
func WithoutSortMarks(header string) string {
	isArrow := func(r rune) bool {
		return unicode.IsSpace(r) || '←' <= r && r <= '⇿' || '▲' <= r && r <= '◇' || '⬆' <= r && r <= '⬍' || strings.ContainsRune("⏶⏷⌃⌄˄˅⋮☰≡♦🔼🔽\ufe0e\ufe0f", r)
	}
	for before := ""; before != header; {
		before, header = header, strings.TrimFunc(header, isArrow)
		for _, hint := range sortHints {
			rest := strings.TrimSuffix(header, ")")
			if at := len(rest) - len(hint); at >= 0 && strings.EqualFold(rest[at:], hint) && (at > 0 || strings.Contains(hint, "_")) {
				header = strings.TrimRight(rest[:at], " (:,")
			}
		}
	}
	return header
}

// SaysNoRecords matches a notice in the place of a list, such as "No invoices found".
func SaysNoRecords(text string) bool {
	const maxBytes = 80
	if len(text) > maxBytes {
		return false
	}
	text = strings.ToLower(strings.Trim(text, " .!"))
	return IsEmptyState(text) || strings.HasPrefix(text, "no ") && (strings.HasSuffix(text, " found") || strings.HasPrefix(text, "no more ") || strings.Contains(text, " match"))
}

// IsLabelWithCount matches such as "Lamps (12)", as a filter or a folder is called.
func IsLabelWithCount(text string) bool {
	text = strings.TrimSuffix(text, ")")
	label := strings.TrimRight(text, "0123456789")
	return len(label) < len(text) && !hasDigit(label) && (strings.HasSuffix(label, "(") || strings.HasSuffix(label, " "))
}

// NamesSiteChrome says whether some classes call a box a site's sidebar, footer or navigation.
// If it has only links or labels, a word such as "menu" counts too, which may as well be a restaurant's.
func NamesSiteChrome(classes []string, hasOnlyLinks bool) bool {
	return slices.ContainsFunc(classes, func(class string) bool {
		runs := NameParts(class)
		if len(runs) == 0 || layoutClassStarts[runs[0]] || strings.ContainsAny(class, ":[") {
			return false
		}
		isChrome := func(word string) bool { return chromeClasses[word] || NamesPager([]string{word}) }
		return isChrome(runs[len(runs)-1]) || hasOnlyLinks && slices.ContainsFunc(runs, func(word string) bool { return isChrome(word) || menuClasses[word] })
	})
}

// WithoutNumbers leaves the words of a title that stay when its count or its page changes.
func WithoutNumbers(title string) string { return strings.Join(letterRuns(title), " ") }

func letterRuns(text string) []string {
	return strings.FieldsFunc(strings.ToLower(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

func hasOnly(text string, match func(string) bool) bool {
	runs := letterRuns(text)
	return len(runs) > 0 && !hasDigit(text) && !slices.ContainsFunc(runs, func(word string) bool { return !match(word) })
}
