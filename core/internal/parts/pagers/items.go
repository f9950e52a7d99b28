package pagers

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/parts"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

// itemContext is where an item stands.
type itemContext struct {
	isAfter, isWithin bool
	// isFar and isShared are as those of a listSide.
	isFar, isShared bool
	// block is the box that it is in, of those that stand beside the list, or nil if it stands there itself.
	block *ax.Element
	// inFooter says that it is in the header or the footer of the site.
	inFooter bool
	// isOther says that it is of a carousel, a calendar, a wizard or a bar of tabs.
	isOther, inWizard     bool
	inPager, inNavigation bool
	// inRow says that it is in one of several cells of a row, where a number is a sum.
	inRow   bool
	isTitle bool
	// isDelegated says that a box around it takes the presses on it, and inQuestion that it is one of the answers to a question.
	isDelegated, inQuestion bool
}

func (c *itemContext) isClose() bool { return !c.isFar && !c.isShared }

// pagerItem is a control, a field, a picture or a run of text around a list. The Element of a text is the box around it.
type pagerItem struct {
	*ax.Element
	itemContext
	words.StepLabel
	text string
	cues cues
	// styling is the classes of a control and of the boxes that hold only it.
	styling string
	move    words.Move

	isControl, isField, isPicture bool
	// isArrow says that only an arrow, and its place, tell where it leads.
	isArrow bool
	// isKnown says that an earlier reading found it in the list's own pager.
	isKnown bool
	// startsLine says that a block's edge is before it, and startsRun that the item before it stands elsewhere.
	startsLine, startsRun bool
	// sentence is the texts and the fields' values from here to the next control or block, and counts is what it says. Only its first item has them.
	sentence string
	counts   words.ListCounts
	// isOfPager says that it is part of a sentence that gives a range, a page or a total.
	isOfPager bool
}

func (it *pagerItem) isText() bool { return !it.isControl && !it.isField && !it.isPicture }

func (it *pagerItem) isDisabled() bool { return !it.isControl || it.cues&cueDisabled != 0 }

// itemReader flattens some blocks.
type itemReader struct {
	*surroundings
	found      []*pagerItem
	startsLine bool
}

// itemsOf returns the items of some kids of an element, in the order of the page.
func (s *surroundings) itemsOf(parent *ax.Element, kids []ax.Kid, context itemContext) []*pagerItem {
	r := itemReader{surroundings: s, startsLine: true}
	r.readKids(parent, kids, context)
	if len(r.found) == 0 {
		return nil
	}
	r.found[0].startsRun = true
	for _, it := range r.found {
		r.readLabel(it)
	}
	readSentences(r.found, s.count)
	return r.found
}

// add keeps one item for a radio button and its label.
func (r *itemReader) add(it *pagerItem) {
	if at := len(r.found) - 1; at >= 0 && it.text != "" && r.found[at].text == it.text && (r.found[at].Role == "radio") != (it.Role == "radio") {
		if it.Role == "radio" {
			it.startsLine, r.found[at] = r.found[at].startsLine, it
			it.cues |= r.cuesOf(it.Element) & cuesOfOne
		}
		return
	}
	it.startsLine, r.startsLine = r.startsLine, false
	r.found = append(r.found, it)
}

func (r *itemReader) readKids(parent *ax.Element, kids []ax.Kid, context itemContext) {
	text := ""
	for i, k := range kids {
		if k.El != nil {
			r.read(k.El, context)
			continue
		}
		if text += k.Text; i+1 < len(kids) && kids[i+1].El == nil {
			continue
		}
		if text = strings.TrimSpace(text); text != "" {
			r.add(&pagerItem{Element: parent, itemContext: context, text: text})
		}
		text = ""
	}
}

func (r *itemReader) read(e *ax.Element, context itemContext) {
	if _, isOffscreen := e.Attr("offscreen"); isOffscreen || e.Is(ax.Dialog|ax.Fleeting) || e.Role == "iframe" || e.Role == "columnheader" || e.Has(ax.Echo) {
		return
	}
	own, start := r.cuesOf(e), len(r.found)
	switch current, _ := e.Attr("current"); {
	case own&(cueOther|cueWizard) != 0 || current == "step" || current == "date":
		context.isOther, context.inPager = true, false
		context.inWizard = context.inWizard || own&cueWizard != 0 || current == "step"
	case r.isPagerBox(e):
		context.isOther, context.inPager = context.isOther && !context.inWizard, true
	}
	if context.block == nil && !e.Has(ax.Control|ax.Inline) && !e.Actionable() {
		context.block = e
	}
	context.inFooter = context.inFooter || e.Role == "contentinfo" || e.Role == "banner"
	context.inNavigation = context.inNavigation || e.Role == "navigation"
	context.isTitle = context.isTitle || e.Role == "heading" || r.isThorough && e.Tag().Name == "caption" && !context.isAfter
	context.inRow = context.inRow || e.Role == "row" && len(parts.Cells(e)) > 1 && len(parts.Cells(e)) == len(e.Kids)
	context.inQuestion = context.inQuestion || (e.Role == "radiogroup" || e.Role == "group") && e.Name != "" && !context.inPager
	isBlock := !e.Has(ax.Inline | ax.Spaced)
	r.startsLine = r.startsLine || isBlock && !e.IsField() && (!e.HoldsField || e.Chars > 0)
	switch {
	case e.Role == "radio" && !context.inQuestion && words.ReadStep(e.Name).Step == words.ToNumber:
		r.add(&pagerItem{Element: e, itemContext: context, isControl: true, text: e.Name})
	case r.isThorough && !e.Has(ax.Control) && e.Actionable() && holdsOnlySteps(e):
		context.isDelegated = true
		r.readKids(e, e.Kids, context)
	case e.IsField():
		r.add(&pagerItem{Element: e, itemContext: context, isField: true, text: cmp.Or(e.Value, e.Text(parts.ShortText, nil))})
		return
	case e.Has(ax.Control) || context.isDelegated || e.Actionable() && e.Controls == 0 && !e.Is(ax.Cell) && e.Role != "row":
		r.add(&pagerItem{Element: e, itemContext: context, isControl: true, text: e.Text(parts.ShortText, nil)})
	case e.Role == "img" || e.Role == "video" || e.Role == "canvas":
		r.add(&pagerItem{Element: e, itemContext: context, isPicture: true})
	case e.Role == "row" && context.isWithin && !context.isAfter:
	default:
		r.readKids(e, e.Kids, context)
	}
	r.startsLine = r.startsLine || isBlock && (!e.HoldsField || e.Chars > 0)
	r.passCues(e, own, r.found[start:])
}

// holdsOnlySteps matches a box of two or more plain elements that are each a page's number or a step.
func holdsOnlySteps(e *ax.Element) bool {
	numbers := 0
	for _, k := range e.Kids {
		if k.El == nil && !words.HasWords(k.Text) {
			continue
		}
		if k.El == nil {
			return false
		}
		switch words.ReadStep(k.El.Text(parts.ShortText, nil)).Step {
		case words.NoStep, words.ToOther:
			return false
		case words.ToNumber:
			numbers++
		}
	}
	return numbers > 1 && e.Controls == 0
}

// passCues gives an item those of a box that holds nothing else, apart from words for screen readers and icons.
func (r *itemReader) passCues(box *ax.Element, own cues, items []*pagerItem) {
	const maxItems = 3
	if len(items) > maxItems {
		return
	}
	var only *pagerItem
	for _, it := range items {
		switch {
		case it.isPicture || it.isText() && it.Has(ax.ReaderOnly) && len(items) > 1:
		case only != nil:
			return
		default:
			only = it
		}
	}
	if only != nil {
		only.cues |= own & (cuesOfOne | cueRel)
	}
	if only != nil && r.isThorough {
		only.styling += strings.Join(box.Tag().Classes, " ") + "|"
	}
}

// readLabel says where an item leads: by its words, or else by its icon, its markup or its address.
func (r *itemReader) readLabel(it *pagerItem) {
	switch {
	case it.isField || it.isPicture || len(it.text) > parts.ShortText || it.isTitle && !it.isControl:
		return
	case !it.isControl:
		if found := words.ReadStep(it.text); found.Step <= words.ToRight && !found.IsVague && found.Stranger == "" && !it.Has(ax.ReaderOnly) {
			it.StepLabel = found
		}
		return
	}
	it.StepLabel = r.stepOf(it)
	if url, _ := it.Attr("url"); r.isThorough {
		it.move = words.MoveOf(r.list.URL, r.list.BaseURL, url)
	}
	_, isExpanded := it.Attr("expanded")
	if it.Role == "tab" || it.Has(ax.Opener) || isExpanded {
		it.Step = words.NoStep
	}
}

func (r *itemReader) stepOf(it *pagerItem) words.StepLabel {
	hint, _ := it.Attr("hint")
	title := ""
	if r.isThorough {
		title = it.Tag().Title
	}
	byText, byName, byTitle := words.ReadStep(it.text), words.StepLabel{}, words.ReadStep(title)
	if it.Name != it.text {
		byName = words.ReadStep(it.Name)
	}
	// Words come before an arrow, and a name before the text, unless that is the page's number.
	labels := []words.StepLabel{byName, byText, byTitle, words.ReadIcon(hint)}
	if slices.ContainsFunc(labels, func(l words.StepLabel) bool { return l.Step == words.ToOther }) {
		return words.StepLabel{Step: words.ToOther}
	}
	if byText.Step == words.ToNumber || byText.Step == words.ToGap {
		byText.IsExplicit = byText.IsExplicit || byName.IsExplicit
		return byText
	}
	var arrow words.StepLabel
	for _, label := range labels {
		switch {
		case label.Step == words.ToLeft || label.Step == words.ToRight || label.IsVague:
			arrow = cmp.Or(arrow, label)
		case label.Step != words.NoStep:
			label.IsExplicit = slices.ContainsFunc(labels, func(l words.StepLabel) bool { return l.Step == label.Step && l.IsExplicit })
			return label
		}
	}
	return stepByCues(it, arrow)
}

// stepByCues lets the markup name a control that has only an arrow, or words that are not known.
func stepByCues(it *pagerItem, found words.StepLabel) words.StepLabel {
	hasWords := words.HasWords(it.text) && found.Step == words.NoStep
	mayBeEnd := found.Step == words.NoStep || found.IsDouble // The first and the last item of any bar may have such a class.
	switch {
	case it.cues&cueMore != 0 && it.cues&cueNext == 0:
		return words.StepLabel{Step: words.ToMore}
	case it.cues&cueGap != 0:
		return words.StepLabel{Step: words.ToGap}
	case hasWords && !it.inPager && it.cues&cueRel == 0:
		return found
	case it.cues&cuePrevious != 0:
		return words.StepLabel{Step: words.ToPrevious}
	case it.cues&cueNext != 0:
		return words.StepLabel{Step: words.ToNext}
	case it.cues&cueFirst != 0 && mayBeEnd && (it.inPager || it.cues&cueRel != 0):
		return words.StepLabel{Step: words.ToFirst}
	case it.cues&cueLast != 0 && mayBeEnd && (it.inPager || it.cues&cueRel != 0):
		return words.StepLabel{Step: words.ToLast}
	}
	return found
}

// readSentences joins the texts and the values that stand on one line, and reads their counts.
func readSentences(items []*pagerItem, shown int) {
	const maxSentenceChars = 3 * parts.ShortText
	stands := func(it *pagerItem) bool {
		isPlain := it.isText() && it.cues&cueCurrent == 0 && it.Step != words.ToNext && it.Step != words.ToPrevious
		return !isPlain && !it.isField
	}
	for from := 0; from < len(items); {
		to := from + 1
		for !stands(items[from]) && to < len(items) && !stands(items[to]) && !items[to].startsLine {
			to++
		}
		run := items[from:to]
		from = to
		if !slices.ContainsFunc(run, func(it *pagerItem) bool { return strings.ContainsFunc(it.text, unicode.IsDigit) }) {
			continue
		}
		var sentence strings.Builder
		for _, it := range run {
			if it.isField {
				sentence.WriteString(words.FieldValue)
			}
			sentence.WriteString(it.text + string(words.BoxBreak))
		}
		if sentence.Len() <= maxSentenceChars {
			readSentence(run, sentence.String(), shown)
		}
	}
}

func readSentence(run []*pagerItem, sentence string, shown int) {
	first := run[0]
	first.sentence, first.counts = strings.ReplaceAll(sentence, words.FieldValue, ""), words.ReadCounts(sentence, shown)
	switch c := first.counts; {
	case first.isControl && first.cues&cueCurrent != 0 && c.Basis == words.ByBrackets: // The tab that is open is the list's title.
		first.isTitle = true
	case first.isControl && (c.To == 0 || first.Step != words.NoStep) && c.Pages == 0:
		first.counts = words.ListCounts{}
	case c == words.ListCounts{} && len(run) > 1:
		readPieces(run, shown)
	case c != words.ListCounts{}:
		for _, it := range run {
			// A number beside the count of a pager may be its current page, as in "3 250 users".
			isCurrent := c.To == 0 && c.Page == 0 && c.Part == 0 && c.Basis != words.ByRange && it.Number != c.Total
			if it.isOfPager = true; it.Step == words.ToNumber && !isCurrent {
				it.StepLabel = words.StepLabel{}
			}
		}
	}
}

// readPieces reads the boxes of a bar one by one. A number in a box of its own after a title is its badge.
func readPieces(run []*pagerItem, shown int) {
	for i, it := range run {
		switch total, isWhole := words.WholeNumber(it.text); {
		case it.isField:
		case isWhole && i > 0 && i == len(run)-1 && it.isTitle:
			it.sentence, it.counts = run[0].sentence, words.ListCounts{Total: total, Basis: words.ByNoun}
		default:
			it.sentence, it.counts = it.text, words.ReadCounts(it.text, shown)
			it.isOfPager = it.counts != words.ListCounts{}
		}
	}
}
