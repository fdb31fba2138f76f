package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"time"

	"careen/bench"
	"careen/game"
	"careen/internal/arena/analyse"
	"careen/internal/format/record"
)

type perftCommand struct {
	Depth *int `arg:"" optional:"" help:"The number of actions in a sequence; with --suite, the greatest to check."`
	positionFlags
	Suite   string `placeholder:"FILE" help:"Check the counts of an EPD file: FEN ;D1 20 ;D2 400."`
	Divide  bool   `help:"Show the count after each first action."`
	Threads int    `default:"1" help:"Threads to count with."`
	Hash    int    `default:"0" placeholder:"MB" help:"The size of a table of counts; 0 for none."`
	jsonFlag
}

func (c *perftCommand) Run(e *env) error {
	rules, p, err := c.position(e)
	switch {
	case err != nil:
		return err
	case c.Suite != "" && (c.FEN+c.Moves != "" || c.Divide):
		return wrongCall{errors.New("--fen, --moves and --divide are for one position, not for a suite")}
	case c.Suite != "":
		return c.checkSuite(e, rules, p)
	case c.Depth == nil:
		return wrongCall{errors.New("perft needs a depth, as in: careen perft 5")}
	}
	return c.count(e, p)
}

func (c *perftCommand) options() bench.PerftOptions {
	return bench.PerftOptions{Threads: c.Threads, HashMB: c.Hash}
}

func (c *perftCommand) count(e *env, p game.Position) error {
	start := time.Now()
	count, err := bench.Perft(e.ctx, p, *c.Depth, c.options())
	if err != nil {
		return e.refused(err)
	}
	speed := bench.Speed{Nodes: count.Nodes, Elapsed: time.Since(start)}
	if c.JSON {
		divide := map[string]uint64{}
		for _, b := range count.Branches {
			divide[b.Action] = b.Nodes
		}
		return e.printJSON(map[string]any{"nodes": count.Nodes, "seconds": speed.Elapsed.Seconds(), "divide": divide})
	}
	if c.Divide {
		for _, b := range count.Branches {
			fmt.Fprintf(e.out, "%s: %d\n", b.Action, b.Nodes)
		}
	}
	fmt.Fprintf(e.log, "%.3f s, %d nps\n", speed.Elapsed.Seconds(), speed.NPS())
	fmt.Fprintf(e.out, "Nodes searched: %d\n", count.Nodes)
	return nil
}

func (c *perftCommand) checkSuite(e *env, rules game.Rules, start game.Position) error {
	// Wrong options are the caller's fault, and not that of each line.
	if _, err := bench.Perft(context.Background(), start, min(*cmp.Or(c.Depth, new(1)), 1), c.options()); err != nil {
		return wrongCall{err}
	}
	file, err := e.open(c.Suite)
	if err != nil {
		return err
	}
	defer func() { _ = file.Close() }()
	var (
		b                 = newBatch[analyse.PerftCheck](e, c.Suite, c.jsonFlag)
		maxDepth          = *cmp.Or(c.Depth, new(math.MaxInt))
		counts, differing int
		nodes             uint64
	)
	err = b.eachPosition(c.Encoding.Named(c.Suite, file, e.warn), func(position record.EPD) (analyse.PerftCheck, error) {
		check, err := analyse.CheckPerft(e.ctx, record.RulesFor(e.games, rules, position.FEN), position, maxDepth, c.options())
		if counts, nodes = counts+check.Counts, nodes+check.Nodes; check.Mismatch != "" {
			differing++
		}
		return check, err
	})
	if err != nil {
		return err
	}
	summary := fmt.Sprintf("%d of %d counts agree\nNodes searched: %d", counts-differing, counts, nodes)
	switch err := b.finish(summary, "positions", map[string]any{"counts": counts, "wrong": differing, "nodes": nodes}); {
	case err != nil:
		return err
	case differing > 0:
		return fmt.Errorf("%s: %d of its counts differ", c.Suite, differing)
	case counts == 0:
		return fmt.Errorf("%s has no count of depth %d or less", c.Suite, maxDepth)
	}
	return nil
}
