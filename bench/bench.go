package bench

import (
	"context"
	"time"

	"careen/game"
	"careen/search"
)

// Unless told a depth, the benchmark goes to defaultDepth, and gives up a position after defaultNodes: the same
// depth is a hundred times the work in some games.
const (
	defaultDepth = 14
	defaultNodes = 1_000_000
)

const (
	// A game is sampled after each of samples runs of turnsBetween turns, played with nodesPerTurn nodes.
	samples      = 6
	turnsBetween = 13
	nodesPerTurn = 1000
)

// Options says how to run the benchmark. The zero value is the usual depth, one thread and search.DefaultHash.
type Options struct {
	Depth, Threads, HashMB int
}

// Speed is the work that a benchmark did, and the time that it took.
type Speed struct {
	Nodes   uint64
	Elapsed time.Duration
}

// NPS returns the nodes a second.
func (s Speed) NPS() uint64 { return search.Result{Nodes: s.Nodes, Elapsed: s.Elapsed}.NPS() }

// Run searches positions of one game to a fixed depth. On one thread, the nodes are the same on every run, and so
// identify a version of search and evaluation.
//
// The positions are the start and some from a quick game that the engine plays from there, so that every game
// has a benchmark with no list of its own.
func Run(ctx context.Context, start game.Node, options Options) (speed Speed, err error) {
	engine, limits := search.New(), search.Limits{Depth: options.Depth}
	if options.Depth == 0 {
		limits = search.Limits{Depth: defaultDepth, Nodes: defaultNodes}
	}
	if options.HashMB != 0 {
		err = engine.SetHash(options.HashMB)
	}
	if options.Threads != 0 && err == nil {
		err = engine.SetThreads(options.Threads)
	}
	if err != nil {
		return Speed{}, err
	}
	for _, node := range sample(ctx, start.Fork()) {
		engine.Clear()
		result := engine.Search(ctx, node, limits, nil)
		speed.Nodes += result.Nodes
		speed.Elapsed += result.Elapsed
	}
	return speed, ctx.Err()
}

func sample(ctx context.Context, node game.Node) (nodes []game.Node) {
	player := search.New()
	for turn := 0; len(nodes) < samples && !game.Judge(node).Over(); turn++ {
		if turn%turnsBetween == 0 {
			nodes = append(nodes, node.Fork())
		}
		for _, a := range player.Search(ctx, node, search.Limits{Nodes: nodesPerTurn}, nil).Lines[0].Turn {
			node.Do(a)
		}
	}
	return nodes
}
