package parts

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
)

// it returns the element of some markup that has the state "it".
func it(t *testing.T, markup string) *Place {
	var find func(p *Place) *Place
	find = func(p *Place) (found *Place) {
		if _, marked := p.Attr("it"); marked {
			return p
		}
		for i := 0; i < len(p.Kids) && found == nil; i++ {
			if p.Kids[i].El != nil {
				found = find(p.Child(i))
			}
		}
		return found
	}
	p := find(Root(new(axtest.Page).Patch(ax.NewMirror(), "<div><div>"+markup+"</div></div>").Root))
	require.NotNil(t, p, markup)
	return p
}

const (
	control = `<button it="">Go</button>`
	twin    = `<button>Go</button>`
	card    = `<div><p>Ben</p><p>Open</p>` + twin + `</div>`
)

var long = "<p>" + strings.Repeat("Two loaves and a jar of honey. ", 30) + "</p>"

func TestKind(t *testing.T) {
	for markup, want := range map[string]Kind{
		`<table><tr it=""><td>Ana</td></tr></table>`:                          Line,
		`<ul><li it="">Ana ` + twin + `</li></ul>`:                            Line,
		`<article it="">Ana</article>`:                                        Line,
		`<ul><li it=""><a url="/">Home</a></li></ul>`:                         NoRecord,
		`<ul><li it="">` + long + `</li></ul>`:                                Block,
		`<article it="">` + long + `</article>`:                               NoRecord,
		`<article it="">` + long + `</article><article>Ben</article>`:         Block,
		`<ul><li it="">Ana<ul><li>Ben ` + twin + `</li></ul></li></ul>`:       Block,
		`<ul><li it="">Ana<ul><li>urgent</li></ul></li></ul>`:                 Line,
		`<ul><li>Ana<ul><li it="">urgent</li></ul></li></ul>`:                 NoRecord,
		`<tree><treeitem it="" name="src"/></tree>`:                           Block,
		`<div it=""><p>Ana</p><p>Paid</p>` + twin + `</div>`:                  NoRecord,
		`<div it=""><p>Ana</p><p>Paid</p>` + twin + `</div>` + card:           Line,
		`<div it=""><p>Ana</p><p>Paid</p></div>` + card:                       NoRecord,
		`<div it=""><p>Ana</p><p>Paid</p></div>` + card + card:                Line,
		strings.Repeat(`<div it=""><p>Ana</p>`+long+twin+`</div>`, 2):         Block,
		strings.Repeat(`<div it=""><p>Ana</p>`+long+`<input/></div>`, 2):      NoRecord,
		strings.Repeat(`<div it=""><p>Name</p><input name="Name"/></div>`, 3): NoRecord,
		strings.Repeat(`<div it=""><a>Home</a><a>Help</a></div>`, 2):          NoRecord,
	} {
		assert.Equal(t, want, it(t, markup).Kind(), markup)
	}
}

func TestRecordAndRow(t *testing.T) {
	for _, c := range []struct{ markup, record, row string }{
		{`<table><tr><td>Ana</td><td>Paid</td><td>` + control + `</td></tr></table>`, "Ana Paid", "Ana Paid"},
		{`<div><p>Ana</p><p>Paid</p><button it="">Ship</button></div>` + card, "Ana Paid", "Ana Paid"},
		{`<p>Ana ` + control + `</p><p>Ben ` + twin + `</p>`, "Ana", "Ana"},
		{`<b>Ana</b>` + control + `<b>Ben</b>` + twin, "Ana", "Ana"},
		{`<ul><li>Ana <p>Rye` + control + `</p><p>Oat` + twin + `</p></li></ul>`, "Rye", "Rye"},
		{`<ul><li><button>Ana</button>` + control + `</li></ul>`, "Ana", "Ana"},
		{`<ul><li>Ana <a it="" url="/ana">Go</a></li></ul>`, "", ""},
		{`<dialog><p>Sure?</p>` + control + `</dialog>`, "", "Sure?"},
		{`<p>News</p>` + control, "", ""},
	} {
		p, record := it(t, c.markup), ""
		if area := p.Record(); area.Top != nil {
			record = area.Read(p, nil).String()
		}
		assert.Equal(t, [2]string{c.record, c.row}, [2]string{record, p.Row().Text}, c.markup)
	}
}

func TestLabelBeside(t *testing.T) {
	for markup, want := range map[string]string{
		`<p>Town</p><div><input it=""/></div><p>Required</p>`:             "Town",
		`<p>Terms</p><div><checkbox it=""/> Agree</div>`:                  "Agree",
		`<span>Price</span><span>$</span><input it=""/>`:                  "Price",
		`<span>Town</span><input/><input it=""/>`:                         "",
		`<p>Goods</p><table><tr><td><input it=""/></td></tr></table>`:     "",
		`<table><tr><td>Rye</td><td><input it=""/></td></tr></table>`:     "Rye",
		`<span>Town</span><button>Help</button><input it=""/><b>Hint</b>`: "Town",
	} {
		assert.Equal(t, want, it(t, markup).LabelBeside(), markup)
	}
}

func TestSection(t *testing.T) {
	for markup, want := range map[string]string{
		`<h1>A</h1>a<h2>B</h2><p it="">b</p><h2>C</h2>c`:                 "B b",
		`<h1 it="">A</h1>a<h2>B</h2>b<h1>C</h1>c`:                        "A a B b",
		`<p it="">a</p><h2>B</h2>b`:                                      "a",
		`<div><h2>A</h2>` + twin + `</div><p it="">a</p><h2>B</h2>`:      "A Go a",
		`<dt>A</dt><dd>a</dd><dt it="">B</dt><dt>C</dt><dd>b</dd><dt/>d`: "B C b",
		`<h2>A</h2><p it="">a</p><section><h2>B</h2>b</section><p>c</p>`: "A a",
	} {
		section, _ := it(t, markup).InParent().Section()
		assert.Equal(t, want, section.AsElement().Text(100, nil), markup)
	}
}

func TestLayer(t *testing.T) {
	for markup, want := range map[string]Layer{
		control:                            {},
		`<dialog>` + control + `</dialog>`: {Height: 1},
		`<menu>` + control + `</menu>`:     {InPopup: true},
		`<dialog><button expanded="">More</button><menu>` + control + `</menu></dialog>`: {Height: 2, InPopup: true},
		`<dialog offscreen="">` + control + `</dialog>`:                                  {Offscreen: true},
	} {
		assert.Equal(t, want, it(t, markup).Layer(), markup)
	}
}

func TestRoute(t *testing.T) {
	for url, want := range map[string]string{
		"https://a.test":               "/",
		"https://a.test/u/7/?q=1#top":  "/u/7",
		"https://a.test/#/u/7?tab=1":   "/#/u/7",
		"https://a.test/mail#inbox/42": "/mail#inbox/42",
		"https://a.test/#!about":       "/#!about",
		"#top":                         "",
	} {
		require.Equal(t, want, Route(url), url)
	}
}
