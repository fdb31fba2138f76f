package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/ownership"
	"careen/movegen"
)

// shortlist gathers the best deals of a trading turn.
type shortlist struct {
	list        *game.List
	start, most int
	// slack is how much a deal may lose.
	slack game.Score
}

func (s shortlist) offer(deal game.Action, gain game.Score) {
	if gain > -s.slack {
		chesseval.Rank(s.list, s.start, s.most, game.Entry{Action: deal, Order: gain})
	}
}

// Propose appends the few deals that leave the trader best off. A trader who cannot pay has only firings.
func (j *jobsEconomy) Propose(list *game.List) {
	if !j.Trading() {
		return
	}
	us := j.Player() & 1
	best := shortlist{list, len(*list), j.weights.Choices, j.weights.Slack}
	if j.hurried() {
		best.slack = 0
	} else if j.Key() == j.root {
		best.most, best.slack = j.Company.Count(), j.weights.Rescue
	}
	if !j.MayPass() {
		best.slack = game.MaxEval
	}
	if !j.MayPass() || j.solvency(us, j.pieces(j.Payroll(us)), j.Commitments[us]) < 0 {
		for sq := range (j.Staff[us] &^ j.Fired).Squares() {
			best.offer(j.Dismissal(sq), j.release(us, sq))
		}
	}
	if j.Open() == 0 {
		return
	}
	rate := j.goingRate()
	for sq := range j.Open().Squares() {
		j.consider(best, sq, min(max(j.raise(sq), rate), j.HighestBid(us)))
	}
	// A bid that the opponent cannot beat settles the matter at once.
	if len(*list) > best.start && (*list)[best.start].Action.Verb() == ownership.Bid {
		first := (*list)[best.start].Action
		if salary := j.shutOut(first.To()); salary > ownership.Salary(first) {
			best.most++
			j.consider(best, first.To(), salary)
		}
	}
}

// hurried reports whether the auction has gone on for so long that only deals that gain are made, and all at once.
func (j *jobsEconomy) hurried() bool { return j.AuctionTurns >= j.weights.Patience }

// raise returns the next bid for a piece: a match if that is enough, and otherwise a step that grows with the bids.
func (j *jobsEconomy) raise(sq game.Square) int {
	lowest, standing := j.LowestBid(sq), j.StandingBid(sq)
	if lowest == standing {
		return lowest
	}
	return max(lowest, standing*(100+j.weights.Step)/100)
}

// goingRate is the salary at which the opponent, once they bid at all, could keep half of the company pieces. An
// auction would creep up to it anyway, one zorkmid a turn.
func (j *jobsEconomy) goingRate() int {
	them := j.Player().Other() & 1
	if j.Leads[them] == 0 {
		return 1
	}
	means := min(j.Cash[them], j.Cash[them^1], plenty) + j.weights.Horizon*j.Income.Amount
	wages := min(means*100/j.rounds, j.Cash[them])
	return int(wages/common.Zorkmid) * 2 / max(j.Company.Count(), fewPieces)
}

// fewPieces keeps the going rate from soaring when only a few company pieces are left.
const fewPieces = 8

// shutOut returns the lowest bid that the opponent could beat only by firing.
func (j *jobsEconomy) shutOut(sq game.Square) int {
	them := j.Player().Other()
	salary := j.HighestBid(them) + j.StandingBid(sq)
	if j.Board.Side(them).Has(sq) {
		salary++
	}
	return salary
}

// consider offers a bid for the shortlist, if it is legal.
func (j *jobsEconomy) consider(best shortlist, sq game.Square, salary int) {
	us, them := j.Player(), j.Player().Other()
	if salary < j.LowestBid(sq) || salary > j.HighestBid(us) {
		return
	}
	gain := j.change(us, sq, 1, game.Money(salary)*common.Zorkmid) + j.menace(us, sq)
	if j.Leads[them&1].Has(sq) {
		gain += (j.menace(them, sq) - j.release(them, sq)) * j.weights.Denial / 100
	}
	best.offer(j.Offer(sq, salary), gain)
}

// release returns what c gains when a piece leaves the payroll.
func (j *jobsEconomy) release(c game.Color, sq game.Square) game.Score {
	return j.change(c, sq, -1, j.Wages[sq&63])
}

// change returns what c gains when a piece joins the payroll at a salary, or with a sign of -1 leaves it.
func (j *jobsEconomy) change(c game.Color, sq game.Square, sign game.Score, salary game.Money) game.Score {
	staff, wages, piece := j.pieces(j.Payroll(c)), j.Commitments[c&1], sign*j.pieces(movegen.Bit(sq))
	return piece + sign*j.intruders(c, movegen.Bit(sq)) +
		j.solvency(c, staff+piece, wages+game.Money(sign)*salary) - j.solvency(c, staff, wages)
}

// menace weighs what a neutral piece would attack at once in c's service.
func (j *jobsEconomy) menace(c game.Color, sq game.Square) game.Score {
	b := &j.Board
	royals := (b.Roles(game.King) | b.Roles(game.Queen)) & b.Side(c.Other())
	return j.weights.Menace * game.Score((movegen.Attacks(c, b.RoleAt(sq), sq, b.Occupied()) & royals).Count())
}
