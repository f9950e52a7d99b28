package engine

import (
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestASearchSaysHowToGetTheRest(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(loaves("Sold at the counter in the market hall, to a customer who had ordered it the day before", upTo(200)...) + "<p>Sold &amp; Loaf Ltd</p>")
	for _, view := range []View{Outline, Brief} {
		text := ask(c, Look{View: view, Search: "Sold & Loaf"}).Result.Text
		require.Less(t, len(text), 5000)
		require.Contains(t, text, "Sold & Loaf Ltd", "the words as they stand come first")
		budget, err := strconv.Atoi(regexp.MustCompile(`max_chars=(\d+)`).FindStringSubmatch(text)[1])
		require.NoError(t, err)
		says(t, ask(c, Look{View: view, Search: "Sold & Loaf", Budget: budget}).Result.Text, "201 matches", "Loaf 199x", "!shown")
	}
	says(t, ask(c, Look{View: Brief, Search: "Sold"}).Result.Text, "Loaf 25x")
	says(t, ask(c, Look{View: Brief, Search: "market hall & Loaf 77x | a query that is long"}).Result.Text, "found: 1 match; none for", "77.50")
}

func TestASearchWithNoMatchNamesAPagedList(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(loaves("Sold", upTo(20)...) + `<nav><a>1</a><a>2</a><a>Next</a></nav>`)
	require.Equal(t, "found: 0 matches for \"Spelt\"; a list here has more pages\n", ask(c, Look{View: Brief, Search: "Spelt"}).Result.Text)
}

func TestASearchGivesANeighbourOnlyAsALabelOrAValue(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<button>admin</button><alert>Saved</alert><h1>Order</h1><p>It went out on Monday.</p><nav><a>Edit</a><a>Copy</a></nav>
		<p>Carrier:</p><button>Swift Post</button><h2>Figures</h2><p>128</p><h2>Open orders</h2><button>More</button><select name="Size" options="Small | Large"/>`)
	for query, want := range map[string][]string{
		"Saved": {"Saved"}, "Monday": {"Monday"}, "Carrier": {"Carrier", "Swift"}, "Swift": {"Carrier", "Swift"},
		"Open orders": {"128", "Open orders"}, "Large": {"Size", "Large"}, "Copy": {"Copy"},
	} {
		lines := strings.Split(strings.TrimSpace(ask(c, Look{View: Brief, Search: query}).Result.Text), "\n")[1:]
		require.Len(t, lines, len(want), query)
		for i := range want {
			require.Contains(t, lines[i], want[i], query)
		}
	}
}

func TestSearchesOfOneBatchShareAHeader(t *testing.T) {
	header := `<table><tr><columnheader><button>Name</button></columnheader><columnheader>Price</columnheader><columnheader>State</columnheader></tr>`
	c := &briefClient{TB: t}
	c.show(strings.Replace(loaves("Sold", upTo(30)...), "<table>", header, 1))
	search := func(batch string) string {
		return askWith(c, Look{View: Brief, Search: "7x"}, func(h *Header) { h.Batch = batch }).Result.Text
	}
	says(t, search("a"), "- columns: Name | Price | State\n")
	says(t, search("a"), "Loaf 7x", "!columns", "!30 rows")
	says(t, search("b"), "columns")
}

func TestASearchHasTheColumnsThatItsRowsHave(t *testing.T) {
	header := `<table><tr><columnheader><checkbox name="All"/></columnheader><columnheader>Name</columnheader><columnheader>Price</columnheader><columnheader>State</columnheader></tr>`
	rows := strings.ReplaceAll(loaves("Sold", upTo(30)...), "<td>Loaf", `<td><checkbox name="Select"/></td><td>Loaf`)
	c := &briefClient{TB: t}
	c.show(strings.Replace(rows, "<table>", header, 1))
	says(t, ask(c, Look{View: Brief, Search: "Loaf 7x"}).Result.Text, "- columns: Name | Price | State\n", "- row: Loaf 7x | 7.50 | Sold\n")
}
