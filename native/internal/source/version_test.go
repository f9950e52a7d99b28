package source

import (
	"encoding/json"
	"os"
	"strconv"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCheckVersion(t *testing.T) {
	for _, product := range []string{"Chrome/139.0.7258.154", "HeadlessChrome/99.0.1", "Edg/135.0.3179.54"} {
		require.ErrorContains(t, checkVersion(product), product+", older than 140")
	}
	for _, product := range []string{"Chrome/140.0.7339.80", "Edg/1000.0", "Other/2.1", "Chrome", ""} {
		require.NoError(t, checkVersion(product))
	}
}

func TestTheExtensionAsksForTheSameVersion(t *testing.T) {
	data, err := os.ReadFile("../../../extension/manifest.json")
	require.NoError(t, err)
	var manifest map[string]any
	require.NoError(t, json.Unmarshal(data, &manifest))
	require.Equal(t, strconv.Itoa(oldestBrowser), manifest["minimum_chrome_version"])
}
