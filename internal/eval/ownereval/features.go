package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
)

// TakingTurnsFeatures are those of Taking Turns. The rooks are shown as their owner's in this round.
func TakingTurnsFeatures() game.Features {
	return game.Features{
		Counts: []string{"begins each round", "owns the rooks"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*ownership.TakingTurns)
			chesseval.ListBoard(&p.Board, in)
			owner := p.RookOwner() & 1
			in.Sides[owner] |= uint64(p.Company)
			in.Sides[owner^1] &^= uint64(p.Company)
			for c := range game.Neutral {
				in.Count(c, game.Truth(c == game.White), game.Truth(c == owner))
			}
		},
	}
}

// PortfolioFeatures are those of Making a Portfolio. A piece is shown in its home colour.
func PortfolioFeatures() game.Features {
	marks := []string{"1 share", "2 shares", "3 shares", "4 shares or more"}
	return game.Features{
		Marks:  marks,
		Counts: []string{"begins each round", "shares that the cash buys"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*ownership.Portfolio)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				in.Count(c, game.Truth(c == game.White), p.Affordable(c))
			}
			for c := range game.Neutral {
				for held := p.Held[c]; held != 0; held = held.Rest() {
					in.Mark(min(p.Shares(c, held.First()), len(marks))-1, c, uint64(held&-held))
				}
			}
		},
	}
}

// The marks of the games of jobs. Those of the salaries come last.
const (
	markEmployee = iota
	markLead
	markFired
	markSalary
)

// JobsFeatures are those of the games of jobs. A piece is shown in its home colour.
func JobsFeatures() game.Features {
	marks := []string{"employee", "leading bid", "fired", "salary below 4", "salary below 16", "salary of 16 or more"}
	return game.Features{
		Marks:  marks,
		Counts: []string{"begins each round", "is trading", "magnitude of the cash in fours", "magnitude of the commitments"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*ownership.Jobs)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				in.Count(c, game.Truth(c == game.White), game.Truth(c == in.Player && p.Trading()),
					game.Magnitude(p.Cash[c]/(4*common.Zorkmid)), game.Magnitude(p.Commitments[c]/common.Zorkmid))
			}
			for c := range game.Neutral {
				in.Mark(markEmployee, c, uint64(p.Staff[c]&^p.Fired))
				for paid := p.Staff[c] | p.Leads[c]; paid != 0; paid = paid.Rest() {
					in.Mark(min(markSalary+game.Magnitude(p.Wages[paid.First()]/(2*common.Zorkmid))/2, len(marks)-1), c, uint64(paid&-paid))
				}
				in.Mark(markLead, c, uint64(p.Leads[c]))
				in.Mark(markFired, c, uint64(p.Staff[c]&p.Fired))
			}
		},
	}
}
