package cli

import (
	"errors"
	"os"
	"time"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/source"
)

// gridFlags choose browsers on a Selenium Grid.
type gridFlags struct {
	Grid             string        `group:"Browser" placeholder:"URL" help:"Give each session a browser on this Selenium Grid or WebDriver server ($$TABDELTA_GRID)."`
	GridCapabilities string        `group:"Browser" placeholder:"JSON" help:"Capabilities to ask --grid for."`
	GridWait         time.Duration `group:"Browser" placeholder:"45s" help:"How long to wait in the queue of --grid."`
}

// gridAddress is the Grid that the flags choose, or else the environment.
func (f *flags) gridAddress() string {
	if f.Grid != "" || f.Launch || f.Extension || f.CDP != "" {
		return f.Grid
	}
	return os.Getenv("TABDELTA_GRID")
}

// chooseGrid replaces the choice of a browser, if there is a Grid.
func (f *flags) chooseGrid(b *client.Browser) error {
	address := f.gridAddress()
	switch {
	case address == "" && f.gridFlags != gridFlags{}:
		return errors.New("--grid-capabilities and --grid-wait go with --grid")
	case address == "":
		return nil
	case f.Launch || f.Extension || f.CDP != "":
		return errors.New("--grid takes its browsers from a Grid, so it goes with none of --launch, --extension and --cdp")
	case f.GridWait < 0:
		return errors.New("--grid-wait takes a time such as 30s or 5m")
	}
	*b = client.Browser{Headless: f.Headless, Grid: address, GridCapabilities: f.GridCapabilities, GridWait: f.GridWait}
	return source.GridOptions{Address: address, Capabilities: f.GridCapabilities}.Check()
}
