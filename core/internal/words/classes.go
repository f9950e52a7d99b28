package words

import (
	"slices"
	"strings"
	"unicode"
)

// A class that starts with one of these says how its element looks, or is made by a tool.
var utilityPrefixes = newWordSet(`absolute align animate antialiased aspect backdrop basis bg block border bottom break capitalize clearfix css cursor
	d decoration delay display divide duration ease fa fas far fill fixed float font fs fw gap grow h has hidden inset inline invisible is italic items
	justify jss jsx leading left lh line lowercase m max mb me min ml mr ms mt mx my ng no not nowrap object opacity outline overflow p pb pe peer pl
	pointer pr prose ps pt pull px py relative right ring rounded sc select self shadow shrink space sr static sticky svelte tabular top tracking
	transform transition truncate tw underline uppercase v visible visually w whitespace z`)

// These say where an element stands, or which library made it.
var layoutWords = newWordSet(`ant antd area base body box btn button card cell center chakra col column component container content data default detail
	details div element ellipsis end entry field flex footer full grid group head header holder horizontal icon info inner item large layout link list
	main mantine media medium meta middle module mui outer panel paper post primary product result root row secondary section small span stack start string style
	styled styles table tertiary text tile trailing typography gutter value vertical view wrap wrapper basic mini tiny compact bold semibold emphasis`)

// These differ between cards that have the same part.
var stateWords = newWordSet(`active closed current danger dark disabled discounted down error even featured first focus highlight highlighted hover last light
	muted negative new normal odd old open outlined filled positive read regular sale selected special success unread warning
	amber black blue cyan emerald gray green grey indigo lime neutral orange pink purple red rose sky slate stone teal violet white yellow zinc`)

// ClassName returns what a class says that its element holds, in one or two words: "price" for product-price,
// Card_price__x7Yz and card__price--sale. It returns "" for a utility, a state and a hash.
func ClassName(class string) string {
	const maxWords = 2
	if strings.ContainsAny(class, ":[/!") {
		return ""
	}
	class, _, _ = strings.Cut(class, "--")
	all := ClassWords(class)
	if len(all) == 0 || utilityPrefixes[all[0]] || all[0] == "mui" && slices.Contains(all, "typography") {
		return ""
	}
	named := slices.DeleteFunc(all, func(w string) bool { return !isSpelt(w) || layoutWords[w] || stateWords[w] || utilityPrefixes[w] })
	return strings.Join(named[max(0, len(named)-maxWords):], " ")
}

// ClassWords splits a class at its marks and capitals, and leaves out what looks like a hash.
func ClassWords(class string) (all []string) {
	for chunk := range strings.FieldsFuncSeq(class, func(r rune) bool { return r == '-' || r == '_' }) {
		humps := appendHumps(nil, chunk)
		if len(humps) == 1 || !slices.ContainsFunc(humps, func(w string) bool { return !isSpelt(w) && w != "is" }) {
			all = append(all, humps...)
		}
	}
	return all
}

// NameParts splits a class or an id at all but letters and at its capitals, and gives the words in lower case.
func NameParts(name string) (parts []string) {
	for chunk := range strings.FieldsFuncSeq(name, func(r rune) bool { return !unicode.IsLetter(r) }) {
		parts = appendHumps(parts, chunk)
	}
	return parts
}

// appendHumps splits a word where a capital follows another character.
func appendHumps(humps []string, chunk string) []string {
	start, wasUpper := 0, true
	for i, r := range chunk {
		if !wasUpper && unicode.IsUpper(r) {
			humps, start = append(humps, strings.ToLower(chunk[start:i])), i
		}
		wasUpper = unicode.IsUpper(r)
	}
	return append(humps, strings.ToLower(chunk[start:]))
}

// NamesPager says whether the parts of a class or an id call an element a pager, or a part of one.
func NamesPager(parts []string) bool {
	joined := strings.Join(parts, "")
	holds := func(stem string) bool { return strings.Contains(joined, stem) }
	stems := []string{"pagina", "paging", "pagenav", "pagenumbers", "pageitem", "pagelink"}
	return slices.Contains(parts, "pager") || slices.ContainsFunc(stems, holds) && !slices.Contains(parts, "pagina")
}

// MarksAction says whether a class or an id, such as btn-danger or exportCsv, is that of a control which does something with records.
func MarksAction(name string) bool {
	parts := NameParts(name)
	if len(parts) == 0 || utilityPrefixes[parts[0]] || strings.ContainsAny(name, ":[") {
		return false
	}
	return slices.ContainsFunc(parts, func(part string) bool { return part == "danger" || means(part, senseAction) })
}

// isSpelt tells a word from an abbreviation or a hash.
func isSpelt(w string) bool {
	const minLetters, maxConsonants = 3, 4
	consonants, hasVowel := 0, false
	for _, r := range w {
		consonants++
		if strings.ContainsRune("aeiouy", r) {
			consonants, hasVowel = 0, true
		}
		if r < 'a' || r > 'z' || consonants > maxConsonants {
			return false
		}
	}
	return w == "id" || hasVowel && len(w) >= minLetters
}

// ClassRole is what a class says of its element's place in a list.
type ClassRole uint8

// The roles.
const (
	OfTags    ClassRole = 1 << iota // one of several tags, or their box
	OfHeader                        // a strip of headers, or the title of a group
	OfTotals                        // the line that sums a list up
	OfSummary                       // a row of a table that sums it up, though a card of that name does not
	OfGroup                         // the title of a group of rows
	OfTitle                         // it looks like a heading
	OfLabel                         // the label of a value
	OfValue                         // the value beside a label
)

var classRoles = map[string]ClassRole{
	"tag": OfTags, "tags": OfTags, "labels": OfTags, "chip": OfTags, "chips": OfTags, "topic": OfTags, "topics": OfTags, "badges": OfTags, "categories": OfTags,
	"head": OfHeader, "header": OfHeader, "headers": OfHeader, "heading": OfHeader, "thead": OfHeader, "subheader": OfHeader,
	"total": OfTotals, "totals": OfTotals, "subtotal": OfTotals, "footer": OfTotals, "tfoot": OfTotals,
	"summary": OfSummary, "subtotals": OfSummary, "grandtotal": OfSummary, "calcs": OfSummary, "aggregate": OfSummary, "aggregates": OfSummary,
	"group": OfGroup, "grouping": OfGroup, "category": OfGroup, "section": OfGroup, "divider": OfGroup, "separator": OfGroup,
	"h1": OfTitle, "h2": OfTitle, "h3": OfTitle, "h4": OfTitle, "h5": OfTitle, "h6": OfTitle,
	"label": OfLabel, "key": OfLabel, "value": OfValue,
}

// RolesOfClasses returns all that some classes say.
func RolesOfClasses(classes []string) (roles ClassRole) {
	for _, class := range classes {
		if strings.HasSuffix(class, "row-pinned") {
			roles |= OfSummary
		}
		for _, w := range ClassWords(class) {
			roles |= classRoles[w]
		}
	}
	return roles
}
