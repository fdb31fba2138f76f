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
	// Order is what it costs to spend one of a later turn's three orders on a sale.
	Order game.Score
	// No plan goes on from an order that loses more than Sacrifice by these terms. Search tries Choices plans at once, of
	// those within Slack of the best, and the others from a depth of Doubt on.
	Sacrifice, Slack game.Score `tune:"-"`
	Choices          int        `tune:"-"`
	Doubt            game.Depth `tune:"-"`
}

// Estimates returns the weights from which tuning starts.
func Estimates() Weights {
	return Weights{
		Weights: chesseval.Estimates(),
		Zorkmid: 5, Purse: 900,
		Moves:   [10]game.Score{-300, 0, 380, 820, 1320, 1850, 2350, 2800, 3230, 3650},
		Reserve: 85, Buyable: 75, Pump: 15, Power: 60, Order: 40,
		Sacrifice: 130, Slack: 80, Choices: 4, Doubt: 6 * game.Ply,
	}
}

type expert struct {
	*chesseval.Dealer
	economy *economy
}

func (n expert) Assumptions() uint64 { return n.Dealer.Assumptions() | uint64(n.economy.round)<<2 }

// New returns the expert on a position of the game.
func New(p game.Position, weights *Weights, o chesseval.Options) chesseval.Expert {
	position := p.(*cvindex.Position)
	x := &economy{Position: position, weights: weights, round: position.Round, self: position.Player()}
	n := expert{chesseval.NewDealer(position, x, &weights.Weights, o), x}
	n.Passes, n.Allows, n.Spend = position.MayPass, position.Allows, x.spend
	n.Attack, n.Defend, n.Strikes = n.attack, x.defend, true
	return n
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
	// The search began in a round, and in a turn of self's.
	round int32
	self  game.Color
	// planned keeps the plans of the latest trading positions.
	planned [128]planned
	// sales is room for those that could pay for a move.
	sales game.List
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
		return game.Traits{Unsettled: true, Partial: true, Vast: true, Usual: x.usual()}
	}
	usual.Unsettled = x.MayPass()
	usual.MayNull = usual.MayNull && !usual.Unsettled
	return usual
}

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

// means returns what c could raise in the next round from cash and shares, less the futures and short sales to be paid.
func (x *economy) means(c game.Color) game.Money {
	portfolio, shares := &x.Portfolios[c&1], game.Money(0)
	for s, n := range portfolio.Shares {
		if n > 0 {
			shares += game.Money(n) * x.Market.Closing(cvindex.Share(s))
		}
	}
	means := x.Cash[c&1] + shares*cvindex.SalePart/100
	for _, future := range portfolio.Futures.Open() {
		price, _ := x.closing(c, future.Role)
		means -= price
	}
	for short := range portfolio.Shorts.Open() {
		means -= game.Money(short.Count) * x.Market.Closing(short.Share)
	}
	return means
}

// Worth values everything at the prices of the coming close, so it sees the market move with the play and with
// the player's own orders.
func (x *economy) Worth(c game.Color) game.Score {
	portfolio, weights, means := &x.Portfolios[c&1], x.weights, x.means(c)
	worth := x.pawns(means) + weights.Moves[portfolio.Balance+1]
	if means < 0 {
		worth += 10 * x.pawns(means) // debts that cannot be paid lose the game
	}
	for _, n := range portfolio.Shares {
		worth -= weights.Order * game.Score((n+cvindex.MaxLot-1)/cvindex.MaxLot)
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
