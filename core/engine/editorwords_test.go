package engine

import (
	"testing"

	"github.com/stretchr/testify/require"
)

func TestANameMayBeWordsInAnEditor(t *testing.T) {
	c := &briefClient{TB: t}
	c.show(`<button>Send later</button><input name="Topic" value="Harvest plans"/>
		<input name="Letter" value="Send the Letter by Friday Regards"><p>Send the Letter by Friday</p><p>Regards</p></input>`)
	for target, want := range map[Target]Words{
		{Text: "Friday"}:                {Text: "Friday"},
		{Text: "by Friday", Nth: 2}:     {Text: "by Friday", Nth: 2},
		{Text: "text:Send"}:             {Text: "Send"},
		{Text: "Regards", Use: ToWrite}: {Text: "Regards"},
		{Text: "Letter"}:                {},
		{Text: "Letter", Use: ToWrite}:  {},
	} {
		p := ask(c, checkOf(target))
		require.Nil(t, p.Refusal, target.Text)
		require.Equal(t, "Letter", p.Result[0].Name, target.Text)
		require.Equal(t, want, p.Result[0].Words, target.Text)
	}
	for _, target := range []Target{{Text: "friday"}, {Text: "Fri"}, {Text: "plans"}, {Text: "Send"}, {Text: "button:Friday"}, {Text: "Friday", Use: ToWrite}} {
		require.NotNil(t, ask(c, checkOf(target)).Refusal, target.Text)
	}
	saved := ask(c, Check{Targets: []Target{{Text: "Friday"}}, Durable: true}).Result[0].Durable
	require.Equal(t, Durable{Target: "text:Friday"}, saved)
}
