package emulate

import (
	"slices"
	"strings"
)

// Devices are the parts of the real machine that a site reaches only if a person allows it.
var Devices = []string{"camera", "clipboard", "geolocation", "microphone"}

// DeviceOf returns the device that a permission opens, or "". The clipboard has two: clipboard-read and clipboard-write.
func DeviceOf(permission string) string {
	device, _, _ := strings.Cut(strings.TrimSpace(permission), "-")
	if !slices.Contains(Devices, device) {
		return ""
	}
	return device
}
