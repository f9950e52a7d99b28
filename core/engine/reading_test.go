package engine

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

// listMaker makes up pages with lists. Each record has one id, such as "Order 1207".
type listMaker struct {
	*rand.Rand
	ids int
}

func (m *listMaker) pick(texts ...string) string { return texts[m.IntN(len(texts))] }

// Each layout has a place for the records, for a record's cells, and for a cell.
var listLayouts = [][3]string{
	{"<table>%s</table>", "<tr>%s</tr>", "<td>%s</td>"},
	{"<ul>%s</ul>", "<li>%s</li>", "<span>%s</span>"},
	{"<ul>%s</ul>", "<li>%s</li>", "<p>%s</p>"},
	{"<div>%s</div>", "<div>%s</div>", "<span>%s</span>"},
	{"<div>%s</div>", "<div><div>%s</div></div>", "<p>%s</p>"},
	{"<div>%s</div>", "<span>%s</span>", "<div>%s</div>"},
	{`<section name="Mail">%s</section>`, "<group>%s</group>", "<div><b>%s</b></div>"},
	{"<main>%s</main>", "<article>%s</article>", "<p>%s</p>"},
}

func (m *listMaker) list() string {
	layout := listLayouts[m.IntN(len(listLayouts))]
	title := m.pick("%s", "%s", `<a url="#">%s</a>`, "<h2>%s</h2>", "<button>%s</button>", "<b>%s</b> (2)")
	lead, hasBox, sameVerb := m.pick("", "", "Rye", "Ana Reed"), m.IntN(3) == 0, m.IntN(2) == 0
	records := ""
	for range 1 + m.IntN(6) {
		m.ids += 1 + m.IntN(3)
		cells := []string{lead, fmt.Sprintf(title, fmt.Sprint("Order ", m.ids)), m.pick("Paid", "Not paid", "Open", "$12.00", "3 days ago")}
		if hasBox {
			cells[0] = `<checkbox name="Select"/>`
		}
		if m.IntN(4) == 0 {
			cells = append(cells, m.pick("Gift", "Replaces Order 1", strings.Repeat("Two loaves and a jar. ", m.IntN(12))))
		}
		if verb := m.pick("Refund", "Ship", "Cancel order", "Refund all"); sameVerb {
			cells = append(cells, "<button>Refund</button>")
		} else if m.IntN(5) > 0 {
			cells = append(cells, "<button>"+verb+"</button>")
		}
		record := ""
		for _, cell := range cells {
			record += fmt.Sprintf(layout[2], cell)
		}
		records += fmt.Sprintf(layout[1], record)
	}
	return fmt.Sprintf(layout[0], records)
}

func (m *listMaker) page() string {
	markup := m.pick("", "<h1>Shop</h1>", `<nav><a url="/">Home</a><a url="/o">Orders</a></nav>`)
	for range 1 + m.IntN(3) {
		markup += m.pick("", "<h2>Open orders</h2>", "<p>Some help.</p>", "<button>Refund</button>") +
			fmt.Sprintf(m.pick("%s", "<div>%s</div>", "<form>%s</form>", "<dialog>%s</dialog>"), m.list())
	}
	return "<div><div>" + markup + "</div></div>"
}

var (
	rowLine     = regexp.MustCompile(`(?m)^ *- row\b.*$`)
	orderID     = regexp.MustCompile(`Order \d{3,}`)
	lineControl = regexp.MustCompile(`(button|checkbox) "([^"]*)" \[ref=(e\d+)\]`)
)

// The view, in, the guard and flows all take the same thing for a record.
func TestARowIsOneThingToAll(t *testing.T) {
	controls := 0
	for seed := range 100 {
		markup := (&listMaker{Rand: rand.New(rand.NewPCG(uint64(seed), 0)), ids: 100}).page()
		view := ask(open(t, markup), Look{View: Brief, Full: true, Budget: 1 << 20}).Result.Text
		for _, row := range rowLine.FindAllString(view, -1) {
			ids := orderID.FindAllString(row, -1)
			for _, control := range lineControl.FindAllStringSubmatch(row, -1) {
				name, ref := control[1]+":"+control[2], control[3]
				if len(ids) != 1 { // A short list among its like is itself a row.
					continue
				}
				controls++
				about := fmt.Sprintf("seed %d: %s of %s in\n%s", seed, ref, row, view)
				h := open(t, markup)

				byWords := ask(h, Check{Targets: []Target{{Text: name, In: ids[0]}}})
				require.Nil(t, byWords.Refusal, about)
				require.Equal(t, ref, byWords.Result[0].Ref, about)

				durable := ask(h, Check{Targets: []Target{{Text: ref}}, Durable: true}).Result[0].Durable
				require.Zero(t, durable.Nth, about)
				inFlow := askWith(h, checkOf(Target{Text: durable.Target, In: durable.In, Exact: durable.Exact}), func(header *Header) { header.InFlow = true })
				require.Nil(t, inFlow.Refusal, about)
				require.Equal(t, ref, inFlow.Result[0].Ref, about)

				h.markup = strings.Replace(markup, ids[0], "Order 9999", 1)
				refusal := ask(h, checkOf(Target{Text: ref})).Refusal
				require.NotNil(t, refusal, about)
				require.Equal(t, Changed, refusal.Code, about)
			}
		}
	}
	require.Greater(t, controls, 500)
}
