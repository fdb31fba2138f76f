package cluster

import (
	"flag"
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/testing/need"
	"careen/variant"
)

// These tests are measurements, and need a quiet machine with two cores.
var long = flag.Bool("long", false, "measure the cluster's speed")

func measuring(t *testing.T) {
	if !*long {
		t.Skip("it takes a quiet machine, and -long")
	}
}

func (p *process) processorTime() time.Duration {
	return p.cmd.ProcessState.UserTime() + p.cmd.ProcessState.SystemTime()
}

func TestTwoWorkersKeepUp(t *testing.T) {
	measuring(t)
	s := newServer(t, "-js")
	s.worker("")
	s.worker("")
	timed := func(flags string) float64 {
		began := time.Now()
		careen(t, "match --games 80 --nodes 3000 --out %s %s", t.TempDir(), flags).exits(0)
		return time.Since(began).Seconds()
	}
	var shares []float64
	for range 3 {
		here, there := timed("--concurrency 2"), timed("--cluster "+s.url)
		t.Logf("in-process %.1f s, on two workers %.1f s: %.0f%%", here, there, 100*here/there)
		shares = append(shares, here/there)
	}
	if slices.Sort(shares); shares[1] < 0.9 {
		t.Errorf("the median is %.0f%%", 100*shares[1])
	}
}

// mimic answers every task at once with a game of a usual length.
type mimic struct{}

func (mimic) rest() {}

func (mimic) play(_ *client, p workItem, _ float64) ([]byte, error) {
	g := match.Game{Job: p.Task.Job, Started: time.Now(), Result: match.Result{Result: game.Drawn}, Reason: "stalemate", Termination: match.Normal}
	for i := range 120 {
		turn := match.Turn{Text: "g1f3", Milliseconds: 150}
		turn.Depth, turn.Score = 15, i
		g.Turns = append(g.Turns, turn)
	}
	return encode(g), nil
}

func TestFiveHundredWorkers(t *testing.T) {
	measuring(t)
	s := newServer(t, "-js")
	version, err := ownVersion(t.Context(), variant.Table())
	if err != nil {
		t.Fatal(err)
	}
	for i := range 500 {
		w := &service{Worker: Worker{Name: fmt.Sprint(i), Cores: 1, Log: func(string) {}}, link: s.link(), version: version}
		w.newPlayer = func() itemPlayer { return mimic{} }
		go func() { _ = w.serve(t.Context()) }()
	}
	book := "--openings " + filepath.Join(need.Shared(t, "data"), "openings", "8moves_v3-tenth.epd")
	for _, c := range []struct {
		games int
		flags string
	}{{20000, book}, {20000, book + " --out " + t.TempDir()}, {1000, ""}} {
		began, p := time.Now(), careen(t, "match --games %d --tc 10+0.1 --cluster %s %s", c.games, s.url, c.flags)
		p.exits(0)
		t.Logf("%s: %.0f results a second from %d workers, and %v of the coordinator's processor time each", c.flags,
			float64(c.games)/time.Since(began).Seconds(), strings.Count(p.log.String()[strings.LastIndex(p.log.String(), `worker "0"`):], "worker "),
			p.processorTime()/time.Duration(c.games))
	}
	s.kill()
	t.Logf("the server took %v for each", s.processorTime()/41000)
}
