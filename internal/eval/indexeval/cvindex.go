// Package indexeval evaluates The CV Index.
package indexeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/cvindex"
)

// Weights are the terms of The CV Index.
type Weights struct {
	chesseval.Weights
	// Zorkmid is for each of the first Purse zorkmids that a player could raise. More than that buys nothing.
	Zorkmid game.Score
	Purse   game.Score `tune:"-"`
	// Moves is by the balance of moves, from -1. A few together are worth more than their sum, since they mate.
	Moves [10]game.Score
	// A piece in the reserve has Reserve per cent of its worth, and one that the player has the room and the cash
	// to buy has Buyable per cent, less its price.
	Reserve, Buyable game.Score
	// Pump is the per cent that counts of what the shares of such pieces would gain if the player bought both.
	Pump game.Score
	// Power is what a power is worth beyond what it sells for.
	Power game.Score
	// Orders that lose more than Slack by these terms are not tried, and at most Choices of the others.
	Slack   game.Score `tune:"-"`
	Choices int        `tune:"-"`
}

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	return Weights{
		Weights: chesseval.Estimates(),
		Zorkmid: 5, Purse: 900,
		Moves:   [10]game.Score{-300, 0, 380, 820, 1320, 1850, 2350, 2800, 3230, 3650},
		Reserve: 85, Buyable: 75, Pump: 60, Power: 60,
		Slack: 130, Choices: 5,
	}
}

type expert struct {
	*chesseval.Dealer
	round int32
}

func (n expert) Assumptions() uint64 { return n.Dealer.Assumptions() | uint64(n.round)<<2 }

// New returns the expert on a position of the game.
func New(p game.Position, weights *Weights, o chesseval.Options) chesseval.Expert {
	position := p.(*cvindex.Position)
	x := &economy{Position: position, weights: weights, round: position.Round}
	n := chesseval.NewDealer(position, x, &weights.Weights, o)
	n.Passes, n.Allows, n.Spend = position.MayPass, position.Allows, x.spend
	n.Attack, n.Defend = x.attack, x.defend
	return expert{n, x.round}
}

// spend buys the best piece that it can, or else a move.
func (x *economy) spend(list *game.List) {
	for r := game.Queen; r >= game.Pawn; r-- {
		a := cvindex.Order(cvindex.Buy, r, 0)
		if r == game.Pawn {
			a = cvindex.Order(cvindex.BuyMove, game.NoRole, 0)
		}
		if x.Allows(a) {
			list.Add(a)
			return
		}
	}
}

type economy struct {
	*cvindex.Position
	weights *Weights
	// round is the one in which the search began. Later rounds pass their trading, which worth stands in for.
	round int32
}

func (x *economy) Spare() int {
	if x.Trading() {
		return 0
	}
	balance := int(x.Portfolios[x.Board.Turn&1].Balance)
	if x.Begun {
		balance--
	}
	return balance
}

// Traits has search go through the trading to the move turn, since only there can a check be answered.
func (x *economy) Traits(usual game.Traits) game.Traits {
	if x.Trading() {
		return game.Traits{Unsettled: true, Partial: true, Vast: true}
	}
	usual.Unsettled = x.MayPass()
	usual.MayNull = usual.MayNull && !usual.Unsettled
	return usual
}

func (x *economy) Hint(game.Action) game.Hint { return game.Hint{Cost: 1, Forcing: true} }

// closing returns what one of c's pieces will cost in the next round, and what its share will.
func (x *economy) closing(c game.Color, r game.Role) (piece, share game.Money) {
	if share = x.Market.Closing(cvindex.ShareOf(c, r)); share == 0 {
		share = common.Zorkmid
	}
	return x.Bases[r&7] * share / common.Zorkmid, share
}

// pawns returns what an amount of money is worth.
func (x *economy) pawns(amount game.Money) game.Score {
	purse := game.Money(x.weights.Purse) * common.Zorkmid
	return game.Score(min(max(amount, -purse), purse) * game.Money(x.weights.Zorkmid) / common.Zorkmid)
}

// means returns what c could raise in the next round from cash and shares, less the futures to be paid.
func (x *economy) means(c game.Color) game.Money {
	portfolio, shares := &x.Portfolios[c&1], game.Money(0)
	for s, n := range portfolio.Shares {
		if n > 0 {
			shares += game.Money(n) * x.Market.Closing(cvindex.Share(s))
		}
	}
	// A little less than they would fetch, since selling takes an order.
	means := x.Cash[c&1] + shares*(cvindex.SalePart-2)/100
	for _, future := range portfolio.Futures.Open() {
		price, _ := x.closing(c, future.Role)
		means -= price
	}
	return means
}

// Worth values everything at the prices of the coming close, so it sees the market move with the play and with
// the player's own orders.
func (x *economy) Worth(c game.Color) game.Score {
	portfolio, weights, means := &x.Portfolios[c&1], x.weights, x.means(c)
	worth := x.pawns(means) + weights.Moves[portfolio.Balance+1]
	if means < 0 {
		worth += 10 * x.pawns(means) // futures that cannot be paid lose the game
	}
	for sq := range (x.Powers.Holders & x.Board.Side(c)).Squares() {
		power, _ := x.Powers.At(sq)
		price, _ := x.closing(c, power)
		worth += x.pawns(price/3) + weights.Power
	}

	missing, extra := x.Room(c)
	for _, r := range [...]game.Role{game.Knight, game.Queen, game.Rook, game.Bishop} { // the best bargains first
		room, reserve := missing[r], portfolio.Reserve(r)
		if r == game.Knight {
			room += max(extra, 0)
		}
		if room == 0 && reserve == 0 {
			continue
		}
		piece := chesseval.WorthOn(&x.Board, r)
		price, share := x.closing(c, r)
		worth += game.Score(reserve) * max(piece*weights.Reserve/100, x.pawns(price*cvindex.SalePart/100))
		bought := game.Money(0)
		for gain := piece*weights.Buyable/100 - x.pawns(price); room > 0 && price <= means && gain > 0; room-- {
			worth, means, bought = worth+gain, means-price, bought+1
		}
		worth += x.pump(share, min(bought, 2), means) * weights.Pump / 100
	}
	return worth
}

// pump returns what one lot of a share would gain if the player bought so many of its pieces in the same turn.
func (x *economy) pump(share, pieces, means game.Money) game.Score {
	gain := (share+pieces*game.Money(x.Impact))*cvindex.SalePart/100 - share
	return x.pawns(max(gain, 0) * min(max(means, 0)/share, cvindex.MaxLot))
}

// Propose appends the drops, or the orders that leave the trader best off.
func (x *economy) Propose(list *game.List) {
	start := len(*list)
	if !x.Trading() {
		x.Drops(list)
		for i := range (*list)[start:] {
			(*list)[start+i].Order = chesseval.PawnFright
		}
		return
	}
	us := x.Player()
	if x.Round != x.round && x.Bill() <= x.Cash[us&1] {
		return
	}
	before := x.Worth(us)
	x.candidates(func(a game.Action) {
		if !x.Allows(a) {
			return
		}
		gain := -before
		if a.Verb() == cvindex.SellPiece {
			gain -= chesseval.WorthOn(&x.Board, x.Board.RoleAt(a.To()))
		}
		x.Do(a)
		gain += x.Worth(us)
		x.Undo()
		if a.Verb() == cvindex.BuyMove {
			gain = max(gain, 0) // only search can tell whether it mates
		}
		if gain > -x.weights.Slack || x.Bill() > x.Cash[us&1] && x.Cost(a) < 0 {
			chesseval.Rank(list, start, x.weights.Choices, game.Entry{Action: a, Order: gain})
		}
	})
}

// candidates offers the few dozen orders, of thousands, that could make sense. Some may be illegal.
func (x *economy) candidates(offer func(game.Action)) {
	us := x.Player()
	portfolio, cash := &x.Portfolios[us&1], x.Cash[us&1]
	offer(cvindex.Order(cvindex.BuyMove, game.NoRole, 0))
	for r := game.Knight; r <= game.Queen; r++ {
		offer(cvindex.Order(cvindex.SellReserve, r, 0))
		if buy := cvindex.Order(cvindex.Buy, r, 0); x.Allows(buy) {
			offer(buy)
		} else {
			offer(cvindex.Order(cvindex.Future, r, 0))
		}
		for sq := range x.Board.Pieces(us, r).Squares() {
			offer(cvindex.Order(cvindex.SellPiece, game.NoRole, sq))
		}
	}
	// The one power that is cheap and strong: a queen that can also leap.
	if queen := x.Board.Pieces(us, game.Queen); queen != 0 {
		offer(cvindex.Order(cvindex.BuyPower, game.Knight, queen.First()))
	}
	// A share is bought when today's orders have already made it rise by more than the loss on selling, and is
	// sold when it has.
	for s := range cvindex.Shares {
		price := x.Market.Price(s)
		if x.Market.Closing(s)*cvindex.SalePart/100 > price {
			offer(cvindex.Lot(cvindex.BuyShares, s, int(min(cash/price, cvindex.MaxLot))))
		} else if held := portfolio.Shares[s]; held > 0 {
			offer(cvindex.Lot(cvindex.SellShares, s, int(min(held, cvindex.MaxLot))))
		}
	}
}
