package session

import (
	"fmt"
	"slices"
	"strings"
)

// Devices are the parts of the real machine that a site reaches only if a person allows it.
var Devices = []string{"camera", "clipboard", "geolocation", "microphone"}

// CheckPermissions refuses those that open a device which no person has allowed.
// With an emulated position, geolocation does not give the real one.
func (p Policy) CheckPermissions(permissions []string, emulatesPosition bool) error {
	for _, permission := range permissions {
		// The clipboard has two: clipboard-read and clipboard-write.
		device, _, _ := strings.Cut(strings.TrimSpace(permission), "-")
		switch {
		case !slices.Contains(Devices, device), slices.Contains(p.Devices, device):
		case device != "geolocation":
			return fmt.Errorf("that would give every site the machine's real %s; the person can allow it with --allow-device %[1]s", device)
		case !emulatesPosition:
			return fmt.Errorf("that would give every site the machine's real position; give one with --geolocation, or the person can allow it with --allow-device %s", device)
		}
	}
	return nil
}
