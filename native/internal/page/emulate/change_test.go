package emulate

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestAChangeAddsToWhatIsSet(t *testing.T) {
	before, err := Change{Locale: "de_at", Header: []string{"x-team: a"}, HeaderHost: "A.test", Offline: new(true)}.Of(Settings{})
	require.NoError(t, err)
	const kept = "locale de-AT; offline; header X-Team to a.test"
	for want, change := range map[string]Change{
		kept:                        {},
		"":                          {Reset: true},
		"color scheme dark":         {Reset: true, ColorScheme: "dark"},
		"locale de-AT":              {Offline: new(false), Header: []string{"X-TEAM:"}},
		"viewport 400x700; " + kept: {Viewport: "400 × 700"},
		"device iPhone 15; viewport 393x659; " + kept:                                                                                 {Device: "iphone15"},
		"device Pixel 5; viewport 300x500; " + kept:                                                                                   {Device: "Pixel 5", Viewport: "300x500"},
		"locale de-AT; timezone UTC; geolocation -33.9,151.2; offline; header X-Team to a.test":                                       {Timezone: "UTC", Geolocation: "-33.9, 151.2"},
		"locale de-AT; offline; header X-Team to a.test; header Authorization to the next page's host; permission camera, microphone": {Header: []string{"Authorization: dummy"}, Permission: []string{"microphone", "camera", "camera"}},
	} {
		after, err := change.Of(before)
		require.NoError(t, err)
		require.Equal(t, want, strings.Join(after.Describe(), "; "))
	}
	require.Len(t, before.Headers, 1)
	require.Equal(t, "a", before.Headers[0].Value)
}

func TestABadChangeNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		change Change
		want   string
	}{
		{Change{Device: "Pixel 99"}, "Pixel 5"}, {Change{Device: "toaster"}, "iPhone 15"},
		{Change{Viewport: "400"}, "400x700"}, {Change{Viewport: "0x0"}, "from 50"}, {Change{Viewport: "400x9000"}, "to 8000"},
		{Change{Timezone: "Mars/Base"}, "Mars/Base"}, {Change{Timezone: "Local"}, "unknown"},
		{Change{Locale: "klingonese"}, "de-AT"},
		{Change{Geolocation: "91,0"}, "latitude"}, {Change{Geolocation: "NaN,0"}, "latitude"},
		{Change{Header: []string{"dummy-token"}}, "Name: value"}, {Change{Header: []string{"A: dummy\r\nB: c"}}, "one line"},
		{Change{HeaderHost: "a.test"}, "together with header"}, {Change{Header: []string{"A: b"}, HeaderHost: "https://a.test"}, "no scheme"},
		{Change{Header: []string{"host: a"}}, "browser's own"},
		{Change{Permission: []string{"all"}}, "notifications"},
	} {
		_, err := c.change.Of(Settings{})
		require.ErrorContains(t, err, c.want)
		require.NotContains(t, err.Error(), "dummy")
	}
}
