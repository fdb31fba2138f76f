package ownereval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/movegen"
)

// checkingRounds is for how many rounds an ambush goes on by checks, after its first move.
const checkingRounds = 2

// attack has any first move, and then checks. In an auction it hires a piece for which it cannot be outbid.
func (n *jobsExpert) attack(list *game.List) {
	j := n.books
	switch {
	case j.Trading():
		if j.closing(list); j.Round != j.attackRound || j.Begun {
			return
		}
		for sq := range j.Open().Squares() {
			if bid := j.Offer(sq, max(j.shutOut(sq), j.LowestBid(sq))); j.Allows(bid) {
				list.Add(bid)
			}
		}
	case j.Round == j.attackRound:
		j.Moves(list, movegen.Everything())
	case j.Round <= j.attackRound+checkingRounds:
		n.Checks(list)
	}
}

// defend has all moves. In the turn in hand, it can take each piece from the opponent by the lowest bid.
func (j *jobsEconomy) defend(list *game.List) {
	if j.Moves(list, movegen.Everything()); !j.Trading() {
		return
	}
	if j.closing(list); j.Round != j.round || j.AuctionTurns != j.auctionTurn {
		return
	}
	for sq := range (j.Open() & j.Leads[j.Player().Other()&1]).Squares() {
		if bid := j.Offer(sq, j.LowestBid(sq)); j.Allows(bid) {
			list.Add(bid)
		}
	}
}

// closing appends the pass, or else the firing of the dearest employee.
func (j *jobsEconomy) closing(list *game.List) {
	if j.MayPass() {
		list.Add(game.Pass)
		return
	}
	start := len(*list)
	for sq := range (j.Staff[j.Player()&1] &^ j.Fired).Squares() {
		chesseval.Rank(list, start, 1, game.Entry{Action: j.Dismissal(sq), Order: game.Score(min(j.Wages[sq], plenty))})
	}
}

// attack buys all the shares of a piece that it can. Any move may follow, since reach decides what gives check.
func (p *broker) attack(list *game.List) {
	if start := len(*list); p.Begun {
		p.Moves(list, movegen.Everything())
		list.Keep(start, func(m game.Action) bool { return !p.Seen.GivesCheck(m) }) // the dealer has the others
	}
	for sq := range p.forSale().Squares() {
		if purchase := p.Purchase(sq, p.most(sq)); p.Allows(purchase) {
			list.Add(purchase)
		}
	}
}
