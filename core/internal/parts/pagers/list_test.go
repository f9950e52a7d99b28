package pagers

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/internal/ax"
	"github.com/tabdelta/tabdelta/core/internal/axtest"
	"github.com/tabdelta/tabdelta/core/internal/parts"
)

func namedList(p *parts.Place) *parts.Place {
	if p.Name == "List" {
		return p
	}
	for i, k := range p.Kids {
		if k.El == nil {
			continue
		}
		if found := namedList(p.Child(i)); found != nil {
			return found
		}
	}
	return nil
}

// listIn returns the place of the element that is named List.
func listIn(t *testing.T, markup string) *parts.Place {
	p := namedList(parts.Root(new(axtest.Page).Patch(ax.NewMirror(), "<div>"+markup+"</div>").Root))
	require.NotNil(t, parts.ListOf(p.Element), markup)
	return p
}

func TestWhatAListHolds(t *testing.T) {
	const header = `<div><tr><columnheader>Name</columnheader><columnheader>Price</columnheader></tr></div>`
	rows := strings.Repeat(`<tr><td>Rye</td><td>3.50</td></tr>`, 5)
	table := `<table name="List">` + header + `<div>` + rows + `</div></table>`
	items := strings.Repeat(`<li><a>Rye</a> is fresh</li>`, 5)
	for name, c := range map[string]struct {
		markup string
		paging Paging
	}{
		"a table":                 {markup: table + `<p>Total 4,812.00</p>`},
		"a group and a footer":    {markup: `<table name="List">` + header + `<div><tr><td>Dark</td></tr>` + rows + `</div><div flags="8192"><tr><td>Sum</td><td>17.50</td></tr></div></table>`},
		"a section to a row":      {markup: `<table name="List">` + strings.Repeat(`<div><tr><td>Rye</td><td>3.50</td></tr></div>`, 5) + `</table>`},
		"cards":                   {markup: `<div name="List"><h2>Breads</h2>` + strings.Repeat(`<div><p>Rye</p><button>Buy</button></div>`, 5) + `</div>`},
		"a stated total":          {`<div>` + table + `</div><div><p>1–5 of 57</p><button>‹</button></div>`, Paging{Total: 57, Paged: true}},
		"a total above":           {`<p>57 results</p><ul name="List">` + items + `</ul>`, Paging{Total: 57, Paged: true}},
		"another list's total":    {markup: table + `<table>` + rows + `</table><p>1–5 of 57</p>`},
		"numbered pages":          {table + `<nav><a>1</a><a>2</a></nav>`, Paging{Paged: true}},
		"an icon of an arrow":     {markup: table + `<button hint="chevron-right"/>`},
		"the only page":           {markup: table + `<nav><a>1</a><a disabled="">Next</a></nav>`},
		"a last row for more":     {`<table name="List">` + header + `<div>` + rows + `<tr><td><button>Load more</button></td></tr></div></table>`, Paging{Paged: true}},
		"a row count":             {`<grid name="List" setsize="501">` + header + rows + `</grid>`, Paging{Total: 500, Partial: true}},
		"a row count and a range": {`<grid name="List" setsize="501">` + header + rows + `</grid><p>6–10 of 500</p>`, Paging{Total: 500, Paged: true}},
		"a row count and a pager": {`<grid name="List" setsize="501">` + header + rows + `</grid><button>Next</button>`, Paging{Total: 500, Paged: true}},
		"a row count and a total": {`<grid name="List" setsize="501">` + header + rows + `</grid><p>500 results</p>`, Paging{Total: 500, Partial: true}},
		"a page drawn in part": {
			`<grid name="List" setsize="501">` + header + `<div setsize="-1">` + rows + `</div></grid><p>1–100 of 500</p><button>Next</button>`,
			Paging{Total: 500, Paged: true, Partial: true},
		},
		"all of a row count": {markup: `<grid name="List" setsize="6">` + header + rows + `</grid>`},
		"a set size":         {`<ul name="List">` + strings.ReplaceAll(items, "<li>", `<li setsize="80">`) + `</ul>`, Paging{Total: 80, Partial: true}},
		"a padded scroller":  {`<div setsize="-1">` + table + `</div>`, Paging{Partial: true}},
	} {
		p := listIn(t, c.markup)
		assert.Len(t, parts.ListOf(p.Element).Records, 5, name)
		assert.Equal(t, c.paging, PagingOf(p), name)
	}
}
