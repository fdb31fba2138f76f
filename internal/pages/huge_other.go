//go:build unix && !linux

package pages

// preferHuge does nothing here: huge pages only ever save time.
func preferHuge([]byte) {}
