package eval

import (
	"careen/game"
	"careen/internal/rules/republicans"
	"careen/movegen"
)

// republicanPrices count a pawn higher than chess does, and a royal as what it is worth to have a spare one.
var republicanPrices = prices{game.Pawn: 130, game.Knight: 320, game.Bishop: 320, game.Rook: 500, game.Queen: 600, game.King: 600}

// winningOrder puts an action that wins before all others.
const winningOrder = 10000

type republicanNode struct {
	*republicans.Position
	judge   republicanJudge
	scratch game.List
}

// Republicans is the family of Republicans, Republics and Monarchies.
func Republicans() Family {
	return family(republicanEstimates, newRepublicanNode).withNetwork(newRepublicanNetNode)
}

func republicanNodeOf(p game.Position, weights *republicanWeights) republicanNode {
	return republicanNode{Position: p.(*republicans.Position), judge: republicanJudge{weights: weights}}
}

func newRepublicanNode(p game.Position, weights *republicanWeights) game.Node {
	return new(republicanNodeOf(p, weights))
}

func (n *republicanNode) Assumptions() uint64 { return 0 }

func (n *republicanNode) Fork() game.Node { return newRepublicanNode(n.Clone(), n.judge.weights) }

func (n *republicanNode) Weights() any { return n.judge.cache.distrust(n.judge.weights) }

func (n *republicanNode) Eval() game.Score { return n.judge.eval(n.Position) }

// Traits counts the threat to win at once as an attack.
func (n *republicanNode) Traits() game.Traits {
	b := &n.Board
	us, them := b.Turn, b.Turn.Other()
	movers := ^n.Royals()
	traits := game.Traits{MayNull: b.Side(us)&movers&^b.Roles(game.Pawn) != 0, Patterns: patterns(b)}
	if vital := n.Vital(us); !vital.Many() {
		traits.Attacked = b.Attackers(vital.First(), b.Occupied())&b.Side(them)&movers != 0
	}
	if ready := b.Pieces(them, game.Pawn) & movegen.Rank(them, 6); ready != 0 && n.Army(them) == republicans.Republican {
		traits.Attacked = traits.Attacked || ready.Ahead(them)&^b.Occupied()|ready.PawnAttacks(them)&b.Side(us) != 0
	}
	return traits
}

func (n *republicanNode) Generate(stage game.Stage, list *game.List) {
	start, scope := len(*list), n.Board.Stage(stage)
	n.Moves(list, &scope)
	added := (*list)[start:]
	republicanPrices.orderMoves(&n.Board, stage, added)
	if stage == game.Quiet {
		if len(added) == 0 && n.MustPass() {
			list.Add(game.Pass)
		}
		return
	}
	for i := range added {
		if n.wins(added[i].Action) {
			added[i].Order = winningOrder
		}
	}
}

// wins reports whether a move makes a president, or takes the last vital piece.
func (n *republicanNode) wins(m game.Action) bool {
	return movegen.Arriving(m) == game.Pawn && movegen.EndRanks.Has(m.To()) ||
		m.Victim() != game.NoRole && n.Vital(n.Board.Turn.Other()) == movegen.Bit(movegen.VictimSquare(m))
}

func (n *republicanNode) Legal(a game.Action) bool {
	if a == game.Pass {
		return n.MustPass()
	}
	scope := movegen.Around(a)
	n.scratch.Clear()
	n.Moves(&n.scratch, &scope)
	return n.scratch.Has(a)
}

func (n *republicanNode) Gains(a game.Action, least game.Score) bool {
	return n.wins(a) || republicanPrices.gains(&n.Board, a, least, n.Royals())
}

// Hint counts as forcing a republican pawn that comes near its goal, and an attack on a royal or a last pawn.
func (n *republicanNode) Hint(a game.Action) game.Hint {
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
