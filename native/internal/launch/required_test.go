package launch

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAUsedProfileKeepsItsPreferences(t *testing.T) {
	path := filepath.Join(t.TempDir(), "Preferences")
	require.NoError(t, os.WriteFile(path, []byte(`{"net":{"own":13400000000000001},"zoom":1.5}`), 0o600))
	require.NoError(t, addRequiredPreferences(path))
	got, err := os.ReadFile(path)
	require.NoError(t, err)
	require.Equal(t, `{"net":{"network_prediction_options":2,"own":13400000000000001},"plugins":{"always_open_pdf_externally":true},"zoom":1.5}`, string(got))
}
