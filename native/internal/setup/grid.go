package setup

import (
	"context"
	"fmt"
	"time"

	"github.com/tabdelta/tabdelta/native/internal/webdriver"
)

// checkGrid asks a Grid for its status, which takes no slot.
func checkGrid(ctx context.Context, address string) (fact, fix string) {
	ctx, cancel := context.WithTimeout(ctx, 10*time.Second)
	defer cancel()
	var status webdriver.Status
	server, err := webdriver.Parse(address)
	if err == nil {
		status, err = server.Status(ctx)
	}
	switch {
	case err != nil:
		return causeAndFix(err, "check --grid")
	case !status.Grid:
		return fmt.Sprint(server, " is a WebDriver server"), ""
	case status.Nodes == 0:
		return fmt.Sprint(server, " has no node that is up"), "start a node with Chrome or Edge"
	}
	return fmt.Sprintf("%s has %d of %d slots in use", server, status.Busy, status.Slots), ""
}
