package engine

import (
	"slices"
	"strings"
	"testing"
)

func TestANoticeNamesTheRowsOfAFold(t *testing.T) {
	all := loaves("Paid", upTo(60)...)
	without := func(gone ...int) string {
		return loaves("Paid", slices.DeleteFunc(upTo(60), func(i int) bool { return slices.Contains(gone, i) })...)
	}
	voided := strings.NewReplacer(">9.50</td><td>Paid", ">9.50</td><td>Void", ">15.50</td><td>Paid", ">15.50</td><td>Void", ">22.50</td><td>Paid", ">22.50</td><td>Void")
	for after, notice := range map[string]string{
		without(9, 15, 22, 30):             `: removed "Loaf 9x | 9.50 | Paid", "Loaf 15x | 15.50 | Paid", "Loaf 22x | 22.50 | Paid", "Loaf 30x | 30.50 | Paid"` + "\n",
		without(9, 15, 22, 30, 32, 34, 36): `: removed 7 rows, among them "Loaf 9x | 9.50 | Paid", "Loaf 15x | 15.50 | Paid"` + "\n",
		voided.Replace(all):                `: changed 3 rows, "Loaf 9x | 9.50 | Paid", "Loaf 15x | 15.50 | Paid", "Loaf 22x | 22.50 | Paid": "Paid" → "Void"`,
	} {
		c := &briefClient{TB: t}
		c.show(all)
		c.look()
		c.show(after)
		says(t, c.look().Text, notice)
	}
}

func TestALineThatLeavesItsFoldIsToldOnce(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(stock(26, nil))
	c.look()
	c.show(stock(25, replacedIn(only(20), "Loaf", "Bun")))
	says(t, c.look().Text, "+ row: Bun 20x", "!in fold")
}

func TestAFieldThatWasSeenShowsOnceItIsFilled(t *testing.T) {
	page := func(title, search string) string {
		return `<nav>` + counting(12, `<a url="/%d">Department %[1]d</a>`) + `<searchbox key="q" flags="8" name="Search" value="` + search + `"/></nav>` +
			`<h1>` + title + `</h1>` + numbered(12, "<p>"+title+", paragraph %s</p>")
	}
	c := &briefClient{TB: t}
	c.after(Going, page("Breads", ""))
	c.doc++
	says(t, c.after(Going, page("Cakes", "")), "as before", "!searchbox")
	says(t, c.after(Acting, page("Cakes", "rye")), `+ searchbox "Search" [ref=`, ": rye", "!in fold")
}
