//go:build unix && !linux

package memory

// preferHuge does nothing here: huge pages only ever save time.
func preferHuge([]byte) {}
