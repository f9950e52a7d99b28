package tools

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/cdpconn"
)

var stepArguments = map[string]string{
	`click Refund --in "Order 12" --nth -1 --exact`:       `{"ref":"Refund","in":"Order 12","nth":-1,"exact":true}`,
	`browser_click e5 --page_name=shop`:                   `{"ref":"e5","page_name":"shop"}`,
	`type Amount -5 --press-enter`:                        `{"ref":"Amount","text":"-5","press_enter":true}`,
	`type Note -h`:                                        `{"ref":"Note","text":"-h"}`,
	`type Note -- --force`:                                `{"ref":"Note","text":"--force"}`,
	`type Note ""`:                                        `{"ref":"Note","text":""}`,
	`fill-form "First name=a=b,c" css:[id=x]=1 ref=e5=Bo`: `{"fields":[{"ref":"First name","value":"a=b,c"},{"ref":"css:[id=x]","value":"1"},{"ref":"ref=e5","value":"Bo"}]}`,
	`expect --target Note --value ""`:                     `{"target":"Note","value":""}`,
	`snapshot f3`:                                         `{"ref":"f3"}`,
	`read --format html --no-links`:                       `{"format":"html","links":false}`,
	`read --format=html`:                                  `{"format":"html"}`,
}

func TestStepsBecomeArguments(t *testing.T) {
	for text, want := range stepArguments {
		if parsed, err := parseSteps(text); assert.NoError(t, err, text) {
			assert.JSONEq(t, want, string(parsed[0].args), text)
		}
	}
}

// withoutBrowser runs do, and says whether that asked for a browser.
func withoutBrowser(t *testing.T, steps string) (reply string, failed, asked bool) {
	client := clientWithoutBrowser(t, func() { asked = true })
	defer client.Leave()
	result, _ := client.Call(t.Context(), "do", cdpconn.Encode(doArgs{Steps: steps}), Caller{})
	return result.Text, result.IsError, asked
}

func TestABadStepIsRefusedBeforeAnyRuns(t *testing.T) {
	for step, want := range map[string]string{
		`clack Pay`:                        `step 2: "clack" is no verb; the verbs are navigate,`,
		`do "click Pay"`:                   `step 2: "do" is no verb`,
		`execute 1`:                        `step 2: "execute" is no verb`,
		`click Pay --colour red`:           "step 2: unknown flag --colour; usage: click",
		`navigate shop.test --launch`:      "step 2: unknown flag --launch",
		`snapshot --view brief`:            "step 2: unknown flag --view",
		`click Sign in`:                    "several words in quotes",
		`click Pay --nth last`:             `expected a whole number but got "last"`,
		`type Note`:                        "usage: type",
		`fill_form Note`:                   "expected TARGET=VALUE",
		`snapshot --mode all`:              "one of actionables, outline, brief",
		`click "Pay`:                       "step 2: a double quote is not closed",
		strings.Repeat("x", 9000):          "is no verb",
		strings.Repeat("click Pay\n", 200): "up to 200 steps",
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

func TestHelpExplainsEveryVerb(t *testing.T) {
	for _, verb := range stepVerbs() {
		reply, failed, asked := withoutBrowser(t, "help "+verb)
		require.False(t, failed || asked, reply)
		require.Contains(t, reply, "usage: "+verb)
	}
}

// Any text is refused on one line, or gives steps.
func FuzzStepWords(f *testing.F) {
	for text := range stepArguments {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		parsed, err := parseSteps(text)
		if err != nil {
			require.NotContains(t, err.Error(), "\n")
			return
		}
		for _, s := range parsed {
			require.True(t, s.isStep())
		}
	})
}
