// Spsa tunes the numbers in search/margins.go by simultaneous perturbation, as Fishtest and OpenBench do. It is for
// developers: `make spsa` builds it and the engine with the tag tune. What follows its own flags goes to `careen match`,
// and so may name a game, a clock, a book or a cluster.
package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"log"
	"os"
	"os/exec"
	"slices"
	"strconv"

	"careen/internal/sys/files"
	"careen/search"
)

// version is that of the file from which a run goes on.
const version = 1

func main() {
	careen := flag.String("careen", "bin/careen-tune", "the engine, built with the tag tune")
	state := flag.String("state", "bin/spsa.json", "the file from which an interrupted run goes on")
	rounds := flag.Int("rounds", 1000, "the matches to play")
	games := flag.Int("games", 32, "the games of each match")
	probe := flag.Float64("probe", 0.125, "how far a parameter is tried to either side at the end, as a part of its default")
	rate := flag.Float64("rate", 0.002, "the step for a game won, as a part of that")
	list := flag.Bool("openbench", false, "only print the parameters, as OpenBench reads them")
	flag.Parse()
	log.SetFlags(0)
	if !(*probe > 0 && *probe < 1 && *rate > 0 && *rate < 1) {
		log.Fatal("spsa: -probe and -rate must be between 0 and 1")
	}
	r := &run{Version: version, Rounds: *rounds, Flags: append([]string{"--games", strconv.Itoa(*games)}, flag.Args()...)}
	for _, t := range search.Tunables() {
		r.Parameters = append(r.Parameters, parameter{t.Name, float64(t.Default), float64(t.Min), float64(t.Max), float64(t.Default) * *probe, *rate})
	}
	if r.Parameters == nil {
		log.Fatal("spsa: build it with -tags tune")
	}
	if !*list {
		if err := r.tune(*state, r.matches(*careen)); err != nil {
			log.Fatal("spsa: ", err)
		}
	}
	for _, p := range r.Parameters {
		fmt.Printf("%s, int, %.0f, %v, %v, %v, %v\n", p.Name, p.Value, p.Min, p.Max, p.Probe, p.Rate)
	}
}

// tune plays the rounds that a file does not have yet.
func (r *run) tune(path string, play match) error {
	if err := r.restore(path); err != nil {
		return fmt.Errorf("%s: %w", path, err)
	}
	for r.Done < r.Rounds {
		if err := r.step(play); err != nil {
			return err
		}
		text, err := json.MarshalIndent(r, "", "\t")
		if err = errors.Join(err, files.Replace(path, text)); err != nil {
			return err
		}
		log.Printf("round %d of %d", r.Done, r.Rounds)
	}
	return nil
}

func (r *run) restore(path string) error {
	text, err := os.ReadFile(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	var stored run
	if err == nil {
		err = json.Unmarshal(text, &stored)
	}
	if err != nil {
		return err
	}
	isSame := func(a, b parameter) bool { return a.Name == b.Name && a.Probe == b.Probe && a.Rate == b.Rate }
	if stored.Version != r.Version || stored.Rounds != r.Rounds || !slices.Equal(stored.Flags, r.Flags) || !slices.EqualFunc(stored.Parameters, r.Parameters, isSame) {
		return fmt.Errorf("it is another run, of %d rounds with %q; name another -state", stored.Rounds, stored.Flags)
	}
	*r = stored
	return nil
}

// matches plays through an engine's own match runner.
func (r *run) matches(careen string) match {
	return func(round int, first, second []int) (int, error) {
		args := []string{"match", "--json", "--seed", strconv.Itoa(round + 1)}
		for i, values := range [][]int{first, second} {
			engine := "name=" + []string{"plus", "minus"}[i]
			for j, p := range r.Parameters {
				engine += fmt.Sprintf(" option.%s=%d", p.Name, values[j])
			}
			args = append(args, "--engine", engine)
		}
		out, err := exec.Command(careen, append(args, r.Flags...)...).Output()
		if exit, failed := errors.AsType[*exec.ExitError](err); failed {
			return 0, fmt.Errorf("%w: %s", err, exit.Stderr)
		}
		var report struct {
			Engines [2]struct{ Wins, Losses int }
		}
		if err == nil {
			err = json.Unmarshal(out, &report)
		}
		return report.Engines[0].Wins - report.Engines[0].Losses, err
	}
}
