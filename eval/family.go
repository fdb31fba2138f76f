package eval

import (
	"errors"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/eval/nnue"
	"careen/internal/eval/weights"
)

// The names of the evaluations that a Family makes.
const (
	Written = "written"
	Network = "network"
)

// Family is how the games of one family are searched, with whatever weights or network. Its evaluations take only
// positions of those games.
type Family struct {
	handcrafted func(files [][]byte, o chesseval.Options) (game.Evaluation, error)
	options     chesseval.Options
	// network is nil where no network can stand alone, since the pieces do not tell enough.
	network func(game.Position, *nnue.Network) game.Evaluator
	// features are what a learned network sees.
	features game.Features
}

// Chess is the family of chess and Chess960.
func Chess() Family {
	return NewFamily(chesseval.Estimates, chesseval.Chess).WithNetwork(chesseval.ChessNetwork)
}

// KingOfTheHill is the family of King of the Hill.
func KingOfTheHill() Family {
	return NewFamily(chesseval.HillEstimates, chesseval.Race).WithNetwork(chesseval.Network).
		WithFeatures(chesseval.RaceFeatures("steps to the hill"))
}

// NewFamily returns the family whose weights begin as these estimates, and whose features are the pieces on the
// orthodox board. It is for the table of games.
func NewFamily[W any](estimates func() W, expert func(game.Position, *W, chesseval.Options) chesseval.Expert) Family {
	var evaluation func(*W, chesseval.Options) game.Evaluation
	evaluation = func(own *W, o chesseval.Options) (e game.Evaluation) {
		e.Name = Written
		e.Node = func(p game.Position) game.Node {
			both := expert(p, own, o)
			return game.Node{Position: p, Evaluator: both, Guide: both, Wrap: e.Node}
		}
		e.Tunable = func() (any, game.Evaluation) {
			twin := *own
			return &twin, evaluation(&twin, chesseval.Options{Tuning: true})
		}
		return e
	}
	return Family{features: chesseval.BoardFeatures(), handcrafted: func(files [][]byte, o chesseval.Options) (game.Evaluation, error) {
		own := estimates()
		for _, file := range files {
			if err := weights.Decode(file, &own); err != nil {
				return game.Evaluation{}, err
			}
		}
		return evaluation(&own, o), nil
	}}
}

// WithNetwork returns the family with a way to use a network.
func (f Family) WithNetwork(evaluator func(game.Position, *nnue.Network) game.Evaluator) Family {
	f.network = evaluator
	return f
}

// TakesNetwork reports whether it has one.
func (f Family) TakesNetwork() bool { return f.network != nil }

// WithFeatures returns the family with other features.
func (f Family) WithFeatures(features game.Features) Family {
	f.features = features
	return f
}

// Features returns them, for networks that correct the score of that name.
func (f Family) Features(corrects string) *game.Features {
	f.features.Corrects = corrects
	return &f.features
}

// WithPolicy returns the family as it plays with a fixed way to deal.
func (f Family) WithPolicy(policy chesseval.Policy) Family {
	f.options.Policy = policy
	return f
}

// Written returns the family's handcrafted evaluation. Its weights are estimates, but for those in the files of
// `careen train tune`, of which a later one overrides an earlier.
func (f Family) Written(files ...[]byte) (game.Evaluation, error) {
	return f.handcrafted(files, f.options)
}

// OnNetwork is Written, with the network of chess in a file in place of the terms of chess.
func (f Family) OnNetwork(file []byte, files ...[]byte) (e game.Evaluation, err error) {
	if f.options.Network, err = nnue.Decode(file); err != nil {
		return e, err
	}
	return f.Written(files...)
}

// Network returns the evaluation by the network in a file of `careen train network`.
func (f Family) Network(file []byte) (e game.Evaluation, err error) {
	network, err := nnue.Decode(file)
	if err != nil {
		return e, err
	}
	if network.Corrects() {
		return e, ErrCorrection
	}
	if f.network == nil {
		return e, errors.New("it is a network that sees only the pieces, and this game needs one from `careen learn`")
	}
	evaluator := f.network
	switch network.Shape {
	case nnue.Shape{}:
	case nnue.ShapeAlone(&f.features):
		evaluator = func(p game.Position, n *nnue.Network) game.Evaluator {
			return &featured{position: p, features: &f.features, network: n.Evaluator()}
		}
	default:
		return e, errors.New("its network has learned another game")
	}
	guided, err := f.Written()
	e.Name, e.Network = Network, network.Encode
	e.Node = func(p game.Position) game.Node {
		n := guided.Node(p)
		n.Evaluator, n.Wrap = evaluator(p, network), e.Node
		return n
	}
	return e, err
}
