package disk

import (
	"regexp"
	"strings"
)

var (
	windowsDevice    = regexp.MustCompile(`(?i)^(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[1-9¹²³]) *(\.|$)`)
	windowsForbidden = regexp.MustCompile(`[\x00-\x1f<>:"/\\|?*]|[. ]$`)
)

// Name returns the nearest name that a file can have on a system, which is named
// as runtime.GOOS does. Windows takes some names for devices, and a colon for the
// start of a hidden stream.
func Name(system, name string) string {
	if system != "windows" {
		return strings.ReplaceAll(name, "/", "_")
	}
	name = windowsForbidden.ReplaceAllString(name, "_")
	if windowsDevice.MatchString(name) {
		return "_" + name
	}
	return name
}
