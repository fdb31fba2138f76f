package main

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"runtime"

	"careen/eval"
	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
	"careen/internal/learn/trainer"
	"careen/internal/learn/tuner"
	"careen/internal/sys/files"
)

type trainCommand struct {
	Play    selfPlayCommand `cmd:"" help:"Have the engine play itself, and store the games."`
	Tune    tuneCommand     `cmd:"" help:"Fit the weights of a handcrafted evaluation to such games."`
	Network networkCommand  `cmd:"" help:"Train a network on such games."`
}

// evaluationFlags pick how a game is evaluated.
type evaluationFlags struct {
	Evaluation string `placeholder:"NAME" help:"One of the game's built-in evaluations: learned, network, written, untuned."`
	EvalFile   string `placeholder:"FILE" help:"Weights or a network from 'careen train', in place of that."`
}

// evaluation also returns the content of its file, if it has one.
func (f evaluationFlags) evaluation(v *game.Variant) (e game.Evaluation, content []byte, err error) {
	switch {
	case f.EvalFile == "":
		e, err = v.Evaluation(f.Evaluation)
		return e, nil, wrong(err)
	case f.Evaluation != "":
		return e, nil, wrongCall{errors.New("give --evaluation or --eval-file, not both")}
	}
	file, err := files.ReadEvalFile(f.EvalFile)
	if err != nil {
		return e, nil, err
	}
	e, err = file.Load(v)
	return e, file.Content, err
}

// dataFlags say what to learn from, and where to put it.
type dataFlags struct {
	rulesFlags
	Dirs      []string `arg:"" name:"dir" help:"Folders of 'careen train play'."`
	Out       string   `required:"" placeholder:"FILE" help:"The file to write, for the option EvalFile."`
	Result    float64  `default:"0" help:"The share of a game's result in what is learnt, from 0 to 1. The rest is the search's score, in hindsight."`
	Hindsight float64  `default:"0.5" help:"The share of the next position's score in each one's, from 0 to 1: the λ of TD(λ)."`
}

func (f dataFlags) check() error {
	if !(f.Result >= 0 && f.Result <= 1 && f.Hindsight >= 0 && f.Hindsight <= 1) {
		return wrongCall{errors.New("--result and --hindsight must be from 0 to 1")}
	}
	return nil
}

// output returns the file of --out, once it is known that it can be written.
func (f dataFlags) output(format files.Format, start evaluationFlags) (files.Output, error) {
	out := files.Output{Path: f.Out, Format: format, Inputs: []string{start.EvalFile}}
	if filepath.Ext(f.Out) == data.Extension {
		return out, fmt.Errorf("--out %s: that is a name for self-play's games, which are the input; name another file", f.Out)
	}
	return out, out.Check()
}

func (f dataFlags) source(e *env, rules game.Rules, evaluation game.Evaluation) data.Source {
	return data.Source{Dirs: f.Dirs, Lambda: f.Hindsight, Evaluation: evaluation, Rules: rules, Games: e.games}
}

type tuneCommand struct {
	dataFlags
	evaluationFlags
	Every   int     `default:"1" placeholder:"N" help:"Use one position in so many. Each takes about a kilobyte."`
	Caution float64 `default:"20" help:"How firmly the weights are held to their start."`
	Rounds  int     `default:"1" help:"Times to measure and fit. The file is written after each, and --eval-file goes on from it."`
}

func (c *tuneCommand) Run(e *env) error {
	e.recallSelfPlay(c.Variant, c.Dirs[0])
	rules, err := c.rules(e)
	if err != nil {
		return err
	}
	if c.Every < 1 || c.Rounds < 1 || !(c.Caution > 0) {
		return wrongCall{errors.New("--every, --rounds and --caution must be above 0")}
	}
	if c.evaluationFlags == (evaluationFlags{}) {
		c.Evaluation = eval.Written
	}
	start, _, err := c.evaluation(rules.Variant)
	if err = errors.Join(c.check(), err); err != nil {
		return err
	}
	out, err := c.output(tuner.File, c.evaluationFlags)
	if err != nil {
		return err
	}
	return tuner.Tune(e.ctx, tuner.Options{
		Source: c.source(e, rules, start), Every: c.Every, Result: c.Result, Caution: c.Caution, Rounds: c.Rounds,
		Done: func(r tuner.Round, file []byte) error {
			fmt.Fprintf(e.out, "round %d: %d positions with odds %+v; loss on the games held out %.5f, now %.5f\n",
				r.Number, r.Positions, r.Odds, r.Before, r.After)
			return out.Replace(file)
		},
	})
}

type networkCommand struct {
	dataFlags
	evaluationFlags `embed:"" group:"The network to go on from (by default a random one)"`
	Width           int     `default:"128" help:"The width of a new network: a multiple of 64."`
	Widen           int     `placeholder:"N" help:"Add units to the network to go on from, until it has this width."`
	Survey          bool    `help:"Tell the network of mobility, threats, pawn structure and king safety, as in chess. One that it goes on from keeps its survey."`
	Epochs          int     `default:"10" help:"Passes through the games. After each, OUT.checkpoint lets the same command go on."`
	Rate            float64 `default:"0.001" help:"The learning rate at first."`
	Decay           float64 `default:"0.05" help:"How strongly weights are drawn towards zero, or in a correction towards their start."`
	Imitate         uint8   `placeholder:"N" help:"Learn the handcrafted evaluation instead, along N random actions from each position: a start for a network when games are few."`
	Seed            uint64  `default:"1" help:"Decides the start and the order of the positions."`
	Correction      bool    `help:"Learn a correction to the game's score, as is always done where the pieces do not tell enough."`
	Threads         int     `help:"Threads to train with; by default as many as there are cores. The same number gives the same network."`
}

func (c *networkCommand) Run(e *env) error {
	e.recallSelfPlay(c.Variant, c.Dirs[0])
	rules, err := c.rules(e)
	if err != nil {
		return err
	}
	if c.Epochs < 1 || !(c.Rate > 0 && c.Rate <= 1) || !(c.Decay >= 0 && c.Decay*c.Rate <= 1) {
		return wrongCall{errors.New("--epochs must be at least 1, --rate above 0 and at most 1, and --decay from 0 to one over the rate")}
	}
	o := trainer.Options{
		Settings:   trainer.Settings{Width: c.Width, Epochs: c.Epochs, Rate: c.Rate, Decay: c.Decay, Result: c.Result, Imitate: int(c.Imitate), Seed: c.Seed},
		Survey:     c.Survey,
		Checkpoint: c.Out + ".checkpoint",
		Done: func(r trainer.Epoch) {
			fmt.Fprintf(e.out, "epoch %d: %d positions, loss %.5f, on the games held out %.5f\n", r.Number, r.Positions, r.Training, r.Validation)
		},
	}
	if o.Threads = cmp.Or(c.Threads, runtime.GOMAXPROCS(0)); o.Threads < 1 || o.Threads > maxConcurrency {
		return wrongCall{fmt.Errorf("--threads %d: it must be from 1 to %d", c.Threads, maxConcurrency)}
	}
	v := rules.Variant
	base, noWritten := v.Evaluation(eval.Written)
	if o.Start, err = c.start(v); err != nil {
		return err
	}
	if c.Correction || !v.TakesNetwork || o.Start != nil && o.Start.Corrects() {
		file, err := c.file(e)
		if err != nil {
			return err
		}
		if c.Imitate > 0 || o.Start != nil && !o.Start.Corrects() {
			return wrongCall{errors.New("a correction begins level, so it takes neither --imitate nor a network that stands alone")}
		}
		o.Shape, base = nnue.ShapeOf(v.Features, file.RulesHash(e.games)), v.Uncorrected
	} else if c.Survey || o.Start != nil && o.Start.Survey != nil {
		o.Shape = nnue.ShapeAlone(v.Features)
	}
	if err = errors.Join(c.check(), noWritten); err != nil {
		return err
	}
	out, err := c.output(nnue.File, c.evaluationFlags)
	if err != nil {
		return err
	}
	o.Source = c.source(e, rules, base)
	return trainer.Train(e.ctx, o, func(n *nnue.Network) error { return out.Replace(n.Encode()) })
}

// start returns the network to go on from, if any.
func (c *networkCommand) start(v *game.Variant) (*nnue.Network, error) {
	if _, err := nnue.New(c.Width, nnue.Shape{}); err != nil {
		return nil, wrongCall{err}
	}
	if c.evaluationFlags == (evaluationFlags{}) {
		if c.Widen != 0 {
			return nil, wrongCall{errors.New("--widen needs a network from --evaluation or --eval-file; a new one takes --width")}
		}
		return nil, nil
	}
	e, _, err := c.evaluation(v)
	if err != nil {
		return nil, err
	}
	if e.Network == nil {
		return nil, wrongCall{fmt.Errorf("the evaluation %q is not a network", e.Name)}
	}
	n, err := nnue.Decode(e.Network())
	if err != nil || c.Widen == 0 {
		return n, err
	}
	if n, err = trainer.Widen(n, c.Widen, c.Seed); err != nil {
		return nil, wrongCall{fmt.Errorf("--widen %d: %w", c.Widen, err)}
	}
	return n, nil
}
