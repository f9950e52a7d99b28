package brief

import (
	"slices"
	"strconv"
	"strings"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/tree"
	"github.com/tabdelta/tabdelta/core/internal/words"
)

const (
	// A document keeps this many folds. The oldest goes first.
	maxFolds = 4000
	// A fold's line names its content in about this many characters.
	sampleChars = 32
)

// reason is why items are folded.
type reason int

const (
	notFolded reason = iota
	wasSeen
	areTwins
	areOffscreen
	overBudget
	moreRows
	liesBehind
	areButtons
	areRepeated
	// withheld is what a reader whose step has failed can do without.
	withheld
	// areShared is the reason of the line that names what a list's rows share. Its fold holds their refs.
	areShared
)

// fold is a line that stands for some items.
type fold struct {
	number int
	reason reason
	// remark is what is new in a block that was seen.
	remark string
	// startsPage says that a block which was seen is the top of the page, which needs no name.
	startsPage bool
	// layers were in front of the lines behind when those were folded, and seen is what the reader knew of the site.
	layers []ax.Key
	seen   *Memory
}

// isKnown says whether the reader knows what the lines of a fold say. It is true of nil.
func (f *fold) isKnown() bool {
	return f == nil || f.reason == wasSeen || f.reason == areShared || f.reason == areButtons || f.reason == areRepeated
}

func (f *fold) name() string { return "f" + strconv.Itoa(f.number) }

// line says what a fold holds and how many. The heading of a section says enough of what that is.
func (f *fold) line(members []*Item, isBelowHeading bool) *tree.Node {
	var text string
	switch {
	case f.reason == areShared:
		text = members[0].Value
	case f.reason == areButtons:
		text = buttonsText(members)
	case f.reason == areRepeated:
		text = repeatedText(members)
	case f.reason == withheld:
		text = plural(len(members), "other line") + "; snapshot shows the page"
	case f.reason == moreRows:
		text = moreRowsText(members)
	case f.reason == liesBehind:
		text = behindText(members)
	case f.reason == overBudget && isBelowHeading:
		text = plural(len(members), "line")
	default:
		text = f.countAndSample(members)
	}
	return tree.New(tree.Line{Role: "fold", Name: text + f.remark, Attrs: []tree.Attr{{Key: "fold", Value: f.name()}}}, members[0].Source, nil)
}

func (f *fold) countAndSample(members []*Item) string {
	links := 0
	var labels []string
	for _, it := range members {
		if it.has(isLinks) && links >= 0 {
			links += len(it.labels)
		} else {
			links = -1
		}
		if len(labels) < 4 {
			labels = append(labels, it.sample()...)
		}
	}
	count := plural(len(members), "line")
	if links > 0 {
		count = plural(links, "link")
	}
	if f.reason == areTwins && members[0].Ref != "" {
		count = plural(len(members), members[0].Role)
	}
	if f.reason == areTwins && members[0].Role == "options" {
		options := 0
		for _, it := range members {
			options += strings.Count(it.Value, " | ") + 1
		}
		count, labels = plural(options, "option"), []string{strings.Trim(members[0].Value, " |")}
	}
	text := count
	switch {
	case f.reason == areOffscreen:
		text = count + " off screen"
	case f.reason == wasSeen:
		text, labels = count+" as before", f.seenSample(members, labels)
		if f.startsPage && labels == nil { // How many lines the site's chrome has is of no use.
			text = "as before"
		}
	case f.reason == areTwins && members[0].has(ofRows):
		text = count + " of the rows' dropdowns"
	}
	if sample := strings.Join(compactEqual(labels), ", "); sample != "" {
		text += ": " + tree.Clip(sample, sampleChars)
		if f.reason == wasSeen && max(len(members), links) > 1 && !strings.HasSuffix(text, "…") {
			text += "…"
		}
	}
	if f.reason == overBudget && len(members) > 8 {
		text += " to " + tree.Clip(strings.Join(members[len(members)-1].sample(), " "), sampleChars/2+4)
	}
	return text
}

// seenSample names a block that was seen by its form, if it has one, or else by its start.
func (f *fold) seenSample(members []*Item, labels []string) []string {
	isOfForm := func(it *Item) bool { return it.Role == "textbox" && !it.has(inChrome) && !words.NamesSearch(it.Name) }
	if at := slices.IndexFunc(members, isOfForm); at >= 0 {
		return members[at].sample()
	}
	if f.startsPage {
		return nil
	}
	return labels[:min(len(labels), 1)]
}

// sample is what stands for an item in a fold's line.
func (it *Item) sample() []string {
	if it.has(isLinks) {
		return it.labels[:min(len(it.labels), 4)]
	}
	if hint, ok := it.Attr("hint"); ok && it.Name == "" {
		return []string{hint}
	}
	if text := strings.TrimSpace(it.Text()); text != "" {
		return []string{tree.Clip(text, 2*sampleChars)}
	}
	return nil
}

func compactEqual(labels []string) (kept []string) {
	for _, label := range labels {
		if len(kept) == 0 || kept[len(kept)-1] != label {
			kept = append(kept, label)
		}
	}
	return kept
}

func plural(n int, noun string) string {
	switch {
	case n == 1:
	case strings.HasSuffix(noun, "x"), strings.HasSuffix(noun, "ch"):
		noun += "es"
	default:
		noun += "s"
	}
	return strconv.Itoa(n) + " " + noun
}

// Folds numbers the folds of one tab, and knows what each holds. The zero value is ready.
type Folds struct {
	last    int
	members map[int]held
}

// held is the items of a fold, and where to look for them.
type held struct {
	reason reason
	keys   []itemKey
	source func() []Item
}

// NewDocument forgets the folds of the last one. Their numbers are not used again.
func (f *Folds) NewDocument() { f.members = nil }

func (f *Folds) create(why reason) *fold {
	f.last++
	delete(f.members, f.last-maxFolds)
	return &fold{number: f.last, reason: why}
}

func (f *Folds) record(of *fold, members []*Item, source func() []Item) {
	if f.members == nil {
		f.members = map[int]held{}
	}
	keys := make([]itemKey, len(members))
	for i, it := range members {
		keys[i] = it.key
	}
	f.members[of.number] = held{of.reason, keys, source}
}

// ParseFold reads the name of a fold: f3, or [fold=f3].
func ParseFold(text string) (int, bool) {
	digits, ok := strings.CutPrefix(strings.TrimPrefix(strings.Trim(text, " []"), "fold="), "f")
	n, err := strconv.ParseUint(digits, 10, 31)
	return int(n), ok && err == nil
}

// Open returns the items that a fold holds now, and their source. That is nil if there is no such fold.
func (f *Folds) Open(number int) (opened []Item, source func() []Item) {
	c, known := f.members[number]
	if !known {
		return nil, nil
	}
	if c.reason == areShared {
		source = func() []Item { return sharedItems(c.source(), c.keys[0]) }
		return source(), source
	}
	wanted := make(map[itemKey]bool, len(c.keys))
	for _, key := range c.keys {
		wanted[key] = true
	}
	indexes := map[int]int{-1: -1}
	for i, it := range c.source() {
		if !wanted[it.key] {
			continue
		}
		parent, nested := indexes[it.parent]
		it.parent, it.depth = -1, 0
		if nested && parent >= 0 {
			it.parent, it.depth = parent, opened[parent].depth+1
		}
		indexes[i], opened = len(opened), append(opened, it)
	}
	return opened, c.source
}
