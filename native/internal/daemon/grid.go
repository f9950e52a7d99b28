package daemon

import (
	"cmp"

	"github.com/tabdelta/tabdelta/native/internal/protocol"
	"github.com/tabdelta/tabdelta/native/internal/webdriver"
)

// gridHost names a choice's Grid without its credentials, or is empty.
func gridHost(b protocol.Browser) string {
	server, err := webdriver.Parse(b.Grid)
	if err != nil {
		return ""
	}
	return server.String()
}

// gridDifference names the flag by which a client asks for another Grid than the daemon's, or is empty.
func gridDifference(own, asked protocol.Browser) string {
	switch {
	case asked.Grid == "" || own.Grid == "":
		return ""
	case asked.Grid != own.Grid:
		return "--grid"
	case cmp.Or(asked.GridCapabilities, own.GridCapabilities) != own.GridCapabilities:
		return "--grid-capabilities"
	case cmp.Or(asked.GridWait, own.GridWait) != own.GridWait:
		return "--grid-wait"
	}
	return ""
}
