package eval

import (
	"careen/game"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// turnsWeights are the terms of Taking Turns. A rook is worth nothing itself, since it serves both players alike.
type turnsWeights struct {
	chessWeights
	// Exposed is by role, for a piece in line with a rook. It counts in full for the player whose opponent is the
	// next to move the rooks, and by half for the other. No guard helps: the rook costs its mover nothing.
	Exposed [8]game.Score
	// Near is for each piece that a rook could line up with in one move.
	Near game.Score
}

func turnsEstimates() turnsWeights {
	return turnsWeights{
		chessWeights: chessEstimates(),
		Exposed:      [8]game.Score{game.Pawn: 16, game.Knight: 36, game.Bishop: 36, game.Queen: 56, game.King: 36},
		Near:         6,
	}
}

// turnsPrices are those of chess, but for the rook.
var turnsPrices = func() prices {
	p := chessPrices
	p[game.Rook] = 0
	return p
}()

type turnsNode struct {
	*ownership.TakingTurns
	judge   chessJudge
	weights *turnsWeights
	scratch game.List
}

// TakingTurns is the family of Taking Turns.
func TakingTurns() Family { return family(turnsEstimates, newTurnsNode) }

func newTurnsNode(p game.Position, weights *turnsWeights) game.Node {
	return &turnsNode{TakingTurns: p.(*ownership.TakingTurns), judge: chessJudge{weights: &weights.chessWeights}, weights: weights}
}

func (n *turnsNode) Assumptions() uint64 { return 0 }

func (n *turnsNode) Fork() game.Node { return newTurnsNode(n.Clone(), n.weights) }

func (n *turnsNode) Weights() any { return n.judge.cache.distrust(n.weights) }

func (n *turnsNode) Eval() game.Score {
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
	return n.judge.eval(&b) + forPlayer(next^b.Turn, edge)
}

// exposure weighs c's pieces that are in line with a rook, or near to it.
func (n *turnsNode) exposure(b *movegen.Board, c game.Color, lines, near movegen.Bitboard) game.Score {
	sum := n.weights.Near * game.Score((near & b.Side(c)).Count())
	for exposed := lines & b.Side(c); exposed != 0; exposed = exposed.Rest() {
		sum += n.weights.Exposed[b.RoleAt(exposed.First())&7]
	}
	return sum
}

func (n *turnsNode) Traits() game.Traits {
	return game.Traits{Attacked: n.InCheck(), MayNull: hasOfficers(&n.Seen, n.Board.Turn), Patterns: patterns(&n.Board)}
}

func (n *turnsNode) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	n.Moves(list, n.Seen.Stage(stage))
	turnsPrices.orderMoves(&n.Seen, stage, (*list)[start:])
}

func (n *turnsNode) Legal(a game.Action) bool {
	n.scratch.Clear()
	n.Moves(&n.scratch, movegen.Around(a))
	return n.scratch.Has(a)
}

// Gains has the rooks take back for the opponent in an even round, and for nobody in an odd one.
func (n *turnsNode) Gains(a game.Action, least game.Score) bool {
	if !n.RooksAttack() {
		return turnsPrices.gains(&n.Board, a, least, n.Company)
	}
	b := n.Board
	ownership.Hand(&b, n.Company, b.Turn.Other())
	return turnsPrices.gains(&b, a, least, 0)
}

func (n *turnsNode) Hint(a game.Action) game.Hint {
	// A rook that is lined up with a king changes hands before it could give check.
	checks := a.Role() != game.Rook && n.Seen.GivesCheck(a)
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: checks}
}
