package eval

import (
	"careen/game"
	"careen/internal/rules/chess"
	"careen/movegen"
)

type chessNode struct {
	*chess.Position
	judge   chessJudge
	scratch game.List
}

// Chess wraps a position of chess or Chess960.
func Chess(p game.Position) game.Node {
	return &chessNode{Position: p.(*chess.Position), judge: chessJudge{weights: chessDefaults}}
}

func (n *chessNode) Fork() game.Node { return Chess(n.Clone()) }

func (n *chessNode) Eval() game.Score { return n.judge.eval(&n.Board) }

func (n *chessNode) Traits() game.Traits {
	return game.Traits{Attacked: n.InCheck(), MayNull: hasOfficers(&n.Board, n.Board.Turn)}
}

func (n *chessNode) Generate(stage game.Stage, list *game.List) {
	start, scope := len(*list), n.Board.Stage(stage)
	n.Board.Legal(list, &scope)
	chessPrices.orderMoves(&n.Board, stage, (*list)[start:])
}

func (n *chessNode) Legal(a game.Action) bool {
	scope := movegen.Around(a)
	n.scratch.Clear()
	n.Board.Legal(&n.scratch, &scope)
	return n.scratch.Has(a)
}

func (n *chessNode) Gains(a game.Action, least game.Score) bool {
	return chessPrices.gains(&n.Board, a, least, 0)
}

func (n *chessNode) Hint(a game.Action) game.Hint {
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: n.Board.GivesCheck(a)}
}
