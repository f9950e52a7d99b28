package verb

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestCheck(t *testing.T) {
	for text, fault := range map[string]string{
		"click Pay --count 10":                          "",
		"click --position center":                       "",
		"click --x 0 --y 0":                             "",
		"click":                                         "click takes one of",
		"click --x 1":                                   "click takes one of",
		"click Pay --position center":                   "click takes one of",
		"click Pay --count 11":                          "count is 11; it must be from 1 to 10",
		"hover Pay --x 1 --y 1":                         "a ref, or x and y",
		"scroll down --amount -1":                       "amount is -1",
		"drag Bin --from-x 1 --from-y 1":                "",
		"drag Bin":                                      "drag takes",
		`select Size ""`:                                "",
		"select Size":                                   "a label or a value",
		"keyboard paste":                                "keyboard takes",
		"fill_form" + strings.Repeat(" a=b", 201):       "from 1 to 200 fields",
		"navigate a.test --history back":                "either a url or history",
		"navigate --history back --in-session bo":       "needs a url",
		"snapshot Row --selector main":                  "not both",
		"snapshot --mode outline --interactive-only":    "disagree",
		"snapshot --mode brief --max-chars 1":           "max_chars is 1",
		"tabs switch":                                   "needs the page_name",
		"network --all":                                 "",
		"network block a.test --body x":                 "body is only for `network mock`",
		"flow start a.flow":                             "flow takes",
		"flow save a.flow --var A=b":                    "only flow run",
		`handoff " "`:                                   "has 0 characters",
		"wait --timeout-ms 120000":                      "",
		"wait --timeout-ms 120001":                      "from 1 to 120000",
		"wait":                                          "wait takes",
		"expect Saved --gone --url /orders":             "",
		"expect --url /login --gone":                    "gone is for a text or a target",
		"expect --url /login --state checked":           "are for a target",
		"expect --gone":                                 "expect takes",
		`expect Agree --state "not ticked"`:             `the state "not ticked" is unknown; give one of busy, checked, `,
		`expect Agree --state "not checked" --in Terms`: "",
	} {
		if err := parsed(t, text).Check(); fault == "" {
			assert.NoError(t, err, text)
		} else {
			assert.ErrorContains(t, err, fault, text)
		}
	}
}

func TestLooksAndRecordedSteps(t *testing.T) {
	type traits struct{ look, recorded bool }
	for text, want := range map[string]traits{
		"click Pay": {false, true}, "wait --idle": {false, true}, "snapshot": {true, false}, "help": {true, false},
		"expect Paid": {true, true}, "evaluate 1": {true, true}, "flow run a.flow": {false, false},
		"tabs": {false, false}, "tabs close": {false, true}, "storage save a": {false, false}, "storage load a": {false, true},
		"emulate": {false, false}, "emulate --no-offline": {false, true},
		"network": {true, false}, "network har a": {false, false}, "network clear": {false, true},
	} {
		s := parsed(t, text)
		assert.Equal(t, want, traits{s.IsLook(), s.IsRecorded()}, text)
	}
}

func TestTextsHaveKinds(t *testing.T) {
	for text, want := range map[string]string{
		"navigate a.test --in-session bo":       "address:a.test keyword:bo",
		"fill_form A=1 B= --in Row":             "target:A typed:1 target:B scope:Row",
		"dialog yes --accept --page-name two":   "typed:yes keyword:two",
		"file_upload Files a b":                 "target:Files upload:a upload:b",
		"storage save a":                        "keyword:save output:a",
		"storage load a":                        "keyword:load input:a",
		"network har a":                         "keyword:har output:a",
		"network mock a --body b --header c":    "keyword:mock glob:a sent:b header:c",
		"flow run a --var B=c":                  "keyword:run input:a variable:B=c",
		"expect Name --value Bo --url /profile": "address-part:/profile target:Name :Bo",
	} {
		var got []string
		for _, part := range parsed(t, text).Texts() {
			got = append(got, fmt.Sprintf("%s:%s", part.Kind, *part.Value))
		}
		assert.Equal(t, want, strings.Join(got, " "))
	}
}

func TestACloneSharesNothing(t *testing.T) {
	for _, text := range []string{"fill_form A=1 B=2", "select Size Large", "emulate --header a:b", "file_upload Files a"} {
		s := parsed(t, text)
		clone := s.Clone()
		for _, part := range clone.Texts() {
			*part.Value = "changed"
		}
		require.Equal(t, text, s.String())
		require.Contains(t, clone.String(), "changed")
	}
	require.Equal(t, "navigate a.test", parsed(t, "navigate a.test --max-chars 900 --interactive-only").ForFlow().String())
	require.Equal(t, "click Pay --nth 2", parsed(t, "click Pay --snapshot-id a --nth 2").ForFlow().String())
}

func TestWithTargets(t *testing.T) {
	exact, inRow := Target{"A", Narrow{Exact: true}}, Target{"B", Narrow{In: "Row"}}
	for _, c := range []struct {
		step    string
		targets []Target
		want    string
	}{
		{"click e1 --nth 2 --count 2", []Target{inRow}, "click B --count 2 --in Row"},
		{"click --x 1 --y 1", nil, "click --x 1 --y 1"},
		{"drag e1 e2", []Target{exact, exact}, "drag A A --exact"},
		{"drag e1 e2", []Target{exact, inRow}, "drag A B --target-in Row"},
		{"drag e2 --from-x 1 --from-y 1", []Target{exact}, "drag A --from-x 1 --from-y 1 --exact"},
		{"fill_form e1=a e2=b e3=c e4=d", []Target{exact, exact, inRow}, "fill_form A=a A=b --exact; fill_form B=c --in Row"},
		{"expect Saved --target e1 --state busy", []Target{inRow}, "expect Saved; expect B --state busy --in Row"},
		{"expect --target Save --gone --url /done", nil, "expect --url /done; expect --gone --target Save"},
		{"expect --target e1 --gone", nil, ""},
	} {
		s := parsed(t, c.step)
		var got []string
		for _, part := range s.WithTargets(c.targets) {
			got = append(got, part.String())
		}
		assert.Equal(t, c.want, strings.Join(got, "; "))
		assert.Equal(t, parsed(t, c.step), s)
	}
}

func TestACaptionNamesNoSecret(t *testing.T) {
	for text, want := range map[string]string{
		"navigate https://ana:secret@shop.example/cart?token=secret#secret": "shop.example/cart",
		"navigate shop.example/?token=secret":                               "shop.example",
		"navigate --history back":                                           "back",
		"type Password secret":                                              "Password",
		"keyboard press s":                                                  "press",
		"dialog --accept ana:secret":                                        "",
		"evaluate signIn(secret)":                                           "",
	} {
		assert.Equal(t, want, parsed(t, text).Caption())
	}
}
