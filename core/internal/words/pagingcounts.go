package words

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
)

// Basis is what makes a number the total of a list. A later one is surer.
type Basis uint8

// The bases.
const (
	NoBasis Basis = iota
	// ByNoun is as in "120 invoices", which may count something else.
	ByNoun
	// ByBrackets is as in "Invoices (87)".
	ByBrackets
	// ByTotalWord is as in "Total: 130", which may be a sum.
	ByTotalWord
	// ByRecordsWord is as in "130 results".
	ByRecordsWord
	// ByRange is as in "21–40 of 130" and "Showing 20 of 130".
	ByRange
)

// ListCounts is what a text says of a list's size and of the part that is shown. Zero is unknown.
type ListCounts struct {
	From, To    int
	Page, Pages int
	Total       int
	Basis       Basis
	// Noun is what is counted, for ByNoun.
	Noun string
	// IsOpen says that the text has "of many" or "about 1,200" in the place of a total. Roughly is that number.
	IsOpen  bool
	Roughly int
	// Part and Whole are those of a bare "2 / 7", which counts pages or records.
	Part, Whole int
	// IsCut says that only the first records are shown, and Omitted is the number of "and 44 more".
	IsCut   bool
	Omitted int
}

// The total of a range stands at most this many words and marks from it.
const totalReach = 5

// ReadCounts reads a short text that stands near a list of which some records are shown.
func ReadCounts(text string, shown int) ListCounts {
	if !strings.ContainsFunc(text, unicode.IsDigit) {
		return ListCounts{}
	}
	r := countsReader{terms: termsOf(text), shown: shown}
	r.readRange()
	r.readPages()
	if r.Basis == NoBasis && !r.IsOpen && r.senses()&senseStage == 0 {
		r.readFraction()
	}
	if r.Basis == NoBasis && !r.IsOpen {
		r.readCount()
	}
	if r.Total <= shown && r.To == 0 {
		r.readCut()
	}
	return r.ListCounts
}

type countsReader struct {
	ListCounts
	terms
	shown int
}

// take keeps some terms from being read again.
func (r *countsReader) take(from, to int) {
	for i := from; i <= to; i++ {
		r.terms[i] = term{kind: mark}
	}
}

func (r *countsReader) isFigure(i int) bool { return r.at(i).kind == number && !r.at(i).inField }

// before is the term before a number, without a colon between them.
func (r *countsReader) before(i int) term {
	if text := r.at(i - 1).text; text == ":" || text == "：" {
		return r.at(i - 2)
	}
	return r.at(i - 1)
}

// setTotal takes the number at an index as the total, unless the words around it say that it is not exact.
func (r *countsReader) setTotal(i int, basis Basis) {
	after, before := r.at(i+1), r.terms[max(0, i-2):i].senses()
	isRounded := after.text == "+" || after.text == "k" || after.text == "万" || after.text == "以上" || r.at(i+2).text == "以上"
	if isRounded || before&(senseVague|senseMore) != 0 || r.at(i-1).text == "~" || r.at(i-1).text == ">" {
		r.IsOpen, r.Roughly = true, r.at(i).value
	} else {
		r.Total, r.Basis = r.at(i).value, basis
	}
	r.take(i, i)
}

func (r *countsReader) readRange() {
	for first := range r.terms {
		last := first + 2
		if r.at(last).is(senseOrdinal) {
			last++
		}
		if !r.isFigure(first) || !r.isFigure(last) {
			continue
		}
		from, to, link := r.at(first).value, r.at(last).value, r.at(first+1)
		fits := to-from+1 == r.shown || to == 0 && r.shown == 0
		if from > to || !link.is(senseTo) && (!fits || !link.isUnknownWord()) {
			continue
		}
		total, isOpen := r.totalOfRange(first, last, fits)
		isNamed := r.before(first).is(senseShown|senseRecords) || r.at(last+1).is(senseRecords)
		if total < 0 && !isOpen && (!fits || !isNamed) {
			continue
		}
		r.From, r.To, r.IsOpen = from, to, isOpen
		if total >= 0 {
			r.setTotal(total, ByRange)
		}
		r.take(first, last)
		return
	}
}

// totalOfRange returns the index of the total, or -1. Only a range that fits the records shown needs no known word.
func (r *countsReader) totalOfRange(first, last int, fits bool) (index int, isOpen bool) {
	mayBeTotal := func(i int) bool {
		return r.isFigure(i) && r.at(i).value >= r.at(last).value && !r.before(i).is(sensePage) && r.at(i+1).text != "/"
	}
	after := last + 1
	for after < min(len(r.terms), last+1+totalReach) && r.at(after).kind != number && r.at(after).kind != code {
		after++
	}
	between := r.terms[last+1 : after].senses()
	isLinked := between&(senseOf|senseTotal) != 0
	switch {
	case mayBeTotal(after) && (isLinked || fits && after > last+1 && r.at(after-1).text != "," && between&(sensePage|sensePart) == 0):
		return after, false
	case isLinked && (between&senseVague != 0 || r.at(after).kind == code && r.at(after+1).text == "k"):
		return -1, true
	}
	for i := first - 1; i >= max(0, first-totalReach); i-- {
		if r.at(i).kind == number {
			if mayBeTotal(i) && i < first-1 && r.terms[i:first].senses()&sensePage == 0 && (fits || r.at(i+1).is(senseRecords)) {
				return i, false
			}
			break
		}
	}
	return -1, false
}

// readPages reads "Page 2 of 7", "2 / 7 pages", "第 2 页 共 7 页" and a text that is only "Page 2".
func (r *countsReader) readPages() {
	for i, t := range r.terms {
		if t.kind != number {
			continue
		}
		isSize := r.at(i-2).is(sensePart) || r.at(i-2).text == "/" || r.at(i-3).is(sensePart)
		followsWord := r.before(i).is(sensePage) && !isSize
		last := i + 2
		if r.at(last).is(senseTotal) {
			last++
		}
		isFraction := (r.at(i+1).is(senseOf) || followsWord && r.at(i+1).isUnknownWord()) && r.isFigure(last) && t.value <= max(1, r.at(last).value)
		switch {
		case isFraction && (followsWord || r.at(last+1).is(sensePage)):
			r.Page, r.Pages = t.value, r.at(last).value
			r.take(i, last)
		case r.at(i-1).is(senseOrdinal) && r.at(i+1).is(sensePage), followsWord && len(r.terms) == 2 && !t.inField:
			r.Page = t.value
			r.take(i, i)
		case r.at(i-1).is(senseTotal) && r.at(i+1).is(sensePage):
			r.Pages = t.value
			r.take(i-1, i)
		}
	}
}

// readFraction reads "20 of 130", unless it is a position in something else, or a progress.
func (r *countsReader) readFraction() {
	for i := range r.terms {
		if r.at(i).kind != number || !r.at(i+1).is(senseOf) && r.at(i+1).text != "out" {
			continue
		}
		last := i + 2
		for last < i+totalReach && r.at(last).is(senseOf|senseVague|senseMore|senseTotal) {
			last++
		}
		if !r.isFigure(last) || r.at(i).value > r.at(last).value {
			continue
		}
		before, after := r.before(i), r.terms[last+1:min(len(r.terms), last+1+totalReach)]
		isOfRecords := before.is(senseShown|senseRecords) || after.at(0).is(senseRecords) || before.text == "(" && r.at(i-2).kind == word || after.senses()&senseShown != 0
		switch {
		case slices.ContainsFunc(after, func(t term) bool { return t.is(sensePart) && t.text != "per" }) || before.is(sensePart|senseSingle|senseOther):
		case r.at(i).value == r.shown && (isOfRecords || before.kind != word && after.at(0).kind == word):
			r.setTotal(last, ByRange)
		case (before.kind != word || IsStrangeLabel(before.text)) && after.at(0).kind != word:
			r.Part, r.Whole = r.at(i).value, r.at(last).value
		}
		r.take(i, last)
		return
	}
}

// readCut reads "Only the first 20 results are shown", "Limited to 20 rows" and "and 44 more". "Top 20" is a list of its own.
func (r *countsReader) readCut() {
	const maxTermsOfRest = 6
	for i, t := range r.terms {
		if t.kind != number && t.text != "" {
			continue
		}
		// A term with no text is the number that was taken as the total.
		value := cmp.Or(t.value, r.Total)
		isLimit := r.at(i-1).is(senseFirst) || r.at(i-2).text == "limited"
		leadsIn := r.at(i-1).kind != word || r.at(i-1).text == "and" || r.at(i-1).text == "und"
		isOfRecords := r.senses()&(senseRecords|senseShow) != 0 || r.terms[:max(0, i-1)].senses()&senseShown != 0
		switch {
		case isLimit && value == r.shown && (isOfRecords || r.terms[i:].senses()&senseShown != 0):
			r.ListCounts = ListCounts{IsCut: true}
		case r.at(i+1).is(senseMore) && !r.at(i+1).is(sensePart) && leadsIn && len(r.terms) <= maxTermsOfRest && r.senses()&(senseSingle|senseOther) == 0:
			r.ListCounts = ListCounts{Omitted: value}
		}
	}
}

// readCount reads a text in which one number is a count.
func (r *countsReader) readCount() {
	const maxWords, maxNouns = 9, 2
	if r.senses()&(senseStage|senseLoad) != 0 || r.count(func(t term) bool { return t.kind == word }) > maxWords {
		return
	}
	at, basis := 0, NoBasis
	for i := range r.terms {
		switch found := r.basisAt(i); {
		case found > basis:
			at, basis = i, found
		case found == basis && found != NoBasis:
			return
		}
	}
	nouns := slices.DeleteFunc(slices.Clone(r.terms), func(t term) bool { return t.kind != word || t.is(senseTotal|senseShown|senseAll|senseVague) })
	isAlone := r.count(func(t term) bool { return t.kind == number || t.kind == code }) == 1
	switch {
	case basis == NoBasis, basis <= ByBrackets && (!isAlone || len(nouns) == 0):
		return
	case basis == ByNoun && len(nouns) > maxNouns:
		return
	case basis == ByTotalWord && len(nouns) > 0 && r.Page == 0 && r.senses()&sensePage == 0:
		basis = ByNoun
	}
	r.setTotal(at, basis)
	if basis <= ByBrackets { // "1000+ customers" may be a boast.
		r.IsOpen, r.Roughly = false, 0
	}
	if r.Basis == ByNoun {
		r.Noun = nouns[len(nouns)-1].text
	}
}

func (r *countsReader) basisAt(i int) Basis {
	before, after := r.before(i), r.at(i+1)
	if after.text == "+" || after.text == "k" {
		after = r.at(i + 2)
	}
	around := r.terms[max(0, i-2):min(len(r.terms), i+4)]
	isOfPages := before.is(sensePage) || after.is(sensePage|senseMore) || after.text == "/" || r.at(i+2).text == "/" || r.at(i+2).is(sensePage) && r.at(i+3).kind != mark
	isStated := before.is(senseTotal) && (after.kind != word || after.is(senseRecords))
	switch {
	case !r.isFigure(i), around.senses()&sensePart != 0 && !isStated, isOfPages, measures[after.text], isUnitOfTime(token{text: after.text}):
		return NoBasis
	case before.is(senseShown) && r.at(i).value == r.shown: // "Showing 20 results" says nothing of the rest.
		return NoBasis
	case before.is(senseRecords) || after.is(senseRecords) || after.kind == word && r.at(i+2).is(senseRecords):
		return ByRecordsWord
	case before.is(senseTotal) || after.is(senseTotal):
		return ByTotalWord
	case before.text == "(" && after.text == ")":
		return ByBrackets
	case after.kind == word || r.at(i-1).text == ":":
		return ByNoun
	}
	return NoBasis
}

// HasNoun says whether a title has a noun, in the singular or the plural.
func HasNoun(title, noun string) bool {
	const minStem, maxEnding = 3, 3
	return slices.ContainsFunc(termsOf(title), func(t term) bool {
		common := 0
		for common < min(len(t.text), len(noun)) && t.text[common] == noun[common] {
			common++
		}
		return common >= minStem && common+maxEnding >= max(len(t.text), len(noun)) && common+1 >= min(len(t.text), len(noun))
	})
}

// WholeNumber reads a text that is only a whole number.
func WholeNumber(text string) (int, bool) {
	ts := termsOf(text)
	return ts.at(0).value, len(ts) == 1 && ts[0].kind == number
}
