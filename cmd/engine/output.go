package main

import (
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"
	"os"
	"sync/atomic"

	"github.com/pkg/profile"

	"careen/internal/sys/files"
)

// stdout remembers the first write that failed, so that no command can succeed with its output lost.
type stdout struct{ failure atomic.Pointer[error] }

func (s *stdout) Write(text []byte) (int, error) {
	n, err := os.Stdout.Write(text)
	if err != nil {
		s.failure.CompareAndSwap(nil, &err)
	}
	return n, err
}

// Fd is for files.IsTerminal.
func (*stdout) Fd() uintptr { return os.Stdout.Fd() }

// join adds that failure to a command's error, unless it is part of it.
func (s *stdout) join(err error) error {
	if failure := s.failure.Load(); failure != nil && !errors.Is(err, *failure) {
		return errors.Join(err, *failure)
	}
	return err
}

// profiled runs a command under the profiler that --profile names, if any.
func profiled(kind string, command func() error) error {
	mode := map[string]func(*profile.Profile){"cpu": profile.CPUProfile, "mem": profile.MemProfile}[kind]
	if mode == nil {
		return command()
	}
	isGzip := func(head []byte) bool { return bytes.HasPrefix(head, []byte("\x1f\x8b")) }
	out := files.Output{Path: kind + ".pprof", Format: files.Format{Name: "a profile", Matches: isGzip}}
	if err := out.Check(); err != nil {
		return err
	}
	// The profiler writes over any file and reports no failure, so it gets a folder of its own.
	dir, err := os.MkdirTemp("", "careen-profile-")
	if err != nil {
		return err
	}
	profiler := profile.Start(mode, profile.ProfilePath(dir), profile.NoShutdownHook, profile.Quiet)
	err = command()
	profiler.Stop()
	content, lost := wholeProfile(dir + "/" + out.Path)
	if lost == nil {
		lost = out.Replace(content)
	}
	return errors.Join(err, lost, os.RemoveAll(dir))
}

func wholeProfile(path string) ([]byte, error) {
	content, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	unzipped, err := gzip.NewReader(bytes.NewReader(content))
	if err == nil {
		_, err = io.ReadAll(unzipped)
	}
	if err != nil {
		return nil, fmt.Errorf("%s could not be written whole: %w", path, err)
	}
	return content, nil
}
