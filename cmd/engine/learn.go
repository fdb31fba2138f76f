package main

import (
	"cmp"
	"errors"
	"fmt"
	"runtime"
	"time"

	"careen/internal/arena/cluster"
	"careen/internal/arena/match"
	"careen/internal/eval/nnue"
	"careen/internal/format/gamefile"
	"careen/internal/learn/coach"
	"careen/internal/learn/selfplay"
	"careen/internal/sys/files"
)

type learnCommand struct {
	rulesFlags
	Time        time.Duration `default:"10m" help:"How long to learn, as in 90s, 10m or 8h. The same command goes on from there."`
	Out         string        `placeholder:"FILE" help:"The file for the network, for the option EvalFile. A game file's lands beside it by default, and is then used with no flag."`
	Generations int           `placeholder:"N" help:"Share the time among so many generations. By default each takes as long as all before it."`
	Games       int           `placeholder:"N" help:"Games of self-play in each generation, and the most in its match; by default the time decides. With it, a run that ends in time can be repeated exactly."`
	Nodes       uint32        `default:"${learnNodes}" help:"The nodes after which a search in self-play ends with its iteration."`
	Seed        uint64        `default:"1" help:"Decides the openings and the training."`
	Concurrency int           `help:"Games to play at once, and threads to train with; by default as many as there are cores."`
	jsonFlag

	Cluster clusterFlags `embed:"" group:"Cluster"`
}

const (
	maxGenerations = 1000
	// learnNodes is the default of the flag Nodes, and what the lab learns with.
	learnNodes = 300
)

func (c *learnCommand) Run(e *env) error {
	o, err := c.options(e)
	if err != nil {
		return err
	}
	var history *coach.History
	err = c.Cluster.coordinate(e, coach.Folder(o.Out.Path), func(coordinator *cluster.Coordinator) (err error) {
		history, err = coached(e, o, coordinator)
		return err
	})
	if history == nil {
		return err
	}
	return errors.Join(err, e.print(history, c.JSON))
}

// coached learns here, or with the games on a cluster if there is one.
func coached(e *env, o coach.Options, coordinator *cluster.Coordinator) (*coach.History, error) {
	if coordinator != nil {
		o.SelfPlay, o.Play = coordinator.SelfPlay, coordinator.Play
	}
	return coach.Learn(e.ctx, o)
}

func (c *learnCommand) options(e *env) (o coach.Options, err error) {
	file, err := c.file(e)
	if err != nil {
		return o, err
	}
	cores, out := cmp.Or(c.Concurrency, runtime.GOMAXPROCS(0)), c.Out
	switch {
	case c.Time <= 0 || c.Nodes < 1:
		err = errors.New("--time and --nodes must be above 0")
	case c.Generations < 0 || c.Generations > maxGenerations || c.Games < 0 || c.Games > coach.MaxGames:
		err = fmt.Errorf("--generations must be from 1 to %d, and --games from 1 to %d", maxGenerations, coach.MaxGames)
	case out != "":
	case !gamefile.IsPath(c.Variant):
		err = fmt.Errorf("%s is built in, so there is no game file for its network to land beside; name one with --out FILE", file.Name)
	case len(c.Set) > 0:
		err = fmt.Errorf("with --set the network would not fit %s; put the parameters into that file, or name another with --out FILE", c.Variant)
	default:
		out = gamefile.NetworkPath(c.Variant)
	}
	o = coach.Options{
		Table: e.games, Game: file, Out: files.Output{Path: out, Format: nnue.File, Inputs: []string{c.Variant}},
		Time: c.Time, Generations: c.Generations, Games: c.Games, Nodes: uint64(c.Nodes), Seed: c.Seed, Cores: cores,
		SelfPlay: selfplay.Pool{Table: e.games, Concurrency: cores}.Play, Play: match.Pool{Table: e.games, Concurrency: cores}.Play,
		Log: e.lineLog(), Warn: e.warnOnce,
	}
	return o, wrong(cmp.Or(err, checkConcurrency(cores)))
}
