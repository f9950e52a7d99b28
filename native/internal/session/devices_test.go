package session

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/require"
)

func TestCheckPermissions(t *testing.T) {
	for _, c := range []struct {
		allowed, asked []string
		position       bool
		refusal        string
	}{
		{asked: []string{"notifications", "midi"}},
		{asked: []string{"notifications", " camera"}, refusal: "--allow-device camera"},
		{asked: []string{"microphone"}, allowed: []string{"camera"}, position: true, refusal: "--allow-device microphone"},
		{asked: []string{"clipboard-read"}, refusal: "--allow-device clipboard"},
		{asked: []string{"clipboard-write"}, refusal: "--allow-device clipboard"},
		{asked: []string{"clipboard-read", "camera"}, allowed: []string{"camera", "clipboard"}},
		{asked: []string{"geolocation"}, refusal: "--geolocation"},
		{asked: []string{"geolocation"}, position: true},
	} {
		err := Policy{Devices: c.allowed}.CheckPermissions(c.asked, c.position)
		require.Equal(t, c.refusal != "", err != nil, c.asked)
		require.Contains(t, fmt.Sprint(err), c.refusal)
	}
}

func TestOnlyTheDaemonAllowsADeviceInTheDefaultSession(t *testing.T) {
	policy := Policy{Devices: []string{"camera", "geolocation", "microphone"}, SharedDevices: []string{"microphone"}}
	require.NoError(t, policy.CheckSharedPermissions([]string{"microphone", "notifications", "geolocation"}, true))
	for _, name := range []string{"camera", "geolocation", "clipboard-read"} {
		require.ErrorContains(t, policy.CheckSharedPermissions([]string{name}, false), "--isolated", name)
	}
}
