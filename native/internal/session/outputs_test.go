package session

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestWriteTextReplacesOnlyItsOwnUnchangedText(t *testing.T) {
	policy := Policy{Dir: t.TempDir(), Home: t.TempDir()}
	in := func(name string) string { return filepath.Join(policy.Dir, name) }
	for _, name := range []string{"own.md", "edited.md"} {
		_, err := policy.WriteText(name, "# First")
		require.NoError(t, err)
	}
	before := map[string]string{"edited.md": "# First, with my notes", "README.md": "# First", "package.json": "{}", "empty.md": ""}
	for name, text := range before {
		require.NoError(t, os.WriteFile(in(name), []byte(text), 0o600))
	}
	for name, replaced := range map[string]bool{"own.md": true, "new.md": true, "empty.md": true, "edited.md": false, "README.md": false, "package.json": false} {
		checked := policy.CheckWriteText(name)
		_, err := policy.WriteText(name, "# Second")
		require.Equal(t, checked, err, name)
		want := "# Second"
		if !replaced {
			require.ErrorContains(t, err, "no step wrote", name)
			want = before[name]
		}
		got, err := os.ReadFile(in(name))
		require.NoError(t, err)
		require.Equal(t, want, string(got), name)
	}
	require.ErrorContains(t, policy.CheckWriteText(".env"), "hidden")
}
