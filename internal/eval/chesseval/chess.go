package chesseval

import (
	"careen/game"
	"careen/internal/rules/chess"
)

type chessExpert struct {
	Guide
	position    *chess.Position
	handcrafted Handcrafted
}

// Chess returns the expert on a position of chess or Chess960.
func Chess(p game.Position, weights *Weights, o Options) Expert {
	position := p.(*chess.Plain)
	return &chessExpert{NewGuide(position, &ChessPrices), &position.Position, NewHandcrafted(weights, o)}
}

func (e *chessExpert) Eval() game.Score {
	if score, ok := mopUp(e.board); ok {
		return score
	}
	return e.handcrafted.Eval(e.board)
}

// Traits and Legal are those of any Guide, but faster.
func (e *chessExpert) Traits() game.Traits {
	return game.Traits{Attacked: e.position.InCheck(), MayNull: HasOfficers(e.board, e.board.Turn), CorrectionKeys: CorrectionKeys(e.board)}
}

func (e *chessExpert) Legal(a game.Action) bool {
	return e.board.Allows(a, e.position.Guard, &e.Scratch)
}
