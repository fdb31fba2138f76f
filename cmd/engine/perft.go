package main

import (
	"fmt"
	"time"

	"careen/bench"
)

type perftCommand struct {
	Depth int `arg:"" help:"The number of actions in a sequence."`
	positionFlags
	Divide  bool `help:"Show the count after each first action."`
	Threads int  `default:"1" help:"Threads to count with."`
	Hash    int  `default:"0" placeholder:"MB" help:"The size of a table of counts; 0 for none."`
	jsonFlag
}

func (c *perftCommand) Run(e *env) error {
	_, p, err := c.position(e.games)
	if err != nil {
		return err
	}
	start := time.Now()
	count, err := bench.Perft(e.ctx, p, c.Depth, bench.PerftOptions{Threads: c.Threads, HashMB: c.Hash})
	if err != nil && e.ctx.Err() == nil {
		err = wrongCall{err}
	}
	if err != nil {
		return err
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
