package ownereval

import (
	"math"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// JobsWeights are the terms of the games of jobs. An employee counts as a piece of chess, less what it costs.
type JobsWeights struct {
	chesseval.Weights
	// Horizon is the rounds for which a player plans to pay. The part of those wages that cash and income do not
	// cover costs Shortfall per cent of the same part of the staff.
	Horizon   game.Money `tune:"-"`
	Shortfall game.Score
	// Zorkmid is for each of the first Purse zorkmids that are left over.
	Zorkmid, Purse game.Money `tune:"-"`
	// Intruder is for an employee by its distance from the enemy king, whose air it takes and whose guard it is not.
	Intruder [8]game.Score
	// A bid is the more worth trying by Menace if its piece would attack the king or the queen, and by Denial per
	// cent of what the opponent loses with the lead.
	Menace, Denial game.Score `tune:"-"`
	// Deals that lose more than Slack by these terms are not tried, and at most Choices of the others. The search's
	// first action may be any that loses no more than Rescue, since only search knows which piece stops a mate.
	Slack, Rescue game.Score `tune:"-"`
	Choices       int        `tune:"-"`
	// Step is the per cent by which a bid is raised. After Patience turns of an auction the traders hurry.
	Step, Patience int `tune:"-"`
}

// JobsEstimates returns the weights from which tuning starts.
func JobsEstimates() JobsWeights {
	return JobsWeights{
		Weights: chesseval.Estimates(),
		Horizon: 12, Shortfall: 140,
		Zorkmid: 1, Purse: 300,
		Intruder: [8]game.Score{1: 120, 2: 100, 3: 50, 4: 20},
		Menace:   400, Denial: 60,
		Slack: 40, Rescue: 150, Choices: 2,
		Step: 70, Patience: 8,
	}
}

// jobsEconomy prices the cash and the staff of a game of jobs, and picks the deals to search.
type jobsEconomy struct {
	chesseval.OneMove
	*ownership.Jobs
	weights *JobsWeights
	// rounds is how many of today's salaries the horizon's wages come to with inflation, in hundredths.
	rounds game.Money
	// root is the key of the position in which the search began.
	root uint64
	// It began in a round and in a turn of its auction, and the opponent next moves in attackRound.
	round, attackRound int32
	auctionTurn        int
}

func newJobsEconomy(p *ownership.Jobs, weights *JobsWeights) *jobsEconomy {
	j := &jobsEconomy{Jobs: p, weights: weights, root: p.Key(), round: p.Round, auctionTurn: p.AuctionTurns}
	j.attackRound = p.Round + int32(p.Board.Turn)
	growth := 1 + float64(p.Inflation.Rate)/ownership.WholeRate
	for round := range j.weights.Horizon {
		j.rounds += game.Money(100 * math.Pow(growth, float64(round)/float64(p.Inflation.Every)))
	}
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
	return game.Traits{Unsettled: true, Partial: mayBid || j.Staff[us] != 0, Vast: mayBid || j.Staff[us].Count() > fewEmployees}
}

func (j *jobsEconomy) Hint(game.Action) game.Hint { return game.Hint{Cost: 1, Forcing: true} }

// pieces returns what some company pieces are worth to an employer.
func (j *jobsEconomy) pieces(squares movegen.Bitboard) (sum game.Score) {
	for r := game.Knight; r <= game.Rook && squares != 0; r++ {
		sum += chesseval.ChessPrices[r] * game.Score((squares & j.Board.Roles(r)).Count())
	}
	return sum
}

// Worth takes an open auction as closed: the board has yet to show the hires and the firings.
func (j *jobsEconomy) Worth(c game.Color) game.Score {
	staff := j.pieces(j.Payroll(c))
	return staff - j.pieces(j.Staff[c&1]) + j.intruders(c, j.Payroll(c)) + j.solvency(c, staff, j.Commitments[c&1])
}

// intruders weighs how near to the enemy king some pieces of c's stand.
func (j *jobsEconomy) intruders(c game.Color, squares movegen.Bitboard) (sum game.Score) {
	for king := j.Board.King(c.Other()); squares != 0; squares = squares.Rest() {
		sum += j.weights.Intruder[chesseval.Distance(king, squares.First())&7]
	}
	return sum
}

// plenty is as much money as is told apart, so that no sum overflows.
const plenty = 1e6 * common.Zorkmid

// solvency prices c's cash and income against the wages of a staff that is worth so much.
func (j *jobsEconomy) solvency(c game.Color, staff game.Score, wages game.Money) game.Score {
	weights, cash := j.weights, min(j.Cash[c&1], plenty)
	if wages = min(wages, plenty); j.Trading() {
		cash -= wages
	}
	means, need := max(cash+weights.Horizon*j.Income.Amount, 0), wages*j.rounds/100
	if need <= means {
		return game.Score(min(means-need, weights.Purse*common.Zorkmid) * weights.Zorkmid / common.Zorkmid)
	}
	loss := game.Score(game.Money(staff*weights.Shortfall/100) * (need - means) / need)
	if j.Inflation.Apply(wages, j.Round+1) > cash+j.Income.Amount {
		loss = max(loss, min(staff, chesseval.ChessPrices[game.Rook])) // a whole piece must go in the next round
	}
	return -loss
}
