package cardlist

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/tabdelta/tabdelta/core/internal/words"
)

// A text that joins two values, such as "opened by", has at most this many words.
const maxJoiningWords = 3

// joined makes one value of several. It keeps them as its kids, for their links.
func joined(all []*piece, separator string) *piece {
	var texts []string
	p := &piece{tag: all[0].tag, role: all[0].role, order: all[0].order, kids: all, isIdle: true, isSeries: true}
	for _, member := range all {
		if member.values > 0 {
			texts, p.isIdle = append(texts, member.whole()), p.isIdle && member.isIdle
			p.values, p.forms = 1, p.forms|member.forms
		}
	}
	p.text = strings.Join(texts, separator)
	p.raw = p.text
	return p
}

// seriesKey is equal for siblings that may be of one series, such as tags in several colours.
type seriesKey struct{ name, role, class string }

func seriesKeyOf(p *piece) seriesKey {
	key := seriesKey{name: p.name(), role: p.role}
	if classes := p.classes(); len(classes) > 0 {
		key.class = classes[0]
	}
	return key
}

// runsOf splits some kids into runs of one key.
func runsOf(kids []*piece) (runs [][]*piece) {
	start := 0
	for i := 1; i <= len(kids); i++ {
		if i == len(kids) || seriesKeyOf(kids[i]) != seriesKeyOf(kids[start]) {
			runs, start = append(runs, kids[start:i]), i
		}
	}
	return runs
}

// joinSeries makes one piece of each run of tags. Whether like siblings are tags or separate parts is decided once.
func (s *slot) joinSeries(all []occurrence, isRoot bool) {
	undecided := map[seriesKey][][]*piece{}
	for _, o := range all {
		for _, run := range runsOf(o.kids) {
			key := seriesKeyOf(run[0])
			if _, isDecided := s.series[key]; !isDecided && !run[0].isText() {
				undecided[key] = append(undecided[key], run)
			}
		}
	}
	for key, runs := range undecided {
		if slices.ContainsFunc(runs, func(run []*piece) bool { return len(run) > 1 }) {
			if s.series == nil {
				s.series = map[seriesKey]bool{}
			}
			s.series[key] = areTags(runs, all[0].piece, isRoot)
		}
	}
	for i, o := range all {
		if len(s.series) == 0 {
			return
		}
		var kids []*piece
		for _, run := range runsOf(o.kids) {
			if s.series[seriesKeyOf(run[0])] && !slices.ContainsFunc(run, holdsAmount) {
				run = []*piece{joined(run, ", ")}
			}
			kids = append(kids, run...)
		}
		all[i].kids = kids
	}
}

func holdsAmount(p *piece) bool { return p.forms&(words.Amount|oldAmount) != 0 }

// areTags says whether runs of like siblings are one part with any number of values.
func areTags(runs [][]*piece, parent *piece, isRoot bool) bool {
	first := runs[0][0]
	least, most := len(runs[0]), 0
	var values, worded int
	var hasMoved bool
	placeOf := map[string]int{}
	for _, run := range runs {
		least, most = min(least, len(run)), max(most, len(run))
		for i, p := range run {
			if holdsAmount(p) || p.values > 1 && p.role != "listitem" && p.role != "link" || p.pair != nil && !p.pair.isGuess && p.values > 1 {
				return false
			}
			if p.values == 0 {
				continue
			}
			values++
			if p.forms&words.Wording != 0 {
				worded++
			}
			place, known := placeOf[p.text]
			hasMoved, placeOf[p.text] = hasMoved || known && place != i, i
		}
	}
	switch {
	case 4*worded < 3*values, values == 0:
		return false
	case words.RolesOfClasses(first.classes())&words.OfTags != 0, !isRoot && words.RolesOfClasses(parent.classes())&words.OfTags != 0:
		return true
	case first.role == "listitem", first.role == "img", first.role == "button":
		return most > least || hasMoved
	}
	isMarked := first.role == "link" || len(first.classes()) > 0
	switch {
	case !shareTheirClasses(runs):
		return false
	case most-least > 1 && isRoot:
		return first.role == "link" || isMarked && hasMoved
	case most-least > 1:
		return isMarked || first.name() != "div" && first.name() != "p"
	}
	return hasMoved && isMarked && !isRoot
}

// shareTheirClasses tells tags, which differ at most in a colour, from parts that only start with the same class.
// Two of one run are then written the same, or one stands now ahead of another and now behind it.
func shareTheirClasses(runs [][]*piece) bool {
	follows := map[[2]spelling]bool{}
	for _, run := range runs {
		for i := 1; i < len(run); i++ {
			a, b := spellingOf(run[i-1]), spellingOf(run[i])
			follows[[2]spelling{a, b}] = true
			if follows[[2]spelling{b, a}] {
				return true
			}
		}
	}
	return false
}

// isProse says whether the occurrences of a part are running text, whose links and paragraphs are no parts of their own.
func isProse(all []occurrence, isRoot bool) bool {
	runs := map[string]int{}
	var total int
	for _, o := range all {
		for _, kid := range o.kids {
			if kid.isText() {
				runs[words.Pattern(kid.text)]++
				total++
			}
		}
	}
	isFree := func(p *piece) bool {
		isLong := strings.Count(p.text, " ") >= maxJoiningWords
		return p.isText() && p.forms == words.Wording && p.pair == nil && (runs[words.Pattern(p.text)] == 1 && isLong || total > 2 && 2*len(runs) > total && !isJoining(p))
	}
	return hasWordsWithinText(all, isFree) || !isRoot && areParagraphs(all)
}

// hasWordsWithinText looks for an element in the middle of free text, or one that only some cards have beside it.
func hasWordsWithinText(all []occurrence, isFree func(*piece) bool) bool {
	var first, last int
	var isAtEdge bool
	for _, o := range all {
		for i, kid := range o.kids {
			if kid.isText() || kid.values == 0 {
				continue
			}
			if !kid.isInline && kid.name() != "img" || kid.forms&oldAmount != 0 {
				continue
			}
			before, after := i > 0 && o.kids[i-1].isText(), i+1 < len(o.kids) && o.kids[i+1].isText()
			isBesideFree := before && isFree(o.kids[i-1]) || after && isFree(o.kids[i+1])
			isPlain := len(classNames(kid.classes())) == 0 && kid.name() != "time" && kid.name() != "small" && kid.forms != words.Amount
			if isBesideFree && isPlain && before && after {
				return true
			}
			isAtEdge = isAtEdge || isBesideFree && isPlain
		}
		if len(o.kids) > 0 && !o.kids[0].isText() {
			first++
		}
		if len(o.kids) > 0 && !o.kids[len(o.kids)-1].isText() {
			last++
		}
	}
	return isAtEdge && first < len(all) && last < len(all)
}

// areParagraphs matches the body of a comment: blocks of text with no class, in any number.
func areParagraphs(all []occurrence) bool {
	var hasSentence, hasSeveral bool
	isRegular, mixed := true, 0
	for _, o := range all {
		isMixed, paragraphs := false, 0
		for _, kid := range o.kids {
			if kid.forms == words.Amount || kid.forms == oldAmount {
				return false
			}
			switch kid.name() {
			case "", "p", "pre", "blockquote", "ul", "ol":
				if kid.name() == "p" && len(kid.classes()) > 0 {
					return false
				}
				paragraphs++
				hasSentence = hasSentence || !words.MayBeLabel(kid.whole()) && kid.forms&words.Wording != 0
			default:
				isMixed = isMixed || kid.values > 0 && (!kid.isInline || len(kid.classes()) > 0 || kid.forms != words.Wording)
			}
		}
		if isMixed {
			mixed++
		}
		hasSeveral = hasSeveral || paragraphs > 1
		isRegular = isRegular && len(o.kids) == len(all[0].kids)
	}
	isSplitText := slices.ContainsFunc(all, func(o occurrence) bool {
		return slices.ContainsFunc(o.flow, func(p *piece) bool { return p.name() == "p" || p.name() == "br" })
	})
	return hasSentence && hasSeveral && isSplitText && !isRegular && 4*mixed <= len(all)
}

// isJoining matches a few words that may lead up to a value, as "opened by" does.
func isJoining(p *piece) bool {
	last, _ := utf8.DecodeRuneInString(p.text[strings.LastIndexByte(p.text, ' ')+1:])
	first, _ := utf8.DecodeRuneInString(p.text)
	isLower := unicode.IsLower(last) && (unicode.IsLower(first) || len(p.text)-strings.LastIndexByte(p.text, ' ') <= len(" by"))
	return p.isText() && (!words.HasWords(p.text) || isLower && strings.Count(p.text, " ") < maxJoiningWords && !strings.ContainsFunc(p.text, unicode.IsDigit))
}
