package refs

import (
	"cmp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

// versions renders markup twice: {a|b} reads a the first time and b the second.
// It returns the element with the state "it" in each.
func versions(t *testing.T, markup string) (was, is *parts.Place) {
	var page axtest.Page
	mirror, store, next := ax.NewMirror(), NewStore(), 1
	var root *ax.Element
	var places [2]*parts.Place
	for side := range places {
		pieces := strings.Split(markup, "{")
		for i := 1; i < len(pieces); i++ {
			choice, rest, _ := strings.Cut(pieces[i], "}")
			pieces[i] = strings.Split(choice, "|")[side] + rest
		}
		change := page.Patch(mirror, strings.Join(pieces, ""))
		store.Assign(root, change, &next)
		root = change.Root
		for _, p := range parts.Survey(root) {
			if _, marked := p.Attr("it"); marked {
				places[side] = parts.Locate(root, p.Ref)
			}
		}
		require.NotNil(t, places[side])
	}
	return places[0], places[1]
}

const (
	it    = `<button it="">Go</button>`
	twin  = `<button>Go</button>`
	field = `<input it="" name="Email"/>`
	rest  = `<aside>Something else</aside>`
)

var long = "<p>" + strings.Repeat("This cannot be undone, so read it with care. ", 30) + "</p>"

func table(first, second string) string {
	cells := func(row string) string { return "<td>" + strings.ReplaceAll(row, ";", "</td><td>") + "</td>" }
	return "<table><tr>" + cells(first+";"+it) + "</tr><tr>" + cells(second+";"+twin) + "</tr></table>"
}

func label(text string) string { return `<button it="">` + text + `</button>` }

func TestDrift(t *testing.T) {
	// An empty want means that the action goes through.
	for _, c := range []struct{ about, markup, want string }{
		{"another label", label("{Follow|Block}"), `is now button "Block"`},
		{"another amount in a label", label("Pay {10|12}"), "is now"},
		{"another count in a label", label("Delete ({3|2})"), "is now"},
		{"another term in a label", label("Renew for {1|12} months"), "is now"},
		{"a countdown", label("Resend in {28|27}"), ""},
		{"a countdown that rises", label("Pay in {3|4}"), "is now"},
		{"a countdown that ends", label("Retry{ (9s)|}"), ""},
		{"a countdown in brackets", label("Skip ad ({5|4})"), ""},
		{"an amount beside a countdown", label("Pay {$5|$50} ({9|8}s)"), "is now"},
		{"a clock", label("{0:59|0:41}"), ""},
		{"another slot", label("Book {10:00|11:30}"), "is now"},
		{"one of several slots", label("{10:05|10:50}") + "<button>10:20</button>", "is now"},
		{"a German countdown", label("Erneut senden in {28|27} Sekunden"), ""},
		{"a Chinese countdown", label("{28|27}秒后重发"), ""},
		{"another target", `<a it="" url="/{a|b}">Go</a>`, `now leads to "/b"`},
		{"a long target", `<a it="" url="/` + strings.Repeat("x", 200) + `{ana|ben}">Go</a>`, `xben"`},

		{"another name", table("{Ana|Cy}", "Ben"), `now stands in "Cy", not in "Ana"`},
		{"another id", table("#{1041|1042};Ana", "#1040;Ben"), "#1042"},
		{"another id before a price", `<ul><li>Order {12|13} $5.00` + it + `</li></ul>`, "13"},
		{"another bare id", table("{17|19};Ana", "18;Ben"), "now stands in"},
		{"another id after the name", table("Ana;{1041|1042}", "Ben;1040"), "now stands in"},
		{"another invoice", table("Ana;INV-2024-{07|08}", "Ben;INV-2024-01"), "now stands in"},
		{"another version", table("api;v1.{2|3}", "web;v2.0"), "now stands in"},
		{"another date", table("Rent;{2024-07-01|2024-08-01}", "Food;2024-07-02"), "now stands in"},
		{"another date in words", table("Rent;Jul {1|2}", "Food;Jul 3"), "now stands in"},
		{"another size", `<ul><li>T-shirt <b>{S|M}</b>` + it + `</li><li>Socks` + twin + `</li></ul>`, "T-shirt M"},
		{"another size in figures", table("iPhone {128|256} GB", "Case"), "now stands in"},
		{"a figure", table("alpha;{12.5|47.1} %", "beta;3.0 %"), ""},
		{"figures with units", table("alpha;{900 KB|1.2 MB};{1 comment|2 comments};{3|14}", "beta;1 KB;0 comments;2"), ""},
		{"a price beside an id", table("#7;${12.00|1,300.00};{1234|1235}", "#8;$1.00;5"), ""},
		{"a figure that alone tells rows apart", table("Payment;{12.00|44.00}", "Payment;30.00"), "now stands in"},
		{"an age in words", table("alpha;{a few seconds ago|a minute ago}", "beta;an hour ago"), ""},
		{"just now", table("alpha;{just now|1m}", "beta;2h"), ""},
		{"yesterday", table("alpha;{23 hours ago|yesterday}", "beta;today"), ""},
		{"ages in other languages", table("a;{vor einer Minute|vor 2 Minuten};{il y a une heure|il y a 2 heures};{刚刚|3分钟前}", "b"), ""},
		{"a clock in numbered rows", table("17;{4|5} s ago", "18;9 s ago"), ""},
		{"an age that alone tells rows apart", table("backup;{5|9} min ago", "backup;9 min ago"), "now stands in"},
		{"a status", table("Ana;{Open|Closed}", "Ben;Open"), "now stands in"},
		{"another row's news", table("Ana", "{Ben|Cy}"), ""},
		{"a button on hover", `<ul><li>Ana` + it + `{|<button>Edit</button>}</li><li>Ben` + twin + `</li></ul>`, ""},
		{"a row named by a field", `<ul><li><input value="{Ana|Cy}"/>` + it + `</li><li><input value="Ben"/>` + twin + `</li></ul>`, "Cy"},
		{"a row named by a button", `<ul><li><button>{Ana|Cy}</button>` + it + `</li><li><button>Ben</button>` + twin + `</li></ul>`, "Cy"},
		{"a button among other cells", table("<button>{Ana|Cy}</button>;Paid", "<button>Ben</button>;Paid"), `now stands in "Cy", not in "Ana"`},
		{"a button after other cells", table("Paid;<button>{Ana|Cy}</button>", "Paid;<button>Ben</button>"), "Cy"},
		{"a button with a count", table("Ana;<button>Like {3|4}</button>", "Ben;<button>Like 9</button>"), ""},
		{"a button that all rows have", table("Ana;<button>{Edit|Done}</button>", "Ben;<button>Edit</button>"), ""},
		{"cards with other buttons", `<group><p>Order {12|99}</p>` + it + `</group><group><p>Order 13</p><button>Ship</button></group>`, "99"},
		{"long cards", `<div><p>Order {12|99}</p>` + long + it + `</div><div><p>Order 13</p>` + long + `<button>Ship</button></div>`, "99"},
		{"a long article", `<article><p>Order {12|99}</p>` + long + it + `</article><article><p>Order 13</p>` + long + `</article>`, "99"},
		{"the record around a record", `<ul><li><p>{Ana|Cy}</p>` + long + `<ul><li>Rye` + it + `</li></ul></li></ul>`, "Cy"},
		{"a record beside it, within another", `<ul><li><p>Ana</p><ul><li>{Oat|Spelt}` + twin + `</li><li>Rye` + it + `</li></ul></li></ul>`, ""},
		{"a link's count", `<a it="" url="/inbox">Inbox {3|4}</a>`, ""},
		{"a link's number", `<a it="" url="/last">Order {3|4}</a>`, "is now"},
		{"a field named after its content", `<input it="" name="Search {rye|oat}" value="{rye|oat}"/>`, ""},
		{"cards", `<div><p>{Ana|Cy}</p><p>Actions` + it + `</p></div><div><p>Ben</p><p>Actions` + twin + `</p></div>`, "Cy"},
		{"no wrappers", `<b>{Ana|Ben}</b>` + it + `<b>{Ben|Ana}</b>` + twin, "Ben"},
		{"the only row", `<ul><li>Order <b>{17|18}</b>` + it + `</li></ul>`, "18"},
		{"the only row of divs", `<div><div><p>{Ana|Ben}</p>` + it + `</div></div>` + rest, "Ben"},
		{"the only row without a wrapper", `<b>{Ana|Ben}</b>` + it, "Ben"},
		{"a list shrinks to its row", `<h1>Team</h1><div>Ana` + it + `</div>{<div>Ben` + twin + `</div>|}`, ""},
		{"a list shrinks to another row", `<p>Ana left</p><div>{Ana|Ben}` + it + `</div>{<div>Ben` + twin + `</div>|}`, "Ben"},
		{"a list grows", `<div>Ana` + it + `</div>{|<div>Ben` + twin + `</div>}` + rest, ""},
		{"a lone control among rows", `<div><input it=""/><span>{Food|Gifts}</span></div><div><span>2</span><span>Rent</span></div>`, "Gifts"},
		{"a link that says where it leads", `<ul><li>{Ana|Cy}<a it="" url="/ana">Go</a></li></ul>`, ""},
		{"a link that does not", `<ul><li>{Ana|Cy}<a it="" url="#">Go</a></li></ul>`, "Cy"},
		{"a list under another heading", `<h1>{Ana|Cy}</h1>` + table("Admin", "Editor"), "Cy"},
		{"a count above a list", `<h1>{1 result|2 results}</h1>` + table("Ana", "Ben"), ""},

		{"another amount in a dialog", `<dialog><p>Pay {$12.00|$1,200.00} to Ana?</p>` + it + `</dialog>`, "$1,200.00"},
		{"the end of a long dialog", `<dialog><p>{0:59|0:58}</p>` + long + `<p>Delete {alpha|production}?</p>` + it + `</dialog>`, `says "…Delete production?"`},
		{"a dialog's name", `<dialog name="Delete {alpha|beta}">` + it + `</dialog>`, "beta"},
		{"a countdown in a dialog", `<dialog><p>You will be signed out in <b>{1 minute|59 seconds}</b>.</p>` + it + `</dialog>`, ""},
		{"a warning in a dialog", `<dialog><p>Sure?</p>{|<p>Backups go too.</p>}` + it + `</dialog>`, "Backups"},
		{"a message in a dialog's form", `<dialog><h2>Invite</h2>` + field + `{|<p>Use 8 letters</p>}</dialog>`, ""},
		{"a fee in a dialog's form", `<dialog><h2>Send</h2>` + field + `{|<p>Fee $30</p>}</dialog>`, "$30"},
		{"a status in a dialog's form", `<dialog>` + field + `<status>{Checking|Free}</status></dialog>`, ""},
		{"news behind a dialog", `<h1>{Rain|Sun}</h1><dialog>Sure?` + it + `</dialog>`, ""},
		{"a dialog around a row", `<dialog><p>Share {alpha|beta}</p>` + table("Ana", "Ben") + `</dialog>`, "beta"},
		{"a row in a dialog", `<dialog><p>Share</p>` + table("{Ana|Cy}", "Ben") + `</dialog>`, "Cy"},
		{"another row in a dialog", `<dialog><p>Share</p>` + table("Ana", "{Ben|Cy}") + `</dialog>`, ""},
		{"a sum in a dialog's row", `<dialog>` + table("Ana;{$1|$90}", "Ben;$2") + `</dialog>`, "$90"},

		{"a pane's name", `<section name="{Invoice|Contract}">` + long + it + `</section>`, "Contract"},
		{"a pane's text", `<section name="Details">` + it + `<p>{Ana|Ben}</p></section>`, "Ben"},
		{"a pane's figure", `<section name="Load"><p>{3|4} jobs</p>` + it + `</section>`, ""},
		{"a heading above a subheading", `<div><h1>{Ana|Ben}</h1></div>` + long + `<div><h2>Danger</h2>` + it + `</div>`, "Ben"},
		{"a heading's number", `<h1>Invoice {17|18}</h1>` + it, "Invoice 18"},
		{"a heading's count", `<h1>Inbox ({3|4})</h1>` + it, ""},
		{"a heading that goes", `{<h1>Ana</h1>|}<button it="" key="k">Go</button>`, "no longer stands in"},
		{"another section's heading", `<div><h2>{Rain|Sun}</h2></div><div><h2>Profile</h2>` + it + `</div>`, ""},
		{"news in an aside", `<aside><h2>{Rain|Sun}</h2></aside>` + it, ""},
		{"news under the page's heading", `<main><h1>Profile</h1><p>{Rain|Sun}</p>` + it + `</main>` + rest, ""},
		{"a message in a form", `<div><h2>Profile</h2><input/>` + it + `{|<p>Looks good</p>}</div>` + rest, ""},
		{"a message in a field's row", `<ul><li>Email` + field + `{|<p>Too short</p>}</li></ul>`, ""},
		{"a site's link", `<h1>{Ana|Ben}</h1><nav><a it="" url="/">Home</a></nav>`, ""},
	} {
		t.Run(c.about, func(t *testing.T) {
			was, is := versions(t, c.markup)
			both := Comparison{Was: was, Is: is}
			got := cmp.Or(both.Control(), both.Record(), both.Context())
			if c.want == "" {
				require.Empty(t, got)
			}
			require.Contains(t, got, c.want)
			require.Less(t, len(got), 200)
		})
	}
}

func TestRecordEdited(t *testing.T) {
	for markup, same := range map[string]bool{
		table("Ana;{Open|Closed}", "Ben;Open"):                  true,
		table("Apple <b>{1|2}</b>", "Pear <b>1</b>"):            true,
		`<ul><li>#7 <b>{Open|Closed}</b>` + it + `</li></ul>`:   true,
		table("{Ana|Ben};Open", "{Ben|Cy};Open"):                false,
		table("Acme;{Bolt|Nut}", "{Zenith;Gear|Yale;Lock}"):     false,
		table("{Ana Smith|Ana Jones};Open", "Ben;Open"):         false,
		table("Ana;#{1|3}", "Ben;#2"):                           false,
		table("Payment;{12.00|44.00}", "Payment;{30.00|51.00}"): false,
		`<ul><li>Invoice <b>{Ana|Ben}</b>` + it + `</li></ul>`:  false,
	} {
		was, is := versions(t, markup)
		require.Equal(t, same, Comparison{Was: was, Is: is}.RecordEdited(), markup)
	}
}

func TestRedraw(t *testing.T) {
	const editor, cell = `<input it=""/>`, `<span>1</span>`
	for _, c := range []struct {
		about, markup string
		keeps         bool
	}{
		{"a row", table("Ana", "Ben"), true},
		{"another row", table("{Ana|Cy}", "Ben"), false},
		{"equal twins", it + twin, false},
		{"a lone button beside news", `<p>{Rain|Sun}</p>` + it, true},
		{"a field that gains a message", `<div>Email` + field + `{|<p>Too short</p>}</div><div>Name<input name="Name"/></div>`, true},
		{"an editor with its hint", `<input it="" hint="debit"/>`, true},
		{"an editor of another column", `<input it="" hint="{debit|date}"/>`, false},
		{"a combobox around another field", `<select it=""><input name="{Payee|Category}"/></select>`, false},
		{"an editor in its row", `<div>Food` + editor + `</div><div>Rent` + cell + `</div>`, true},
		{"an editor in the next row", `<div>Food{` + editor + `|` + cell + `}</div><div>Rent{` + cell + `|` + editor + `}</div>`, false},
		{"a labelled editor in the next row", `<div>Food{` + field + `|` + cell + `}</div><div>Rent{` + cell + `|` + field + `}</div>`, false},
	} {
		was, is := versions(t, `<div key="{old|new}">`+c.markup+`</div>`)
		require.NotEqual(t, was.Key, is.Key)
		require.Equal(t, c.keeps, was.Ref == is.Ref, c.about)
	}
}

func TestParse(t *testing.T) {
	for _, s := range []string{"e5", "@e5", "E5", " e5 ", "ref=e5", "[ref=e5]", "aria-ref=e5", "r5"} {
		ref, ok := Parse(s)
		require.True(t, ok, s)
		require.Equal(t, 5, ref, s)
	}
	for _, s := range []string{"", "e", "5", "e0", "e-5", "e5x", "#e5", "e99999999999"} {
		_, ok := Parse(s)
		require.False(t, ok, s)
	}
}
