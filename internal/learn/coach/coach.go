// Package coach has the engine learn a game, generation after generation.
//
// In a generation the best network so far plays itself, a new one is trained on the latest games of all generations,
// and the two play a match. The new one is kept only if it wins.
//
// # The folder
//
// The work on NAME.nnue is kept in NAME.learning, in a folder for each set of rules. That has a folder of self-play for
// each generation, the latest candidate, the network from which learning began if there was one, and history.json:
// format ("careen learning"), version (1) and the list of each [Generation].
package coach

import (
	"context"
	"errors"
	"fmt"
	"path/filepath"
	"strings"
	"time"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/eval/nnue"
	"careen/internal/format/gamefile"
	"careen/internal/learn/selfplay"
	"careen/internal/sys/files"
)

// Options say what is learnt, and for how long.
type Options struct {
	Table game.Table
	Game  gamefile.File
	// Out is the file of the best network.
	Out files.Output
	// Time is how long this run may take. It ends sooner after so many Generations, unless that is 0.
	Time        time.Duration
	Generations int
	// Total counts the earlier runs into Time. If they have had two thirds of it, this one learns nothing.
	Total bool
	// Games, if not 0, is the number that a generation plays against itself, up to MaxGames, and the most in its match.
	// Otherwise the time decides.
	Games int
	// Nodes is the size of a search in self-play.
	Nodes uint64
	Seed  uint64
	// Cores is the number of threads that train, and of batches that are first asked for.
	Cores int
	// SelfPlay and Play play the games, here or on a cluster.
	SelfPlay selfplay.PlayFunc
	Play     match.PlayFunc
	// Log gets lines of progress, and Warn is told what is set aside.
	Log, Warn func(string)
}

// Folder returns the folder in which the work on a network is kept.
func Folder(out string) string { return strings.TrimSuffix(out, ".nnue") + ".learning" }

type coach struct {
	Options
	rules game.Rules
	shape nnue.Shape
	// randomTurns begin each game of self-play.
	randomTurns int
	// dir is the folder for these rules.
	dir     string
	history History
	// best plays the games. With no Content it is the built-in game's default evaluation.
	best gamefile.Network
	// start is what each training begins with, or nil.
	start *nnue.Network
	// training is the time that the latest took.
	training time.Duration
}

var errTimeUp = errors.New("the time is up")

// Learn goes on from where the last run stopped. Once it has begun it returns the history even with an error, such as
// the end of ctx.
func Learn(ctx context.Context, o Options) (*History, error) {
	began := time.Now()
	rules, err := o.Game.Rules(o.Table)
	if err != nil {
		return nil, err
	}
	if rules.Variant.Features == nil {
		return nil, fmt.Errorf("%s lists no features for a network to learn from", rules.Variant.Name)
	}
	if err := o.Out.Check(); err != nil {
		return nil, err
	}
	c := &coach{Options: o, rules: rules, shape: nnue.ShapeOf(rules.Variant.Features, o.Game.RulesHash(o.Table))}
	if c.randomTurns = c.shortTurns(); c.isLong() {
		c.Nodes = max(c.Nodes, seriesNodes)
	}
	c.dir = filepath.Join(Folder(o.Out.Path), fmt.Sprintf("%016x", c.shape.Rules^c.shape.Features))
	lock, err := files.Lock(Folder(o.Out.Path), 0o777)
	if err != nil {
		return nil, err
	}
	defer func() { _ = lock.Close() }()
	if err := c.open(); err != nil {
		return nil, err
	}
	if o.Total {
		if c.Time -= c.history.spent(); c.Time <= o.Time/3 {
			c.history.conclude(c.best)
			return &c.history, nil
		}
	}
	timed, cancel := context.WithDeadlineCause(ctx, began.Add(c.Time), errTimeUp)
	defer cancel()
	err = c.generations(timed, began)
	if errors.Is(context.Cause(timed), errTimeUp) && (errors.Is(err, errTimeUp) || errors.Is(err, context.DeadlineExceeded)) {
		err = nil
	}
	c.history.conclude(c.best)
	return &c.history, err
}

// shortest is the least time that is worth a generation of its own.
const shortest = time.Minute

// schedule returns when each generation is to end. Unless their number is given, each takes as long as all before it,
// since a network gains about as much from each doubling of its games.
func (c *coach) schedule() (ends []time.Duration) {
	for i := range c.Generations {
		ends = append(ends, c.Time/time.Duration(c.Generations)*time.Duration(i+1))
	}
	if ends != nil {
		return ends
	}
	least := max(shortest, c.history.spent()/2)
	for ends = []time.Duration{c.Time}; ends[0]/2 >= least; {
		ends = append([]time.Duration{ends[0] / 2}, ends...)
	}
	return ends
}

// generations follows the schedule. Unless their number is given, one is left out if those before have used its time,
// and another is added if one has left enough.
func (c *coach) generations(ctx context.Context, began time.Time) error {
	for i, offset := range c.schedule() {
		end := began.Add(offset)
		for due := i == 0 || c.Generations > 0 || time.Until(end) > shortest/2; due; due = c.Generations == 0 && time.Until(end) > shortest {
			if err := c.generation(ctx, end); err != nil {
				return err
			}
		}
	}
	return nil
}

// generation plays, trains and tests, so as to be done by the end.
func (c *coach) generation(ctx context.Context, end time.Time) error {
	began := time.Now()
	g, span := Generation{Number: len(c.history.Generations) + 1, Against: c.best.Digest}, end.Sub(began)
	// The games will have doubled, and so will the time to train on them. A fifth of the span is for the match.
	if err := c.selfPlay(ctx, g.Number, began.Add(max(span*4/5-2*c.training, span/2))); err != nil {
		return err
	}
	candidate, err := c.train(ctx, &g)
	if err != nil {
		return err
	}
	if err := c.test(ctx, &g, candidate, max(time.Until(end), time.Since(began)/8)); err != nil {
		return err
	}
	g.Network, g.Seconds = candidate.Digest, time.Since(began).Seconds()
	if err := c.record(g, candidate); err != nil {
		return err
	}
	c.Log(g.String())
	return context.Cause(ctx)
}
