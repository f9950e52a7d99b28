package home

import (
	"os"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

func TestTheLatestLimitOnHostsHolds(t *testing.T) {
	d := Dir(t.TempDir())
	limit := func() []string {
		hosts, err := d.HostLimit()
		require.NoError(t, err)
		return hosts
	}
	require.Empty(t, limit())

	ofOneClient := d.Path("bounds", "636c69")
	require.NoError(t, os.Mkdir(d.Path("bounds"), 0o700))
	require.NoError(t, WriteFile(ofOneClient, []byte("a.test\nb.test")))
	require.NoError(t, os.Chtimes(ofOneClient, time.Time{}, time.Now().Add(-time.Hour)))
	require.Equal(t, []string{"a.test", "b.test"}, limit())

	require.NoError(t, d.SetHostLimit([]string{"c.test"}))
	require.Equal(t, []string{"c.test"}, limit())
	require.NoError(t, d.SetHostLimit(nil))
	require.Empty(t, limit())
}
