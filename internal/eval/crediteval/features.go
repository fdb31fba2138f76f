package crediteval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/credit"
)

// PieceLoansFeatures are those of Loaning in PieceLand.
func PieceLoansFeatures() game.Features {
	return game.Features{
		Counts: []string{"role in hand", "role unpaid", "turns to pay"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*credit.Loans)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				loan := p.Loans[c]
				in.Count(c, game.Truth(loan.InHand)*int(loan.Role), game.Truth(loan.Unpaid)*int(loan.Role), int(loan.Term))
			}
		},
	}
}

// PieceInterestFeatures are those of The Interest of Some Pieces.
func PieceInterestFeatures() game.Features {
	return game.Features{
		Marks:  []string{"saved pawn", "saved knight", "saved bishop", "saved rook"},
		Counts: []string{"ripe deposits", "turns until the next is ripe"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*credit.Savings)
			chesseval.ListBoard(&p.Board, in)
			var ripe, soonest [2]int
			for _, d := range p.Deposits() {
				c := d.Owner()
				if ripe[c] += game.Truth(d.Wait() == 0); d.Wait() > 0 && (soonest[c] == 0 || d.Wait() < soonest[c]) {
					soonest[c] = d.Wait()
				}
			}
			for c := range game.Neutral {
				in.Count(c, ripe[c], soonest[c])
			}
			for _, d := range p.Deposits() {
				in.Mark(int(d.Role()-game.Pawn), d.Owner(), 1<<d.Square())
			}
		},
	}
}

// ZorkmidsFeatures are those of Zorkmiding the Board.
func ZorkmidsFeatures() game.Features {
	return game.Features{
		Marks:  []string{"has warned"},
		Counts: []string{"magnitude of the cash", "power warned of", "turns of the ban"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*credit.Zorkmids)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				in.Count(c, game.Magnitude(p.Cash[c]/common.Zorkmid), int(p.Warnings[c].Power), int(p.Bans[c]))
			}
			for c := range game.Neutral {
				if warning := p.Warnings[c]; warning.Power != game.NoRole {
					in.Mark(0, c, 1<<warning.Square)
				}
			}
		},
	}
}
