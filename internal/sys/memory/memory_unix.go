//go:build unix

package memory

import (
	"unsafe"

	"golang.org/x/sys/unix"
)

func reserve(bytes int) (start unsafe.Pointer, free func(), err error) {
	block, err := unix.Mmap(-1, 0, bytes, unix.PROT_READ|unix.PROT_WRITE, unix.MAP_PRIVATE|unix.MAP_ANON)
	if err != nil {
		return nil, nil, err
	}
	preferHuge(block)
	return unsafe.Pointer(&block[0]), func() { _ = unix.Munmap(block) }, nil
}
