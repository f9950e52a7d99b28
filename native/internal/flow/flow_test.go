package flow

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/stretchr/testify/require"
)

// load writes files and reads main.flow. In them, "run FILE VAR..." runs a flow.
func load(t *testing.T, vars Vars, files map[string]string) ([]Step, error) {
	dir := t.TempDir()
	for name, text := range files {
		require.NoError(t, os.MkdirAll(filepath.Dir(filepath.Join(dir, name)), 0o700))
		require.NoError(t, os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600))
	}
	return Loader{Dir: dir, Vars: vars, Runs: func(words []string) (string, []string, error) {
		if words[0] != "run" {
			return "", nil, nil
		}
		return words[1], words[2:], nil
	}}.Load("main.flow")
}

func TestFlowsRunOthersWithTheirVariables(t *testing.T) {
	vars := Vars{"WHO": "{{ana}}", "PART": "parts"}
	all, err := load(t, vars, map[string]string{
		"main.flow":        "run {{PART}}/login.flow USER=x{{WHO}}\n\nrun parts/type.flow\nsay {{{{USER}}",
		"parts/login.flow": "run type.flow",
		"parts/type.flow":  "# Type.\ntype {{USER}} {{WHO}} {{PW}}",
	})
	require.NoError(t, err)
	var got []string
	for _, s := range all {
		got = append(got, s.Place()+" "+Text(strings.Join(s.Expand(vars), " "))+" | "+strings.Join(s.Unfilled(vars), ","))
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
	require.Equal(t, []string{"PW"}, s.Unfilled(vars))
	require.Equal(t, "{{X}} {{X}} {{{{{PW}}", Text(strings.Join(s.Expand(vars), " ")))
}

func TestAFlowReadsAsPeopleSaveIt(t *testing.T) {
	const clean = "a 'é b'\nc\n"
	windows := "\ufeff" + strings.ReplaceAll(clean, "\n", " \t\r\n\r\n")
	var wide []byte
	for _, unit := range utf16.Encode([]rune(windows)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	for _, text := range []string{clean, windows, string(wide), "\n\n  a 'é b'\n\tc"} {
		all, err := load(t, nil, map[string]string{"main.flow": text})
		require.NoError(t, err)
		require.Len(t, all, 2)
		require.Equal(t, [][]string{{"a", "é b"}, {"c"}}, [][]string{all[0].Words, all[1].Words})
	}
}

func TestFaultsNameFileAndLine(t *testing.T) {
	for want, files := range map[string]map[string]string{
		"main.flow:3: a double quote":                                             {"main.flow": "a\n\nb \"c\nd"},
		`main.flow:2: cannot read the flow "b.flow": no such file`:                {"main.flow": "a\nrun b.flow"},
		"b.flow:2: flows run each other in a circle: main.flow > b.flow > main.f": {"main.flow": "run b.flow", "b.flow": "a\nrun ./main.flow"},
		"main.flow:1: {{X}} is not defined":                                       {"main.flow": "run {{X}}"},
		"main.flow:1: --var takes NAME=VALUE":                                     {"main.flow": "run b.flow dummy", "b.flow": "a"},
		"main.flow:1: the flow has no steps":                                      {"main.flow": "# none\n"},
		"main.flow:5001: a flow may have 5000 steps":                              {"main.flow": strings.Repeat("a\n", 2*MaxSteps)},
		"a flow may have 5000 steps":                                              {"main.flow": strings.Repeat("run b.flow\n", 100), "b.flow": strings.Repeat("run c.flow\n", 100), "c.flow": ""},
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
		require.Equal(t, c.want, base.Apply(c.address), c)
	}
	_, err := NewBase(nil, "b.test")
	require.ErrorContains(t, err, "--base-url takes")
}
