package engine

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestTheControlThatTheAgentNames(t *testing.T) {
	table := strings.ReplaceAll(stock(4, nil), "Edit", "Onward step")
	read := func(c *briefClient, same, next string) Response[ListPart] {
		return ask(c, ReadList{Same: same, Next: Target{Text: next}})
	}
	c := &briefClient{TB: t}
	c.show(`<button key="top">Onward</button>` + table + `<button key="bottom">Onward</button><button key="more">Load 5 more</button>`)
	c.look()

	first := read(c, "", "Onward").Result
	below := first.Paging.Next.Ref
	require.Equal(t, ask(c, checkOf(Target{Text: "Onward", Nth: -1, Exact: true})).Result[0].Ref, below)
	require.Nil(t, first.Paging.More)
	require.Equal(t, "Load 5 more", read(c, "", "Load 5 more").Result.Paging.More.Name)
	require.Equal(t, Missing, read(c, "", "Forth").Refusal.Code)
	require.Equal(t, Missing, read(c, "", "Onward step").Refusal.Code, "a row's button never leads on")

	c.show(table + `<button key="anew">Onward</button>`)
	anew := read(c, first.Mark, below).Result.Paging.Next
	require.Equal(t, "Onward", anew.Name)
	require.NotEqual(t, below, anew.Ref)

	c.show(table + `<button key="anew" disabled="">Onward</button>`)
	require.True(t, read(c, first.Mark, "Onward").Result.Paging.Next.Disabled)

	c.show(table)
	for _, next := range []string{"Onward", below} {
		last := read(c, first.Mark, next)
		require.Nil(t, last.Refusal)
		require.Nil(t, last.Result.Paging.Next)
	}
}

func TestANewWalkFromTheLastPage(t *testing.T) {
	c := &briefClient{TB: t}
	read := func(controls, next string) Response[ListPart] {
		c.show(stock(10, nil) + controls)
		c.look()
		return ask(c, ReadList{Next: Target{Text: next}})
	}
	require.Equal(t, "Newer", read(`<button>Newer</button>`, "Older").Result.Paging.Previous.Name)
	require.Equal(t, Missing, read(`<button>Newer</button><button>Next</button>`, "Older").Refusal.Code)

	const both = `<button key="back">Blaenorol</button><button key="on">Nesaf</button>`
	require.True(t, read(both, "Nesaf").Result.Paging.StartIsDoubtful)
	require.True(t, read(both, "").Result.Paging.StartIsDoubtful, "the Next is known, but not the way back")
	require.False(t, read(strings.Replace(both, "</button>", "</button><span>3</span>", 1), "Nesaf").Result.Paging.StartIsDoubtful)
	require.Equal(t, "Blaenorol", read(both, "").Result.Paging.Previous.Name)
}
