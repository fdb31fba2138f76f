package eval

import (
	"errors"

	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/eval/weights"
)

// The names of the evaluations that a Family makes.
const (
	Written = "written"
	Network = "network"
)

// Family is how the games of one family are searched, with whatever weights or network.
type Family struct {
	written func(files [][]byte) (wrapper, error)
	// network is nil where no network can see enough of the game.
	network func(game.Position, *nnue.Network) game.Node
}

// wrapper is the type of game.Evaluation.Node.
type wrapper = func(game.Position) game.Node

// family returns the family whose weights begin as these estimates.
func family[Weights any](estimates func() Weights, node func(game.Position, *Weights) game.Node) Family {
	return Family{written: func(files [][]byte) (wrapper, error) {
		own := estimates()
		for _, file := range files {
			if err := weights.Decode(file, &own); err != nil {
				return nil, err
			}
		}
		return func(p game.Position) game.Node { return node(p, &own) }, nil
	}}
}

func (f Family) withNetwork(node func(game.Position, *nnue.Network) game.Node) Family {
	f.network = node
	return f
}

// Written returns the family's written evaluation. Its weights are estimates, but for those in the files of
// `careen train tune`, of which a later one overrides an earlier.
func (f Family) Written(files ...[]byte) (game.Evaluation, error) {
	node, err := f.written(files)
	return game.Evaluation{Name: Written, Node: node}, err
}

// Network returns the evaluation by the network in a file of `careen train network`.
func (f Family) Network(file []byte) (game.Evaluation, error) {
	network, err := nnue.Decode(file)
	if err == nil && f.network == nil {
		err = errors.New("it is a network, and this game can use only the weights of its written evaluation")
	}
	return game.Evaluation{Name: Network, Node: func(p game.Position) game.Node { return f.network(p, network) }}, err
}
