package search

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

// allocate returns empty buckets and the way to free them. They lie outside Go's heap, where they would let
// as much garbage again pile up between collections, and in huge pages where the system has them.
func allocate(n int) (buckets []bucket, free func(), err error) {
	memory, err := unix.Mmap(-1, 0, n*int(unsafe.Sizeof(bucket{})), unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, nil, err
	}
	_ = unix.Madvise(memory, unix.MADV_HUGEPAGE) // only advice
	return unsafe.Slice((*bucket)(unsafe.Pointer(&memory[0])), n), func() { _ = unix.Munmap(memory) }, nil
}
