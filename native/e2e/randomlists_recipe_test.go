package e2e

import (
	"fmt"
	"math/rand/v2"
	"slices"
)

// listRecipe says how a random list is built. testdata/randomlist.js has the same fields.
type listRecipe struct {
	Shape    string
	Language string
	Rows     int
	// Equal is "rows" if some neighbours are equal, and "pages" if two whole parts are.
	Equal string
	// Paging is how the parts of PartSize rows arrive. A "lazy" list has its full height from the start.
	Paging   string
	PartSize int
	// Pager is what the pager shows, and Current how it marks the page's number.
	Pager, Current string
	// End is what becomes of the control that leads on, at the last part.
	End string
	// Total is how the page tells its size, if it does.
	Total string
	// Window, unless it is empty, is how the few rows that are drawn get their places.
	Window            string
	Indexes, Recycled bool
	// Boxed says that the list scrolls in a box, not with the page.
	Boxed bool
	// Anchored leaves the browser's scroll anchoring on.
	Anchored bool
	// Entry is the part that shows at first, from 1. Scrolled starts in the middle of it.
	Entry    int
	Scrolled bool
	// DelayMS is how long a part takes, and Waiting what shows meanwhile.
	DelayMS int
	Waiting string
	// Failure, unless it is empty, strikes when part FailsAt is asked for. Silent says that the page shows no error.
	Failure string
	FailsAt int
	Silent  bool
}

func oneOf[T any](dice *rand.Rand, choices ...T) T { return choices[dice.IntN(len(choices))] }

func (r listRecipe) parts() int { return max(1, (r.Rows+r.PartSize-1)/r.PartSize) }

func (r listRecipe) hasHeader() bool { return r.Shape == "table" || r.Shape == "grid" }

func (r listRecipe) hasPager() bool { return r.Paging == "server" || r.Paging == "in place" }

func (r listRecipe) hasNumbers() bool { return r.Pager == "numbers" || r.Pager == "words and numbers" }

func (r listRecipe) tellsRowCount() bool { return r.Total == "range" || r.Total == "count" }

func (r listRecipe) tellsPlace() bool {
	return r.hasNumbers() || r.Total == "range" || r.Total == "pages"
}

// mayHideShift says that nothing tells an equal row at the start of a part from one that a new record has pushed there.
func (r listRecipe) mayHideShift() bool { return r.Paging == "more" && r.Total == "" }

// newListRecipe makes only lists that a careful person could read whole, and only failures that could be noticed.
func newListRecipe(dice *rand.Rand) listRecipe {
	r := listRecipe{
		Shape:    oneOf(dice, "table", "table", "grid", "grid", "cards", "items"),
		Language: oneOf(dice, "en", "en", "de", "fr", "ja"),
		Paging:   oneOf(dice, "none", "server", "server", "in place", "in place", "in place", "more", "endless", "lazy"),
		Total:    oneOf(dice, "", "count"),
		Boxed:    dice.IntN(2) == 0,
		Entry:    1,
		Scrolled: dice.IntN(4) == 0,
		DelayMS:  oneOf(dice, 0, 0, 20, 80, 250),
		Waiting:  oneOf(dice, "nothing", "new place", "spinner", "bars", "words"),
	}
	r.chooseWindow(dice)
	r.chooseSize(dice)
	r.chooseControls(dice)
	r.Equal = oneOf(dice, "", "rows", "pages")
	if r.Equal == "pages" && (r.Rows < 2*r.PartSize || r.hasPager() && !r.tellsPlace() || r.mayHideShift()) {
		r.Equal = "rows"
	}
	if r.parts() > 1 && dice.IntN(3) == 0 {
		r.chooseFailure(dice)
	}
	r.Anchored = dice.IntN(3) > 0
	return r
}

func (r *listRecipe) chooseWindow(dice *rand.Rand) {
	if r.Paging != "lazy" && dice.IntN(5) > 0 && (r.Paging != "none" || dice.IntN(4) == 0) {
		return
	}
	r.Window = oneOf(dice, "spacers", "offsets")
	if r.Shape == "table" {
		r.Window = "spacers"
	}
	r.Indexes = dice.IntN(2) == 0
	r.Recycled = dice.IntN(2) == 0
}

func (r *listRecipe) chooseSize(dice *rand.Rand) {
	r.PartSize = oneOf(dice, 5, 10, 20, 25, 50)
	if r.Window != "" {
		r.PartSize = oneOf(dice, 40, 60)
	}
	whole := dice.IntN(7) * r.PartSize
	r.Rows = whole + oneOf(dice, 0, 1, dice.IntN(r.PartSize), dice.IntN(r.PartSize))
	// Without a header, fewer records do not look like a list.
	if !r.hasHeader() {
		r.Rows = max(r.Rows, 3)
	}
	if r.Paging == "none" {
		r.PartSize = max(r.Rows, 1)
	}
}

func (r *listRecipe) chooseControls(dice *rand.Rand) {
	if r.Paging == "more" {
		r.End = oneOf(dice, "disabled", "removed", "stays")
	}
	if r.hasPager() {
		r.choosePager(dice)
	}
	// With no shorter last part and nothing else to go by, a control that stays looks like one that sticks.
	if r.End == "stays" && r.Total == "" && !r.hasNumbers() && (r.parts() == 1 || r.Rows%r.PartSize == 0) {
		r.End = "disabled"
	}
	// Beside "load more", a count of just the rows that show may be that of the rows loaded.
	if r.End == "stays" && r.Paging == "more" && r.parts() == 1 {
		r.End = "removed"
	}
}

func (r *listRecipe) choosePager(dice *rand.Rand) {
	r.Pager = oneOf(dice, "words", "words and numbers", "numbers", "glyphs", "labelled icons", "bare icons")
	r.Current = oneOf(dice, "aria", "class", "text")
	r.Total = oneOf(dice, "", "", "count", "range", "range", "pages")
	r.End = oneOf(dice, "disabled", "disabled", "removed", "stays")
	if r.parts() > 2 && dice.IntN(3) == 0 {
		r.Entry = 2 + dice.IntN(r.parts()-2)
	}
}

func (r *listRecipe) chooseFailure(dice *rand.Rand) {
	failures := []string{"status 500", "dropped"}
	if r.Paging != "server" {
		failures = append(failures, "placeholders")
	}
	if r.hasPager() && r.parts() > 2 {
		failures = append(failures, "loops")
	}
	if (r.hasPager() || r.Paging == "more") && (r.Total != "" || r.hasNumbers()) {
		failures = append(failures, "sticks")
	}
	if r.tellsRowCount() {
		failures = append(failures, "inserted", "removed")
	}
	r.Failure = oneOf(dice, failures...)
	r.FailsAt = 2 + dice.IntN(r.parts()-1)
	if r.Failure == "loops" {
		r.FailsAt = max(r.FailsAt, 3)
	}
	r.Silent = dice.IntN(2) == 0
}

var listHeaders = map[string][]string{
	"en": {"Number", "Customer", "Amount"},
	"de": {"Nummer", "Kunde", "Betrag"},
	"fr": {"Numéro", "Client", "Montant"},
	"ja": {"番号", "顧客", "金額"},
}

func randomOrder(dice *rand.Rand, number int) []string {
	return []string{
		fmt.Sprint("ORD-", number),
		oneOf(dice, "Ada Brandt", "Omar Haddad", "Léa Fournier", "佐藤 花子", "O'Neill & Sons", `Kim "Ace" Park`, "Silva, Rui"),
		fmt.Sprintf("$%d.%02d", 1+dice.IntN(900), dice.IntN(100)),
	}
}

// records returns the true rows of the list.
func (r listRecipe) records(dice *rand.Rand) [][]string {
	rows := make([][]string, r.Rows)
	for i := range rows {
		rows[i] = randomOrder(dice, 4000+i)
	}
	switch r.Equal {
	case "rows":
		// The last row to be repeated is the last of a part.
		for _, i := range []int{3 + dice.IntN(r.Rows+1), 3 + dice.IntN(r.Rows+1), r.PartSize} {
			if i < r.Rows && (i%r.PartSize > 0 || !r.mayHideShift()) {
				rows[i] = rows[i-1]
			}
		}
	case "pages":
		second := (1 + dice.IntN(r.Rows/r.PartSize-1)) * r.PartSize
		copy(rows[second:], rows[second-r.PartSize:second])
	}
	return rows
}

// recordsAfterFailure returns the rows that the list has once its failure has struck.
func (r listRecipe) recordsAfterFailure(dice *rand.Rand, rows [][]string) [][]string {
	switch r.Failure {
	case "inserted":
		return slices.Insert(slices.Clone(rows), 1, randomOrder(dice, 9000))
	case "removed":
		return slices.Delete(slices.Clone(rows), 1, 2)
	}
	return rows
}
