package coach

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"iter"
	"math/rand/v2"
	"path/filepath"
	"time"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/opening"
	"careen/internal/arena/match/player"
	"careen/internal/arena/match/stats"
	"careen/internal/eval/nnue"
	"careen/internal/format/gamefile"
	"careen/internal/learn/data"
	"careen/internal/learn/selfplay"
	"careen/internal/learn/trainer"
	"careen/internal/sys/files"
)

// MaxGames bounds a generation's self-play, and with it the memory for training.
const MaxGames = 50_000

// How a generation plays and trains.
const (
	randomTurns = 8
	// window is about the most positions to train on, at 64 to 300 bytes each.
	window = 8_000_000
	// decayGames is the decay times the number of games: the fewer, the more a square must agree with its rank and file.
	decayGames, mostDecay = 50_000, 100
	// Where turns are long a search needs at least seriesNodes, and a game has so few positions that they get more epochs.
	seriesNodes, seriesEpochs = 2000, 30
	// logEvery is the least time between two lines of progress.
	logEvery = 10 * time.Second
)

var training = trainer.Settings{Width: nnue.WidthStep, Epochs: 6, Rate: 0.002}

// lambdas are those of TD(λ). Where blunders decide, a label should not look far ahead, and where plans do, it should. So
// a candidate that is dropped passes the turn to the next.
var lambdas = [...]float64{0.7, 0.95}

// How it is tested.
const (
	// A match has three times the nodes of self-play, and at least fewestNodes.
	fewestNodes, matchGames = 1000, 2000
	openingTurns, maxTurns  = 4, 150
	// superiority is how likely a candidate must be the stronger, if its match ends before the test does.
	superiority = 0.9
)

var sequentialTest = stats.SPRT{Elo0: 0, Elo1: 30, Alpha: 0.05, Beta: 0.05}

// seed differs for each generation, and from those that people pick for their own matches.
func (c *coach) seed(generation int) uint64 { return c.Seed ^ uint64(generation)<<40 }

// hasSurvey reports whether a survey can tell a network anything: one of the game's own, or of an orthodox board.
func (c *coach) hasSurvey() bool {
	start, err := c.rules.Position(c.Game.Start)
	if err != nil {
		return false // Self-play says what is wrong.
	}
	var in game.Inputs
	in.Read(c.rules.Variant.Features, start)
	_, own := c.rules.Variant.Uncorrected.Node(start).Evaluator.(game.Surveyor)
	return own || in.Sides != [2]uint64{}
}

// shortTurns returns how many of the first turns may be random: none that a long one follows, since
// that would punish it at once.
func (c *coach) shortTurns() int {
	const fewest = 2
	start, err := c.rules.Position(c.Game.Start)
	if err != nil {
		return randomTurns // Self-play says what is wrong.
	}
	node, random := c.rules.Variant.Node(start), rand.New(rand.NewPCG(0, 0))
	for turns := 0; turns <= randomTurns && node.Series != nil && !game.Judge(node).Over(); turns++ {
		if node.Series.Left() >= game.LongSeries {
			return max(turns-1, fewest)
		}
		opening.PlayRandomTurn(node, random)
	}
	return randomTurns
}

// isLong reports whether the game has long turns from early on.
func (c *coach) isLong() bool { return c.randomTurns < randomTurns }

// selfPlay adds to a generation's games, in ever larger rounds, for as long as those are expected to end in time.
func (c *coach) selfPlay(ctx context.Context, generation int, end time.Time) error {
	settings, content := data.Settings{Evaluation: c.rules.Variant.Evaluations[0].Name, Nodes: c.Nodes, RandomTurns: c.randomTurns, Seed: c.seed(generation)}, []byte(nil)
	if c.best.Content != "" {
		settings.Evaluation, content = game.LearnedEvaluation, []byte(c.best.Content)
	}
	order, err := selfplay.NewOrder(c.Table, c.Game, content, settings)
	if err != nil {
		return err
	}
	name := fmt.Sprintf("%04d-%.4x", generation, sha256.Sum256(fmt.Append(nil, order.Settings)))
	run, shown := selfplay.Run{Order: order, Dir: filepath.Join(c.dir, name), Play: c.SelfPlay, Warn: c.Warn}, time.Now()
	run.Stored = func(_ *data.Batch, left int) {
		if time.Since(shown) >= logEvery {
			shown = time.Now()
			c.Log(fmt.Sprintf("generation %d: %d games of self-play", generation, (run.Batches-left)*selfplay.BatchSize))
		}
	}
	c.Log(fmt.Sprintf("generation %d: self-play", generation))
	if c.Games > 0 {
		run.Batches = (c.Games-1)/selfplay.BatchSize + 1
		return run.Fill(ctx)
	}
	stored, _ := data.Files(run.Dir) // Fill reports what is wrong with the folder.
	run.Batches = len(stored)
	const most = MaxGames / selfplay.BatchSize
	for round := c.Cores; round > 0 && run.Batches < most; {
		began := time.Now()
		run.Batches = min(run.Batches+round, most)
		if err := run.Fill(ctx); err != nil {
			return err
		}
		fit := float64(round) * float64(time.Until(end)) / float64(max(time.Since(began), time.Millisecond))
		// Only the last rounds use all the time that is left, so that a change of pace is noticed.
		round = int(min(max(fit*2/3, min(fit+float64(c.Cores)/2, float64(c.Cores))), float64(8*round))) / c.Cores * c.Cores
	}
	return nil
}

// train returns a candidate, which it has stored. It always begins with the same start, so that old games are not
// learnt by heart.
func (c *coach) train(ctx context.Context, g *Generation) (candidate gamefile.Network, err error) {
	began, shown, v := time.Now(), time.Now(), c.rules.Variant
	o := trainer.Options{Settings: training, Shape: c.shape, Start: c.start, Survey: c.hasSurvey() && !c.isLong(), Threads: c.Cores}
	o.Seed, o.Source = c.seed(g.Number), data.Source{Lambda: lambdas[c.history.dropped()%len(lambdas)], Rules: c.rules, Evaluation: v.Uncorrected}
	if o.Source.Dirs, g.Games, err = c.latestGames(); err != nil {
		return candidate, err
	}
	o.Decay = min(decayGames/float64(g.Games), mostDecay)
	if c.isLong() {
		o.Epochs = seriesEpochs
	}
	c.Log(fmt.Sprintf("generation %d: training on %d games", g.Number, g.Games))
	o.Done = func(e trainer.Epoch) {
		if g.Positions = e.Positions; time.Since(shown) >= logEvery {
			shown = time.Now()
			c.Log(fmt.Sprintf("generation %d: epoch %d of %d", g.Number, e.Number, o.Epochs))
		}
	}
	err = trainer.Train(ctx, o, func(n *nnue.Network) error {
		candidate = gamefile.NetworkOf(filepath.Join(c.dir, candidateFile), n.Encode())
		return files.Replace(candidate.Path, []byte(candidate.Content))
	})
	c.training = time.Since(began)
	return candidate, err
}

// test plays a candidate against the best for about so long, and notes whether it has won.
func (c *coach) test(ctx context.Context, g *Generation, candidate gamefile.Network, span time.Duration) error {
	began, shown := time.Now(), time.Now()
	c.Log(fmt.Sprintf("generation %d: the deciding match", g.Number))
	matchNodes := max(3*c.Nodes, fewestNodes)
	nodes := matchNodes
	if !c.isLong() {
		nodes = nodes * speed([]byte(candidate.Content)) / speed(c.bestNetwork())
	}
	plan := match.Plan{
		Variant: c.Game.Base, Text: c.Game.Text, Rules: c.Game.Settings, Start: c.Game.Start,
		Engines: []player.Spec{engine("candidate", candidate, nodes), engine("best", c.best, matchNodes)},
		Games:   matchGames, Seed: ^c.seed(g.Number), Openings: match.Openings{Turns: min(c.randomTurns, openingTurns)}, SPRT: &sequentialTest,
		Timeout: player.Duration(time.Minute), Adjudication: match.Adjudication{MaxTurns: maxTurns},
	}
	play := until(began.Add(span), c.Play)
	if c.Games > 0 {
		plan.Games, play = min(c.Games, matchGames), c.Play
	}
	m, err := match.Prepare(ctx, c.Table, plan, c.Warn)
	if err != nil {
		return err
	}
	report, err := m.Run(ctx, match.Options{Play: play, Watch: func(_ match.Game, r *match.Report) {
		if time.Since(shown) >= logEvery {
			shown = time.Now()
			c.Log(fmt.Sprintf("generation %d: the match stands %v", g.Number, r.Pairings[0].Record))
		}
	}})
	// A match that the time has cut short counts as far as it has come.
	if err != nil && (report == nil || report.Games == 0 || !errors.Is(context.Cause(ctx), errTimeUp)) {
		return err
	}
	g.Record, g.Kept = report.Pairings[0].Record, won(report.Pairings[0].Pairs)
	return nil
}

// bestNetwork returns the file of the correction that plays the games, or nil.
func (c *coach) bestNetwork() []byte {
	if builtIn := c.rules.Variant.Evaluations[0]; c.best.Content == "" && builtIn.Name == game.LearnedEvaluation {
		return builtIn.Network()
	}
	return []byte(c.best.Content)
}

// speed returns about the per cent of its nodes a second that a correction leaves to search, so that it pays for its time.
func speed(file []byte) uint64 {
	switch n, err := nnue.Decode(file); {
	case err != nil:
		return 100
	case n.Survey == nil:
		return 80
	}
	return 60
}

// fewestPairs decide a match.
const fewestPairs = 10

func won(pairs stats.Pairs) bool {
	verdict := sequentialTest.Judge(pairs).Verdict
	return verdict == stats.H1 || verdict == stats.Undecided && pairs.Total() >= fewestPairs && pairs.Estimate().Superiority >= superiority
}

func engine(name string, network gamefile.Network, nodes uint64) player.Spec {
	s := player.Careen(player.Limit{Nodes: nodes})
	s.Name, s.Protocol, s.Options = name, player.Builtin, []player.Option{{Name: "Hash", Value: "1"}}
	if network.Path != "" {
		s = s.Learned(network.Path)
	}
	return s
}

// until returns a way to play that begins no pair of games after the end.
func until(end time.Time, play match.PlayFunc) match.PlayFunc {
	return func(ctx context.Context, tasks iter.Seq2[match.Task, error], take func(match.Done) error) error {
		return play(ctx, func(yield func(match.Task, error) bool) {
			for task, err := range tasks {
				if !yield(task, err) || task.Job.Number%2 == 0 && time.Now().After(end) {
					return
				}
			}
		}, take)
	}
}
