package pages

import "golang.org/x/sys/unix"

// preferHuge asks for huge pages, which is only advice.
func preferHuge(memory []byte) { _ = unix.Madvise(memory, unix.MADV_HUGEPAGE) }
