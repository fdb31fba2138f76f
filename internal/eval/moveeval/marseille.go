// Package moveeval evaluates the games of several moves a turn, and of moves on loan and deposit.
package moveeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/extramoves"
)

// MarseilleWeights are the terms of Marseillais Chess, with or without loans.
type MarseilleWeights struct {
	chesseval.Weights
	// Left is for each move still to be made in this turn.
	Left game.Score
	// Owed is for each move that is owed. Tight is for each beyond one a turn: a check leaves time to repay only
	// one, and with two moves the opponent can nearly always give it.
	Owed  game.Score
	Tight game.Score `tune:"-"`
}

// MarseilleEstimates returns the weights from which tuning starts.
func MarseilleEstimates() MarseilleWeights {
	return MarseilleWeights{Weights: chesseval.Estimates(), Left: 25, Owed: 230, Tight: 5000}
}

// Marseille returns the expert on a position of Marseillais Chess or Loaning in Marseille.
func Marseille(p game.Position, weights *MarseilleWeights, o chesseval.Options) chesseval.Expert {
	position := p.(*extramoves.Marseille)
	n := chesseval.NewDealer(position, marseilleEconomy{position, weights}, &weights.Weights, o)
	n.Attack = position.Deals // a loan, or the repayment without which a mate does not count
	return n
}

type marseilleEconomy struct {
	*extramoves.Marseille
	weights *MarseilleWeights
}

func (m marseilleEconomy) Worth(c game.Color) (worth game.Score) {
	owed, sure := game.Score(m.Debts[c&1].Moves), game.Score(m.Debts[c&1].Term)
	if c == m.Board.Turn {
		left := game.Score(m.Left())
		worth, sure = m.weights.Left*left, max(sure-1, 0)
		// Of this turn, all the moves that are left can repay, but for one that must answer a check.
		if m.MayRepay() {
			sure += left
		} else if m.InCheck() {
			sure += left - 1
		}
	}
	return worth - m.weights.Owed*owed - m.weights.Tight*min(max(owed-sure, 0), 3)
}

func (m marseilleEconomy) Spare() int { return m.Left() - 1 }

func (m marseilleEconomy) Propose(list *game.List) {
	chesseval.ProposeAll(m.Marseille, list, func(game.Action) game.Score { return 400 })
}

// Hint has borrowing cost nothing: what it costs is the move that it adds.
func (m marseilleEconomy) Hint(deal game.Action) game.Hint {
	if deal == extramoves.Borrow {
		return game.Hint{Cost: 1, Forcing: true}
	}
	return game.Hint{Cost: game.Ply, Forcing: true}
}

func (m marseilleEconomy) Traits(usual game.Traits) game.Traits { return usual }
