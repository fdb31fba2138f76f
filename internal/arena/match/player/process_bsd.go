//go:build unix && !linux

package player

import "syscall"

// dieWithParent can do nothing here. An engine that outlives the runner sees the end of its input.
func dieWithParent(*syscall.SysProcAttr) {}
