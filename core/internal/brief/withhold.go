package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
)

const (
	// The names that a reader could give next may take this many bytes, and a form's buttons alone that many.
	namesBudget   = 1200
	buttonsBudget = 120
	// The names include this many rows of a list, and this many controls of one name.
	namedRows      = 2
	namedNamesakes = 2
	// A line with more refs than this is a toolbar, which would take the budget of a whole form.
	maxNamedRefs = 8
	// So few new texts on a page may be an error that is not marked as one.
	maxUnmarkedAnswers = 3
	maxAnswerBytes     = 200
)

// Needed says what a reader needs of a page on which a step has failed.
type Needed struct {
	// Names asks for the controls. Otherwise the failure itself has told the way on.
	Names bool
	// Messages are the texts of the page's messages, of which some have a line of plain text.
	Messages []string
	// Target is the element that the step failed on, or zero.
	Target ax.Key
}

// ShowNeeded is Show with one fold for all that the reader's next step can do without. A small page is all there.
func ShowNeeded(items []Item, o Options, n Needed) *Page {
	p, lastFold := newPage(items, o), o.Folds.last
	p.folds = choose(items, slices.Repeat([]bool{true}, len(items)), o)
	w := withholder{chooser: chooser{Options: o, items: items}, Needed: n, usual: p.folds}
	if w.usualCost() > maxSmallReply {
		o.Folds.last = lastFold // The usual folds were never printed.
		p.folds = w.choose()
		p.showParents()
	}
	p.print(o)
	return p
}

// Withholds says whether the page has lines that were folded only because a step had failed.
func (p *Page) Withholds() bool {
	return slices.ContainsFunc(p.folds, func(f *fold) bool { return f != nil && f.reason == withheld })
}

// withholder chooses the lines for a reader whose step has failed.
type withholder struct {
	chooser
	Needed
	// usual has the folds that the page would have otherwise.
	usual []*fold
}

func (w *withholder) usualCost() (total int) {
	for i, f := range w.usual {
		if f == nil {
			total += w.items[i].cost()
		}
	}
	return total
}

func (w *withholder) choose() []*fold {
	folds := slices.Repeat([]*fold{w.Folds.create(withheld)}, len(w.items))
	for i := range w.items {
		if w.isAnswer(&w.items[i]) || w.usual[i] == nil && w.isInFront(i) && w.items[i].Role != "options" && !w.hasSeen(i) {
			folds[i] = nil
		}
	}
	if texts := w.newTexts(); w.Names && len(texts) <= maxUnmarkedAnswers {
		for _, i := range texts {
			folds[i] = nil
		}
	}
	w.showNames(folds)
	return folds
}

func (w *withholder) hasSeen(i int) bool { return w.Seen != nil && w.Seen.hasLine(&w.items[i]) }

// isAnswer matches a message, an invalid field, and the line that the step failed on.
func (w *withholder) isAnswer(it *Item) bool {
	if it.has(isMessage) || it.has(isField) && strings.Contains(it.Printed(), " [invalid") {
		return true
	}
	if it.Role == tree.Text {
		return slices.ContainsFunc(w.Messages, func(message string) bool {
			return strings.Contains(it.Value, strings.TrimSuffix(message, "…")) || strings.Contains(message, it.Value)
		})
	}
	return it.Role != "options" && w.Target != 0 && slices.Contains(it.elements, w.Target)
}

// newTexts returns the short lines of text in the content that the reader would be shown otherwise.
func (w *withholder) newTexts() (texts []int) {
	for i := range w.items {
		if it := &w.items[i]; w.usual[i] == nil && it.Role == tree.Text && !it.has(inChrome) && it.cost() <= maxAnswerBytes && !w.hasSeen(i) {
			texts = append(texts, i)
		}
	}
	return texts
}

// showNames spends a budget on the controls nearest to the focus. Plain buttons share one line.
func (w *withholder) showNames(folds []*fold) {
	budget, candidates := namesBudget, w.controls(folds)
	if !w.Names {
		budget = buttonsBudget
	}
	namesakes, shown := map[string]int{}, map[string]int{}
	for _, i := range candidates {
		namesakes[w.items[i].Text()]++
	}
	var bar *fold
	for _, i := range candidates {
		it := &w.items[i]
		name, cost := it.Text(), it.cost()
		isInBar := namesakes[name] == 1 && w.isPlainButton(i)
		if isInBar {
			cost = len(name + " | ")
		}
		if cost > budget || !w.Names && !isInBar || name != "" && shown[name] == namedNamesakes {
			continue
		}
		if isInBar && bar == nil {
			bar = w.Folds.create(areButtons)
		}
		budget, folds[i] = budget-cost, nil
		shown[name]++
		if isInBar {
			folds[i] = bar
		}
	}
}

// controls returns the folded lines that have a name to give, the most useful first. Without Names those are
// the buttons of forms, since the steps that were not run will end in one.
func (w *withholder) controls(folds []*fold) (found []int) {
	ofForms, at := formParts(w.items), -1
	isFormButton := func(i int) bool {
		it := &w.items[i]
		return it.Role == "button" && (ofForms[i] || it.has(inForm) && !it.has(inToolbar|ofRows)) && w.isPlainButton(i) && !w.isBehind(it)
	}
	for i := range w.items {
		it := &w.items[i]
		if w.Focus != 0 && slices.Contains(it.elements, w.Focus) {
			at = i
		}
		if folds[i] != nil && (w.Names && w.hasName(i) || isFormButton(i)) {
			found = append(found, i)
		}
	}
	distance := func(i int) int {
		switch {
		case isFormButton(i):
			return max(i-at, at-i) - len(w.items)
		case at < 0 && w.items[i].has(inChrome):
			return i + len(w.items)
		}
		return max(i-at, at-i)
	}
	slices.SortStableFunc(found, func(a, b int) int { return distance(a) - distance(b) })
	return found
}

// hasName matches a line with a control that the reader can use and does not know.
func (w *withholder) hasName(i int) bool {
	it := &w.items[i]
	if f := w.usual[i]; f != nil && f.reason != overBudget && f.reason != areButtons && f.reason != areShared {
		return false
	}
	switch {
	case it.Role == "options", it.isOffscreen(), len(it.Refs()) > maxNamedRefs && !it.isRow():
		return false
	case it.isRow() && !it.has(isField) || it.isRow() && it.list.isCounted:
		return it.row < namedRows
	}
	return it.has(isLinks|isButton|isField|isRecord|headsList) || it.Lead() != "" && !it.has(isHeading)
}
