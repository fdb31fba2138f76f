//go:build !linux

package search

// allocate returns empty buckets and the way to free them.
func allocate(n int) (buckets []bucket, free func(), err error) {
	return make([]bucket, n), func() {}, nil
}
