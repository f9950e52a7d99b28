package axtest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
)

// Changing is the markup of a page with a long list, which changes at random.
type Changing struct {
	random *rand.Rand
	style  int
	// top and bottom stand around the list.
	top, rows, bottom []string
	keys              int
}

// Words are those that the texts of a Changing page are made of.
var Words = strings.Fields("Ana Ben Cy Dora Emil Fay Gus Hana Ivo Jo Kit Lea Max Nia Otto Pia Delete Edit Open 12 7.50 Größe 東京")

// The styles of list, with a place for the key and for the content of a row.
var lists = []struct{ open, row, cell, end string }{
	{"<table>", `<tr key="%s">%s</tr>`, "<td>%s</td>", "</table>"},
	{"<ul>", `<li key="%s">%s</li>`, "<span>%s</span>", "</ul>"},
	{"<div>", `<div key="%s">%s</div>`, "<p>%s</p>", "</div>"},
	{`<section name="Mail">`, `<article key="%s">%s</article>`, "<span>%s</span>", "</section>"},
	{"<div>", `<b key="%s">%s</b>`, "%s ", "</div>"},
}

// NewChanging returns the page of a seed.
func NewChanging(seed int) *Changing {
	c := &Changing{random: rand.New(rand.NewPCG(uint64(seed), 0)), style: seed % len(lists)}
	for range []int{3, 40, 130}[seed%3] {
		c.rows = append(c.rows, c.row(c.key()))
	}
	for range 3 {
		c.top, c.bottom = append(c.top, c.block()), append(c.bottom, c.block())
	}
	return c
}

// Markup is the page as it is now.
func (c *Changing) Markup() string {
	list := lists[c.style]
	return "<div>" + strings.Join(c.top, "") + `<div key="list">` + list.open + strings.Join(c.rows, "") + list.end + "</div>" + strings.Join(c.bottom, "") + "</div>"
}

// Change makes one change, or a few.
func (c *Changing) Change() {
	at := c.random.IntN(len(c.rows))
	row := c.rows[at]
	key := strings.Split(row, `"`)[1]
	outside := []*[]string{&c.top, &c.bottom}[c.random.IntN(2)]
	switch c.random.IntN(10) {
	case 0:
		c.rows[at] = c.row(key)
	case 1:
		c.rows[at] = strings.Replace(row, "Order", c.word()+" Order", 1)
	case 2: // The row is drawn anew.
		c.rows[at] = strings.Replace(row, key, c.key(), 1)
	case 3:
		c.rows = slices.Insert(c.rows, at, c.row(c.key()))
	case 4:
		if len(c.rows) > 1 {
			c.rows = slices.Delete(c.rows, at, at+1)
		}
	case 5:
		c.rows = slices.Delete(c.rows, at, at+1)
		c.rows = slices.Insert(c.rows, c.random.IntN(len(c.rows)+1), row)
	case 6:
		c.rows[at] = strings.Replace(row, "<checkbox/>", `<checkbox checked=""/>`, 1)
	case 7:
		*outside = slices.Insert(*outside, c.random.IntN(len(*outside)+1), c.block())
	default:
		if len(*outside) > 0 {
			(*outside)[c.random.IntN(len(*outside))] = c.pick("", c.block())
		}
	}
	if c.random.IntN(3) == 0 {
		c.Change()
	}
}

func (c *Changing) pick(texts ...string) string { return texts[c.random.IntN(len(texts))] }

func (c *Changing) word() string { return c.pick(Words...) }

func (c *Changing) key() string {
	c.keys++
	return fmt.Sprint("k", c.keys)
}

func (c *Changing) row(key string) string {
	cells := []string{"<checkbox/>", "Order " + key[1:], c.word() + " " + c.word(), "<button>Delete</button>"}
	if c.random.IntN(4) == 0 {
		cells[c.random.IntN(len(cells))] = c.part()
	}
	content := ""
	for _, cell := range cells {
		content += fmt.Sprintf(lists[c.style].cell, cell)
	}
	return fmt.Sprintf(lists[c.style].row, key, content)
}

func (c *Changing) part() string {
	word := c.word()
	return c.pick(word, word+"<b>"+c.word()+"</b>", "<button>"+word+"</button>", "<button>Delete</button>", "<button/>", "<input/>",
		`<button hint="`+c.pick("star", "trash", word)+`"/>`, `<a url="/`+c.pick("x", word)+`">`+word+"</a>", "<h2>"+word+"</h2>",
		`<input name="`+word+`" value="`+c.word()+`"/>`, `<div flags="16">`+word+"<button>Edit</button></div>", `<a url="/x"><img/></a>`)
}

func (c *Changing) block() string {
	tag := c.pick("div", "div", "div", "h1", "dialog", "alert", "status", "nav", "li")
	return fmt.Sprintf(`<%s key="%s">%s %s</%[1]s>`, tag, c.key(), c.part(), c.part())
}
