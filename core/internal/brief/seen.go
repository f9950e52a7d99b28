package brief

import (
	"slices"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A line of this many links is a bar wherever it stands. Fewer may be a record's tags.
	minBarLinks = 3
	// The line of the fold that the site's chrome shares is about this long.
	chromeLineBytes = 50
	// A page with this much new text before a form is about that text.
	maxTextBeforeForm = 200
)

// foldSeen folds runs of lines that follow each other as they did when they were last shown.
func (c *chooser) foldSeen() {
	c.ofForms = formParts(c.items)
	needed := c.neededFormParts()
	foldable := func(i int) bool {
		it := &c.items[i]
		isData := !it.has(inChrome) && (it.list != nil || it.has(inContent) && it.has(isRecord|inList) && !it.isTabs())
		if !c.open[i] || it.has(isMessage|ofRows) || isData || c.isWanted(i) || needed[i] {
			return false
		}
		known, remark := c.Seen.knows(it)
		if remark != "" {
			c.remarks[i] = remark
		}
		return known
	}
	var bars []int
	hasChrome := false
	for start := 0; start < len(c.items); {
		if !foldable(start) {
			start++
			continue
		}
		end := start + 1
		for end < len(c.items) && foldable(end) && (c.items[end].has(inChrome|isLinks|isButton|isField) || c.Seen.follows(&c.items[end-1], &c.items[end])) {
			end++
		}
		next := end
		// A heading belongs to what comes after it.
		for end > start && end < len(c.items) && c.items[end-1].has(isHeading) {
			end--
		}
		if c.cost(start, end) > foldLineBytes || end > start && start > 0 && c.reasons[start-1] == wasSeen && c.items[start].has(inChrome|isLinks|isButton) {
			c.fold(start, end, wasSeen)
			hasChrome = hasChrome || c.isChromeFrom(start)
		}
		for i := start; i < end; i++ {
			if c.open[i] && c.isBar(i) {
				bars = append(bars, i)
			}
		}
		start = next
	}
	c.foldBars(bars, hasChrome)
}

// isTabs matches a list of many short links, which is a site's navigation also where no landmark says so.
func (it *Item) isTabs() bool {
	return it.has(isLinks) && len(it.labels) >= 2*minBarLinks && len(it.Value) <= maxTinyText*len(it.labels)
}

func (it *Item) isCopyright() bool { return it.Role == tree.Text && strings.Contains(it.Value, "©") }

// isBar matches a line of the site's navigation, or its copyright.
func (c *chooser) isBar(i int) bool {
	it := &c.items[i]
	return it.isCopyright() || it.has(isLinks) && len(it.labels) >= minBarLinks || it.has(inChrome) && it.has(isLinks|isButton|isField)
}

// foldBars takes the seen lines that are each too short for a fold of their own. They all share that of the site's chrome.
func (c *chooser) foldBars(bars []int, hasChrome bool) {
	cost := 0
	for _, i := range bars {
		cost += c.items[i].cost()
	}
	if !hasChrome && cost <= chromeLineBytes {
		return
	}
	for _, i := range bars {
		c.fold(i, i+1, wasSeen)
	}
}

// neededFormParts marks the parts of the forms that stay whole although they were seen: those that a page may be for.
// That is one with a new field, or one in view that little new text comes before. A search field is no such form.
func (c *chooser) neededFormParts() []bool {
	// forms names the form of each part. Fields outside any that stand close together count as one.
	forms, isNeeded := map[int]ax.Key{}, map[ax.Key]bool{}
	newText, last := 0, -maxLinesToButton-1
	for i := range c.items {
		it := &c.items[i]
		if !c.ofForms[i] {
			if newText < maxTextBeforeForm && !it.has(inChrome|isLinks|isButton|isMessage) && !c.Seen.hasLine(it) {
				newText += it.cost()
			}
			continue
		}
		form := it.form
		if form == 0 && i-last <= maxLinesToButton && c.items[last].form == 0 {
			form = forms[last]
		} else if form == 0 {
			form = it.key.element
		}
		forms[i], last = form, i
		switch {
		case !it.has(isField) || isNeeded[form]:
		case !c.Seen.hasLine(it):
			isNeeded[form] = true
		case it.Role == "textbox" && it.Value == "" && words.NamesSearch(it.Name):
			c.ofForms[i] = false
		default:
			isNeeded[form] = newText < maxTextBeforeForm && (c.InView.keys == nil || it.isIn(&c.InView))
		}
	}
	needed := make([]bool, len(c.items))
	for i, form := range forms {
		needed[i] = isNeeded[form]
	}
	return needed
}

// isChromeFrom says whether the seen block that starts at an item begins or ends the page, or is a bar of controls.
// All such blocks share one fold. One with a form in the content keeps a line of its own, which says that it is there.
func (c *chooser) isChromeFrom(start int) bool {
	end, controls, hasForm := start, 0, false
	for ; end < len(c.items) && c.reasons[end] == wasSeen; end++ {
		if c.items[end].has(isButton | isLinks | isField) {
			controls++
		}
		hasForm = hasForm || c.isFormField(end)
	}
	endsPage := end == len(c.items) && !slices.ContainsFunc(c.items[start:], func(it Item) bool {
		return it.Role == tree.Text && it.has(inContent) && !it.has(inChrome) && !it.isCopyright()
	})
	return start == 0 || !hasForm && (endsPage || controls == end-start)
}

func (c *chooser) isFormField(i int) bool {
	return c.ofForms[i] && c.items[i].has(isField) && !c.items[i].has(inChrome)
}
