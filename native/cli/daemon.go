package cli

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"

	"github.com/tabdelta/tabdelta/native/client"
	"github.com/tabdelta/tabdelta/native/internal/daemon"
	"github.com/tabdelta/tabdelta/native/internal/home"
	"github.com/tabdelta/tabdelta/native/internal/protocol"
)

type serveCommand struct {
	Spawned bool `hidden:"" help:"A client started this daemon, and names the browser in the environment."`
}

func (c *serveCommand) Run(e *env) error {
	o, err := e.options()
	if err != nil {
		return err
	}
	if e.Session != "" || e.Isolated {
		return errors.New("a session is a client's choice, so give --session or --isolated to mcp or to a tool, not to serve")
	}
	if e.Dir != "" {
		return errors.New("each client has its own working folder, so give --dir to mcp or to a tool, not to serve")
	}
	config := daemon.Config{Browser: o.Browser, Settings: o.Settings, Proxy: o.Proxy, IdleExit: o.IdleExit, Spawned: c.Spawned}
	if c.Spawned {
		config.Proxy = os.Getenv("TABDELTA_SPAWNED_PROXY")
		// The other settings are that client's alone.
		config.Settings = protocol.Settings{}
		if err := json.Unmarshal([]byte(os.Getenv("TABDELTA_SPAWNED_FOR")), &config.Browser); err != nil {
			return fmt.Errorf("--spawned is for tabdelta's own use: %w", err)
		}
	}
	config.Home, err = home.Find("")
	if err != nil {
		return err
	}
	config.Port, err = home.Port()
	if err != nil {
		return err
	}
	if err := daemon.Run(e.ctx, config); !c.Spawned || !errors.Is(err, daemon.ErrRunning) {
		return err
	}
	return nil
}

type statusCommand struct{}

func (*statusCommand) Run(e *env) error {
	return e.withClient(e.nameClient, func(c *client.Client) error {
		s, err := c.Status(e.ctx)
		if errors.Is(err, client.ErrNotRunning) {
			fmt.Fprintln(os.Stderr, "tabdelta:", err)
			return exitStatus(1)
		}
		if err != nil {
			return err
		}
		if e.JSON {
			return printJSON(s)
		}
		for _, row := range [][2]any{
			{"version", s.Version}, {"pid", s.PID}, {"port", s.Port}, {"backend", s.Backend}, {"grid", s.Grid}, {"extension", s.Extension},
			{"headless", s.Headless}, {"allowHosts", s.AllowHosts},
			{"differ", s.Differ}, {"cdpUrl", s.CDPURL}, {"cdpLog", s.CDPLog}, {"warning", s.Warning},
		} {
			if row[1] != "" {
				fmt.Printf("%-10s %v\n", row[0], row[1])
			}
		}
		return nil
	})
}

type stopCommand struct{}

func (*stopCommand) Run(e *env) error {
	err := client.New(client.Options{}).Stop(e.ctx)
	switch {
	case errors.Is(err, client.ErrNotRunning):
		fmt.Println("The daemon was not running.")
	case err == nil:
		fmt.Println("Stopped.")
	default:
		return err
	}
	return nil
}

type versionCommand struct{}

func (*versionCommand) Run() error {
	fmt.Println("tabdelta", protocol.Version)
	return nil
}
