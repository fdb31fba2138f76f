package eval

import (
	"careen/game"
	"careen/internal/rules/credit"
	"careen/movegen"
)

// creditWeights are the terms of the games of credit.
type creditWeights struct {
	// InHand is what a borrowed piece is worth beyond its price, since it can land anywhere. Payment is what it
	// costs beyond the payer's price to give one up, and Default to have none that could pay.
	InHand, Payment, Default game.Score

	// A deposit is worth its piece, and from Fresh to Ripe per cent of what it will gain. Occupied is for one that
	// is ripe while a piece stands on its square. What is away and unripe costs its price squared over Absence.
	Fresh, Ripe, Occupied, Absence game.Score

	// Zorkmid is for each of the first Purse zorkmids of cash, and half as much for the next so many.
	// Warning is for one that is pending, and Ban for each turn in which none may be given.
	Zorkmid, Purse, Warning, Ban game.Score
}

var creditDefaults = &creditWeights{
	InHand: 30, Payment: 30, Default: 1500,
	Fresh: 45, Ripe: 85, Occupied: 30, Absence: 4000,
	Zorkmid: 2, Purse: 60, Warning: 10, Ban: 6,
}

// PieceLoans wraps a position of Loaning in PieceLand.
func PieceLoans(p game.Position) game.Node {
	position := p.(*credit.Loans)
	return newDealerNode(position, loansBanker{Loans: position, weights: creditDefaults}, PieceLoans)
}

type loansBanker struct {
	oneMove
	*credit.Loans
	weights *creditWeights
}

func (l loansBanker) worth(c game.Color) (worth game.Score) {
	loan := l.Loans.Loans[c&1]
	if loan.InHand {
		worth = chessPrices[loan.Role&7] + l.weights.InHand
	}
	if loan.Unpaid {
		worth -= l.payment(c, loan.Role)
	}
	return worth
}

// payment returns what it will cost c to pay for a borrowed piece with the cheapest that may.
func (l loansBanker) payment(c game.Color, borrowed game.Role) game.Score {
	payers := l.Payers(c, borrowed)
	for r := borrowed + 1; r < game.King; r++ {
		if payers&l.Board.Roles(r) == 0 {
			continue
		}
		if !payers.Many() {
			// If this one is captured, the game is lost.
			return chessPrices[r] + 4*l.weights.Payment
		}
		return chessPrices[r] + l.weights.Payment
	}
	return l.weights.Default
}

func (l loansBanker) propose(list *game.List) {
	b := &l.Board
	us, them := b.Turn, b.Turn.Other()
	loan := l.Loans.Loans[us&1]
	propose(l.Loans, list, func(a game.Action) game.Score {
		switch a.Verb() {
		case credit.Borrow:
			return 2 * (chessPrices[a.Role()] + l.weights.InHand - l.payment(us, a.Role()))
		case credit.Repay:
			return 600/game.Score(loan.Term) + l.payment(us, loan.Role) - chessPrices[a.Role()]
		}
		targets := b.Side(them) &^ b.Roles(game.Pawn)
		order := 200 * game.Score((movegen.Attacks(us, a.Role(), a.To(), b.Occupied()) & targets).Count())
		if movegen.PawnAttacks(us, a.To())&b.Pieces(them, game.Pawn) != 0 {
			order -= 2 * pawnFright
		}
		return order
	})
}

func (l loansBanker) hint(game.Action) game.Hint { return game.Hint{Cost: 1} }

// PieceInterest wraps a position of The Interest of Some Pieces.
func PieceInterest(p game.Position) game.Node {
	position := p.(*credit.Savings)
	return newDealerNode(position, savingsBanker{Savings: position, weights: creditDefaults}, PieceInterest)
}

type savingsBanker struct {
	oneMove
	*credit.Savings
	weights *creditWeights
}

func (s savingsBanker) worth(c game.Color) (worth game.Score) {
	var away game.Score
	for _, d := range s.Deposits() {
		if d.Owner() != c {
			continue
		}
		_, yield := d.Yield()
		price := chessPrices[d.Role()]
		worth += price + (chessPrices[yield&7]-price)*ripeness(s.weights.Fresh, s.weights.Ripe, d.Wait(), s.Term)/100
		if d.Wait() > 0 {
			away += price
		} else if s.Board.Occupied().Has(d.Square()) {
			worth -= s.weights.Occupied
		}
	}
	return worth - away*away/s.weights.Absence
}

func (s savingsBanker) propose(list *game.List) {
	propose(s.Savings, list, func(a game.Action) game.Score {
		if a.Verb() == game.Drop {
			return 500
		}
		return 100
	})
}

func (s savingsBanker) hint(game.Action) game.Hint { return game.Hint{Cost: game.Ply} }
