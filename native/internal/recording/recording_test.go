package recording

import (
	"errors"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/core/engine"
	"github.com/tabdelta/tabdelta/native/internal/event"
	"github.com/tabdelta/tabdelta/native/internal/page"
	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

func TestVariableFor(t *testing.T) {
	for label, want := range map[string]string{
		"Password *": "PASSWORD", "Enter your card number": "CARD_NUMBER", "newPassword": "NEW_PASSWORD", "X-Api-Key": "X_API_KEY",
		"e5": "SECRET_E5", "2FA code": "SECRET_2_FA_CODE", "密码": "SECRET",
	} {
		assert.Equal(t, want, variableFor(label))
	}
}

func TestCredentialsLeaveAnAddress(t *testing.T) {
	for address, want := range map[string]string{
		"https://ana:dummy@pw@shop.example/a@b": "https://ana:{{URL_PASSWORD}}@shop.example/a@b",
		"https://dummy-token@shop.example":      "https://{{URL_PASSWORD}}@shop.example",
		"/?q=rye&token=x#access_token=dummy%20": "/?q=rye&token={{TOKEN}}#access_token={{ACCESS_TOKEN}}",
		"https://shop.example/@ana?code=at":     "https://shop.example/@ana?code=at",
	} {
		var hidden hiddenValues
		template := hidden.hideInURL(address)
		assert.Equal(t, want, newVariables(hidden, nil).final(template))
	}
}

func TestVariablesAreSharedOnlyByEqualValues(t *testing.T) {
	var hidden hiddenValues
	hidden.hide("PASSWORD", "not used")
	template := strings.Join([]string{
		hidden.hide("PASSWORD", "dummy one"), hidden.hide("CONFIRM", "dummy one"), hidden.hide("PASSWORD", "123"), hidden.hide("PIN", "7"),
		"?p=dummy%20one 41234 123 7 {{{{PASSWORD}} {{PIN}} from-file",
	}, " ")
	names := newVariables(hidden, []string{"PIN", "from-file"})
	assert.Equal(t, "{{PASSWORD}} {{PASSWORD}} {{PASSWORD_2}} {{PIN_2}} ?p={{PASSWORD}} 41234 {{PASSWORD_2}} 7 {{{{PASSWORD}} {{PIN}} {{PIN}}", names.final(template))
	assert.Equal(t, []string{"PASSWORD", "PASSWORD_2", "PIN_2"}, names.needed)
	assert.Equal(t, []string{"PIN"}, names.secrets)
}

func TestASecretInAnAddressIsAskedForAsAVariable(t *testing.T) {
	r := Recording{steps: []notedStep{{Step: verb.StepOf(&verb.Navigate{URL: "shop.example/dummy-user"})}}}
	text := r.text("/a.flow", newVariables(nil, []string{"USER", "dummy-user"}))
	assert.Equal(t, flowHeader+" Run it with: tabdelta replay a.flow --var USER=...\n\nnavigate shop.example/{{USER}}\n", text)
}

func TestAFullRecordingKeepsItsStart(t *testing.T) {
	step := func(code string) []notedStep { return []notedStep{{Step: verb.StepOf(&verb.Evaluate{Code: code})}} }
	var many, large Recording
	for range maxSteps + 2 {
		many.add(step("a"))
	}
	assert.Len(t, many.steps, maxSteps)
	for _, code := range []string{"first", strings.Repeat("a", maxBytes), "last"} {
		large.add(step(code))
	}
	text := large.text("/a.flow", newVariables(nil, nil))
	assert.Contains(t, text, "\nevaluate first\n# This flow is incomplete: the recording was full, and dropped 2 later steps.\n")
	assert.True(t, isFlow([]byte(text)))
}

// found is an element whose ref the engine has given a durable name.
func found(ref string, durable engine.Durable) page.Element {
	e := page.Element{Target: engine.Target{Text: ref}}
	e.Durable = durable
	return e
}

func TestADraftBecomesSteps(t *testing.T) {
	name, pin := found("e1", engine.Durable{Target: "textbox:Name"}), found("e2", engine.Durable{Target: "textbox:PIN", In: "Card", Varies: true})
	for _, c := range []struct {
		step    string
		observe func(*Draft)
		failure error
		want    []string
	}{
		{"click e1 --snapshot-id 7", func(d *Draft) { d.Found(t.Context(), name, nil) }, nil, []string{"click textbox:Name"}},
		{"click e1", func(d *Draft) { d.Found(t.Context(), name, nil) }, errors.New("covered"), nil},
		{"snapshot", func(d *Draft) { d.Found(t.Context(), name, nil) }, nil, nil},
		{"expect e1 --value Ana", func(d *Draft) {
			d.Found(t.Context(), pin, nil)
			d.Found(t.Context(), name, nil)
		}, nil, []string{"expect textbox:Name --value Ana"}},
		{"fill_form e1=Ana e2=dummy e3=x", func(d *Draft) {
			for _, e := range []page.Element{name, pin} {
				d.Found(t.Context(), e, nil)
				d.FilledField()
			}
			d.TypedInSecretField("PIN", "dummy")
			d.Found(t.Context(), name, nil)
		}, errors.New("disabled"), []string{"fill_form textbox:Name=Ana", "# This target has a part that may differ next time.", "fill_form textbox:PIN={{PIN}} --in Card"}},
		{"keyboard press Enter", func(d *Draft) {
			d.Caused(Opened{Dialog: &event.Dialog{Kind: "confirm", Message: "Are you sure?"}}, []engine.Expectation{{URL: "/done"}, {Text: "Saved"}})
		}, nil, []string{"keyboard press Enter", `expect --dialog "Are you sure?"`, "expect Saved"}},
	} {
		r := New(new(session.Roster), nil, secret.NewKeyring(nil))
		r.tabs.markOpen(session.MainTab)
		all, err := verb.ParseAll(c.step)
		require.NoError(t, err)
		d := r.Observe(all[0], session.Policy{}, false)
		c.observe(d)
		d.Finish(c.failure)
		_, text, _ := strings.Cut(r.text("/a.flow", newVariables(r.hidden, nil)), "\n\n")
		assert.Equal(t, strings.Join(c.want, "\n")+"\n", text, c.step)
		assert.Equal(t, c.step, all[0].String(), "the step that ran is left as it was")
	}
}
