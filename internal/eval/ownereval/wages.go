package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// JobsWeights are the terms of the games of jobs. An employee counts as a piece of chess, less what it costs.
type JobsWeights struct {
	chesseval.Weights
	// Horizons are the rounds for which a player plans. Outlook is for each the per cent by which the pieces that they can
	// pay for over it count, in place of those that they employ now.
	Horizons [2]int `tune:"-"`
	Outlook  [2]game.Score
	// Friction is the budget, in zorkmids, that makes little difference to who is hired.
	Friction game.Money `tune:"-"`
	// Shortfall is for being unable to pay the next round's wages.
	Shortfall game.Score
	// Purse is for a lead in the cash that is left after the nearer horizon, by the share that it has of all.
	Purse game.Score
	// Intruder is for an employee by its distance from the enemy king, whose air it takes and whose guard it is not.
	Intruder [8]game.Score
	Bidding  Bidding `tune:"-"`
}

// JobsEstimates returns the weights from which tuning starts.
func JobsEstimates() JobsWeights {
	return JobsWeights{
		Weights:  chesseval.Estimates(),
		Horizons: [...]int{4, 16}, Outlook: [...]game.Score{38, 48}, Friction: 3,
		Shortfall: 30, Purse: 70,
		Intruder: [8]game.Score{1: 120, 2: 100, 3: 50, 4: 20},
		Bidding:  Bidding{Horizon: 8, Rate: 85, Stretch: 100, Threat: 25, Check: 250, Step: 10, Patience: 10},
	}
}

// jobsEconomy prices the cash and the staff of a game of jobs, and picks the deals to search.
type jobsEconomy struct {
	chesseval.OneMove
	*ownership.Jobs
	weights *JobsWeights
	// horizons are those of the weights, and bidding the one by which pieces are priced in an auction.
	horizons [2]horizon
	bidding  horizon
	books    books
	// The search began in a round and in a turn of its auction, and the opponent next moves in attackRound.
	round, attackRound int32
	auctionTurn        int
}

func newJobsEconomy(p *ownership.Jobs, weights *JobsWeights) *jobsEconomy {
	j := &jobsEconomy{Jobs: p, weights: weights, round: p.Round, attackRound: p.Round + int32(p.Board.Turn), auctionTurn: p.AuctionTurns}
	for i, rounds := range weights.Horizons {
		j.horizons[i] = newHorizon(p, rounds)
	}
	j.bidding, j.books.contracts = newHorizon(p, weights.Bidding.Horizon), make([]contract, 0, p.Company.Count())
	return j
}

// fewEmployees is as many as search can try to fire, in all combinations, in every position that looks lost.
const fewEmployees = 2

// Traits has search go through the auction to the move turn, since only there can a check be answered.
func (j *jobsEconomy) Traits(usual game.Traits) game.Traits {
	if !j.Trading() {
		return usual
	}
	us := j.Player() & 1
	mayBid := j.Open() != 0 && j.Cash[us] >= common.Zorkmid
	return game.Traits{Unsettled: true, Partial: mayBid || j.Staff[us] != 0, Vast: mayBid || j.Staff[us].Count() > fewEmployees, Usual: j.usual(), Commutes: true}
}

func (j *jobsEconomy) Hint(game.Action) game.Hint {
	return game.Hint{Cost: game.Ply / 2, Forcing: true}
}

func (j *jobsEconomy) payrolls() [2]movegen.Bitboard {
	return [...]movegen.Bitboard{j.Payroll(game.White), j.Payroll(game.Black)}
}

// Worth is all White's, since one player's means count only beside the other's. It takes an open auction as closed: the
// board has yet to show the hires and the firings.
func (j *jobsEconomy) Worth(c game.Color) game.Score {
	if c != game.White || j.Company == 0 {
		return 0
	}
	return j.standing(j.payrolls()) - worthOf(&j.Board, j.Staff[game.White]) + worthOf(&j.Board, j.Staff[game.Black])
}

// standing returns how much better off White is than Black with these employees, once they are paid for this round.
func (j *jobsEconomy) standing(staff [2]movegen.Bitboard) game.Score {
	b, weights := &j.books, j.weights
	b.read(j.Jobs, staff, j.Trading())
	sum := 100 * b.lead
	for i, h := range j.horizons {
		sum += (b.market(h).lead(weights.Friction*common.Zorkmid) - b.lead) * game.Money(weights.Outlook[i])
	}
	white, black := b.savings(game.White, j.horizons[0]), b.savings(game.Black, j.horizons[0])
	sum += 100 * game.Money(weights.Purse) * (white - black) / (white + black + pettyCash)
	score := game.Score(sum / 100)
	for c := range game.Neutral {
		worth := j.intruders(c, staff[c])
		if j.Inflation.Apply(b.wages[c], j.Round+1) > b.cash[c]+j.Income.Amount {
			worth -= weights.Shortfall
		}
		score += chesseval.ForPlayer(c, worth)
	}
	return score
}

// pettyCash keeps a lead of a few zorkmids small.
const pettyCash = 30 * common.Zorkmid

// intruders weighs how near to the enemy king some pieces of c's stand.
func (j *jobsEconomy) intruders(c game.Color, squares movegen.Bitboard) (sum game.Score) {
	for king := j.Board.King(c.Other()); squares != 0; squares = squares.Rest() {
		sum += j.weights.Intruder[movegen.Distance(king, squares.First())&7]
	}
	return sum
}
