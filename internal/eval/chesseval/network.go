package chesseval

import (
	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/rules/common"
	"careen/movegen"
)

// networkEvaluator is a network in place of the handcrafted terms.
type networkEvaluator struct {
	board   *movegen.Board
	network nnue.Evaluator
}

// Network returns the evaluator of a position on the orthodox board by a network.
func Network(p game.Position, network *nnue.Network) game.Evaluator {
	return &networkEvaluator{p.(common.Mover).Orthodox(), network.Evaluator()}
}

func (e *networkEvaluator) Eval() game.Score { return e.network.Eval(e.board) }

type chessNetwork networkEvaluator

// ChessNetwork is Network for chess. It corrects the endings that games are too seldom played into.
func ChessNetwork(p game.Position, network *nnue.Network) game.Evaluator {
	return &chessNetwork{p.(common.Mover).Orthodox(), network.Evaluator()}
}

// bareBoard is the most on a board that is too bare for the network to know.
const bareBoard = 6

func (e *chessNetwork) Eval() game.Score {
	b := e.board
	if score, ok := mopUp(b); ok {
		return score
	}
	score := e.network.Eval(b)
	if b.Occupied().Count() <= bareBoard {
		score = ForPlayer(b.Turn, ending(b, ForPlayer(b.Turn, score)))
	}
	return score
}
