package cardlist

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// randomPart is one part of the cards of a random list.
type randomPart struct {
	name string
	// pattern takes its classes and its text.
	pattern string
	text    func(r *rand.Rand) string
	// isAmbiguous says that with no class, nothing tells it from another part.
	isAmbiguous bool
	// chance is the percentage of cards that have it.
	chance int
}

func pick(r *rand.Rand, all ...string) string { return all[r.IntN(len(all))] }

func randomAmount(r *rand.Rand) string { return fmt.Sprintf("$%d.%02d", 1+r.IntN(400), r.IntN(100)) }

func randomParts(r *rand.Rand) []randomPart {
	all := []randomPart{
		{name: "photo", pattern: `<img class="%s" name="%s"/>`, text: func(r *rand.Rand) string { return fmt.Sprint("Photo ", r.IntN(1000)) }},
		{name: "badge", pattern: `<span class="%s">%s</span>`, text: func(r *rand.Rand) string { return pick(r, "Sale", "New") }},
		{name: "was", pattern: `<div class="%s" flags="4096">%s</div>`, text: randomAmount},
		{name: "price", pattern: `<div class="%s">%s</div>`, text: randomAmount},
		{name: "shipping", pattern: `<div class="%s">%s</div>`, text: randomAmount, isAmbiguous: true},
		{name: "maker", pattern: `<div class="%s">%s</div>`, text: func(r *rand.Rand) string { return pick(r, "Ana", "Ben", "Cy") + pick(r, " Reed", " Ito", " Lund") }},
		{name: "town", pattern: `<div class="%s">%s</div>`, text: func(r *rand.Rand) string { return pick(r, "Graz", "Lyon", "Porto") }, isAmbiguous: true},
		{name: "added", pattern: `<div class="%s">%s</div>`, text: func(r *rand.Rand) string { return fmt.Sprintf("2030-%02d-%02d", 1+r.IntN(12), 1+r.IntN(28)) }},
		{name: "stock", pattern: `<div class="%s">%s</div>`, text: func(r *rand.Rand) string { return fmt.Sprint(r.IntN(90), " left") }},
		{name: "blurb", pattern: `<p class="%s">%s</p>`, text: func(r *rand.Rand) string { return fmt.Sprintf("It was baked in oven %d this morning.", r.IntN(1000)) }},
	}
	r.Shuffle(len(all), func(i, j int) { all[i], all[j] = all[j], all[i] })
	all = all[:2+r.IntN(len(all)-1)]
	for i := range all {
		all[i].chance = []int{100, 100, 80, 50, 15}[r.IntN(5)]
	}
	all[0].chance = 100
	title := randomPart{name: "name", pattern: `<h2 class="%s">%s</h2>`, text: func(r *rand.Rand) string { return fmt.Sprint("Loaf ", r.IntN(10000)) }, chance: 100}
	return slices.Insert(all, r.IntN(2), title)
}

// randomList has pages of cards, and each card's value for each part.
type randomList struct {
	pages  []string
	values [][]string
}

func newRandomList(r *rand.Rand) (list randomList) {
	style := pick(r, "named", "utility", "hashed", "none")
	all := slices.DeleteFunc(randomParts(r), func(p randomPart) bool { return style == "none" && p.isAmbiguous })
	classes := make([]string, len(all))
	for i, part := range all {
		classes[i] = map[string]string{"named": "card-" + part.name, "utility": fmt.Sprint("text-sm mt-", i), "hashed": fmt.Sprintf("css-%d%x", i, r.Uint32())}[style]
	}
	// The parts from this index on are in a box of their own.
	boxed, tag := 2+r.IntN(len(all)), pick(r, "div", "li", "article")
	for _, size := range []int{8 + r.IntN(20), 1 + r.IntN(20), 1} {
		var page strings.Builder
		for range size {
			values := make([]string, len(all))
			var outer, inner string
			for i, part := range all {
				if r.IntN(100) >= part.chance && (i > 1 || style != "none") {
					continue
				}
				values[i] = part.text(r)
				if written := fmt.Sprintf(part.pattern, classes[i], values[i]); i < boxed {
					outer += written
				} else {
					inner += written
				}
			}
			fmt.Fprintf(&page, `<%s>%s<div tag="footer">%s</div><button>Buy</button></%[1]s>`, tag, outer, inner)
			list.values = append(list.values, values)
		}
		list.pages = append(list.pages, "<div>"+page.String()+"</div>")
	}
	return list
}

// filledColumns returns each column that has a value, as one text, in a fixed order.
func filledColumns(rows [][]string) (columns []string) {
	for at := range rows[0] {
		var cells []string
		for _, row := range rows {
			cells = append(cells, row[at])
		}
		if column := strings.Join(cells, "|"); len(column) >= len(rows) {
			columns = append(columns, column)
		}
	}
	slices.Sort(columns)
	return columns
}

func TestEachValueOfARandomCardLandsInItsOwnColumn(t *testing.T) {
	for seed := range uint64(100) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			list := newRandomList(rand.New(rand.NewPCG(seed, 0)))
			_, rows := collectCards(t, nil, list.pages...)
			require.Equal(t, filledColumns(list.values), filledColumns(rows), list.pages[0])
		})
	}
}

func BenchmarkCards(b *testing.B) {
	for _, count := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			pair := repeated(`<div class="card">{0}<h2>Loaf 12</h2><div class="price">$3.50</div></div>`, "", `<p class="badge">Sale</p>`)
			markup := "<div>" + strings.Repeat("<div>"+strings.Repeat(pair, 250)+"</div>", count/500) + "</div>"
			for b.Loop() {
				b.StopTimer()
				e := elementOf(markup)
				b.StartTimer()
				_, rows := new(CardLayout).Read(CardsOf(e), 0, nil)
				require.Len(b, rows, count)
			}
		})
	}
}
