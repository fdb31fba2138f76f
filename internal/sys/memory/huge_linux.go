package memory

import "golang.org/x/sys/unix"

// preferHuge asks for huge pages, which is only advice.
func preferHuge(block []byte) { _ = unix.Madvise(block, unix.MADV_HUGEPAGE) }
