package main

import (
	"errors"

	"careen/game"
	"careen/internal/sys/files"
)

type trainCommand struct {
	Play    selfPlayCommand `cmd:"" help:"Have the engine play itself, and store the games."`
	Tune    tuneCommand     `cmd:"" help:"Fit the weights of a handcrafted evaluation to such games."`
	Network networkCommand  `cmd:"" help:"Train a network on such games."`
}

// evaluationFlags pick how a game is evaluated.
type evaluationFlags struct {
	Evaluation string `placeholder:"NAME" help:"One of the game's built-in evaluations: network, written, untuned."`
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
