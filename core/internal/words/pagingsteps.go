package words

import (
	"slices"
	"strings"
	"unicode"
)

// Step is where a control around a list says that it leads.
type Step uint8

// The steps.
const (
	NoStep Step = iota
	ToFirst
	ToPrevious
	ToNext
	ToLast
	ToNumber
	// ToGap is the dots between two numbers, or a jump over several pages.
	ToGap
	// ToLeft and ToRight are arrows. Where they lead depends on where they stand.
	ToLeft
	ToRight
	// ToMore adds records, and ToAll shows all of them.
	ToMore
	ToAll
	// ToOther steps through or opens something else, as "Next month" and "Show more filters" do.
	ToOther
)

// StepLabel is what the label of a control says.
type StepLabel struct {
	Step Step
	// Number is that of the page, for ToNumber.
	Number int
	// IsExplicit says that only a list's control is so labelled, as with "Next page" or "Load more", and unlike "Next" or "Show more".
	IsExplicit bool
	// IsVague says that most controls with this label are no list's, as with "More" or "Back".
	IsVague bool
	// IsDouble marks an arrow such as » or >|, which leads to an end in some pagers.
	IsDouble bool
	// Stranger is a word that is not known, and may as well be a verb as name the records, as in "Purge older" and "Entradas antiguas".
	Stranger string
	// MayAct says that the label may lead on, but as well do something else, whatever the list is called.
	MayAct bool
}

// A label with more words than this is a sentence.
const maxLabelWords = 7

// ReadStep reads the label of a control, or a text that stands in the place of one.
func ReadStep(label string) StepLabel {
	if label == "" || strings.Count(label, " ") > maxLabelWords {
		return StepLabel{}
	}
	var buffer [maxLabelWords]term
	return readStep(appendTerms(buffer[:0], label))
}

// LeadsToMore matches the label of a control that goes to a list's next page, or adds it.
func LeadsToMore(label string) bool { return ReadStep(label).LeadsToMore() }

// LeadsToMore says that the control goes to a list's next page, or adds it.
func (l StepLabel) LeadsToMore() bool {
	return l.Stranger == "" && (l.Step == ToNext || l.Step == ToRight || l.Step == ToMore && !l.IsVague)
}

// ReadIcon reads the name of an icon, such as "pager-btn chevron-right". Words that say nothing of paging do not count.
func ReadIcon(hint string) StepLabel {
	if hint == "" {
		return StepLabel{}
	}
	ts := termsOf(strings.ReplaceAll(hint, "step-", "skip-"))
	for i := range ts {
		if ts[i].is(senseBack) || ts[i].text == "before" {
			ts[i].sense = senseLeft
		}
	}
	ts = slices.DeleteFunc(ts, func(t term) bool { return t.kind != word || t.sense == 0 })
	if found := readStep(ts); !found.IsVague {
		return found
	}
	return StepLabel{}
}

const stepSenses = senseDirection | senseBack | sensePage | senseMore | senseLoad | senseShow | senseAll | senseFiller | senseLeft | senseRight |
	senseDouble | senseGap | senseRecords | senseOrdinal | senseOf

// readStep takes no label for a step that also commands something, or that sorts or filters.
func readStep(ts terms) StepLabel {
	found, all := readBareStep(ts), ts.senses()
	has := func(s sense) bool { return all&s != 0 }
	hasNumber := ts.count(func(t term) bool { return t.kind == number }) > 0
	namesPart := slices.ContainsFunc(ts, func(t term) bool { return t.is(sensePart) && !t.is(stepSenses) })
	noun := slices.IndexFunc(ts, func(t term) bool { return t.kind == word && !t.is(stepSenses|senseAction) })
	switch {
	case found.Step == NoStep || found.Step == ToOther:
	case len(ts) == 1 && has(senseAction): // The word for "more" is also that for "add" in some languages.
		found.MayAct = true
	case ts.commands(), has(senseAge) && has(senseFirst|senseLast), namesPart && !hasNumber:
		return StepLabel{Step: ToOther}
	case noun < 0:
	case found.Step == ToAll && !hasNumber, !has(senseLoad|senseShow) && !ts.followsEnglishStep(noun):
		found.Stranger = ts[noun].text
	case found.Step == ToMore && !has(senseMore|senseAge|senseRecords) && !hasNumber: // "Show next invoice" may leave the list.
		return StepLabel{Step: ToMore, IsVague: true, MayAct: true}
	}
	return found
}

// commands says that a label has the verb of an action. The same word is a noun in "Load more log entries".
func (ts terms) commands() bool {
	all := ts.senses()
	for i, t := range ts {
		isNoun := ts.at(i-1).is(senseMore|senseDirection) && (ts[:i].senses()&(senseLoad|senseShow) != 0 || ts.at(i+1).is(senseRecords))
		isHarmless := t.is(senseHarmless) && all&(sensePage|senseRecords) != 0 || t.is(senseMore) && all&(senseLoad|senseShow|senseRecords) != 0
		if t.is(senseAction) && !isNoun && !isHarmless {
			return true
		}
	}
	return false
}

// followsEnglishStep says that a word can be no verb, as English puts that first.
func (ts terms) followsEnglishStep(i int) bool {
	return slices.ContainsFunc(ts[:i], func(t term) bool {
		return slices.Contains([]string{"next", "previous", "older", "newer", "more"}, t.text)
	})
}

func readBareStep(ts terms) StepLabel {
	const maxNouns = 3
	all := ts.senses()
	has := func(s sense) bool { return all&s != 0 }
	numbers := ts.count(func(t term) bool { return t.kind == number })
	nouns := ts.count(func(t term) bool { return t.kind == word && !t.is(stepSenses) || t.kind == code })
	isLoading := has(senseLoad|senseShow) && !has(sensePage)
	switch {
	case ts.count(func(t term) bool { return t.kind == word }) > maxLabelWords:
		return StepLabel{}
	case has(senseOther) && has(senseMore|senseAll),
		has(senseSingle|senseOther) && !has(senseMore|senseAge|senseAll) && (has(senseDirection|senseLeft|senseRight) || numbers > 0):
		return StepLabel{Step: ToOther}
	case isLoading && nouns <= maxNouns && (has(senseMore) || has(senseNext)):
		return StepLabel{Step: ToMore, IsExplicit: has(senseLoad|senseRecords) || numbers > 0}
	case isLoading && nouns <= 1 && has(senseAll):
		return StepLabel{Step: ToAll}
	case has(senseDirection) && has(sensePage) && numbers > 0 && nouns == 0 && !has(senseFirst|senseLast) && ts[len(ts)-1].is(sensePage):
		return StepLabel{Step: ToGap}
	case has(senseDirection) && (nouns == 0 || nouns == 1 && (has(senseAge) || numbers > 0 && !has(senseFirst|senseLast))):
		return StepLabel{Step: directionOf(all), IsExplicit: has(sensePage|senseRecords|senseAge) || numbers > 0 && nouns == 0}
	case has(senseMore) && nouns <= 1:
		return StepLabel{Step: ToMore, IsVague: !has(senseRecords) && numbers == 0}
	case nouns > 0 || numbers > 1 || has(senseLoad|senseShow|senseAll|senseRecords|senseOf) && !has(sensePage):
		return StepLabel{}
	case numbers == 1:
		return numberStep(ts)
	case has(senseBack):
		return StepLabel{Step: ToPrevious, IsVague: true}
	}
	return symbolStep(ts)
}

// directionOf prefers a step to an end, as "Go to next page" may also be the last.
func directionOf(all sense) Step {
	switch {
	case all&senseNext != 0:
		return ToNext
	case all&sensePrevious != 0:
		return ToPrevious
	case all&senseFirst != 0:
		return ToFirst
	}
	return ToLast
}

// numberStep leaves out a page size such as "10 / page", and a count such as "+3".
func numberStep(ts terms) StepLabel {
	at := slices.IndexFunc(ts, func(t term) bool { return t.kind == number })
	if ts[at].value == 0 || ts.at(at+1).text == "/" || ts.at(at-1).text == "+" || ts.senses()&senseRecords != 0 {
		return StepLabel{}
	}
	return StepLabel{Step: ToNumber, Number: ts[at].value, IsExplicit: ts.senses()&sensePage != 0}
}

func symbolStep(ts terms) StepLabel {
	all := ts.senses()
	arrows := ts.count(func(t term) bool { return t.kind == mark && t.is(senseLeft|senseRight) })
	hasBar := slices.ContainsFunc(ts, func(t term) bool { return t.text == "|" })
	dots := ts.count(func(t term) bool { return t.text == "." || t.text == "•" || t.text == "·" })
	found := StepLabel{IsDouble: all&senseDouble != 0 || arrows > 1 || hasBar}
	switch {
	case all&senseLeft != 0 && all&senseRight != 0:
		return StepLabel{}
	case all&senseLeft != 0:
		found.Step = ToLeft
	case all&senseRight != 0:
		found.Step = ToRight
	case all&senseGap != 0 || dots > 1:
		return StepLabel{Step: ToGap}
	default:
		return StepLabel{}
	}
	return found
}

// EdgeNumbers returns the first and the last word of a text if they are whole numbers, as the current page's may be, or else zero.
func EdgeNumbers(text string) (first, last int) {
	ts := slices.DeleteFunc(termsOf(text), func(t term) bool { return t.kind == mark })
	return ts.at(0).value, ts.at(len(ts) - 1).value
}

// NamesStage matches a text of a wizard, such as "Step 2 of 4", and a title of a checkout, such as "Your cart".
func NamesStage(text string, isTitle bool) bool {
	const maxTitleTerms, maxTerms = 3, 12
	ts := termsOf(text)
	for i, t := range ts {
		isNumbered := ts.at(i+1).kind == number || ts.at(i-2).is(senseOrdinal)
		if t.is(senseStage) && (t.is(senseSingle) && isNumbered && len(ts) <= maxTerms || !t.is(senseSingle) && isTitle && len(ts) <= maxTitleTerms) {
			return true
		}
	}
	return false
}

// NamesPeriod matches the title of a calendar or a carousel, such as "March 2031", "Today" or "Slide 2".
func NamesPeriod(text string) bool {
	const maxTerms = 8
	ts := termsOf(text)
	return len(ts) <= maxTerms && slices.ContainsFunc(ts, func(t term) bool { return t.is(senseSingle) || months[t.text] || weekdays[t.text] })
}

// IsStrangeLabel matches a few words of a language that is not known here. One plain word is more likely a verb that is not listed.
func IsStrangeLabel(label string) bool {
	isBeyondASCII := strings.ContainsFunc(label, func(r rune) bool { return r > unicode.MaxASCII && unicode.IsLetter(r) })
	return IsUnknownLabel(label) && (isBeyondASCII || termsOf(label).count(term.isUnknownWord) > 1)
}

// IsUnknownLabel matches a few words that say nothing which is known here. The scripts that set no spaces are known too well to count.
func IsUnknownLabel(label string) bool {
	const maxTerms = 5
	const known = senseAction | senseSingle | senseOther | senseStage | senseBack | senseAll | sensePart | senseEnglish | senseTask
	ts := termsOf(label)
	namesFormat := slices.ContainsFunc(ts, func(t term) bool { return fileFormats[t.text] })
	return HasWords(label) && len(ts) <= maxTerms && ts.senses()&known == 0 && !namesFormat && !strings.ContainsFunc(label, lacksSpaces) && label[0] != '+'
}

var fileFormats = newWordSet(`csv pdf excel xls xlsx json xml zip`)

// SuggestsMore matches a label that is no step, but has a word of one, as "Next invoices" and "Continue" do.
func SuggestsMore(label string) bool {
	ts := termsOf(label)
	commands := slices.ContainsFunc(ts, func(t term) bool { return t.is(senseAction) && !t.is(senseHarmless) })
	isOnward := ts.senses()&senseOnward != 0 && (len(ts) == 1 || ts.senses()&senseAction == 0)
	return !commands && len(ts) <= maxLabelWords && (isOnward || ts.senses()&(senseNext|senseMore) != 0)
}

// NamesAction matches the label of a button that does something with records, such as "Export" or "Löschen".
func NamesAction(label string) bool { return termsOf(label).senses()&senseAction != 0 }

// EndsForm matches the label of a button such as "Cancel" or "Save".
func EndsForm(label string) bool { return termsOf(label).senses()&senseCommit != 0 }

// SetsTask matches a title such as "Review your import" or "Choose a plan".
func SetsTask(title string) bool {
	const minTerms = 2
	ts := termsOf(title)
	return len(ts) >= minTerms && ts[0].is(senseTask)
}

// IsEnglish says that a text has a word which only English has.
func IsEnglish(text string) bool { return termsOf(text).senses()&senseEnglish != 0 }
