package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"os/exec"
	"strings"
	"time"
)

// patience is how long one engine may run.
const patience = 10 * time.Minute

// engine is a UCI engine: its command, and the options to set, each a name and a value.
type engine struct {
	name    string
	command []string
	options [][2]string
}

func (e engine) with(name, value string) engine {
	e.options = append(e.options[:len(e.options):len(e.options)], [2]string{name, value})
	return e
}

// process is a running engine.
type process struct {
	pid int
	in  io.Writer
	out *bufio.Scanner
}

// run starts the engine, sets it up, hands it to use, and ends it.
func (e engine) run(use func(*process) error) error {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	path, err := exec.LookPath(e.command[0])
	if err != nil {
		path = "/usr/games/" + e.command[0]
	}
	cmd := exec.CommandContext(ctx, path, e.command[1:]...)
	in, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	out, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	defer func() {
		cancel()
		_ = cmd.Wait() // it was killed
	}()

	s := &process{cmd.Process.Pid, in, bufio.NewScanner(out)}
	if _, err = s.ask("uci", "uciok"); err == nil {
		for _, option := range e.options {
			fmt.Fprintf(in, "setoption name %s value %s\n", option[0], option[1])
		}
		err = use(s)
	}
	if err != nil {
		return fmt.Errorf("%s: %w", e.name, err)
	}
	return nil
}

// ask sends a command, and returns the lines up to the one that begins with last.
func (s *process) ask(command, last string) (lines []string, err error) {
	fmt.Fprintln(s.in, command)
	for s.out.Scan() {
		if lines = append(lines, s.out.Text()); strings.HasPrefix(s.out.Text(), last) {
			return lines, nil
		}
	}
	return nil, fmt.Errorf("no %q came after %q", last, command)
}

// timed sets up a position in a new game, and then times a command. No engine's start is timed.
func (s *process) timed(position, command, last string) ([]string, time.Duration, error) {
	if _, err := s.ask("ucinewgame\nposition "+position+"\nisready", "readyok"); err != nil {
		return nil, 0, err
	}
	start := time.Now()
	lines, err := s.ask(command, last)
	return lines, time.Since(start), err
}
