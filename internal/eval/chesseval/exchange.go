package chesseval

import (
	"careen/game"
	"careen/movegen"
)

// Prices are the worth of each role in an exchange.
type Prices [8]game.Score

var ChessPrices = Prices{game.Pawn: 100, game.Knight: 325, game.Bishop: 325, game.Rook: 500, game.Queen: 975, game.King: 10000}

// Won returns what an action wins at once.
func (p *Prices) Won(a game.Action) game.Score {
	return p[a.Victim()] + max(p[a.Promotion()]-p[game.Pawn], 0)
}

// order sorts noisy actions by what they win, and then the cheapest actor first.
func (p *Prices) order(entries game.List) {
	for i := range entries {
		a := entries[i].Action
		entries[i].Order = p.Won(a) - game.Score(a.Role())
	}
}

// SEE reports whether a move wins at least so much when both players then capture on its target for as long
// as that pays, each with the cheapest piece. The idle pieces never capture.
func (p *Prices) SEE(b *movegen.Board, m game.Action, least game.Score, idle movegen.Bitboard) bool {
	if m.Verb() != game.Move {
		return p.Won(m) >= least
	}
	// The margin is how far the last capture has put its player beyond what they need.
	margin, prize := p.Won(m)-least, p[movegen.Arriving(m)&7]
	if margin < 0 || margin >= prize {
		return margin >= 0
	}
	to, ahead := m.To(), b.Turn
	occupied := b.Occupied() &^ movegen.Bit(m.From())
	attackers := b.Attackers(to, occupied)
	for {
		takers := attackers & occupied & b.Side(ahead.Other()) &^ idle
		if margin = prize - margin - 1; takers == 0 || margin < 0 {
			return ahead == b.Turn
		}
		role := game.Pawn
		for takers&b.Roles(role) == 0 {
			role++
		}
		occupied &^= movegen.Bit((takers & b.Roles(role)).First())
		ahead, prize = ahead.Other(), p[role&7]
		attackers |= movegen.BishopAttacks(to, occupied)&(b.Roles(game.Bishop)|b.Roles(game.Queen)) |
			movegen.RookAttacks(to, occupied)&(b.Roles(game.Rook)|b.Roles(game.Queen))
	}
}

// The order of a quiet move that takes a piece away from a pawn's attack, or into one, and of one that attacks
// the king.
const (
	PawnFright = 250
	CheckOrder = 200
)

// orderMoves sets the order of the moves that a stage has just put on a list.
func (p *Prices) orderMoves(b *movegen.Board, stage game.Stage, entries game.List) {
	if stage == game.Noisy {
		p.order(entries)
		return
	}
	them := b.Turn.Other()
	attacked := b.Pieces(them, game.Pawn).PawnAttacks(them)
	var checks [8]movegen.Bitboard
	if king := b.King(them); king != game.NoSquare {
		diagonal, straight := movegen.BishopAttacks(king, b.Occupied()), movegen.RookAttacks(king, b.Occupied())
		checks = [8]movegen.Bitboard{game.Knight: movegen.KnightAttacks(king), diagonal, straight, diagonal | straight}
	}
	for i := range entries {
		if m := entries[i].Action; m.Role() != game.Pawn {
			entries[i].Order = PawnFright*(game.Score(attacked>>m.From()&1)-game.Score(attacked>>m.To()&1)) +
				CheckOrder*game.Score(checks[m.Role()]>>m.To()&1)
		}
	}
}

// HasOfficers reports whether c has a piece that is neither a pawn nor the king, and so is seldom in zugzwang.
func HasOfficers(b *movegen.Board, c game.Color) bool {
	return b.Side(c)&^b.Roles(game.Pawn)&^b.Roles(game.King) != 0
}
