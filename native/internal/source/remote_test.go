package source

import (
	"testing"

	"github.com/stretchr/testify/require"
	"go.uber.org/goleak"
)

func TestMain(m *testing.M) { goleak.VerifyTestMain(m) }

func TestSystemOf(t *testing.T) {
	for userAgent, want := range map[string]string{
		"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)": "darwin",
		"Mozilla/5.0 (Windows NT 10.0; Win64; x64)":       "windows",
		"Mozilla/5.0 (X11; Linux x86_64)":                 "linux",
		"":                                                "linux",
	} {
		require.Equal(t, want, systemOf(userAgent), userAgent)
	}
}
