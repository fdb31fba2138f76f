package lab

import (
	"context"
	"fmt"
	"strconv"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/player"
	"careen/internal/arena/match/stats"
	"careen/internal/format/gamefile"
)

// kind is what a series of games is for. Each has openings of its own.
type kind string

const (
	// level games are between equal players.
	level kind = "level"
	// fresh games are level too, and check a choice that was made by those.
	fresh kind = "fresh"
	// deeper games are pairs between a deeper search and the usual one.
	deeper kind = "deeper"
)

// Deepen returns the limit of a deeper search.
func Deepen(limit player.Limit) player.Limit {
	const factor, plies = 4, 2
	limit.Clock.Base *= factor
	limit.Clock.Increment *= factor
	limit.MoveTime *= factor
	if limit.Nodes *= factor; limit.Depth > 0 {
		limit.Depth += plies
	}
	return limit
}

// number returns the number in its match of a series' nth game, counted from 1. Between equal players the second
// game of a pair would only repeat the first, so it is left out.
func (k kind) number(n int) int {
	if k == deeper {
		return n
	}
	return 2*n - 1
}

type seriesKey struct {
	version
	Kind kind `json:"series"`
}

// series is an endless match in one version of a game.
type series struct {
	// match is nil until a game has to be played.
	match *match.Match
	// samples are the finished games, by their numbers in the match.
	samples map[int]sample
	// paired are the jobs of those that share their opening with another game.
	paired []match.Job
}

func (l *Lab) seriesOf(key seriesKey) *series {
	if l.series[key] == nil {
		l.series[key] = &series{samples: map[int]sample{}}
	}
	return l.series[key]
}

func (c Conditions) plan(key seriesKey, network gamefile.Network) match.Plan {
	plan := match.Plan{
		Engines: []player.Spec{c.Engine, c.Engine}, Games: 2, Seed: c.Seed, Openings: c.Openings,
		Margin: c.Margin, Timeout: c.Timeout, Adjudication: c.Adjudication,
	}
	// A flaw in an opening that the players can see should not get past its judge.
	plan.Openings.Nodes = c.Engine.Limit.Nodes / 2
	// The seeds that people pick are far below these.
	plan.Seed ^= map[kind]uint64{fresh: 1 << 63, deeper: 1 << 62}[key.Kind]
	if key.Kind == deeper {
		plan.Engines[0].Limit = Deepen(c.Engine.Limit)
	}
	file := key.file()
	file.Network = network
	return plan.Of(file)
}

// order asks for the first so many games of a series.
type order struct {
	Setting
	kind  kind
	games int
}

func (l *Lab) key(o order) seriesKey {
	v, _ := versionOf(l.table, o.Game) // A setting has been checked when it was made.
	return seriesKey{v, o.kind}
}

// batch is how many games of one order are dispatched in a row. So engines are seldom started anew, and an
// interrupted run has something to say of every setting.
const batch = 10

// slot is a game that an order lacks.
type slot struct{ order, number int }

// fill plays the games that the orders lack.
func (l *Lab) fill(ctx context.Context, orders ...order) error {
	keys, held := make([]seriesKey, len(orders)), make([]*series, len(orders))
	total, most := 0, 0
	for i, o := range orders {
		keys[i] = l.key(o)
		held[i] = l.seriesOf(keys[i])
		total, most = total+o.games, max(most, o.games)
	}
	var missing []slot
	for from := 1; from <= most; from += batch {
		for i, o := range orders {
			for n := from; n < from+batch && n <= o.games; n++ {
				if _, played := held[i].samples[o.kind.number(n)]; !played {
					missing = append(missing, slot{i, o.kind.number(n)})
				}
			}
		}
	}
	for _, s := range missing {
		if err := l.prepare(ctx, keys[s.order], orders[s.order].Game.Network); err != nil {
			return fmt.Errorf("%s: %w", orders[s.order].Name, err)
		}
	}
	tasks := func(yield func(match.Task, error) bool) {
		for _, s := range missing {
			task, err := held[s.order].match.Task(s.number)
			if task.Label = strconv.Itoa(s.order); !yield(task, err) {
				return
			}
		}
	}
	progress := match.NewProgress(l.options.Log, total)
	defer progress.Clear()
	return l.options.Play(ctx, tasks, func(done match.Done) error {
		i, err := strconv.Atoi(done.Label)
		if err != nil {
			return err
		}
		progress.Show(done.Game, total-len(missing), fmt.Sprintf("%.30s,", orders[i].Name))
		return l.add(entry{keys[i], done.Game})
	})
}

func (l *Lab) prepare(ctx context.Context, key seriesKey, network gamefile.Network) error {
	s := l.seriesOf(key)
	if s.match != nil {
		return nil
	}
	m, err := match.Prepare(ctx, l.table, l.conditions.plan(key, network), func(string) {}) // Open has warned.
	if err != nil {
		return err
	}
	for _, job := range s.paired {
		m.Recall(job)
	}
	s.match = m
	return nil
}

// samples returns the finished games of an order between equal players. With no clock the same opening gives the
// same game, which tells nothing new: such repeats are only counted. A fresh game must not repeat a level one.
func (l *Lab) samples(o order) (samples []sample, repeats int) {
	key, seen := l.key(o), map[uint64]bool{}
	if o.kind == fresh {
		for _, s := range l.seriesOf(seriesKey{key.version, level}).samples {
			seen[s.identity] = true
		}
	}
	for n := 1; n <= o.games; n++ {
		switch s, played := l.seriesOf(key).samples[o.kind.number(n)]; {
		case played && seen[s.identity]:
			repeats++
		case played:
			samples, seen[s.identity] = append(samples, s), true
		}
	}
	return samples, repeats
}

// pairs returns how the deeper search has done in an order's finished pairs, repeats aside.
func (l *Lab) pairs(o order) (pairs stats.Pairs) {
	samples, seen := l.seriesOf(l.key(o)).samples, map[[2]uint64]bool{}
	for n := 1; n < o.games; n += 2 {
		asWhite, first := samples[n]
		asBlack, second := samples[n+1]
		if both := [2]uint64{asWhite.identity, asBlack.identity}; first && second && !seen[both] {
			pairs[asWhite.result.Halves(game.White)+asBlack.result.Halves(game.Black)]++
			seen[both] = true
		}
	}
	return pairs
}
