package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"careen/internal/arena/match"
	"careen/internal/arena/match/stats"
	"careen/variant"
)

// The timed matches are adjudicated only where both engines agree.
var (
	onTheClock = []string{"--tc", "2+0.02", "--margin", "100", "--each", "option.Hash=16"}
	adjudicate = []string{"--resign-score", "700", "--draw-score", "10", "--draw-after", "40", "--max-turns", "200"}
)

// bout is one match of Careen's, which is the first engine.
type bout struct {
	game, opponent string
	games          int
	// ours and theirs are values of --engine.
	ours, theirs string
	flags        []string
}

// play plays a bout, or what its journal lacks of it, and prints its row.
func (c *comparison) play(b bout) error {
	games := strconv.Itoa(min(b.games, c.most))
	dir, err := c.folder(b.game + " " + b.opponent + " " + games)
	if err != nil {
		return err
	}
	cmd := exec.Command(c.careen, slices.Concat([]string{
		"match", "--json", "--variant", b.game, "--games", games, "--concurrency", strconv.Itoa(c.concurrency),
		"--out", dir, "--engine", b.ours + " name=Careen", "--engine", b.theirs + " name=opponent",
	}, adjudicate, b.flags)...)
	cmd.Stderr = os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return err
	}
	var report struct {
		Engines []struct {
			match.Record
			Pairs    stats.Pairs
			Forfeits map[string]int
		}
		White match.Record
	}
	if err := json.Unmarshal(out, &report); err != nil {
		return err
	}
	ours, estimate := report.Engines[0], report.Engines[0].Pairs.Estimate()
	forfeits := func(engine int) (sum int) {
		for _, n := range report.Engines[engine].Forfeits {
			sum += n
		}
		return sum
	}
	c.row("`%s` | %s | %d, %d, %d | %.1f%% (%.0f to %.0f) | %.0f%% | %d, %d", b.game, b.opponent, ours.Wins, ours.Draws, ours.Losses,
		100*ours.Score(), 100*estimate.Low.Score(), 100*estimate.High.Score(), 100*report.White.Score(), forfeits(0), forfeits(1))
	return nil
}

func (c *comparison) playAll(bouts []bout) error {
	if bouts == nil {
		return nil
	}
	printf("\n| game | beside | won, drawn, lost | score (95%% interval) | White's score | forfeits by each |\n|---|---|---|---|---|---|\n")
	for _, b := range bouts {
		if c.games != "" && !slices.Contains(strings.Split(c.games, ","), b.game) {
			continue
		}
		if err := c.play(b); err != nil {
			return fmt.Errorf("%s beside %s: %w", b.game, b.opponent, err)
		}
	}
	return nil
}

var notInNames = regexp.MustCompile(`\W+`)

// folder returns a place for what belongs to this very binary, so that an interrupted run goes on.
func (c *comparison) folder(name string) (string, error) {
	binary, err := os.ReadFile(c.careen)
	if err != nil {
		return "", err
	}
	hash := sha256.Sum256(binary)
	dir := filepath.Join(c.journals, fmt.Sprintf("%x", hash[:4]), notInNames.ReplaceAllString(name, "-"))
	return dir, os.MkdirAll(dir, 0o777)
}

// chessClock returns the flags of a timed match of chess. Training and tuning begin from random moves, not this book.
func (c *comparison) chessClock() []string {
	return slices.Concat(onTheClock, []string{"--openings", c.book.value})
}

func (c *comparison) chess() error {
	if !c.has(c.book) {
		return nil
	}
	var bouts []bout
	for _, peer := range []*input{c.glaurung, c.toga, c.gnuchess, c.fairy} {
		if c.has(peer) {
			bouts = append(bouts, bout{"chess", peer.name, 200, "", c.alone(peer), c.chessClock()})
		}
	}
	return c.playAll(bouts)
}

// evenStart is that of examples/fairrepublicans.toml. From the game's own, Black wins whoever plays it.
const evenStart = "1nb2bnr/pppppppp/8/8/8/3PR3/PPPPPPPP/RNBQKBNR b - - 0 1"

func (c *comparison) republicans() error {
	if !c.has(c.fairy) {
		return nil
	}
	// The seed is not one that chose between versions of the engine.
	random := slices.Concat(onTheClock, []string{"--seed", "7", "--opening-turns", "8"})
	return c.playAll([]bout{
		{"republicans", c.fairy.name, 200, "", c.fairy.value, slices.Concat(random, []string{"--fen", evenStart})},
		{"republics", c.fairy.name, 200, "", c.fairy.value, random},
		{"monarchies", c.fairy.name, 200, "", c.fairy.value, random},
	})
}

// parallel needs two cores for each game at once.
func (c *comparison) parallel() error {
	if !c.has(c.book) {
		return nil
	}
	halved := []string{"--concurrency", strconv.Itoa(max(c.concurrency/2, 1))}
	return c.playAll([]bout{{"chess", "one thread, with two", 200, "option.Threads=2", "", append(c.chessClock(), halved...)}})
}

var randomOpenings = []string{"--opening-turns", "6"}

// inProcess returns the flags for short searches, which a protocol would slow down.
func inProcess(nodes string, openings []string) []string {
	return append([]string{"--nodes", nodes, "--each", "proto=builtin option.Hash=1"}, openings...)
}

func (c *comparison) deeper() error {
	var bouts []bout
	for _, name := range variant.Table().Names() {
		bouts = append(bouts, bout{name, "a quarter of its nodes", 100, "nodes=2000", "", inProcess("500", randomOpenings)})
	}
	// In these two the colour decides most of those games. One row evens the start, and one asks whether more nodes end that.
	bouts = append(bouts,
		bout{"republicans", "the same, from the evened start", 100, "nodes=2000", "", append(inProcess("500", randomOpenings), "--fen", evenStart)},
		bout{"hardtimes", "the same, at 8,000 nodes", 100, "nodes=8000", "", inProcess("2000", randomOpenings)})
	// A random opening includes the first auction. From a book of chess the two engines play it themselves.
	if c.has(c.shortBook) {
		for _, name := range []string{"jobs", "hardtimes", "expectations"} {
			bouts = append(bouts, bout{name, "the same, from a book", 100, "nodes=2000", "", inProcess("500", []string{"--openings", c.shortBook.value})})
		}
	}
	return c.playAll(bouts)
}

// tuned sets each handcrafted evaluation beside its start.
func (c *comparison) tuned() error {
	var bouts []bout
	for _, name := range variant.Table().Names() {
		bouts = append(bouts, bout{name, "`untuned`, with `written`", 200, "option.Evaluation=written", "option.Evaluation=untuned", inProcess("600", randomOpenings)})
	}
	return c.playAll(bouts)
}

// networks sets each network beside the handcrafted evaluation, at equal time.
func (c *comparison) networks() error {
	var bouts []bout
	for _, v := range variant.Table() {
		if _, err := v.Evaluation("network"); err == nil {
			bouts = append(bouts, bout{v.Name, "`written`", 200, "", "option.Evaluation=written", []string{"--movetime", "5", "--each", "'option.Move Overhead=0'"}})
		}
	}
	return c.playAll(bouts)
}

// skill sets each fourth level beside the one before in chess, and two levels beside each other in every game.
func (c *comparison) skill() error {
	versus := func(name string, higher, lower int) bout {
		level := func(n int) string { return fmt.Sprintf("'option.Skill Level=%d'", n) }
		// The nodes are about a tenth of a second's, and bind only the highest level.
		return bout{name, fmt.Sprintf("level %d, at %d", lower, higher), 20, level(higher), level(lower), []string{"--nodes", "150000"}}
	}
	var bouts []bout
	for n := 4; n <= 20; n += 4 {
		bouts = append(bouts, versus("chess", n, n-4))
	}
	for _, name := range variant.Table().Names() {
		bouts = append(bouts, versus(name, 8, 0))
	}
	return c.playAll(bouts)
}
