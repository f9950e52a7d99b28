package flow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
	"github.com/tabdelta/tabdelta/native/internal/table"
	"github.com/tabdelta/tabdelta/native/internal/verb"
)

// project is a working folder with some files, and a client with the secrets PW and pin.
func project(t *testing.T, files map[string]string) (*secret.Keyring, session.Policy) {
	dir, secrets := t.TempDir(), filepath.Join(t.TempDir(), "secrets.env")
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	require.NoError(t, os.WriteFile(secrets, []byte("PW=dummy-one\nPW_HOSTS=*\npin=dummy-two\npin_HOSTS=*\n"), 0o600))
	keyring := secret.NewKeyring(nil)
	require.NoError(t, keyring.Load(secrets))
	return keyring, session.Policy{Dir: dir}
}

func stepsOfRow(t *testing.T, keyring *secret.Keyring, policy session.Policy, steps string, rows *table.Table) ([]RowStep, error) {
	each, err := NewEach(&verb.Each{Source: "a.csv", Steps: steps}, Step{}, Settings{}, keyring, policy)
	if err == nil {
		err = each.Check(t.Context(), rows)
	}
	if err != nil {
		return nil, err
	}
	return each.Row(rows.Rows[0])
}

func TestACellStaysText(t *testing.T) {
	keyring, policy := project(t, map[string]string{"scans/a b.pdf": "", "download:x": ""})
	// A step is spelt as its words between bars, with ~ for the mark of a name. A refusal starts with an exclamation mark.
	for _, c := range []struct{ step, cell, want string }{
		{"type Note {{x}}", "--press-enter", "type¦--¦Note¦--press-enter"},
		{"type Note {{x}}", `"; click Delete # it`, `type¦Note¦"; click Delete # it`},
		{"type Note {{x}}{{PW}}", "{{PW}}", "type¦Note¦{{{{PW}}{{PW}}"},
		{"type Note {{x}}{{x}}PW}}", "{", "type¦Note¦{{{{PW}}"},
		{"type Note {{x}}", "", "type¦Note¦"},
		{"fill_form {{x}}=1", "a=b", "fill_form¦a=b=1"},
		{"scroll {{x}}", "up", "scroll¦up"},
		{"click {{x}}", "e5", "click¦~e5"},
		{"click {{x}}", " R2", "click¦~R2"},
		{"click {{x}}", "css:body", "click¦~css:body"},
		{"click {{x}}:Save", "button", "click¦~button:Save"},
		{"click button:{{x}}", " Save", "click¦button:Save"},
		{"click e5", "", "click¦e5"},
		{"click {{x}}", "*", "click¦*"},
		{"click {{x}}", " ", "!{{x}} is empty, and click needs it"},
		{"click Go --in {{x}}", "", "!is empty"},
		{"click Go --in 'Order {{x}}'", ".", "!only punctuation"},
		{"click Go --in '{{x}} | Draft'", "A | B", `click¦Go¦--in¦A \| B | Draft`},
		{"click Go --in {{x}}", "=A", "click¦Go¦--in¦~=A"},
		{"click Go --in ={{x}}", "e5", "click¦Go¦--in¦=~e5"},
		{"click Go --in={{x}}", "css:tr", "click¦Go¦--in¦~css:tr"},
		{"click Go --nth {{x}}", "-1", "click¦Go¦--nth=-1"},
		{"click Go --nth={{x}}", "2", "click¦Go¦--nth¦2"},
		{"click Go --nth {{x}}", "--exact", "!row 1: step 1: --nth: expected a whole number"},
		{"emulate --color-scheme {{x}}", "blue", "!must be one of light, dark"},
		{"{{x}} Go", "click", "!is no verb"},
		{"click Go --{{x}}", "exact", "!unknown flag"},
		{`click 'css:[data-id="{{x}}"]'`, `1"],a`, `click¦css:[data-id="1\22 \5d \2c a"]`},
		{"click css:#{{x}}", "12", `click¦css:#\31 2`},
		{"click 'css:tr:nth-child({{x}})'", "12", "click¦css:tr:nth-child(12)"},
		{"click css:{{x}}", "button", "!a selector of its own"},
		{"read --selector '.a {{x}}'", "b", "!a selector of its own"},
		{"select Size '{{x}} | L'", "S | M", "!has a | or a >"},
		{"select Size '{{x}} | L'", "S", "select¦Size¦S | L"},
		{"keyboard type {{x}}", "a\n", "!would press as a key"},
		{"keyboard paste {{x}}", "a\n", "keyboard¦paste¦a\n"},
		{"expect {{x}} --url /a", "", "!is empty"},
		{"expect 'Added {{x}}'", "", "expect¦Added "},
		{"expect Note --value {{x}}", "", "expect¦Note¦--value¦"},
		{"navigate {{x}}", "https://b.test/a?b", "navigate¦https://b.test/a?b"},
		{"navigate {{x}}/edit", "localhost:81/a", "navigate¦localhost:81/a/edit"},
		{"navigate {{x}}", "data:text/html,a", "!no http or https address"},
		{"navigate data:text/html,{{x}}", "a", "!would be markup"},
		{"navigate a.test/{{x}}/edit", "../b?c#d", "navigate¦a.test/..%2Fb%3Fc%23d/edit"},
		{"navigate a.test/{{x}}/edit", "..", "!another path"},
		{"navigate a.test/{{x}}/edit", "", "!is empty"},
		{"navigate 'a.test/?q={{x}}&n=1'", "a b&n=2", "navigate¦a.test/?q=a%20b%26n%3D2&n=1"},
		{"navigate https://a.test{{x}}", "/b?c", "navigate¦https://a.test/b?c"},
		{"navigate https://a.test{{x}}", ".b.test", "!another host"},
		{"navigate https://a.test{{x}}", "@b.test", "!another host"},
		{"navigate https://{{x}}.a.test", "b.test/", "!another host"},
		{"navigate https://{{x}}.a.test", "shop-1", "navigate¦https://shop-1.a.test"},
		{"navigate https://{{x}}/a", "b.test:81", "navigate¦https://b.test:81/a"},
		{"navigate http://a.test:{{x}}/", "81", "navigate¦http://a.test:81/"},
		{"navigate http://a.test:{{x}}/", "1@b.test", "!another host"},
		{"expect --url /a/{{x}}", "b c", "expect¦--url¦/a/b%20c"},
		{"evaluate f({{x}})", `")`, `evaluate¦f("\u0022\u0029")`},
		{`evaluate "f('a\\'{{x}}')"`, "'", `evaluate¦f('a\'\u0027')`},
		{"evaluate \"/* it's */ f({{x}})\"", "a", `evaluate¦/* it's */ f("\u0061")`},
		{"evaluate '`${ {{x}} }`'", "a", "!would be code"},
		{"evaluate f({{PW}})", "", "!can only be typed"},
		{`query "select 1 where a = {{x}}"`, "' or '", "query¦select 1 where a =  ''' or ''' "},
		{`query "select 1 where a like '%{{x}}'"`, "O'Roy", "query¦select 1 where a like '%O''Roy'"},
		{`query "select 1 -{{x}}"`, "-5", "query¦select 1 - -5 "},
		{`query "select {{x}}"`, "007", "query¦select  '007' "},
		{`query 'select "{{x}}"'`, "a", "!a name or a comment"},
		{"file_upload Scan scans/{{x}}.pdf", "a b", "file_upload¦Scan¦scans/a b.pdf"},
		{"file_upload Scan {{x}}", "download:x", "file_upload¦Scan¦./download:x"},
		{"file_upload Scan scans/{{x}}.pdf", "none", `!row 1: step 1: "scans/none.pdf" is not a file`},
		{"screenshot --to shots/{{x}}.png", "../a", "!out of the path's folder"},
		{"network block **/{{x}}", "*", "!a pattern"},
		{"emulate --header 'X-User: {{x}}'", "a\nX-Role: b", "!a line break"},
	} {
		steps, err := stepsOfRow(t, keyring, policy, c.step, &table.Table{Headers: []string{"X"}, Rows: [][]string{{c.cell}}})
		if cause, isRefused := strings.CutPrefix(c.want, "!"); isRefused {
			require.ErrorContains(t, err, cause, c)
			continue
		}
		require.NoError(t, err, c)
		require.Equal(t, c.want, strings.ReplaceAll(strings.Join(steps[0].Words(), "¦"), NameMark, "~"), c)
	}
}

func TestACellKeepsItsArgument(t *testing.T) {
	keyring, policy := project(t, nil)
	rows := &table.Table{Headers: []string{"A", "B", "C"}, Rows: [][]string{{"x=y", "up", "S | M"}}}
	steps, err := stepsOfRow(t, keyring, policy, "fill_form {{a}}={{c}} 'Tags=a | b'; scroll {{b}}; select Size {{c}}; select Size {{b}}", rows)
	require.NoError(t, err)
	require.Equal(t, verb.Field{Ref: "x=y", Value: "S | M"}, steps[0].Args.(*verb.FillForm).Fields[0])
	require.Contains(t, steps[0].WholeChoices, "S | M")
	require.NotContains(t, steps[0].WholeChoices, "a | b")
	require.Equal(t, &verb.Scroll{Ref: "up"}, steps[1].Args)
	require.Contains(t, steps[2].WholeChoices, "S | M")
	require.Empty(t, steps[3].WholeChoices)
}

func TestTheNamesOfAnEach(t *testing.T) {
	keyring, policy := project(t, map[string]string{
		"add.flow":       "flow run parts/one.flow --var who=x{{größe}}",
		"parts/one.flow": "type {{who}} {{full_name}}",
		"bad.flow":       "click Go\nflow run parts/bad.flow",
		"parts/bad.flow": "\ntype Note {{remark}}",
		"ref.flow":       "click e5",
		"each.flow":      "each a.csv 'click Go'",
	})
	rows := &table.Table{Headers: []string{"Full Name", "Größe", "2031", "PIN"}, Rows: [][]string{{"Ana", "L", "7", "1"}, {"Ben", "", "8", "2"}}}
	for steps, want := range map[string]string{
		"type {{_2031}} {{größe_}}":                  "type 7 L",
		"type {{2031}} {{größe}}":                    "type 7 L",
		"flow run add.flow --var größe=M":            "!--var takes NAME=VALUE",
		"flow run parts/one.flow --var who={{2031}}": "type 7 Ana",
		"type Note '{{{{Full Name}}'":                `type Note "{{{{Full Name}}"`,
		"flow run add.flow":                          "!row 2: parts/one.flow:1: {{größe}} is empty",
		"click Go; type Note 'Hi {{name}}'":          "!step 2: {{name}} is neither a column nor a secret; the columns are full_name, größe, 2031, pin",
		"type Note {{höhe}}":                         "!{{höhe}} is neither",
		"type Note '{{Full Name}}'":                  "!write {{full_name}} for that header",
		"flow run bad.flow":                          "!parts/bad.flow:2: {{remark}} is neither",
		"type Note {{pin}}":                          "!{{pin}} is both a column and a secret",
		"flow run {{full_name}}.flow":                "!a cell cannot choose the flow",
		"flow run ref.flow":                          "!ref.flow:1: e5 is a ref",
		"flow run each.flow":                         "!each.flow:1: an each cannot run within another",
		"flow save a.flow":                           "!flow takes only run",
		"click Go; clik Go":                          `!step 2: "clik" is no verb`,
		"# nothing":                                  "!no steps",
	} {
		filled, err := stepsOfRow(t, keyring, policy, steps, rows)
		if cause, isRefused := strings.CutPrefix(want, "!"); isRefused {
			require.ErrorContains(t, err, cause, steps)
			continue
		}
		require.NoError(t, err, steps)
		require.Equal(t, want, filled[0].String())
	}
}

func TestAnEachWithinAFlow(t *testing.T) {
	keyring, policy := project(t, map[string]string{"jobs/a.csv": "Id,Host\n1,x\n", "jobs/open.flow": "navigate http://a.test/{{id}}/{{V}}"})
	base, err := NewBase([]string{"a.test"}, "https://b.test")
	require.NoError(t, err)
	settings := Settings{Vars: Vars{"V": "a;b", "N": "1", "host": "y"}, Base: base}
	for text, want := range map[string]string{
		"each a.csv 'flow run open.flow'":                       `navigate "https://b.test/1/a;b"`,
		"each --from {{N}} a.csv 'type {{V}} {{id}}'":           `type "a;b" 1`,
		"each 'select * from t' 'type Note {{any}}{{PW}}'":      "",
		"read --to b.csv; each b.csv 'click Go --nth {{some}}'": "",
		"each a.csv 'type Note {{other}}'":                      "!main.flow:1: step 1: {{other}} is neither",
		"each 'select * from t' 'type Note {{W}}'":              "!{{W}} is not defined; give --var",
		"each 'select * from t' 'clik {{a}}'":                   "!is no verb",
		"each a.csv 'type Note {{host}}'":                       "!both a column and a variable",
		"each a.csv 'click e5'":                                 "!e5 is a ref",
		"each a.csv 'click Go' --from 2":                        "!from is 2, but the last row is 1",
		"each b.csv 'click Go'":                                 `!"b.csv" is not a file`,
	} {
		require.NoError(t, os.WriteFile(filepath.Join(policy.Dir, "jobs/main.flow"), []byte(text), 0o600))
		written, err := Loader{Dir: policy.Dir, Vars: settings.Vars}.Load("jobs/main.flow")
		require.NoError(t, err, text)
		prepared, err := Prepare(written, settings, keyring, policy)
		if cause, isRefused := strings.CutPrefix(want, "!"); isRefused {
			require.ErrorContains(t, err, cause, text)
			continue
		}
		require.NoError(t, err, text)
		if want == "" {
			continue
		}
		each, err := NewEach(prepared[0].Args.(*verb.Each), written[0], settings, keyring, policy)
		require.NoError(t, err)
		rows, err := each.ReadFile()
		require.NoError(t, err)
		require.NoError(t, each.Check(t.Context(), rows))
		steps, err := each.Row(rows.Rows[0])
		require.NoError(t, err)
		require.Equal(t, want, steps[0].String())
	}
}
