package indexeval

import (
	"cmp"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/cvindex"
	"careen/movegen"
)

// attack buys as many moves as the opponent can pay for.
func (x *economy) attack(list *game.List) {
	if x.Trading() {
		list.Add(cmp.Or(x.towardsMove(), game.Pass))
	} else if x.Spare() > 0 {
		x.Drops(list)
	}
}

// defend only passes, since nothing that is bought serves in the same round.
func (x *economy) defend(list *game.List) {
	if x.Trading() {
		list.Add(game.Pass)
	}
}

// towardsMove returns the order that buys a move, or the first of the sales that pay for one in this turn.
func (x *economy) towardsMove() game.Action {
	buy := cvindex.Order(cvindex.BuyMove, game.NoRole, 0)
	if x.Allows(buy) {
		return buy
	}
	if x.OrdersLeft() < 2 {
		return game.NoAction
	}
	us := x.Player()
	var room [4]game.Entry
	sales := game.List(room[:0])
	offer := func(sale game.Action, use int) {
		if x.Allows(sale) {
			chesseval.Rank(&sales, 0, 3, game.Entry{Action: sale, Order: game.Score(-x.Cost(sale)/common.Zorkmid) - game.Score(use)})
		}
	}
	for s, held := range x.Portfolios[us&1].Shares {
		if held > 0 {
			offer(cvindex.Lot(cvindex.SellShares, cvindex.Share(s), int(min(held, cvindex.MaxLot))), 0)
		}
	}
	for r := game.Knight; r <= game.Queen; r++ {
		offer(cvindex.Order(cvindex.SellReserve, r, 0), 0)
	}
	// The queen mates, with the pieces that are free to move.
	for sq := range (x.Board.Side(us) &^ x.Board.Roles(game.Pawn) &^ x.Board.Roles(game.Queen)).Squares() {
		reach := movegen.Attacks(us, x.Board.RoleAt(sq), sq, x.Board.Occupied()) &^ x.Board.Side(us)
		offer(cvindex.Order(cvindex.SellPiece, game.NoRole, sq), 5*reach.Count())
	}
	cash := x.Cash[us&1]
	for _, sale := range sales[:min(len(sales), x.OrdersLeft()-1)] {
		if cash -= x.Cost(sale.Action); cash >= x.Cost(buy) {
			return sales[0].Action
		}
	}
	return game.NoAction
}
