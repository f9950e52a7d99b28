package verb

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"
)

func asJSON(t *testing.T, value any) string {
	out, err := json.Marshal(value)
	require.NoError(t, err)
	return string(out)
}

// decoded returns what a verb makes of arguments, as JSON.
func decoded(t *testing.T, name, raw string) (string, error) {
	s, err := Decode(name, []byte(raw))
	return asJSON(t, s.Args), err
}

func TestArgumentsAsModelsSendThem(t *testing.T) {
	const ana = `{"fields":[{"ref":"e1","value":"Ana"}]}`
	for _, c := range []struct{ verb, given, want string }{
		{"click", `{"ref":"e1","wait_for_previous":true,"task_progress":"- [x] a"}`, `{"ref":"e1"}`},
		{"click", `"{\"ref\":\"e1\"}"`, `{"ref":"e1"}`},
		{"click", `{"ref":"e1","x":"","y":"null","count":[],"modifiers":"","button":0,"in":{},"nth":false}`, `{"ref":"e1"}`},
		{"click", `{"x":"10.5","y":" 0","count":2.0,"exact":"True","modifiers":"[\"Shift\"]"}`, `{"x":10.5,"y":0,"count":2,"exact":true,"modifiers":["Shift"]}`},
		{"click", `{"x":0,"y":0}`, `{"x":0,"y":0}`},
		{"click", `{"ref":"e1","x":0,"y":5}`, `{"ref":"e1","x":0,"y":5}`},
		{"click", `{"ref":"e1","position":"center"}`, `{"ref":"e1","position":"center"}`},
		{"drag", `{"source_ref":"e1","from_x":0,"from_y":0}`, `{"target_ref":"e1","from_x":0,"from_y":0}`},
		{"fill_form", `{"fields":" [{\"ref\":\"e1\",\"value\":\"Ana\"}]"}`, ana},
		{"fill_form", `{"fields":["{\"ref\":\"e1\",\"value\":\"Ana\"}"]}`, ana},
		{"fill_form", `{"fields":{"ref":"e1","value":false}}`, `{"fields":[{"ref":"e1","value":"false"}]}`},
		{"file_upload", `{"ref":"e1","files":"[draft] a.pdf"}`, `{"ref":"e1","files":["[draft] a.pdf"]}`},
		{"type", `{"ref":"e1","text":"[1, 2]","press_enter":1}`, `{"ref":"e1","text":"[1, 2]","press_enter":true}`},
		{"type", `{"ref":"e1","text":1.50,"replace":0}`, `{"ref":"e1","text":"1.50","replace":"0"}`},
		{"do", `{"steps":["click A","click B"]}`, `{"steps":"click A\nclick B"}`},
		{"snapshot", `{"mode":"brief","interactive_only":false}`, `{"mode":"brief","interactive_only":false}`},
	} {
		got, err := decoded(t, c.verb, c.given)
		require.NoError(t, err, c.given)
		require.JSONEq(t, c.want, got, c.given)
	}
	for _, c := range []struct{ verb, given, want string }{
		{"click", `{"ref":"e1","modifers":[]}`, `unknown argument "modifers"`},
		{"click", `{"ref":"e1","wait_for_previus":true}`, "unknown argument"},
		{"click", `{"ref":"e1","count":"two"}`, "count: expected integer"},
		{"click", `{"x":"NaN","y":"Inf"}`, "x: expected number"},
		{"click", `{"ref":"e1","exact":2}`, "exact: expected boolean"},
		{"fill_form", `{"fields":"[{\"rfe\":\"e1\"}]"}`, `unknown argument "rfe"`},
		{"clack", `{}`, `there is no tool "clack"`},
		{"dialog", `{"accept":""}`, "accept: expected boolean"},
		{"dialog", `{"accept":"null"}`, "accept: expected boolean"},
	} {
		_, err := decoded(t, c.verb, c.given)
		require.ErrorContains(t, err, c.want, c.given)
	}
}

func TestArgumentsUnderAStrictSchema(t *testing.T) {
	zeros := map[any]any{"string": "", "integer": 0, "number": 0, "boolean": false, "array": []any{}}
	for _, c := range []struct{ verb, meant, want string }{
		{"click", `{"ref":"e1"}`, ""},
		{"click", `{"x":0,"y":0}`, ""},
		{"click", `{"position":"center"}`, ""},
		{"click", `{"ref":"e1","position":"center"}`, `{"ref":"e1"}`},
		{"click", `{"x":3,"y":0,"position":"center"}`, `{"x":3,"y":0}`},
		{"hover", `{"ref":"e1"}`, ""},
		{"hover", `{"x":0,"y":0}`, ""},
		{"drag", `{"source_ref":"e1","target_ref":"e2"}`, ""},
		{"drag", `{"source_ref":"e1","x":0,"y":0}`, ""},
		{"drag", `{"from_x":0,"from_y":0,"target_ref":"e2"}`, ""},
		{"type", `{"ref":"e1","text":""}`, ""},
		{"dialog", `{"accept":true,"text":""}`, ""},
		{"navigate", `{"url":"a.test","history":"back","interactive_only":true}`, `{"url":"a.test","interactive_only":true}`},
		{"navigate", `{"history":"back","interactive_only":false}`, ""},
		{"snapshot", `{"mode":"brief"}`, ""},
		{"expect", `{"text":"Saved"}`, ""},
		{"expect", `{"target":"Name","value":""}`, ""},
		{"network", `{"action":"mock","subject":"**"}`, ""},
	} {
		v, err := Find(c.verb)
		require.NoError(t, err)
		var meant map[string]any
		require.NoError(t, json.Unmarshal([]byte(c.meant), &meant))
		if c.want == "" {
			c.want = c.meant
		}
		for _, blanks := range []map[any]any{zeros, nil} {
			filled := map[string]any{}
			for _, p := range v.params() {
				filled[p.name] = blanks[schemaOf(p.Type)["type"]]
			}
			maps.Copy(filled, meant)
			raw, err := json.Marshal(filled)
			require.NoError(t, err)
			got, err := decoded(t, c.verb, string(raw))
			require.NoError(t, err, "%s", raw)
			require.JSONEq(t, c.want, got, "%s", raw)
		}
	}
}

type sampleArgs struct {
	Ref   string   `json:"ref" need:"" also:"target"`
	Side  string   `json:"side" of:"left,right"`
	Count int64    `json:"count"`
	Keys  []string `json:"keys"`
}

func TestSchemaOf(t *testing.T) {
	for kind, want := range map[reflect.Type]string{
		reflect.TypeFor[map[string]any](): `{"type":"object"}`,
		reflect.TypeFor[[]any]():          `{"type":"array","items":{}}`,
		reflect.TypeFor[int64]():          `{"type":"integer"}`,
		reflect.TypeFor[*bool]():          `{"type":"boolean"}`,
		reflect.TypeFor[sampleArgs](): `{"type":"object","required":["ref"],"properties":{"ref":{"type":"string"},"count":{"type":"integer"},
			"side":{"type":"string","enum":["left","right"]},"keys":{"type":"array","items":{"type":"string"}}}}`,
	} {
		require.JSONEq(t, want, asJSON(t, schemaOf(kind)), kind)
	}
}

func TestDecode(t *testing.T) {
	for raw, want := range map[string]sampleArgs{
		`{"ref":"e1","side":"left","count":null}`: {Ref: "e1", Side: "left"},
		`{"target":5,"count":"2","keys":"a"}`:     {Ref: "5", Count: 2, Keys: []string{"a"}},
	} {
		var got sampleArgs
		require.NoError(t, decodeObject([]byte(raw), reflect.ValueOf(&got).Elem()))
		require.Equal(t, want, got)
	}
	for raw, want := range map[string]string{
		`[]`:                "must be an object",
		`{"ref":null}`:      "ref is missing",
		`{"rfe":"e1"}`:      "it takes ref, side, count, keys",
		`{"side":"up"}`:     "one of left, right",
		`{"count":1.5}`:     "count: expected integer",
		`{"keys":["a",{}]}`: "keys: item 2: expected string",
	} {
		require.ErrorContains(t, decodeObject([]byte(raw), reflect.ValueOf(new(sampleArgs)).Elem()), want)
	}
}
