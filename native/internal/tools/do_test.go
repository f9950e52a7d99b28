package tools

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// withoutBrowser runs do, and says whether that asked for a browser.
func withoutBrowser(t *testing.T, steps string) (reply string, failed, asked bool) {
	client := clientWithoutBrowser(t, func() { asked = true })
	defer client.Leave()
	result, _ := client.Call(t.Context(), "do", cdpconn.Encode(verb.Do{Steps: steps}), Caller{})
	return result.Text, result.IsError, asked
}

func TestABadStepIsRefusedBeforeAnyRuns(t *testing.T) {
	for step, want := range map[string]string{
		`clack Pay`:                   `step 2: "clack" is no verb; the verbs are navigate,`,
		`click "Pay`:                  "step 2: a double quote is not closed",
		`expect Agree --state ticked`: `step 2: the state "ticked" is unknown`,
	} {
		reply, failed, asked := withoutBrowser(t, "navigate shop.test\n"+step)
		assert.True(t, failed && !asked, reply)
		assert.Contains(t, reply, want)
		assert.Less(t, len(reply), 450, reply)
		assert.NotContains(t, reply, "\n")
	}
	reply, _, _ := withoutBrowser(t, "# nothing")
	require.Contains(t, reply, "no steps")
}

func TestHelpNeedsNoBrowser(t *testing.T) {
	reply, failed, asked := withoutBrowser(t, "help click")
	require.False(t, failed || asked, reply)
	require.Contains(t, reply, "usage: click")
}
