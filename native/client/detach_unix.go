//go:build unix

package client

import (
	"os/exec"
	"syscall"
)

// startDetached starts a command that outlives this process and its terminal.
func startDetached(command func() *exec.Cmd) (*exec.Cmd, error) {
	cmd := command()
	cmd.SysProcAttr = &syscall.SysProcAttr{Setsid: true}
	return cmd, cmd.Start()
}
