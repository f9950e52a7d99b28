package session

import (
	"fmt"
	"slices"

	"github.com/tabdelta/tabdelta/native/internal/page/emulate"
)

// Devices are those that a Policy may allow.
var Devices = emulate.Devices

// CheckPermissions refuses those that open a device which no person has allowed.
// With an emulated position, geolocation does not give the real one.
func (p Policy) CheckPermissions(permissions []string, emulatesPosition bool) error {
	return checkDevices(permissions, emulatesPosition, p.Devices, "the person can allow it with --allow-device %s")
}

// CheckSharedPermissions is CheckPermissions for the default session. A permission there
// reaches the tabs of every project, so only what the daemon allows to all of them counts.
func (p Policy) CheckSharedPermissions(permissions []string, emulatesPosition bool) error {
	const advice = "the person can allow it with --allow-device %s, together with --isolated or --session NAME, since other projects share this session"
	return checkDevices(permissions, emulatesPosition, p.SharedDevices, advice)
}

// checkDevices ends its refusal with advice, which is a format for the device's name.
func checkDevices(permissions []string, emulatesPosition bool, allowed []string, advice string) error {
	for _, permission := range permissions {
		device := emulate.DeviceOf(permission)
		switch {
		case device == "", slices.Contains(allowed, device):
		case device != geolocation:
			return fmt.Errorf("that would give every site the machine's real %s; %s", device, fmt.Sprintf(advice, device))
		case !emulatesPosition:
			return fmt.Errorf("that would give every site the machine's real position; give one with --geolocation, or %s", fmt.Sprintf(advice, device))
		}
	}
	return nil
}
