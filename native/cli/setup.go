package cli

import (
	"errors"
	"fmt"
	"os"

	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/setup"
)

type extensionCommand struct{}

const loading = `The extension is in %s

  1. Open chrome://extensions and turn on Developer mode.
  2. Choose "Load unpacked" and pick that folder. If it is loaded already, reload it.
  3. Use any tool with --extension. From then on it is the default.

Loading that folder pairs the extension. Its icon opens a side panel, where you share tabs.
For a copy from elsewhere, such as the release's zip, paste this code into that panel:

  %s
`

func (*extensionCommand) Run(e *env) error {
	dir, err := home.Find("")
	if err != nil {
		return err
	}
	var pairing setup.Pairing
	if pairing.Secret, err = dir.Pairing(); err != nil {
		return err
	}
	if pairing.Port, err = home.Port(); err != nil {
		return err
	}
	if address, running := dir.Running(); running {
		pairing.Port = address.Port
	}
	err = setup.WriteExtension(e.ctx, dir.Path("extension"), pairing)
	if errors.As(err, new(setup.NoWasmError)) {
		fmt.Fprintln(os.Stderr, "tabdelta: warning:", err)
	} else if err != nil {
		return err
	}
	fmt.Printf(loading, dir.Path("extension"), pairing.Code())
	return nil
}
