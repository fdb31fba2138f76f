package main

import (
	"errors"
	"fmt"

	"careen/eval"
	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/learn/trainer"
	"careen/internal/sys/files"
)

type networkCommand struct {
	dataFlags
	evaluationFlags `embed:"" group:"The network to go on from (by default a random one)"`
	Width           int     `default:"128" help:"The width of a new network: a multiple of 64."`
	Epochs          int     `default:"10" help:"Passes through the games. After each, OUT.checkpoint lets the same command go on."`
	Rate            float64 `default:"0.001" help:"The learning rate at first."`
	Decay           float64 `default:"0.05" help:"How strongly weights are drawn towards zero."`
	Imitate         uint8   `placeholder:"N" help:"Learn the handcrafted evaluation instead, along N random actions from each position: a start for a network when games are few."`
	Seed            uint64  `default:"1" help:"Decides the start and the order of the positions."`
}

var networkFile = files.Format{Name: "a network", Matches: func(head []byte) bool {
	_, err := nnue.Decode(head)
	return !errors.Is(err, nnue.ErrForeign)
}}

func (c *networkCommand) Run(e *env) error {
	rules, err := c.rules(e.games)
	if err != nil {
		return err
	}
	if c.Epochs < 1 || !(c.Rate > 0 && c.Rate <= 1) || !(c.Decay >= 0 && c.Decay <= 1) {
		return wrongCall{errors.New("--epochs must be at least 1, --rate above 0 and at most 1, and --decay from 0 to 1")}
	}
	o := trainer.Options{
		Settings:   trainer.Settings{Width: c.Width, Epochs: c.Epochs, Rate: c.Rate, Decay: c.Decay, Result: c.Result, Imitate: int(c.Imitate), Seed: c.Seed},
		Checkpoint: c.Out + ".checkpoint",
		Done: func(r trainer.Epoch) {
			fmt.Fprintf(e.out, "epoch %d: %d positions, loss %.5f, on the games held out %.5f\n", r.Number, r.Positions, r.Training, r.Validation)
		},
	}
	if o.Start, err = c.start(rules); err != nil {
		return err
	}
	written, err := rules.Variant.Evaluation(eval.Written)
	if err = errors.Join(c.check(), err); err != nil {
		return err
	}
	out, err := c.output(networkFile, c.evaluationFlags)
	if err != nil {
		return err
	}
	o.Source = c.source(e, rules, written)
	return trainer.Train(e.ctx, o, func(n *nnue.Network) error { return out.Replace(n.Encode()) })
}

// start returns the network to go on from, if any. It also sees that the game can use one.
func (c *networkCommand) start(rules game.Rules) (*nnue.Network, error) {
	v := rules.Variant
	if _, err := nnue.New(c.Width); err != nil {
		return nil, wrongCall{err}
	}
	if !v.TakesNetwork {
		return nil, wrongCall{fmt.Errorf("%s cannot use a network; `careen train tune` fits its handcrafted evaluation", v.Name)}
	}
	if c.evaluationFlags == (evaluationFlags{}) {
		return nil, nil
	}
	e, _, err := c.evaluation(v)
	if err != nil {
		return nil, err
	}
	if e.Network != nil {
		return nnue.Decode(e.Network())
	}
	return nil, wrongCall{fmt.Errorf("the evaluation %q is not a network", e.Name)}
}
