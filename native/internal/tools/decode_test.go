package tools

import (
	"encoding/json"
	"maps"
	"reflect"
	"testing"

	"github.com/stretchr/testify/require"
)

// decoded returns what a tool makes of arguments, as JSON.
func decoded(t *testing.T, name, raw string) (string, error) {
	tool, err := find(name)
	require.NoError(t, err)
	args := reflect.New(tool.Args)
	if err := decode([]byte(raw), args.Elem()); err != nil {
		return "", err
	}
	out, err := json.Marshal(args.Interface())
	return string(out), err
}

func TestArgumentsAsModelsSendThem(t *testing.T) {
	const ana = `{"fields":[{"ref":"e1","value":"Ana"}]}`
	for _, c := range []struct{ tool, given, want string }{
		{"click", `{"ref":"e1","wait_for_previous":true,"task_progress":"- [x] a"}`, `{"ref":"e1"}`},
		{"click", `"{\"ref\":\"e1\"}"`, `{"ref":"e1"}`},
		{"click", `{"ref":"e1","x":"","y":"null","count":[],"modifiers":"","button":0,"in":{},"nth":false}`, `{"ref":"e1"}`},
		{"click", `{"x":"10.5","y":" 0","count":2.0,"exact":"True","modifiers":"[\"Shift\"]"}`, `{"x":10.5,"y":0,"count":2,"exact":true,"modifiers":["Shift"]}`},
		{"click", `{"x":0,"y":0}`, `{"x":0,"y":0}`},
		{"click", `{"ref":"e1","x":0,"y":5}`, `{"ref":"e1","x":0,"y":5}`},
		{"click", `{"ref":"e1","position":"center"}`, `{"ref":"e1","position":"center"}`},
		{"drag", `{"source_ref":"e1","from_x":0,"from_y":0}`, `{"source_ref":"e1","from_x":0,"from_y":0}`},
		{"fill_form", `{"fields":" [{\"ref\":\"e1\",\"value\":\"Ana\"}]"}`, ana},
		{"fill_form", `{"fields":["{\"ref\":\"e1\",\"value\":\"Ana\"}"]}`, ana},
		{"fill_form", `{"fields":{"ref":"e1","value":false}}`, `{"fields":[{"ref":"e1","value":"false"}]}`},
		{"file_upload", `{"ref":"e1","files":"[draft] a.pdf"}`, `{"ref":"e1","files":["[draft] a.pdf"]}`},
		{"type", `{"ref":"e1","text":"[1, 2]","press_enter":1}`, `{"ref":"e1","text":"[1, 2]","press_enter":true}`},
		{"type", `{"ref":"e1","text":1.50,"replace":0}`, `{"ref":"e1","text":"1.50","replace":"0"}`},
		{"do", `{"steps":["click A","click B"]}`, `{"steps":"click A\nclick B"}`},
		{"snapshot", `{"mode":"brief","interactive_only":false}`, `{"mode":"brief","interactive_only":false}`},
	} {
		got, err := decoded(t, c.tool, c.given)
		require.NoError(t, err, c.given)
		require.JSONEq(t, c.want, got, c.given)
	}
	for _, c := range []struct{ tool, given, want string }{
		{"click", `{"ref":"e1","modifers":[]}`, `unknown argument "modifers"`},
		{"click", `{"ref":"e1","wait_for_previus":true}`, "unknown argument"},
		{"click", `{"ref":"e1","count":"two"}`, "count: expected integer"},
		{"click", `{"x":"NaN","y":"Inf"}`, "x: expected number"},
		{"click", `{"ref":"e1","exact":2}`, "exact: expected boolean"},
		{"fill_form", `{"fields":"[{\"rfe\":\"e1\"}]"}`, `unknown argument "rfe"`},
		{"dialog", `{"accept":""}`, "accept: expected boolean"},
		{"dialog", `{"accept":"null"}`, "accept: expected boolean"},
	} {
		_, err := decoded(t, c.tool, c.given)
		require.ErrorContains(t, err, c.want, c.given)
	}
}

func TestArgumentsUnderAStrictSchema(t *testing.T) {
	zeros := map[any]any{"string": "", "integer": 0, "number": 0, "boolean": false, "array": []any{}}
	for _, c := range []struct{ tool, meant, want string }{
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
		tool, err := find(c.tool)
		require.NoError(t, err)
		var meant map[string]any
		require.NoError(t, json.Unmarshal([]byte(c.meant), &meant))
		if c.want == "" {
			c.want = c.meant
		}
		for _, blanks := range []map[any]any{zeros, nil} {
			filled := map[string]any{}
			for _, p := range params(tool.Args) {
				filled[p.name] = blanks[schemaOf(p.Type)["type"]]
			}
			maps.Copy(filled, meant)
			raw, err := json.Marshal(filled)
			require.NoError(t, err)
			got, err := decoded(t, c.tool, string(raw))
			require.NoError(t, err, "%s", raw)
			require.JSONEq(t, c.want, got, "%s", raw)
		}
	}
}
