package eval

import (
	"careen/game"
	"careen/internal/eval/nnue"
)

// These nodes are those of the written evaluations, with a network in place of the terms.
type (
	chessNetNode struct {
		chessNode
		network nnue.Evaluator
	}
	republicanNetNode struct {
		republicanNode
		network nnue.Evaluator
	}
	pigNetNode struct {
		pigNode
		network nnue.Evaluator
	}
)

func (n *chessNetNode) Weights() any      { return n.network.Network }
func (n *republicanNetNode) Weights() any { return n.network.Network }
func (n *pigNetNode) Weights() any        { return n.network.Network }

func newChessNetNode(p game.Position, network *nnue.Network) game.Node {
	return &chessNetNode{chessNodeOf(p, nil), network.Evaluator()}
}

func (n *chessNetNode) Fork() game.Node { return newChessNetNode(n.Clone(), n.network.Network) }

// Eval corrects the endings that games are too seldom played into.
func (n *chessNetNode) Eval() game.Score {
	b := &n.Board
	if score, ok := mopUp(b); ok {
		return score
	}
	score := n.network.Eval(b)
	if b.Occupied().Count() <= bareBoard {
		score = forPlayer(b.Turn, ending(b, forPlayer(b.Turn, score)))
	}
	return score
}

// bareBoard is the most on a board that is too bare for the network to know.
const bareBoard = 6

func newRepublicanNetNode(p game.Position, network *nnue.Network) game.Node {
	return &republicanNetNode{republicanNodeOf(p, nil), network.Evaluator()}
}

func (n *republicanNetNode) Fork() game.Node {
	return newRepublicanNetNode(n.Clone(), n.network.Network)
}

func (n *republicanNetNode) Eval() game.Score { return n.network.Eval(&n.Board) }

func newPigNetNode(p game.Position, network *nnue.Network) game.Node {
	return &pigNetNode{pigNodeOf(p, nil), network.Evaluator()}
}

func (n *pigNetNode) Fork() game.Node { return newPigNetNode(n.Clone(), n.network.Network) }

func (n *pigNetNode) Eval() game.Score { return n.network.Eval(&n.Board) }
