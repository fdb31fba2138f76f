package player

import "syscall"

// dieWithParent has the kernel end the program even if the runner is killed outright.
func dieWithParent(attr *syscall.SysProcAttr) { attr.Pdeathsig = syscall.SIGKILL }
