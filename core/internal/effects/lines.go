package effects

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/brief"
	"github.com/tabdelta/tabdelta/core/internal/diff"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// Of the lines that came, and of those that left, this many are looked at, and this many of one score are tried.
	maxLines   = 2000
	maxOfScore = 3
	// A shorter text that was typed some steps ago, such as a user's name, is on many lines by chance.
	minTellingBytes = 8
	// Where more records than this come or leave, the list was filtered or replaced.
	maxSingledOut = 3
)

// line is an item that only one of the two pages has.
type line struct {
	*brief.Item
	brief.Facts
	// other is the same record on the other page, or nil.
	other *line
}

// differing returns the lines that left and those that came.
func differing(was, is []brief.Item) (left, came []*line) {
	start, wasEnd, isEnd := diff.CommonEndsFunc(len(was), len(is), func(i, j int) bool {
		return was[i].SharesLine(&is[j]) || was[i].Role == is[j].Role && slices.Equal(was[i].Labels(), is[j].Labels())
	})
	was, is = was[start:wasEnd], is[start:isEnd]
	// A line that both have can count only if one that they do not share has its words.
	suspects := map[uint64]bool{}
	tree.Align(len(was), len(is), func(i, j int) bool { return was[i].SharesLine(&is[j]) }, func(i, j int) {
		if j < 0 {
			suspects[was[i].TextHash()] = true
		} else if i < 0 {
			suspects[is[j].TextHash()] = true
		}
	})
	return linesOnlyIn(was, is, suspects), linesOnlyIn(is, was, suspects)
}

func linesOnlyIn(items, others []brief.Item, suspects map[uint64]bool) (lines []*line) {
	counts := map[uint64]int{}
	for i := range others {
		if hash := others[i].TextHash(); suspects[hash] {
			counts[hash]++
		}
	}
	for i := 0; i < len(items) && len(lines) < maxLines; i++ {
		hash := items[i].TextHash()
		if !suspects[hash] {
			continue
		}
		if counts[hash]--; counts[hash] < 0 && items[i].Role != "options" && items[i].Role != "continued" {
			lines = append(lines, &line{Item: &items[i], Facts: items[i].Facts()})
		}
	}
	return lines
}

// pairRecords finds the records that changed: a label that no other has stayed.
func (c *chooser) pairRecords(left, came []*line) {
	owners := func(lines []*line) map[string]*line {
		owner := map[string]*line{}
		for _, l := range lines {
			for _, label := range l.Labels() {
				if earlier, taken := owner[label]; l.Record && (!taken || earlier == l) {
					owner[label] = l
				} else if l.Record {
					owner[label] = nil
				}
			}
		}
		return owner
	}
	was, is := owners(left), owners(came)
	for _, l := range came {
		for _, label := range l.Labels() {
			if old := was[label]; old != nil && is[label] == l && l.other == nil && old.other == nil && 2*len(l.labelsApartFrom(old)) <= len(l.Labels())+1 {
				l.other, old.other = old, l
			}
		}
	}
}

func (l *line) labelsApartFrom(other *line) []string {
	return slices.DeleteFunc(slices.Clone(l.Labels()), func(label string) bool { return other != nil && slices.Contains(other.Labels(), label) })
}

// addLines offers the text that came, and that which left.
func (c *chooser) addLines() {
	left, came := differing(c.Before.Items(), c.After.Items())
	if len(left)+len(came) == 0 {
		return
	}
	c.readTyped()
	if !c.moved {
		c.pairRecords(left, came)
	}
	counts := map[int]int{}
	add := func(l *line, score int, checks func(*line, func(Check) bool) bool) {
		if l.InChrome && !l.InDialog && !l.Message {
			score -= chromePenalty
		}
		if counts[score]++; counts[score] <= maxOfScore && score > 0 {
			c.offer(score, func(try func(Check) bool) bool { return checks(l, try) })
		}
	}
	singledOut := func(lines []*line) bool {
		return len(slices.DeleteFunc(slices.Clone(lines), func(l *line) bool { return !l.Record || l.other != nil })) <= maxSingledOut
	}
	fewCame, fewLeft := singledOut(came), singledOut(left)
	for _, l := range came {
		score := c.scoreOfNew(l, fewCame)
		if add(l, score, c.tryNew); c.Kind == Acting && score >= scoreMessage && counts[score] <= maxOfScore {
			c.noteIDs(l)
		}
	}
	// What a dialog has hidden is not gone.
	isCovered := slices.ContainsFunc(came, func(l *line) bool { return ax.RolesOf(l.Role)&ax.Dialog != 0 })
	for _, l := range left {
		if !c.moved && !isCovered {
			add(l, c.scoreOfGone(l, fewLeft), c.tryGone)
		}
	}
}

func (c *chooser) isUnprompted(l *line) bool {
	return slices.ContainsFunc(l.Elements(), func(key ax.Key) bool { return c.changes.unprompted[key] })
}

func (c *chooser) isActedOn(l *line) bool {
	return slices.ContainsFunc(l.Elements(), func(key ax.Key) bool { return slices.Contains(c.Targets, key) })
}

// scoreOfNew is zero for a line that is of no use.
func (c *chooser) scoreOfNew(l *line, few bool) int {
	loaded := c.Before.Doc != c.After.Doc
	typed := c.typedIn(c.ownLabels(l)...)
	switch {
	case l.Message && loaded && c.Kind != Going && !c.isUnprompted(l):
		return scoreFlash
	case typed != nil && typed.fresh && c.Kind != Going && (l.Record || !l.Field):
		const bytesAPoint = 10
		score := scoreTyped + min(typed.size/bytesAPoint, 4)
		if l.Message {
			score = scoreMessage + 1
		} else if l.Heading || l.Record {
			score += 5
		}
		return score
	case c.isUnprompted(l) && !c.isActedOn(l):
		return 0
	case l.other != nil && c.Kind != Passing && (c.isActedOn(l.other) || few):
		return scoreChangedRow + boolInt(c.isActedOn(l.other))
	case l.Message && c.Kind != Going:
		return scoreMessage
	case l.InDialog && !c.moved:
		return scoreOpened + boolInt(l.Heading || l.Role == "dialog" || l.Role == "alertdialog")
	case l.Record && few && !c.moved && c.Kind == Acting:
		return scoreNewRecord
	case typed != nil && typed.size >= minTellingBytes && !l.Field:
		return scoreTypedOnce
	case l.Heading:
		return scoreHeading + boolInt(c.sharesStartWithTitle(l))
	case l.Button || l.Field && !l.Record || strings.HasPrefix(l.Role, "menuitem"):
		return scoreControl + scoreForNewPage*boolInt(c.moved) + boolInt(l.Role == "textbox")
	case l.Record && c.moved: // A list's records are the likeliest to differ another day.
		return scoreGone
	}
	return scoreText
}

// sharesStartWithTitle tells a page's own heading from those of its surroundings.
func (c *chooser) sharesStartWithTitle(l *line) bool {
	return words.NewQuery(words.First(l.Text(), 2)).In(c.After.Title)
}

// On a new page with no heading, a control is more surely there again than a text.
const scoreForNewPage = 10

func boolInt(b bool) int {
	if b {
		return 1
	}
	return 0
}

func (c *chooser) scoreOfGone(l *line, few bool) int {
	switch {
	case c.Kind == Passing, c.isUnprompted(l) && !c.isActedOn(l), l.Message && !c.isActedOn(l):
		return 0
	case l.Record && l.other == nil && !l.InDialog && (few || c.isActedOn(l)) && c.Kind == Acting:
		return scoreRemoved + boolInt(c.isActedOn(l))
	case l.InDialog:
		return scoreClosed + boolInt(l.Heading || l.Role == "dialog" || l.Role == "alertdialog")
	case c.Kind == Typing && !l.Record:
		return 0
	}
	return scoreGone + boolInt(c.isActedOn(l))
}

// ownLabels returns what a line says that its other version does not, without the values of fields.
func (c *chooser) ownLabels(l *line) []string {
	if l.Field && !l.Record {
		if slices.ContainsFunc(c.changes.ofState, func(e changed) bool { return e.is.Key == l.Elements()[0] }) {
			return nil
		}
		return []string{l.Name}
	}
	return slices.DeleteFunc(l.labelsApartFrom(l.other), func(label string) bool {
		return l.Field && slices.ContainsFunc(c.changes.ofState, func(e changed) bool {
			return e.was.Value != e.is.Value && (label == strings.TrimSpace(e.is.Name+" "+e.is.Value) || label == strings.TrimSpace(e.was.Name+" "+e.was.Value))
		})
	})
}

// bestPhrases returns a few phrases of some labels: typed ones first, then those of more words.
func (c *chooser) bestPhrases(labels []string) []string {
	const maxLabels, maxPhrases, maxCountedWords = 40, 3, 3
	var phrases []string
	for _, label := range labels[:min(len(labels), maxLabels)] {
		phrases = append(phrases, c.phrases(label)...)
	}
	worth := func(phrase string) int {
		words := min(len(strings.Fields(phrase)), maxCountedWords)
		if typed := c.typedIn(phrase); typed != nil && (typed.fresh || typed.size >= minTellingBytes) {
			return words + maxCountedWords + typed.size + maxPhraseBytes*boolInt(typed.fresh)
		}
		return words
	}
	slices.SortStableFunc(phrases, func(a, b string) int { return worth(b) - worth(a) })
	return phrases[:min(len(phrases), maxPhrases)]
}

// rowOf returns words that a record which came has in both its versions, and no other record has, or "".
func (c *chooser) rowOf(l *line) string {
	for i := 0; l != nil && l.other != nil && i < min(len(l.Labels()), 8); i++ {
		if label := l.Labels()[i]; slices.Contains(l.other.Labels(), label) {
			if phrases := c.phrases(label); len(phrases) > 0 && c.namesOneRecord(phrases[0]) {
				return phrases[0]
			}
		}
	}
	return ""
}

func (c *chooser) namesOneRecord(phrase string) bool {
	q, count, items := words.NewQuery(phrase), 0, c.After.Items()
	for i := 0; i < len(items) && count < 2; i++ {
		count += boolInt(items[i].Shows(q) && items[i].Facts().Record)
	}
	return count == 1
}

func (c *chooser) tryNew(l *line, try func(Check) bool) bool {
	phrases, in := c.bestPhrases(c.ownLabels(l)), c.rowOf(l)
	for i, phrase := range phrases {
		if in != "" && try(Check{Text: phrase, In: in}) || try(Check{Text: phrase}) {
			return true
		}
		// The page before may have had these words in a field, or on the link that led here.
		if i == 0 && (l.Heading || l.Role == "dialog" || c.typedIn(phrase) != nil) && c.tryTarget(l, phrase, try) {
			return true
		}
	}
	return false
}

// tryTarget asks for a phrase as the text of an element, which a field's value is not.
func (c *chooser) tryTarget(l *line, phrase string, try func(Check) bool) bool {
	if l.Heading || l.Role == "dialog" {
		return try(Check{Target: l.Role + ":" + phrase, Exact: phrase == l.Text()})
	}
	for _, label := range l.Labels() {
		if label = withoutStates(label); strings.Contains(label, phrase) && len(label) <= maxLabelBytes/2 && c.known.Is(label) && c.isFit(label) {
			if try(Check{Target: "text:" + strings.Join(strings.Fields(label), " "), Exact: true}) {
				return true
			}
			break
		}
	}
	return slices.ContainsFunc([]string{"link", "listitem", "row"}, func(role string) bool { return try(Check{Target: role + ":" + phrase}) })
}

func (c *chooser) tryGone(l *line, try func(Check) bool) bool {
	in := c.rowOf(l.other)
	phrases := c.bestPhrases(c.ownLabels(l))
	// A message may still name what was removed.
	return slices.ContainsFunc(phrases, func(phrase string) bool { return try(Check{Text: phrase, In: in, Gone: true}) }) ||
		len(phrases) > 0 && l.Record && l.other == nil && slices.ContainsFunc([]string{"row", "listitem"}, func(role string) bool {
			return try(Check{Target: role + ":" + phrases[0], Gone: true})
		})
}
