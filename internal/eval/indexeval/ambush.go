package indexeval

import (
	"cmp"

	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/cvindex"
	"careen/movegen"
)

// attack buys as many moves as the attacker can pay for. The player's own ambush ends with this round, and also tries the
// other sales, since the mate may need the piece that fetches most, or the line that one blocks.
func (n expert) attack(list *game.List) {
	x := n.economy
	isOwn := x.Player() == x.self
	switch {
	case x.Trading() && isOwn && x.Round != x.round:
		list.Add(game.Pass)
	case x.Trading():
		first := cmp.Or(x.towardsMove(), game.Pass)
		if list.Add(first); isOwn {
			x.otherSales(list, first)
		}
	case x.Spare() > 0:
		x.Drops(list)
	case isOwn && !x.MidTurn():
		n.Checks(list)
	}
}

// otherSales appends the pass and the sales from the board, but for one action.
func (x *economy) otherSales(list *game.List, but game.Action) {
	if but != game.Pass {
		list.Add(game.Pass)
	}
	for sq := range x.Board.Side(x.self).Squares() {
		if sale := cvindex.Order(cvindex.SellPiece, game.NoRole, sq); sale != but && x.Allows(sale) {
			list.Add(sale)
		}
	}
}

// defend passes in trading, since nothing that is bought serves in the same round. The player's own ambush must also stand
// against what comes before it: Black's sales that give the king air, or White's move.
func (x *economy) defend(list *game.List) {
	us := x.Player()
	if x.Trading() {
		list.Add(game.Pass)
	}
	switch {
	case us == x.self || x.Round != x.round:
	case x.Trading():
		for sq := range (movegen.KingAttacks(x.Board.King(us)) & x.Board.Side(us)).Squares() {
			if sale := cvindex.Order(cvindex.SellPiece, game.NoRole, sq); x.Allows(sale) {
				list.Add(sale)
			}
		}
	case us == game.White && x.Spare() == 0:
		x.Moves(list, movegen.Everything())
		x.Drops(list)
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
	x.sales.Clear()
	offer := func(sale game.Action, use int) {
		if x.Allows(sale) {
			chesseval.Rank(&x.sales, 0, 3, game.Entry{Action: sale, Order: game.Score(-x.Cost(sale)/common.Zorkmid) - game.Score(use)})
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
	for _, sale := range x.sales[:min(len(x.sales), x.OrdersLeft()-1)] {
		if cash -= x.Cost(sale.Action); cash >= x.Cost(buy) {
			return x.sales[0].Action
		}
	}
	return game.NoAction
}
