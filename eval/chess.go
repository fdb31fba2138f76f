package eval

import (
	"careen/game"
	"careen/internal/rules/chess"
)

type chessNode struct {
	*chess.Plain
	judge   chessJudge
	scratch game.List
}

// Chess is the family of chess and Chess960.
func Chess() Family { return family(chessEstimates, newChessNode).withNetwork(newChessNetNode) }

func chessNodeOf(p game.Position, weights *chessWeights) chessNode {
	return chessNode{Plain: p.(*chess.Plain), judge: chessJudge{weights: weights}}
}

func newChessNode(p game.Position, weights *chessWeights) game.Node {
	return new(chessNodeOf(p, weights))
}

func (n *chessNode) Assumptions() uint64 { return 0 }

func (n *chessNode) Fork() game.Node { return newChessNode(n.Clone(), n.judge.weights) }

func (n *chessNode) Weights() any { return n.judge.cache.distrust(n.judge.weights) }

func (n *chessNode) Eval() game.Score {
	if score, ok := mopUp(&n.Board); ok {
		return score
	}
	return n.judge.eval(&n.Board)
}

func (n *chessNode) Traits() game.Traits {
	return game.Traits{Attacked: n.InCheck(), MayNull: hasOfficers(&n.Board, n.Board.Turn), Patterns: patterns(&n.Board)}
}

func (n *chessNode) Generate(stage game.Stage, list *game.List) {
	start, scope := len(*list), n.Board.Stage(stage)
	n.Board.LegalUnder(list, &scope, n.Guard)
	chessPrices.orderMoves(&n.Board, stage, (*list)[start:])
}

func (n *chessNode) Legal(a game.Action) bool { return n.Board.Allows(a, n.Guard, &n.scratch) }

func (n *chessNode) Gains(a game.Action, least game.Score) bool {
	return chessPrices.gains(&n.Board, a, least, 0)
}

func (n *chessNode) Hint(a game.Action) game.Hint {
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: n.Board.GivesCheck(a)}
}
