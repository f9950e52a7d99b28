package cardlist

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// labelled is a reading of a piece as a label and its value. One card cannot tell "Colour: red"
// from "Bug: it crashes", so the other cards decide whether it holds.
type labelled struct {
	label string
	value []*piece
	// isGuess says that only its place makes the first a label: it has no colon, and is no term.
	isGuess bool
	// isLoose says that label and value have no element around them. The piece then only stands for its kids.
	isLoose bool
}

func pairInRun(run *piece) *labelled {
	label, value, found := words.CutLabel(run.text)
	if !found || value == "" {
		return nil
	}
	return &labelled{label: label, value: []*piece{{raw: value, text: value, values: 1, forms: words.FormOf(value), order: run.order, isInline: true}}}
}

// labelAt returns the label that a piece of a flow is, or "".
func labelAt(flow []*piece, at int) string {
	p := flow[at]
	if p.values != 1 || p.role == "heading" {
		return ""
	}
	if label, value, found := words.CutLabel(p.text); found && value == "" {
		return label
	}
	hasColonBehind := at+1 < len(flow) && strings.HasPrefix(flow[at+1].raw, ":")
	if p.isTerm && words.MayBeLabel(p.text) || hasColonBehind && words.MayNameValue(p.text) {
		return p.text
	}
	return ""
}

// findPairs notes which kids of a piece, or whether all of it, may be a label and a value.
func findPairs(p *piece) {
	if p.role == "heading" || p.role == "link" && p.values == 1 {
		p.each(func(inner *piece) { inner.pair = nil })
		return
	}
	for at := 0; at < len(p.flow) && p.values > 1; at++ {
		if label := labelAt(p.flow, at); label != "" {
			p.groupPair(at, label)
		}
	}
	filled := slices.DeleteFunc(slices.Clone(p.kids), func(kid *piece) bool { return kid.values == 0 })
	switch {
	case len(filled) == 1 && filled[0].pair != nil:
		p.pair = &labelled{label: filled[0].pair.label, value: filled[0].pair.value, isGuess: filled[0].pair.isGuess}
	case len(filled) == 2 && filled[0].values == 1 && filled[0].pair == nil && filled[1].pair == nil:
		p.pair = pairByPlace(filled[0], filled[1])
	}
}

func pairByPlace(first, second *piece) *labelled {
	if first.role == "heading" || first.role == "img" || first.forms != words.Wording || !words.MayNameValue(first.text) || len(first.links(nil)) > 0 {
		return nil
	}
	firstRoles, secondRoles := words.RolesOfClasses(first.classes()), words.RolesOfClasses(second.classes())
	isCalledSo := firstRoles&^secondRoles&words.OfLabel != 0 || secondRoles&^firstRoles&words.OfValue != 0
	isSure := isCalledSo || second.forms&words.Wording == 0 && (first.isTitled || words.NamesColumn(first.text))
	return &labelled{label: first.text, value: []*piece{second}, isGuess: !isSure}
}

// groupPair puts one piece in the place of a label and what follows it.
func (p *piece) groupPair(at int, label string) {
	head, end, values := p.flow[at], at+1, 0
	for ; end < len(p.flow) && labelAt(p.flow, end) == ""; end++ {
		next := p.flow[end]
		if !head.isTerm && values > 0 && (!next.isInline || next.pair != nil) {
			break
		}
		if strings.TrimSpace(next.raw) != ":" {
			values += next.values
		}
	}
	if values == 0 {
		return
	}
	group := &piece{tag: head.tag, order: head.order, isInline: true, flow: slices.Clone(p.flow[at:end])}
	if head.isText() {
		group.tag = &ax.Tag{}
	}
	group.sumUp()
	value := slices.Clone(group.flow[1:])
	if raw, found := strings.CutPrefix(value[0].raw, ":"); found {
		value[0] = newRun(raw, value[0].order)
	}
	group.pair = &labelled{label: label, value: value, isLoose: true}
	p.flow = slices.Replace(p.flow, at, end, group)
	p.sumUp()
}

// labelTally is what some cards say of the labels among the kids of one part.
type labelTally struct {
	// cards counts those that have a label, and written the pieces that are written in one way.
	cards   map[string]int
	written map[spelling]int
	// labelledAs counts the pieces that are written in one way and have one label.
	labelledAs map[labelledSpelling]int
	total      int
}

type labelledSpelling struct {
	spelling
	label string
}

func tallyLabels(all []occurrence) labelTally {
	t := labelTally{cards: map[string]int{}, written: map[spelling]int{}, labelledAs: map[labelledSpelling]int{}, total: len(all)}
	for _, o := range all {
		for _, kid := range o.kids {
			if kid.values > 0 {
				t.written[spellingOf(kid)]++
			}
			if kid.pair != nil {
				t.cards[kid.pair.label]++
				t.labelledAs[labelledSpelling{spellingOf(kid), kid.pair.label}]++
			}
		}
	}
	return t
}

// confirms says whether a kid's label holds, in a slot that has not met it yet.
func (t labelTally) confirms(s *slot, kid *piece, siblings []*piece) bool {
	count, written := t.cards[kid.pair.label], spellingOf(kid)
	hasLabelledSibling := slices.ContainsFunc(siblings, func(other *piece) bool {
		return other.pair != nil && other.pair.label != kid.pair.label && (!kid.pair.isGuess && !other.pair.isGuess || spellingOf(other) == written) &&
			(s.labels[other.pair.label] != nil || 2*t.cards[other.pair.label] > t.total && (t.total > 1 || !kid.pair.isGuess))
	})
	isTitle := kid == siblings[0] && kid.values == 1 && kid.order <= 3 && count < t.total
	switch {
	case isTitle:
		return false
	case kid.pair.isGuess:
		return hasLabelledSibling && (count > 1 || s.labelledAs[written]) || s.labelledAs[written] && len(kid.classes()) > 0
	case hasLabelledSibling, s.labelledAs[written]:
		return true
	}
	isFigure := !slices.ContainsFunc(kid.pair.value, func(p *piece) bool { return p.forms&words.Wording != 0 })
	isAlways := count == t.total || t.labelledAs[labelledSpelling{written, kid.pair.label}] == t.written[written]
	return isAlways && !s.hasKidWritten(written) && (count > 1 || isFigure) || count > 1 && isFigure && len(siblings) > 1
}

// placeLabelled takes the kids with a label that holds out of some occurrences, and gives each label its column.
func (b *cardBatch) placeLabelled(s *slot, all []occurrence) {
	if !slices.ContainsFunc(all, func(o occurrence) bool {
		return slices.ContainsFunc(o.kids, func(kid *piece) bool { return kid.pair != nil })
	}) {
		return
	}
	tally := tallyLabels(all)
	var found occurrencesBySlot
	for i, o := range all {
		var rest []*piece
		for _, kid := range o.kids {
			target := b.slotOfLabel(s, kid, o, tally)
			switch {
			case target != nil:
				b.hasLabel[rowLabel{o.row, target}] = true
				found.add(target, o.row, valueOfPair(kid))
			case kid.pair != nil && kid.pair.isLoose:
				rest = append(rest, kid.kids...)
			default:
				rest = append(rest, kid)
			}
		}
		all[i].kids = rest
	}
	for _, target := range found.slots {
		b.place(target, found.of[target], target.ownHint(headerHint{}))
	}
}

type rowLabel struct {
	row  int
	slot *slot
}

// slotOfLabel returns nil if a kid has no label that holds. A label has one column wherever it stands,
// unless a card has it twice.
func (b *cardBatch) slotOfLabel(s *slot, kid *piece, o occurrence, tally labelTally) *slot {
	if kid.pair == nil {
		return nil
	}
	label := kid.pair.label
	target, isDecided := s.labels[label]
	if !isDecided && len(s.labels) < maxCardParts {
		if s.labels == nil {
			s.labels, s.labelledAs = map[string]*slot{}, map[spelling]bool{}
		}
		if target = b.labels[label]; target == nil && tally.confirms(s, kid, o.kids) || b.hasLabel[rowLabel{o.row, target}] {
			target = &slot{label: label}
		}
		if b.labels[label] == nil && target != nil {
			b.labels[label] = target
		}
		s.labels[label] = target
	}
	if target == nil || b.hasLabel[rowLabel{o.row, target}] {
		return nil
	}
	s.labelledAs[spellingOf(kid)] = true
	return target
}

// valueOfPair joins the descriptions of one term with commas.
func valueOfPair(kid *piece) *piece {
	value := &piece{tag: &ax.Tag{}, order: kid.order, link: kid.link}
	for i, p := range kid.pair.value {
		if i > 0 && p.name() == "dd" && kid.pair.value[i-1].name() == "dd" {
			value.flow = []*piece{joined(append(value.flow, p), ", ")}
			continue
		}
		value.flow = append(value.flow, p)
	}
	value.sumUp()
	return value
}
