package event

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestADeniedPermissionSaysWhatGrantsIt(t *testing.T) {
	assert.Contains(t, PermissionDenied{Name: "clipboard-read", Device: "clipboard", Grantable: true}.Line(), "--allow-device clipboard, and --isolated or --session")
	assert.Contains(t, PermissionDenied{Name: "geolocation", Device: "geolocation", Grantable: true}.Line(), "`emulate --geolocation LAT,LON` grants it")
	assert.NotContains(t, PermissionDenied{Name: "notifications", Grantable: true}.Line(), "--allow-device")
	assert.Contains(t, PermissionDenied{Name: "camera", Device: "camera"}.Line(), "only the person")
}
