package session

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestASecretsFileIsOutOfReach(t *testing.T) {
	root := t.TempDir()
	in := func(name string) string { return filepath.Join(root, name) }
	for _, name := range []string{"secrets.env", "other.env"} {
		require.NoError(t, os.WriteFile(in(name), []byte("A=dummy"), 0o600))
	}
	require.NoError(t, os.Symlink(in("secrets.env"), in("soft")))
	require.NoError(t, os.Link(in("secrets.env"), in("hard")))
	policy := Policy{Dir: root, FileURLs: true, SecretFiles: []string{in("gone"), in("soft")}}
	for given, secret := range map[string]bool{"secrets.env": true, "./x/../secrets.env": true, "soft": true, "hard": true, "other.env": false} {
		_, read := policy.CheckRead(given)
		_, loaded := policy.CheckURL("file://" + in(given))
		_, written := policy.WriteFile(given, []byte("new"), func([]byte) bool { return true })
		for _, err := range []error{read, loaded, written} {
			if secret {
				require.ErrorContains(t, err, "a secrets file", given)
			} else {
				require.NoError(t, err)
			}
		}
	}
}
