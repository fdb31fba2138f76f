package eval

import (
	"math"

	"careen/game"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// jobsWeights are the terms of the games of jobs. An employee counts as a piece of chess, less what it costs.
type jobsWeights struct {
	// Horizon is the rounds for which a player plans to pay. The part of those wages that cash and income do not
	// cover costs Shortfall per cent of the same part of the staff.
	Horizon   game.Money
	Shortfall game.Score
	// Zorkmid is for each of the first Purse zorkmids that are left over, in tenths of a Score.
	Zorkmid, Purse game.Money
	// A bid is the more worth trying by Check if its piece would attack the king.
	Check game.Score
	// Deals that lose more than Slack by these terms are not tried, and at most Choices of the others.
	Slack   game.Score
	Choices int
}

var jobsDefaults = &jobsWeights{
	Horizon: 12, Shortfall: 100,
	Zorkmid: 10, Purse: 300,
	Check: 300,
	Slack: 40, Choices: 2,
}

// Jobs wraps a position of Do You Want a Job?, Hard Times or Great Expectations.
func Jobs(p game.Position) game.Node {
	position := p.(*ownership.Jobs)
	return newDealerNode(position, newJobsBanker(position), Jobs)
}

// spenderRounds is how long the spender must be able to pay its staff, at today's salaries, to hire one more piece.
const spenderRounds = 12

// JobsSpender is Jobs with a fixed policy for its own trading. It offers each piece of its own colour, the rooks
// first, the lowest salary that takes the lead, for as long as it can afford the wages. It fires only when forced.
func JobsSpender(p game.Position) game.Node {
	position, n := p.(*ownership.Jobs), Jobs(p).(*dealerNode)
	n.follow(func(list *game.List) {
		us := position.Player() & 1
		spare := position.Cash[us]/spenderRounds + position.Income.Amount - position.Commitments[us]
		for r := game.Rook; r >= game.Knight && position.Trading(); r-- {
			for sq := range (position.Open() & position.Board.Pieces(us, r)).Squares() {
				salary := position.LowestBid(sq)
				if bid := position.Offer(sq, salary); game.Money(salary)*common.Zorkmid <= spare && position.Allows(bid) {
					list.Add(bid)
					return
				}
			}
		}
	}, JobsSpender)
	return n
}

type jobsBanker struct {
	oneMove
	*ownership.Jobs
	weights *jobsWeights
	// rounds is how many of today's salaries the horizon's wages come to with inflation, in hundredths.
	rounds game.Money
}

func newJobsBanker(p *ownership.Jobs) *jobsBanker {
	j := &jobsBanker{Jobs: p, weights: jobsDefaults}
	growth := 1 + float64(p.Inflation.Rate)/ownership.WholeRate
	for round := range j.weights.Horizon {
		j.rounds += game.Money(100 * math.Pow(growth, float64(round)/float64(p.Inflation.Every)))
	}
	return j
}

// traits has search go through the auction to the move turn, since only there can a check be answered.
func (j *jobsBanker) traits(usual game.Traits) game.Traits {
	if j.Trading() {
		return game.Traits{Unsettled: true, Partial: true, Vast: true}
	}
	return usual
}

func (j *jobsBanker) hint(game.Action) game.Hint { return game.Hint{Cost: 1, Forcing: true} }

// pieces returns what some company pieces are worth to an employer.
func (j *jobsBanker) pieces(squares movegen.Bitboard) (sum game.Score) {
	for r := game.Knight; r <= game.Rook && squares != 0; r++ {
		sum += chessPrices[r] * game.Score((squares & j.Board.Roles(r)).Count())
	}
	return sum
}

// worth takes an open auction as closed: the board has yet to show the hires and the firings.
func (j *jobsBanker) worth(c game.Color) game.Score {
	staff := j.pieces(j.Payroll(c))
	return staff - j.pieces(j.Staff[c&1]) + j.solvency(c, staff, j.Commitments[c&1])
}

// solvency prices c's cash and income against the wages of a staff that is worth so much.
func (j *jobsBanker) solvency(c game.Color, staff game.Score, wages game.Money) game.Score {
	const plenty = 1e6 * common.Zorkmid // beyond which the sums could overflow
	weights, cash := j.weights, min(j.Cash[c&1], plenty)
	if wages = min(wages, plenty); j.Trading() {
		cash -= wages
	}
	means, need := max(cash+weights.Horizon*j.Income.Amount, 0), wages*j.rounds/100
	if need <= means {
		return game.Score(min(means-need, weights.Purse*common.Zorkmid) * weights.Zorkmid / (10 * common.Zorkmid))
	}
	return -game.Score(game.Money(staff*weights.Shortfall/100) * (need - means) / need)
}

// change returns what c gains if the pieces on the payroll and the wages change by so much.
func (j *jobsBanker) change(c game.Color, pieces game.Score, wages game.Money) game.Score {
	staff, before := j.pieces(j.Payroll(c)), j.Commitments[c&1]
	return pieces + j.solvency(c, staff+pieces, before+wages) - j.solvency(c, staff, before)
}

// propose appends the few deals that leave the trader best off, and all firings if some are needed.
func (j *jobsBanker) propose(list *game.List) {
	if !j.Trading() {
		return
	}
	us, start, weights := j.Player(), len(*list), j.weights
	overdrawn := !j.MayPass()
	if overdrawn || j.solvency(us, j.pieces(j.Payroll(us)), j.Commitments[us&1]) < 0 {
		for sq := range (j.Staff[us&1] &^ j.Fired).Squares() {
			if gain := j.change(us, -j.pieces(movegen.Bit(sq)), -j.Wages[sq&63]); overdrawn || gain > -weights.Slack {
				rank(list, start, weights.Choices, game.Entry{Action: j.Dismissal(sq), Order: gain})
			}
		}
	}
	for sq := range j.Open().Squares() {
		j.consider(list, start, weights.Choices, sq, j.LowestBid(sq))
	}
	// A bid that the opponent cannot beat closes the matter at once.
	if len(*list) > start && (*list)[start].Action.Verb() == ownership.Bid {
		sq := (*list)[start].Action.To()
		if salary := j.shutOut(sq); salary > j.LowestBid(sq) {
			j.consider(list, start, weights.Choices+1, sq, salary)
		}
	}
}

// shutOut returns the lowest bid that the opponent could beat only by firing.
func (j *jobsBanker) shutOut(sq game.Square) int {
	them := j.Player().Other()
	salary := j.HighestBid(them) + int(j.Wages[sq&63]/common.Zorkmid)
	if j.Board.Side(them).Has(sq) {
		salary++
	}
	return salary
}

// consider puts a bid among the best so many on the list from start on, if it can be made and gains something.
func (j *jobsBanker) consider(list *game.List, start, most int, sq game.Square, salary int) {
	us, them, piece := j.Player(), j.Player().Other(), j.pieces(movegen.Bit(sq))
	if salary > j.HighestBid(us) {
		return
	}
	gain := j.change(us, piece, game.Money(salary)*common.Zorkmid) + j.menace(sq)
	if j.Leads[them&1].Has(sq) {
		gain -= j.change(them, -piece, -j.Wages[sq&63])
	}
	if gain > -j.weights.Slack {
		rank(list, start, most, game.Entry{Action: j.Offer(sq, salary), Order: gain})
	}
}

// menace returns what a neutral piece would threaten at once in the trader's service.
func (j *jobsBanker) menace(sq game.Square) (sum game.Score) {
	us := j.Player()
	hits := movegen.Attacks(us, j.Board.RoleAt(sq), sq, j.Board.Occupied()) & j.Seen.Side(us.Other())
	if hits&j.Seen.Roles(game.King) != 0 {
		sum += j.weights.Check
	}
	if hits&j.Seen.Roles(game.Queen) != 0 {
		sum += chessPrices[game.Queen] / 2
	}
	return sum
}
