package eval

import (
	"errors"
	"math/bits"

	"careen/game"
	"careen/internal/eval/nnue"
)

// ErrCorrection is the error of [Family.Network] for a file that is for [Learned].
var ErrCorrection = errors.New("its network corrects another score, and cannot stand alone")

// Learned returns an evaluation whose score is corrected by the network in a file of `careen learn`.
func Learned(uncorrected game.Evaluation, features *game.Features, file []byte) (e game.Evaluation, err error) {
	network, err := nnue.Decode(file)
	if err != nil {
		return e, err
	}
	if !network.Sees(features) {
		return e, errors.New("its network has learned another game, or other features of this one")
	}
	e.Name, e.Network = game.LearnedEvaluation, network.Encode
	e.Node = func(p game.Position) game.Node {
		n := uncorrected.Node(p)
		c := &corrected{featured{position: p, features: features, network: network.Evaluator()}, n.Evaluator}
		c.network.Surveyor, _ = n.Evaluator.(game.Surveyor)
		n.Evaluator, n.Wrap = c, e.Node
		return n
	}
	return e, nil
}

// featured is a network that sees a game's features.
type featured struct {
	position game.Position
	features *game.Features
	inputs   game.Inputs
	network  nnue.Evaluator
}

func (f *featured) Eval() game.Score {
	f.inputs.Read(f.features, f.position)
	return f.network.EvalInputs(&f.inputs)
}

type corrected struct {
	featured
	base game.Evaluator
}

// basicEnding is the most pieces in the endings that are left as they are: self-play is adjudicated before them, and a
// network's noise would hide the way to the mate.
const basicEnding = 4

func (c *corrected) Eval() game.Score {
	score, in := c.base.Eval(), &c.inputs
	if in.Read(c.features, c.position); bits.OnesCount64(in.Sides[game.White]|in.Sides[game.Black])+in.Others <= basicEnding {
		return score
	}
	return min(max(score+c.network.EvalInputs(in), -game.MaxEval), game.MaxEval)
}
