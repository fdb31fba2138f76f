// Package pigeval evaluates Greased Pig Chess.
package pigeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/greasedpig"
)

// Weights are the terms of Greased Pig.
type Weights struct {
	chesseval.Weights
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

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	return Weights{
		Weights:      chesseval.Estimates(),
		Allowance:    [...]int{2: 450, 3: 650, 4: 750},
		Anticipation: 70, Horizon: 600,
		Left: 20,
		Prey: 30,
	}
}

// AsChess returns weights with only the terms of chess, which know of no allowance.
func AsChess() Weights { return Weights{Weights: chesseval.Estimates(), Horizon: Estimates().Horizon} }

type expert struct {
	*greasedpig.Position
	chesseval.Guide
	handcrafted chesseval.Handcrafted
	weights     *Weights
}

// New returns the expert on a position of the game.
func New(p game.Position, weights *Weights, o chesseval.Options) chesseval.Expert {
	position := p.(*greasedpig.Position)
	n := &expert{position, chesseval.NewGuide(position, &chesseval.ChessPrices), chesseval.NewHandcrafted(&weights.Weights, o), weights}
	n.Passes = position.MayPass
	return n
}

func (n *expert) Eval() game.Score {
	us := n.Board.Turn
	return n.handcrafted.Eval(&n.Board) + n.pace(us) - n.pace(us.Other()) + n.weights.Left*game.Score(n.Left()-1)
}

// pace weighs c's allowance: the one that it has, the next one, and how far its king can raid.
func (n *expert) pace(c game.Color) game.Score {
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
	guarded := n.handcrafted.Attacks[c.Other()&1][game.NoRole]
	for range allowance - 1 {
		reach &^= b.Occupied()&^b.Pieces(c, game.King) | guarded
		reach |= reach.Beside()
		reach |= reach<<8 | reach>>8
	}
	prey := reach & b.Side(c.Other()) &^ guarded &^ b.Roles(game.King)
	return game.Score(worth) + weights.Prey*game.Score(prey.Count())
}

func (n *expert) Traits() game.Traits {
	traits := n.Guide.Traits()
	traits.Unsettled = n.MidTurn()
	return traits
}

func (n *expert) SEE(a game.Action, least game.Score) bool {
	if a.Role() == game.King {
		// The king is never taken: it walks on, or the move would not be legal.
		return chesseval.ChessPrices.Won(a) >= least
	}
	return n.Guide.SEE(a, least)
}

func (n *expert) Hint(a game.Action) game.Hint {
	if a == game.Pass {
		// A turn costs the same depth however much of it is used, so that idling pushes nothing over the horizon.
		return game.Hint{Cost: game.Ply * game.Depth(n.Left()), Noisy: true}
	}
	return n.Guide.Hint(a)
}
