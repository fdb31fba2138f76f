// Package pages gets the memory of large tables from the system. On Go's heap a table would let as much garbage again
// pile up between collections, and one that is too large would end the program in place of giving an error.
package pages

import "unsafe"

// Allocate returns n zero values, which must hold no pointers, and the way to free them.
func Allocate[T any](n int) (values []T, free func(), err error) {
	if n == 0 {
		return nil, func() {}, nil
	}
	start, free, err := reserve(n * int(unsafe.Sizeof(*new(T))))
	if err != nil {
		return nil, nil, err
	}
	return unsafe.Slice((*T)(start), n), free, nil
}
