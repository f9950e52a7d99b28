package names

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestMatch(t *testing.T) {
	for _, c := range []struct {
		query, name string
		want        Rank
	}{
		{"sign  in", "Sign In", Whole},
		{"Email", "Email *", Whole},
		{"Email:", "Email", Whole},
		{"Ana's", "Ana’s", Whole},
		{"ana/bakery", "ana / bakery", Whole},
		{"*", "*", Whole},
		{"Save", "Save as…", Leading},
		{"Add", "+ Add item", Leading},
		{"as", "Save as", Within},
		{"Order 12", "Paid: Order 120, Order 12.", Within},
		{"保存", "下書きを保存する", Within},
		{"Save", "Autosave", None},
		{"Save", "Saved", None},
		{"Order 12", "Order 120", None},
		{"12", "12.50", None},
		{"50", "12.50", None},
		{"v1.1", "v1.1.2", None},
		{"12", "1 2", None},
		{"caf", "café", None},
		{"", "Save", None},
		{"{{ORDER}}", "{{ORDER}} Paid", Leading},
		{"{{ORDER}}", "Paid, {{USER}} {{ORDER}}.", Within},
		{"{{ORDER}}", "{{ORDER}}0 Paid", None},
		{"{{ORDER}}", "{{ORDER}}.5", None},
		{"{{USER}}", "di{{USER}}", None},
	} {
		require.Equal(t, c.want, Match(Normalize(c.query), Normalize(c.name)), "%q in %q", c.query, c.name)
	}
}

func TestBest(t *testing.T) {
	indexes, rank := Best("new", []string{"Brand new", "New York", "Newark", "New Delhi"})
	require.Equal(t, []int{1, 3}, indexes)
	require.Equal(t, Leading, rank)
}

func TestAQueryMatchesAsMatchDoes(t *testing.T) {
	texts := []string{"Order 12", "ORDER  12:", "order 120", "order", "12", "“Rye”", `"rye"`, "Über", "über alles", "注文を保存", "保存", "\u212aelvin", "kelvin", "", "*"}
	for _, query := range texts {
		for _, text := range texts {
			want := Match(Normalize(query), Normalize(text+" 12")) != None
			if got := NewQuery(query).In(text, "12"); got != want {
				t.Errorf("%q in %q and 12 = %v, want %v", query, text, got, want)
			}
		}
	}
}
