//go:build !unix && !windows

package memory

import "unsafe"

func reserve(bytes int) (start unsafe.Pointer, free func(), err error) {
	return unsafe.Pointer(&make([]uint64, (bytes+7)/8)[0]), func() {}, nil
}
