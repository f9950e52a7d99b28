package cli

import (
	"os"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/require"
)

func TestCompletions(t *testing.T) {
	t.Chdir(t.TempDir())
	require.NoError(t, os.Mkdir("flows", 0o700))
	for _, name := range []string{"after.txt", "before.txt", "flows/a.flow"} {
		require.NoError(t, os.WriteFile(name, nil, 0o600))
	}
	parser, err := kong.New(&grammar{})
	require.NoError(t, err)
	for line, want := range map[string][]string{
		"tabdelta":                            nil,
		"tabdelta st":                         {"status", "stop"},
		"tabdelta script":                     nil,
		"tabdelta --headless --client stop d": {"diff", "demo", "doctor"},
		"tabdelta sessions cl":                {"close"},
		"tabdelta completion ":                {"bash", "zsh", "fish"},
		"tabdelta replay --ju":                {"--junit"},
		"tabdelta replay --head":              {"--headless"},
		"tabdelta diff --ju":                  nil,
		"tabdelta --client ":                  nil,
		"tabdelta --secrets=b":                {"before.txt"},
		"tabdelta diff - ./a":                 {"./after.txt"},
		"tabdelta diff a b ":                  nil,
		"tabdelta replay a b fl":              {"flows/", "flows/a.flow"},
		"tabdelta replay missing/":            nil,
	} {
		require.ElementsMatch(t, want, completions(parser.Model.Node, line), line)
	}
}

func TestOnlyTheLineUpToTheCursorIsCompleted(t *testing.T) {
	t.Setenv("COMP_LINE", "tabdelta --client é st --json")
	t.Setenv("COMP_POINT", "22")
	line, asked := lineToComplete()
	require.True(t, asked)
	require.Equal(t, "tabdelta --client é st", line)
}
