package memory

import (
	"unsafe"

	"golang.org/x/sys/windows"
)

func reserve(bytes int) (start unsafe.Pointer, free func(), err error) {
	address, err := windows.VirtualAlloc(0, uintptr(bytes), windows.MEM_RESERVE|windows.MEM_COMMIT, windows.PAGE_READWRITE)
	if err != nil {
		return nil, nil, err
	}
	return unsafe.Add(nil, address), func() { _ = windows.VirtualFree(address, 0, windows.MEM_RELEASE) }, nil
}
