package engine

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core"
)

func (c *briefClient) stopped(stop Stop) string {
	text := ask(c, Look{View: Brief, Budget: c.budget, Stop: stop}).Result.Text
	c.replies = append(c.replies, core.File{Name: c.seen, Data: []byte(text)})
	return text
}

func bakery(more string) string {
	return stockPage(more + `<nav><a>Ovens</a><a>Flour</a></nav><form><input name="Weight" invalid=""/><select name="Size" options="Small | Large"/><button>Bake</button></form>` + loaves("Sold", upTo(12)...))
}

func TestAStopShowsWhatTheNextStepNeeds(t *testing.T) {
	const alert, red = `<alert>The oven is full</alert>`, `<p flags="3072">The oven is too cold for that</p>`
	for name, test := range map[string]struct {
		stop   Stop
		markup string
		wanted []string
	}{
		"explained":         {Explained, bakery(alert + red), []string{"is full", "too cold", "Weight", "Bake", "!Size", "!Ovens", "!Loaf", "!small print"}},
		"with a dialog":     {Explained, bakery(`<dialog name="Sure?"><p>It takes an hour</p><button>Yes</button></dialog>`), []string{"an hour", "Yes", "!Loaf"}},
		"no match":          {Unnamed, bakery(""), []string{"Ovens", "Size", "Bake", "Loaf 1x", "!Loaf 2x", "!Large", "!small print"}},
		"an unmarked error": {Unnamed, `<p>Wrong password</p>` + loaves("Sold out since noon, and not baked again", upTo(12)...), []string{"Wrong password", "!Loaf 2x"}},
		"a small page":      {Explained, `<h1>Oops</h1><p>The server is down</p>`, []string{"is down", "![fold="}},
		"with a message":    {Unexpected, bakery(alert), []string{"is full", "!Loaf", "!small print"}},
		"with no message":   {Unexpected, bakery(""), []string{"Loaf 5x", "small print"}},
	} {
		t.Run(name, func(t *testing.T) {
			c := &briefClient{TB: t}
			c.after(Going, `<p>Start</p>`)
			c.doc++
			c.show(test.markup)
			askWith(c, Messages{}, func(h *Header) { h.Acted, h.Step = true, Step{ID: "click", Kind: Acting} })
			says(t, c.stopped(test.stop), test.wanted...)
		})
	}
}

func TestWhatAStopWithheldIsNotSeen(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(bakery(""))
	says(t, c.stopped(Explained), "!Ovens")
	require.Equal(t, "No changes", c.stopped(Explained))
	says(t, c.stopped(Unnamed), "Ovens", "!small print")
	says(t, c.reloaded(Acting, bakery("")), "Page ", "small print, paragraph la", "Loaf 11x")
	c.show(bakery("<p>Closed today</p>"))
	says(t, c.stopped(Explained), "+ text: Closed today", "!Page ")
}

func TestAStopLosesNothing(t *testing.T) {
	onRandomPages(t, func(c *briefClient, a *author, root *part) {
		for range 5 {
			c.show(root.markup())
			c.stopped(Stop(a.IntN(4)))
			c.requireAllInReach()
			a.change(root)
		}
		c.look()
		require.NotContains(c, c.known(), "snapshot shows")
	})
}

func TestAPageThatIsPassedTellsOnlyAnswers(t *testing.T) {
	const empty, red = `<p flags="3072">No data to display</p>`, `<p flags="3072">That order is locked</p>`
	for _, test := range []struct {
		kind    ActionKind
		markup  string
		reloads int
		want    []string
	}{
		{Acting, empty + red, 0, []string{"That order is locked"}},
		{Acting, empty, 1, []string{"No data to display"}},
		{Going, red + `<alert>Please sign in</alert>`, 0, []string{"Please sign in"}},
	} {
		c := &briefClient{TB: t}
		c.after(Going, `<p>Start</p>`)
		c.doc, c.reloads = 1, test.reloads
		c.show(test.markup)
		require.Equal(t, test.want, askWith(c, Messages{}, func(h *Header) { h.Acted, h.Step = true, Step{ID: "step", Kind: test.kind} }).Result)
	}
}
