// Package guitest tests the engine in real XBoard, on a screen that nobody sees. It has nothing but tests, and a
// made-up game for them.
//
// The short form counts nodes, not time, so that it passes on a busy machine. With -long there are many
// more games, and matches on a real clock:
//
//	go test ./internal/testing/guitest -long -timeout 30m
package guitest
