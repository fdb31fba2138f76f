// Package republicaneval evaluates Republicans, Republics and Monarchies.
package republicaneval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/republicans"
	"careen/movegen"
)

// republicanPrices count a pawn higher than chess does, and a royal as what it is worth to have a spare one.
var republicanPrices = chesseval.Prices{game.Pawn: 130, game.Knight: 320, game.Bishop: 320, game.Rook: 500, game.Queen: 600, game.King: 600}

// winningOrder puts an action that wins before all others.
const winningOrder = 10000

type expert struct {
	*republicans.Position
	chesseval.Guide
	handcrafted handcrafted
}

// New returns the expert on a position of one of the games.
func New(p game.Position, weights *Weights, o chesseval.Options) chesseval.Expert {
	position := p.(*republicans.Position)
	n := &expert{position, chesseval.NewGuide(position, &republicanPrices), handcrafted{weights: weights, cache: chesseval.PawnCache{Off: o.Tuning}}}
	n.Complete = n.complete
	return n
}

func (n *expert) Eval() game.Score { return n.handcrafted.eval(n.Position) }

// Traits counts the threat to win at once as an attack.
func (n *expert) Traits() game.Traits {
	b := &n.Board
	us, them := b.Turn, b.Turn.Other()
	movers := ^n.Royals()
	traits := game.Traits{MayNull: b.Side(us)&movers&^b.Roles(game.Pawn) != 0, CorrectionKeys: chesseval.CorrectionKeys(b)}
	if vital := n.Vital(us); !vital.Many() {
		traits.Attacked = b.Attackers(vital.First(), b.Occupied())&b.Side(them)&movers != 0
	}
	if ready := b.Pieces(them, game.Pawn) & movegen.Rank(them, 6); ready != 0 && n.Army(them) == republicans.Republican {
		traits.Attacked = traits.Attacked || ready.Ahead(them)&^b.Occupied()|ready.PawnAttacks(them)&b.Side(us) != 0
	}
	return traits
}

// complete puts a winning move first, and has a pass where there is no move.
func (n *expert) complete(stage game.Stage, list *game.List, start int) {
	moves := (*list)[start:]
	if stage == game.Quiet {
		if len(moves) == 0 && n.MustPass() {
			list.Add(game.Pass)
		}
		return
	}
	for i := range moves {
		if n.wins(moves[i].Action) {
			moves[i].Order = winningOrder
		}
	}
}

func (n *expert) Legal(a game.Action) bool { return a == game.Pass && n.MustPass() || n.Guide.Legal(a) }

// wins reports whether a move makes a president, or takes the last vital piece.
func (n *expert) wins(m game.Action) bool {
	return movegen.Arriving(m) == game.Pawn && movegen.EndRanks.Has(m.To()) ||
		m.Victim() != game.NoRole && n.Vital(n.Board.Turn.Other()) == movegen.Bit(movegen.VictimSquare(m))
}

func (n *expert) SEE(a game.Action, least game.Score) bool {
	return n.wins(a) || republicanPrices.SEE(&n.Board, a, least, n.Royals())
}

// Hint counts as forcing a republican pawn that comes near its goal, and an attack on a royal or a last pawn.
func (n *expert) Hint(a game.Action) game.Hint {
	b := &n.Board
	us := b.Turn
	hint := game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial() || n.wins(a)}
	if a.Role() == game.Pawn && a.To().For(us).Rank() >= 5 {
		hint.Forcing = true
	} else if vital := n.Vital(us.Other()); vital.Count() <= 2 {
		hint.Forcing = movegen.Attacks(us, a.Role(), a.To(), b.Occupied())&vital != 0
	}
	return hint
}
