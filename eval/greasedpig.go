package eval

import (
	"careen/game"
	"careen/internal/rules/greasedpig"
	"careen/movegen"
)

// pigWeights are the terms of Greased Pig.
type pigWeights struct {
	chessWeights
	// Allowance is what it is worth to have that allowance rather than 1.
	Allowance [greasedpig.MaxAllowance + 1]int
	// A player just above a threshold has Anticipation per cent of what crossing it brings, since their pieces
	// cannot be taken without paying it. That fades to nothing at Horizon hundredths of a point above it.
	Anticipation int
	Horizon      int `tune:"-"`
	// Left is for each move of the allowance that the player still has, beyond the first.
	Left game.Score `tune:"-"`
	// Prey is for each undefended piece that the enemy king can walk up to and take in one turn.
	Prey game.Score
}

func pigEstimates() pigWeights {
	return pigWeights{
		chessWeights: chessEstimates(),
		Allowance:    [...]int{2: 450, 3: 650, 4: 750},
		Anticipation: 70, Horizon: 600,
		Left: 20,
		Prey: 30,
	}
}

type pigNode struct {
	*greasedpig.Position
	judge   chessJudge
	weights *pigWeights
	scratch game.List
}

// GreasedPig is the family of Greased Pig.
func GreasedPig() Family { return family(pigEstimates, newPigNode).withNetwork(newPigNetNode) }

// GreasedPigAsChess is Greased Pig with only the terms of chess, which know of no allowance.
func GreasedPigAsChess() Family {
	return family(func() pigWeights { return pigWeights{chessWeights: chessEstimates(), Horizon: 1} }, newPigNode)
}

func pigNodeOf(p game.Position, weights *pigWeights) pigNode {
	n := pigNode{Position: p.(*greasedpig.Position), weights: weights}
	if weights != nil {
		n.judge.weights = &weights.chessWeights
	}
	return n
}

func newPigNode(p game.Position, weights *pigWeights) game.Node { return new(pigNodeOf(p, weights)) }

func (n *pigNode) Assumptions() uint64 { return 0 }

func (n *pigNode) Fork() game.Node { return newPigNode(n.Clone(), n.weights) }

func (n *pigNode) Weights() any { return n.judge.cache.distrust(n.weights) }

func (n *pigNode) Eval() game.Score {
	us := n.Board.Turn
	return n.judge.eval(&n.Board) + n.pace(us) - n.pace(us.Other()) + n.weights.Left*game.Score(n.Left()-1)
}

// pace weighs c's allowance: the one that it has, the next one, and how far its king can raid.
func (n *pigNode) pace(c game.Color) game.Score {
	b, weights := &n.Board, n.weights
	points := n.Scale.Sum(b, c)
	allowance := n.Scale.Allowance(points)
	worth := weights.Allowance[allowance]
	if allowance < greasedpig.MaxAllowance {
		threshold := n.Scale.Thresholds[allowance-1]
		gain := weights.Allowance[n.Scale.Allowance(threshold-1)] - worth
		worth += gain * weights.Anticipation / 100 * max(weights.Horizon-(points-threshold), 0) / weights.Horizon
	}

	// A capture costs 2, and each step before it 1.
	reach := b.Pieces(c, game.King)
	guarded := n.judge.attacks[c.Other()&1][game.NoRole]
	for range allowance - 1 {
		reach &^= b.Occupied()&^b.Pieces(c, game.King) | guarded
		reach |= reach.Beside()
		reach |= reach<<8 | reach>>8
	}
	prey := reach & b.Side(c.Other()) &^ guarded &^ b.Roles(game.King)
	return game.Score(worth) + weights.Prey*game.Score(prey.Count())
}

func (n *pigNode) Traits() game.Traits {
	midTurn := n.MidTurn()
	mayNull := !midTurn && hasOfficers(&n.Board, n.Board.Turn)
	return game.Traits{Attacked: n.InCheck(), Unsettled: midTurn, MayNull: mayNull, Patterns: patterns(&n.Board)}
}

func (n *pigNode) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	n.Moves(list, n.Board.Stage(stage))
	chessPrices.orderMoves(&n.Board, stage, (*list)[start:])
	if stage == game.Noisy && n.MayPass() {
		list.Add(game.Pass)
	}
}

func (n *pigNode) Legal(a game.Action) bool {
	if a == game.Pass {
		return n.MayPass()
	}
	n.scratch.Clear()
	n.Moves(&n.scratch, movegen.Around(a))
	return n.scratch.Has(a)
}

func (n *pigNode) Gains(a game.Action, least game.Score) bool {
	if a.Role() == game.King {
		// The king is never taken: it walks on, or the move would not be legal.
		return chessPrices.won(a) >= least
	}
	return chessPrices.gains(&n.Board, a, least, 0)
}

func (n *pigNode) Hint(a game.Action) game.Hint {
	if a == game.Pass {
		// A turn costs the same depth however much of it is used, so that idling pushes nothing over the horizon.
		return game.Hint{Cost: game.Ply * game.Depth(n.Left()), Noisy: true}
	}
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: n.Board.GivesCheck(a)}
}
