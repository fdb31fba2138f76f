//go:build !amd64

package search

// prefetch does nothing here: it only ever saves time.
func prefetch(*bucket) {}
