package flow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"

	"github.com/tabdelta/tabdelta/native/internal/secret"
	"github.com/tabdelta/tabdelta/native/internal/session"
)

// load writes files and reads main.flow.
func load(t *testing.T, vars Vars, files map[string]string) ([]Step, error) {
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return Loader{Dir: dir, Vars: vars}.Load("main.flow")
}

func TestFlowsRunOthersWithTheirVariables(t *testing.T) {
	vars := Vars{"WHO": "{{ana}}", "PART": "parts"}
	all, err := load(t, vars, map[string]string{
		"main.flow":        "flow run {{PART}}/login.flow --var USER=x{{WHO}}\n\nflow run parts/type.flow\nsay {{{{USER}}",
		"parts/login.flow": "flow run type.flow",
		"parts/type.flow":  "# Type.\ntype {{USER}} {{WHO}} {{PW}}",
	})
	require.NoError(t, err)
	var got []string
	for _, s := range all {
		got = append(got, s.Place()+" "+Text(strings.Join(s.expand(vars), " "))+" | "+strings.Join(s.unfilled(vars), ","))
	}
	require.Equal(t, []string{
		"parts/type.flow:2 type x{{ana}} {{ana}} {{PW}} | PW",
		"parts/type.flow:2 type {{USER}} {{ana}} {{PW}} | USER,PW",
		"main.flow:4 say {{USER}} | ",
	}, got)
	require.Equal(t, "type {{USER}} {{WHO}} {{PW}}", all[0].String())
}

func TestValuesThatAdjoinMakeNoName(t *testing.T) {
	s, vars := Step{Words: []string{"{{{A}}", "{{B}}{{A}}", "{{B}}{{B}}{{B}}{{PW}}"}}, Vars{"A": "{X}}", "B": "{"}
	require.Equal(t, []string{"PW"}, s.unfilled(vars))
	require.Equal(t, "{{X}} {{X}} {{{{{PW}}", Text(strings.Join(s.expand(vars), " ")))
}

func TestAFlowReadsAsPeopleSaveIt(t *testing.T) {
	const clean = "click 'é b'\nc\n"
	windows := "\ufeff" + strings.ReplaceAll(clean, "\n", " \t\r\n\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{clean, windows, string(wide), "\n\n  click 'é b'\n\tc"} {
		all, err := load(t, nil, map[string]string{"main.flow": text})
		require.NoError(t, err)
		require.Len(t, all, 2)
		require.Equal(t, [][]string{{"click", "é b"}, {"c"}}, [][]string{all[0].Words, all[1].Words})
	}
}

func TestFaultsNameFileAndLine(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"main.flow:3: a double quote":                                             {"main.flow": "a\n\nb \"c\nd"},
		`main.flow:2: cannot read the flow "b.flow": no such file`:                {"main.flow": "a\nflow run b.flow"},
		"b.flow:2: flows run each other in a circle: main.flow > b.flow > main.f": {"main.flow": "flow run b.flow", "b.flow": "a\nflow run ./main.flow"},
		"main.flow:1: {{X}} is not defined":                                       {"main.flow": "flow run {{X}}"},
		"main.flow:1: --var takes NAME=VALUE":                                     {"main.flow": "flow run b.flow --var dummy", "b.flow": "a"},
		"main.flow:1: within a flow, flow takes only run":                         {"main.flow": "flow save b.flow"},
		"main.flow:1: the flow has no steps":                                      {"main.flow": "# none\n"},
		"main.flow:5001: a flow may have 5000 steps":                              {"main.flow": strings.Repeat("read\n", 2*MaxSteps)},
		"a flow may have 5000 steps":                                              {"main.flow": strings.Repeat("flow run b.flow\n", 100), "b.flow": strings.Repeat("flow run c.flow\n", 100), "c.flow": ""},
		"main.flow:2: this is not a flow":                                         {"main.flow": "read this first\ndummy-password\nKEY=dummy"},
		"limit of 4 MB":                                                           {"main.flow": strings.Repeat("#", maxFileBytes+1)},
	} {
		_, err := load(t, nil, files)
		require.ErrorContains(t, err, want)
	}
}

func TestBaseMovesOnlyTheFlowsOwnSite(t *testing.T) {
	for _, c := range []struct{ to, address, want string }{
		{"https://b.test/", "http://a.test:81/x?y#z", "https://b.test/x?y#z"},
		{"https://b.test", "A.test:81", "https://b.test"},
		{"https://b.test/app", "/x", "https://b.test/app/x"},
		{"https://b.test/app", "http://a.test:81/app/x", "https://b.test/app/x"},
		{"https://b.test/app", "http://a.test:81/apple", "https://b.test/app/apple"},
		{"https://b.test", "http://a.test:811/x", "http://a.test:811/x"},
		{"https://b.test", "about:blank", "about:blank"},
		{"https://b.test", "", ""},
		{"https://b.test", "HTTP://ana:dummy@a.test:81/x@y", "https://ana:dummy@b.test/x@y"},
		{"https://b.test/app", "http://a.test:81/app?x", "https://b.test/app?x"},
		{"", "http://a.test:81/x", "http://a.test:81/x"},
	} {
		base, err := NewBase([]string{"", "about:blank", "data:text/html,a", "http://ana:dummy@a.test:81/start", "c.test"}, c.to)
		require.NoError(t, err)
		require.Equal(t, c.want, base.apply(c.address), c)
	}
	_, err := NewBase(nil, "b.test")
	require.ErrorContains(t, err, "--base-url takes")
}

func TestPrepare(t *testing.T) {
	base, err := NewBase([]string{"a.test"}, "https://b.test")
	require.NoError(t, err)
	settings := Settings{Vars: Vars{"V": "--force"}, Base: base}
	for text, want := range map[string]string{
		"navigate /cart":                           "navigate https://b.test/cart",
		"expect --url a.test/cart":                 "expect --url https://b.test/cart",
		"expect --url /cart":                       "expect --url /cart",
		"network block a.test/**":                  "network block https://b.test/**",
		"network har a.test":                       "network har a.test",
		"type Note {{V}}":                          "type -- Note --force",
		"type Note {{{{V}}":                        "type Note {{{{V}}",
		"file_upload Scan download:a.pdf":          "file_upload Scan download:a.pdf",
		"storage save s.json; storage load s.json": "storage load s.json",
		"storage load s.json":                      "main.flow:1: ",
		"file_upload Scan none.pdf":                "main.flow:1: ",
		"navigate file:///a":                       "main.flow:1: ",
		"click e5":                                 "main.flow:1: e5 is a ref",
		"type Note {{W}}":                          "main.flow:1: {{W}} is not defined",
		"expect Agree --state ticked":              `main.flow:1: the state "ticked" is unknown`,
	} {
		written, err := load(t, settings.Vars, map[string]string{"main.flow": text})
		require.NoError(t, err, text)
		prepared, err := Prepare(written, settings, secret.NewKeyring(nil), session.Policy{Dir: written[0].Folder})
		if strings.HasPrefix(want, "main.flow") {
			require.ErrorContains(t, err, want, text)
			continue
		}
		require.NoError(t, err, text)
		require.Equal(t, want, prepared[len(prepared)-1].String())
	}
}
