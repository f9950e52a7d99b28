//go:build unix

package launch

import (
	"os"
	"os/exec"
	"syscall"
)

// passPipes hands the pipes over as descriptors 3 and 4, and gives the browser
// a process group, so that its helpers can be ended with it.
func passPipes(cmd *exec.Cmd, commands, replies *os.File) error {
	cmd.ExtraFiles = []*os.File{commands, replies}
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	return nil
}

func killAll(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL) // the group is gone after a clean exit
}
