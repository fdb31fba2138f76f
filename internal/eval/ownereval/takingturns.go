package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// TakingTurnsWeights are the terms of Taking Turns. A rook is worth nothing itself, since it serves both players alike.
type TakingTurnsWeights struct {
	chesseval.Weights
	// Exposed is by role, for a piece in line with a rook. It counts in full for the player whose opponent is the
	// next to move the rooks, and by half for the other. No guard helps: the rook costs its mover nothing.
	Exposed [8]game.Score
	// Near is for each piece that a rook could line up with in one move.
	Near game.Score
}

// TakingTurnsEstimates returns the weights from which tuning starts.
func TakingTurnsEstimates() TakingTurnsWeights {
	return TakingTurnsWeights{
		Weights: chesseval.Estimates(),
		Exposed: [8]game.Score{game.Pawn: 16, game.Knight: 36, game.Bishop: 36, game.Queen: 56, game.King: 36},
		Near:    6,
	}
}

// turnsPrices are those of chess, but for the rook.
var turnsPrices = func() chesseval.Prices {
	p := chesseval.ChessPrices
	p[game.Rook] = 0
	return p
}()

type turnsExpert struct {
	*ownership.TakingTurns
	chesseval.Guide
	handcrafted chesseval.Handcrafted
	weights     *TakingTurnsWeights
}

// TakingTurns returns the expert on a position of Taking Turns.
func TakingTurns(p game.Position, weights *TakingTurnsWeights, o chesseval.Options) chesseval.Expert {
	position := p.(*ownership.TakingTurns)
	return &turnsExpert{position, chesseval.NewGuide(position, &turnsPrices), chesseval.NewHandcrafted(&weights.Weights, o), weights}
}

func (n *turnsExpert) Eval() game.Score {
	// After White's move in an odd round, Black is the next to move the rooks until Black has done so.
	b, next := n.Board, game.Black
	if b.Turn == game.White {
		next = n.RookOwner()
	}
	ownership.Idle(&b, n.Company, next)

	var lines, near movegen.Bitboard
	for rooks := n.Company; rooks != 0; rooks = rooks.Rest() {
		lines |= movegen.RookAttacks(rooks.First(), b.Occupied())
	}
	for pieces := b.Occupied() &^ n.Company &^ b.Roles(game.Pawn) &^ lines; pieces != 0 && lines != 0; pieces = pieces.Rest() {
		if movegen.RookAttacks(pieces.First(), b.Occupied())&lines&^b.Occupied() != 0 {
			near |= pieces & -pieces
		}
	}
	edge := n.exposure(&b, next.Other(), lines, near) - n.exposure(&b, next, lines, near)/2
	return n.handcrafted.Eval(&b) + chesseval.ForPlayer(next^b.Turn, edge)
}

// exposure weighs c's pieces that are in line with a rook, or near to it.
func (n *turnsExpert) exposure(b *movegen.Board, c game.Color, lines, near movegen.Bitboard) game.Score {
	sum := n.weights.Near * game.Score((near & b.Side(c)).Count())
	for exposed := lines & b.Side(c); exposed != 0; exposed = exposed.Rest() {
		sum += n.weights.Exposed[b.RoleAt(exposed.First())&7]
	}
	return sum
}

func (n *turnsExpert) Traits() game.Traits {
	return game.Traits{Attacked: n.InCheck(), MayNull: chesseval.HasOfficers(&n.Seen, n.Board.Turn), CorrectionKeys: chesseval.CorrectionKeys(&n.Board)}
}

// SEE has the rooks take back for the opponent in an even round, and for nobody in an odd one.
func (n *turnsExpert) SEE(a game.Action, least game.Score) bool {
	if !n.RooksAttack() {
		return turnsPrices.SEE(&n.Board, a, least, n.Company)
	}
	b := n.Board
	ownership.Hand(&b, n.Company, b.Turn.Other())
	return turnsPrices.SEE(&b, a, least, 0)
}

func (n *turnsExpert) Hint(a game.Action) game.Hint {
	// A rook that is lined up with a king changes hands before it could give check.
	checks := a.Role() != game.Rook && n.Seen.GivesCheck(a)
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: checks}
}
