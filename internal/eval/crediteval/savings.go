package crediteval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/credit"
)

// PieceInterestWeights are the terms of The Interest of Some Pieces.
type PieceInterestWeights struct {
	chesseval.Weights
	// A deposit is worth its piece, and from Fresh to Ripe per cent of what it will gain. Occupied is for one that
	// is ripe while a piece stands on its square. What is away and unripe costs its price squared over Absence.
	Fresh, Ripe, Occupied game.Score
	Absence               game.Score `tune:"-"`
}

// PieceInterestEstimates returns the weights from which tuning starts.
func PieceInterestEstimates() PieceInterestWeights {
	return PieceInterestWeights{Weights: chesseval.Estimates(), Fresh: 45, Ripe: 85, Occupied: 30, Absence: 4000}
}

// PieceInterest returns the expert on a position of The Interest of Some Pieces.
func PieceInterest(p game.Position, weights *PieceInterestWeights, o chesseval.Options) chesseval.Expert {
	position := p.(*credit.Savings)
	return chesseval.NewDealer(position, savingsEconomy{Savings: position, weights: weights}, &weights.Weights, o)
}

type savingsEconomy struct {
	chesseval.OneMove
	*credit.Savings
	weights *PieceInterestWeights
}

func (s savingsEconomy) Worth(c game.Color) (worth game.Score) {
	var away game.Score
	for _, d := range s.Deposits() {
		if d.Owner() != c {
			continue
		}
		_, yield := d.Yield()
		price := chesseval.WorthOn(&s.Board, d.Role())
		worth += price + (chesseval.WorthOn(&s.Board, yield)-price)*chesseval.Ripeness(s.weights.Fresh, s.weights.Ripe, d.Wait(), s.Term)/100
		if d.Wait() > 0 {
			away += price
		} else if s.Board.Occupied().Has(d.Square()) {
			worth -= s.weights.Occupied
		}
	}
	return worth - away*away/s.weights.Absence
}

func (s savingsEconomy) Propose(list *game.List) {
	chesseval.ProposeAll(s.Savings, list, func(a game.Action) game.Score {
		if a.Verb() == game.Drop {
			return 500
		}
		return 100
	})
}

func (s savingsEconomy) Hint(game.Action) game.Hint { return game.Hint{Cost: game.Ply} }
