package main

import (
	"errors"
	"fmt"
	"path/filepath"

	"careen/eval"
	"careen/game"
	"careen/internal/learn/data"
	"careen/internal/learn/tuner"
	"careen/internal/sys/files"
)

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
	rules, err := c.rules(e.games)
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
