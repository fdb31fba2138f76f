package moveeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/extramoves"
)

// MarseilleFeatures are those of Marseillais Chess, with or without loans.
func MarseilleFeatures() game.Features {
	return game.Features{
		Counts: []string{"moves left", "moves owed", "turns to repay"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*extramoves.Marseille)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				in.Count(c, game.Truth(c == in.Player)*p.Left(), int(p.Debts[c].Moves), int(p.Debts[c].Term))
			}
		},
	}
}

// MoveInterestFeatures are those of The Interest of Some Moves.
func MoveInterestFeatures() game.Features {
	return game.Features{
		Counts: []string{"has begun the turn", "spendable moves", "unripe deposits", "turns until one doubles"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*extramoves.Interest)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				unripe, soonest := 0, 0
				for _, d := range p.Banks[c].Deposits() {
					if unripe += game.Truth(d.Moves == 0); d.Wait > 0 && (soonest == 0 || int(d.Wait) < soonest) {
						soonest = int(d.Wait)
					}
				}
				in.Count(c, game.Truth(c == in.Player && p.Begun), p.Banks[c].Spendable(), unripe, soonest)
			}
		},
	}
}
