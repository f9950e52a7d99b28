package tools

import (
	"encoding/json"
	"math/rand/v2"
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/steps"
)

var awkwardTexts = []string{"Add", "a b", "it's", `"q"`, `'"\`, "-5", "--in", "--", "-h", "#1", "a;b", "a=b", "two\nlines", "\t", "{{X}}", "é 日本", "--a_b=c", "a,b", "-"}

// fillAtRandom gives an argument a value that a command line can give it.
func fillAtRandom(r *rand.Rand, value reflect.Value, p param) {
	switch value.Kind() {
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		if value.Elem().Kind() != reflect.String || r.IntN(4) > 0 {
			fillAtRandom(r, value.Elem(), p)
		}
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		fillAtRandom(r, value.Index(0), p)
		fillAtRandom(r, value.Index(1), p)
	case reflect.Struct:
		value.Set(reflect.ValueOf(Field{Ref: []string{"textbox:First name", "css:[name=a]"}[r.IntN(2)], Value: awkwardTexts[r.IntN(len(awkwardTexts))]}))
	case reflect.String:
		texts := awkwardTexts
		if p.has("of") {
			texts = p.list("of")
		} else if p.Type.Kind() == reflect.Slice && !p.has("sep") {
			texts = []string{"Shift", "camera"}
		}
		value.SetString(texts[r.IntN(len(texts))])
	case reflect.Bool:
		value.SetBool(r.IntN(2) == 0)
	case reflect.Int:
		value.SetInt(r.Int64N(9) - 4)
	default:
		value.SetFloat(r.Float64()*200 - 100)
	}
}

func TestWordsAreReadBack(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for _, tool := range All() {
		for i := 0; i < 100 && tool.isStep(); i++ {
			args := reflect.New(tool.Args)
			for _, p := range params(tool.Args) {
				if p.has("need") || r.IntN(2) == 0 {
					fillAtRandom(r, args.Elem().FieldByIndex(p.Index), p)
				}
			}
			text := steps.Join(tool.words(args.Interface()))
			words, err := steps.Split(text)
			require.NoError(t, err, text)
			require.Len(t, words, 1, text)
			got, err := parseStep(words[0])
			require.NoError(t, err, text)
			want, err := json.Marshal(args.Interface())
			require.NoError(t, err)
			require.JSONEq(t, string(want), string(got.args), text)
		}
	}
}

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
	tool, _ := find("navigate")
	r := recording{steps: []recordedStep{{tool: tool, args: []byte(`{"url":"shop.example/dummy-user"}`)}}}
	text := r.text("/a.flow", newVariables(nil, []string{"USER", "dummy-user"}))
	assert.Equal(t, flowHeader+" Run it with: tabdelta replay a.flow --var USER=...\n\nnavigate shop.example/{{USER}}\n", text)
}

func TestAFullRecordingKeepsItsStart(t *testing.T) {
	tool, _ := find("evaluate")
	step := func(code string) []recordedStep {
		return []recordedStep{{tool: tool, args: []byte(`{"code":"` + code + `"}`)}}
	}
	var many, large recording
	for range maxRecordedSteps + 2 {
		many.add(step("a"))
	}
	assert.Len(t, many.steps, maxRecordedSteps)
	for _, code := range []string{"first", strings.Repeat("a", maxRecordedBytes), "last"} {
		large.add(step(code))
	}
	text := large.text("/a.flow", newVariables(nil, nil))
	assert.Contains(t, text, "\nevaluate first\n# This flow is incomplete: the recording was full, and dropped 2 later steps.\n")
	assert.True(t, isFlow([]byte(text)))
}
