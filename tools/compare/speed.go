package main

import (
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
)

// searchTime is what each position is searched for, in milliseconds.
const searchTime = 500

// positions are given as moves, since Fairy-Stockfish writes the FEN of a Republicans game in its own way.
var positions = map[string][]string{
	"chess": {
		"startpos",
		"startpos moves e2e4 c7c5 g1f3 d7d6 d2d4 c5d4 f3d4 g8f6 b1c3 a7a6 c1e3 e7e5 d4b3 c8e6 f2f3 f8e7 d1d2 e8g8",
		"startpos moves d2d4 d7d5 c2c4 e7e6 b1c3 g8f6 c4d5 e6d5 c1g5 c7c6 e2e3 f8e7 f1d3 b8d7 d1c2 e8g8",
		"startpos moves e2e4 e7e5 g1f3 b8c6 f1b5 g8f6 e1g1 f6e4 d2d4 e4d6 b5c6 d7c6 d4e5 d6f5 d1d8 e8d8",
	},
	"republicans": {
		"startpos",
		"startpos moves e7e5 e2e4 g8f6 b1c3 b8c6 g1f3 f8b4 d2d3",
		"startpos moves d7d5 d2d4 c7c5 e2e3 b8c6 g1f3 c8g4 f1e2 e7e6 c2c3",
		"startpos moves h7h5 g1f3 a7a5 b1c3 g7g6 d2d4 f8g7 e2e4 d7d6 c1e3 b8d7 f1c4",
	},
}

func peer(name string, command ...string) engine {
	return engine{name: name, command: command}.with("Hash", "16")
}

func (c *comparison) self() engine { return peer("Careen", c.careen) }

func (c *comparison) perft() error {
	for _, test := range []struct{ what, position, depth, nodes string }{
		{"perft 6, start position", "startpos", "6", "119060324"},
		{"perft 5, Kiwipete", "fen r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1", "5", "193690690"},
	} {
		counter := func(e engine) gauge {
			return func() (speed float64, err error) {
				err = e.run(func(s *process) error {
					lines, elapsed, err := s.timed(test.position, "go perft "+test.depth, "Nodes searched")
					if err == nil && !strings.HasSuffix(lines[len(lines)-1], " "+test.nodes) {
						return fmt.Errorf("%q is not %s", lines[len(lines)-1], test.nodes)
					}
					speed = number(test.nodes) / elapsed.Seconds()
					return err
				})
				return speed, err
			}
		}
		if err := race(test.what, "Stockfish", c.rounds, counter(c.self()), counter(peer("Stockfish", "stockfish"))); err != nil {
			return err
		}
	}
	return nil
}

func number(digits string) float64 {
	n, _ := strconv.ParseFloat(digits, 64)
	return n
}

var (
	nodesField = regexp.MustCompile(` nodes (\d+)`)
	timeField  = regexp.MustCompile(` time (\d+)`)
)

// searcher measures an engine's search over a game's positions, by the last nodes and time that it reports.
func searcher(e engine, game string) gauge {
	return func() (float64, error) {
		var nodes, milliseconds float64
		err := e.run(func(s *process) error {
			for _, position := range positions[game] {
				lines, _, err := s.timed(position, fmt.Sprint("go movetime ", searchTime), "bestmove")
				if err != nil {
					return err
				}
				var n, ms float64
				for _, line := range lines {
					if a, b := nodesField.FindStringSubmatch(line), timeField.FindStringSubmatch(line); a != nil && b != nil {
						n, ms = number(a[1]), number(b[1])
					}
				}
				if n == 0 {
					return fmt.Errorf("no nodes were reported for %q", position)
				}
				nodes, milliseconds = nodes+n, milliseconds+ms
			}
			return nil
		})
		return 1000 * nodes / milliseconds, err
	}
}

func (c *comparison) fairy() engine {
	return peer("Fairy-Stockfish", "fairy-stockfish").with("VariantPath", filepath.Join(c.shared, "peers", "variants.ini"))
}

func (c *comparison) search() error {
	// Without the file, Fairy-Stockfish would play chess under any name.
	if _, err := os.Stat(filepath.Join(c.shared, "peers", "variants.ini")); err != nil {
		return err
	}
	fairy, stockfish := c.fairy(), peer("Stockfish", "stockfish")
	if err := race("search, `chess`", stockfish.name, c.rounds, searcher(c.self(), "chess"), searcher(stockfish, "chess")); err != nil {
		return err
	}
	for _, game := range []string{"chess", "republicans"} {
		ours, theirs := searcher(c.self().with("UCI_Variant", game), game), searcher(fairy.with("UCI_Variant", game), game)
		if err := race("search, `"+game+"`", fairy.name, c.rounds, ours, theirs); err != nil {
			return err
		}
	}
	return nil
}

// peers sets the other engines that report their nodes in UCI beside Careen.
func (c *comparison) peers() error {
	for _, e := range []engine{
		peer("Ethereal", "ethereal-chess"), peer("Glaurung", "glaurung").with("Threads", "1"),
		peer("Toga II", "toga2"), peer("GNU Chess", "gnuchess", "--uci"),
	} {
		ours, theirs := searcher(c.self(), "chess"), searcher(e.with("OwnBook", "false"), "chess")
		if err := race("search, `chess`", e.name, min(c.rounds, 3), ours, theirs); err != nil {
			return err
		}
	}
	return nil
}

func (c *comparison) threads() error {
	two, one := searcher(c.self().with("Threads", "2"), "chess"), searcher(c.self(), "chess")
	return race("search, two threads", "one thread", c.rounds, two, one)
}

var peakMemory = regexp.MustCompile(`VmHWM:\s*(\d+) kB`)

// memory reads from Linux the most that the engine has held.
func (c *comparison) memory() error {
	const hash = 256
	return c.self().with("Hash", strconv.Itoa(hash)).with("Threads", "2").run(func(s *process) error {
		for _, position := range positions["chess"] {
			if _, _, err := s.timed(position, "go movetime 2000", "bestmove"); err != nil {
				return err
			}
		}
		status, err := os.ReadFile(fmt.Sprintf("/proc/%d/status", s.pid))
		if err != nil {
			return err
		}
		peak := peakMemory.FindSubmatch(status)
		if peak == nil {
			return errors.New("the system does not say how much memory was used")
		}
		printf("| peak memory, two threads | %.0f MB | `Hash`, %d MB | |\n", number(string(peak[1]))/1024, hash)
		return nil
	})
}

var solved = regexp.MustCompile(`solved (\d+ of \d+)`)

func (c *comparison) tactics() error {
	out, err := exec.Command(c.careen, "analyse", filepath.Join(c.shared, "data", "epd", "wacnew.epd"), "--movetime", "1s").Output()
	summary := solved.FindSubmatch(out)
	if summary == nil {
		return errors.Join(errors.New("careen analyse gave no summary"), err)
	}
	printf("| Win at Chess, one second each | %s | | |\n", summary[1])
	return nil
}
