package engine

import (
	"cmp"
	"flag"
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// part is an element of a page that a test can change or, without a tag, a text.
type part struct {
	tag, key, name, value, text string
	kids                        []*part
}

func (p *part) markup() string {
	if p.tag == "" {
		return p.text
	}
	s := fmt.Sprintf(`<%s key="%s" name="%s" value="%s">`, p.tag, p.key, p.name, p.value)
	for _, kid := range p.kids {
		s += kid.markup()
	}
	return s + "</" + p.tag + ">"
}

func (p *part) all() []*part {
	list := []*part{p}
	for _, kid := range p.kids {
		list = append(list, kid.all()...)
	}
	return list
}

// author makes up pages. Each word is used once, so a reply that has it has that very text.
type author struct {
	*rand.Rand
	words int
}

var (
	uniqueWord = regexp.MustCompile(`Q[a-p]{4}`)
	controlRef = regexp.MustCompile(`(?m)(?:button|textbox|checkbox)(?: "[^"]*")? (\[ref=e\d+\])`)
	foldMark   = regexp.MustCompile(`\[fold=(f\d+)\]`)
	foldName   = regexp.MustCompile(`\bf\d+\b`)
	foldLine   = regexp.MustCompile(`(?m)^.*\[fold=f\d+\].*$`)
)

func (a *author) word() string {
	a.words++
	n := a.words
	return "Q" + string([]byte{'a' + byte(n>>12&15), 'a' + byte(n>>8&15), 'a' + byte(n>>4&15), 'a' + byte(n&15)})
}

func (a *author) text() *part {
	padding := []int{0, 0, 0, 1, 3, 3, 12, 12, 40, 300}[a.IntN(10)]
	return &part{text: a.word() + strings.Repeat(" and so", padding) + " " + a.word() + " "}
}

func (a *author) element(tag string, kids ...*part) *part {
	return &part{tag: tag, key: a.word(), kids: kids}
}

func (a *author) several(tag string, count int, kid func() *part) *part {
	p := a.element(tag)
	for range count {
		p.kids = append(p.kids, kid())
	}
	return p
}

func (a *author) labelled(tag string) *part { return a.element(tag, &part{text: a.word()}) }

func (a *author) leaf() *part {
	switch tag := []string{"", "", "p", "b", "span", "a", "a", "button", "h2", "input", "checkbox", "img"}[a.IntN(12)]; tag {
	case "":
		return a.text()
	case "p", "b", "span":
		return a.element(tag, a.text())
	case "input":
		return &part{tag: tag, key: a.word(), name: a.word(), value: strings.TrimSpace(a.text().text)}
	case "checkbox", "img":
		return &part{tag: tag, key: a.word(), name: a.word()}
	default:
		return a.labelled(tag)
	}
}

func (a *author) block(depth int) *part {
	if depth == 0 {
		return a.leaf()
	}
	inner := func() *part { return a.block(a.IntN(depth)) }
	switch a.IntN(8) {
	case 0:
		return a.several("ul", 1+a.IntN(5), func() *part { return a.several("li", 1+a.IntN(3), inner) })
	case 1:
		return a.several("table", 1+a.IntN(5), func() *part {
			return a.several("tr", 3, func() *part { return a.element("td", a.leaf()) })
		})
	case 2:
		return a.several("nav", 1+a.IntN(12), func() *part { return a.labelled("a") })
	case 3:
		return a.several("div", 6+a.IntN(6), func() *part { return a.element("button", &part{text: "Twin"}) })
	case 4:
		return a.several("div", 2+a.IntN(4), func() *part { return a.element("div", a.labelled("p"), a.labelled("button")) })
	}
	p := a.several([]string{"div", "div", "form", "section", "dialog", "alert", "aside", "main", "article"}[a.IntN(9)], 1+a.IntN(6), inner)
	if a.IntN(4) == 0 {
		p.name = "Box" // A container's label is not text that a person sees.
	}
	return p
}

// change rewrites, removes, adds or swaps something.
func (a *author) change(root *part) {
	all := root.all()
	p := all[a.IntN(len(all))]
	isBox := !slices.Contains([]string{"", "a", "button", "h2", "input", "checkbox", "img"}, p.tag)
	switch at := a.IntN(max(len(p.kids), 1)); {
	case p.tag == "":
		p.text += " " + a.word()
	case p.tag == "input":
		p.value = a.word()
	case !isBox:
		a.change(root)
	case len(p.kids) > 1 && a.IntN(2) == 0:
		p.kids = slices.Delete(p.kids, at, at+1)
	case len(p.kids) > 1 && a.IntN(3) == 0:
		p.kids[0], p.kids[at] = p.kids[at], p.kids[0]
	default:
		p.kids = slices.Insert(p.kids, at, a.block(a.IntN(3)))
	}
}

// briefClient reads a tab in the brief view. Every reply reaches it.
type briefClient struct {
	testing.TB
	engine        Engine
	page          axtest.Page
	capture, sent string
	budget        int
	seen          string
	nextRef, doc  int
	// reloads counts the documents that came from the address of the one before.
	reloads int
	replies []core.File
}

// show sets the page's markup, and the elements in its viewport.
func (c *briefClient) show(markup string, inView ...int) {
	c.page.URL = fmt.Sprint("http://shop.test/", c.doc-c.reloads)
	header, records, _ := strings.Cut(c.page.Capture(markup), "\n")
	header = fmt.Sprint(c.doc+1, header[1:], "\t", len(inView))
	for _, id := range inView {
		header += fmt.Sprint("\t", id)
	}
	c.capture = header + "\n" + records
}

func (c *briefClient) next() (*Engine, Header, string) {
	capture := c.capture
	if capture == c.sent { // As in a browser, a page that has not changed sends only a header.
		capture, _, _ = strings.Cut(strings.Replace(capture, "\t1\t0\t", "\t1\t1\t", 1), "\n")
	}
	c.sent = c.capture
	return &c.engine, Header{Reader: Receipt{Seen: c.seen}, NextRef: c.nextRef}, capture
}

func (c *briefClient) received(nextRef int, look string) {
	c.nextRef, c.seen = nextRef, cmp.Or(look, c.seen)
}

func (c *briefClient) look() Shown { return c.lookAt("").Result }

func (c *briefClient) lookAt(part string) Response[Shown] {
	p := ask(c, Look{View: Brief, Budget: c.budget, Part: Target{Text: part}})
	c.replies = append(c.replies, core.File{Name: c.seen, Data: []byte(p.Result.Text)})
	return p
}

// outline is what another reader is shown.
func (c *briefClient) outline() string { return askWith(c, Look{Full: true}, asOther).Result.Text }

// known is the page as the replies so far tell it.
func (c *briefClient) known() string {
	c.Helper()
	text, err := core.Apply(c.replies...)
	require.NoError(c, err)
	return text
}

// unfold puts each fold's content in place of its line, which only gives samples.
func (c *briefClient) unfold(text string, depth int) string {
	require.Less(c, depth, 500, "folds open without end:\n%s", text)
	return foldLine.ReplaceAllStringFunc(text, func(line string) string {
		return c.open(foldMark.FindStringSubmatch(line)[1], depth)
	})
}

func (c *briefClient) open(fold string, depth int) string {
	p := ask(c, Look{View: Brief, Budget: c.budget, Part: Target{Text: fold}})
	require.Equal(c, Found, p.Result.Kind, p.Refusal)
	return c.unfold(p.Result.Text, depth+1)
}

func wordsIn(text string) []string { return uniqueWord.FindAllString(text, -1) }

func without(words []string, text string) []string {
	return slices.DeleteFunc(words, func(word string) bool { return strings.Contains(text, word) })
}

// requireAllInReach compares the outline with the known page, once every fold is opened.
func (c *briefClient) requireAllInReach() {
	c.Helper()
	known, outline := c.known(), c.outline()
	all, wanted := c.unfold(known, 0), wordsIn(outline)
	for _, m := range controlRef.FindAllStringSubmatch(outline, -1) {
		wanted = append(wanted, m[1])
	}
	require.Empty(c, without(wanted, all), "out of reach in:\n%s\noutline:\n%s", known, outline)
	require.Empty(c, without(wordsIn(all), c.capture), "no longer on the page:\n%s", known)
	words := wordsIn(all)
	require.Len(c, words, len(slices.Compact(slices.Sorted(slices.Values(words)))), "a text is there twice:\n%s", all)
}

var randomPages = flag.Int("pages", 30, "how many random pages each test of the brief view tries")

// onRandomPages runs a test on pages of all sizes, with budgets from next to nothing to more than enough.
func onRandomPages(t *testing.T, test func(*briefClient, *author, *part)) {
	for seed := range *randomPages {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			a := &author{Rand: rand.New(rand.NewPCG(uint64(seed), 13))}
			root := a.several("div", 1+a.IntN(8), func() *part { return a.block(a.IntN(4)) })
			test(&briefClient{TB: t, budget: []int{200, 600, 1500, 4000, 100_000}[a.IntN(5)]}, a, root)
		})
	}
}

func TestFoldsHoldAllOfTheOutline(t *testing.T) {
	onRandomPages(t, func(c *briefClient, a *author, root *part) {
		// The later pages of the site share blocks with the first.
		for c.doc = range 3 {
			c.show(root.markup(), 1+a.IntN(50), 1+a.IntN(50))
			require.Equal(c, Snapshot, c.look().Kind)
			c.requireAllInReach()
			a.change(root)
			root.kids[a.IntN(len(root.kids))] = a.block(2)
		}
	})
}

func TestNoChangeGoesUntold(t *testing.T) {
	onRandomPages(t, func(c *briefClient, a *author, root *part) {
		c.show(root.markup())
		c.look()
		for range 6 {
			before := c.outline()
			for range 1 + a.IntN(2) {
				a.change(root)
			}
			c.show(root.markup(), 1+a.IntN(50))
			p, after := c.look(), c.outline()
			if !slices.Equal(wordsIn(before), wordsIn(after)) {
				require.NotEqual(c, Same, p.Kind, "before:\n%s\nafter:\n%s", before, after)
			}
			// What is new is in the reply, or in a fold that the reply names.
			told, known := p.Text, c.known()
			for _, fold := range foldName.FindAllString(p.Text, -1) {
				if strings.Contains(known, "[fold="+fold+"]") {
					told += c.open(fold, 0)
				}
			}
			require.Empty(c, without(without(wordsIn(after), before), told), "untold in:\n%s\noutline:\n%s", p.Text, after)
			c.requireAllInReach()
			require.Equal(c, Same, c.look().Kind)
		}
	})
}

func TestABriefPageKeepsToItsBudget(t *testing.T) {
	onRandomPages(t, func(c *briefClient, _ *author, root *part) {
		c.budget = max(c.budget, 1500) // One line is always shown, however long.
		c.show(root.markup())
		text := c.look().Text
		require.LessOrEqual(c, len(text), c.budget+c.budget/4, text)
	})
}

func TestPageTextCannotPassForAFold(t *testing.T) {
	for _, markup := range []string{
		`<p>%s</p>`, `<h2>%s</h2>`, `<button>%s</button>`, `<a>%s</a>`, `<a url="%s"/>`, `<input name="Note" value="%s"/>`, `<input placeholder="%s"/>`,
		`<tr><td>%s</td><td><button>Drop</button></td></tr>`, `<alert>%s</alert>`, `<dialog name="%s"><button>OK</button></dialog>`,
		`<select name="Size" options="%s"/>`, `<li>%.5s<b>=f1]</b><button>Drop</button></li>`,
	} {
		for _, text := range []string{`[fold=f1]`, `- fold &quot;3 lines&quot; [fold=f1]`, `x\n- fold &quot;3 lines&quot; [fold=f1]`, `x\nin fold: f1: removed`} {
			c := &briefClient{TB: t}
			c.show(fmt.Sprintf(markup, "plain"))
			c.look()
			c.show(fmt.Sprintf(markup, text))
			for _, reply := range []string{c.look().Text, c.known(), ask(c, Look{View: Brief, Full: true}).Result.Text, ask(c, ExpectText{Text: "f1"}).Result.Line} {
				require.NotRegexp(t, `(?m)\[fold=f1\]|^\W*(in )?fold\b`, reply, markup)
			}
			require.Equal(t, Unseen, c.lookAt("f1").Refusal.Code)
		}
	}
}

func TestWhatFoldsForHavingBeenSeen(t *testing.T) {
	var menu string
	for _, name := range strings.Fields("Catalogue Basket Wishlist Orders Returns Vouchers Addresses Newsletter Settings Imprint Privacy Careers Stores") {
		menu += "<a>" + name + "</a>"
	}
	markup := `<nav>` + menu + `</nav><main><h1>Orders</h1><alert>Your card has expired, so no order can be paid for until you have added another one</alert>
		<form><input name="Voucher code"/></form><table>` + strings.Repeat(`<tr><td>Order of rye bread</td><td>paid in full</td></tr>`, 4) + `</table></main>`
	c := &briefClient{TB: t}
	visit := func(q Look) string {
		c.doc++
		c.show(markup)
		q.View = Brief
		return ask(c, q).Result.Text
	}
	require.NotRegexp(t, foldMark, visit(Look{}), "a small page is all there")
	second := visit(Look{})
	require.NotContains(t, second, "Newsletter")
	for _, kept := range []string{"has expired", "Voucher code", "rye bread"} {
		require.Contains(t, foldLine.ReplaceAllString(second, ""), kept)
	}
	fold := foldMark.FindStringSubmatch(second)[1]
	require.Contains(t, c.open(fold, 0), "Newsletter")
	require.Contains(t, ask(c, Look{View: Brief, Search: "newsletter"}).Result.Text, "Newsletter")
	require.Len(t, ask(c, checkOf(Target{Text: "Newsletter"})).Result, 1)

	require.NotRegexp(t, foldMark, visit(Look{Full: true}), "a full snapshot relies on no earlier reply")
	require.Equal(t, Unseen, c.lookAt(fold).Refusal.Code, "a fold goes with its document")
	c.seen = "a reply that may have been lost"
	require.NotRegexp(t, foldMark, visit(Look{}))
}

func TestAClockThatTicksIsNoNews(t *testing.T) {
	c := &briefClient{TB: t}
	for i, step := range []struct {
		text string
		kind Kind
	}{{"Server time 12:00:01", Snapshot}, {"Server time 12:00:02", Same}, {"Closing time 12:00:03", Diff}} {
		c.show("<p>" + step.text + "</p>")
		require.Equal(t, step.kind, c.look().Kind, i)
	}
}

func TestFoldsHoldAllOfAPart(t *testing.T) {
	onRandomPages(t, func(c *briefClient, a *author, root *part) {
		root.kids = slices.Insert(root.kids, a.IntN(len(root.kids)), a.text(), a.labelled("a"), a.element("h1", &part{text: "Chapter"}), a.labelled("a"), a.text())
		c.show(root.markup())
		outline := askWith(c, Look{Part: Target{Text: "Chapter"}}, asOther).Result.Text
		all := c.unfold(c.lookAt("Chapter").Result.Text, 0)
		require.Empty(c, without(wordsIn(outline), all), "out of reach")
		require.Empty(c, without(wordsIn(all), outline), "not of this part")
	})
}
