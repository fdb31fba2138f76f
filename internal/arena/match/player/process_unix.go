//go:build unix

package player

import (
	"os"
	"os/exec"
	"syscall"
)

// confine gives the program a process group, so that what it starts can be killed with it.
func confine(cmd *exec.Cmd) {
	cmd.SysProcAttr = &syscall.SysProcAttr{Setpgid: true}
	dieWithParent(cmd.SysProcAttr)
}

// killFamily kills a program that has not been waited for, and its group.
func killFamily(p *os.Process) {
	_ = syscall.Kill(-p.Pid, syscall.SIGKILL)
	_ = p.Kill() // It may have left the group.
}
