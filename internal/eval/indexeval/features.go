package indexeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/common"
	"careen/internal/rules/cvindex"
)

const (
	// ownCounts come first. Each of an army's shares then has shareCounts: those of its role, or of the whole army.
	ownCounts   = 11
	armyShares  = int(cvindex.Shares / 2)
	shareCounts = 3
	// priceStep is the width of a price's bucket.
	priceStep = common.Zorkmid / 4
)

// Features are those of The CV Index.
func Features() game.Features {
	counts := []string{
		"begins each round", "orders left", "magnitude of the cash in fours", "moves bought", "moves sold", "futures", "options",
		"knights in reserve", "bishops in reserve", "rooks in reserve", "queens in reserve",
	}
	for r := range game.Role(armyShares) {
		for _, name := range [shareCounts]string{"price in quarters", "magnitude of own shares held", "magnitude of enemy shares held"} {
			counts = append(counts, name+" "+r.Letter())
		}
	}
	return game.Features{Marks: []string{"has a power"}, Counts: counts, List: list}
}

func list(position game.Position, in *game.Inputs) {
	p := position.(*cvindex.Position)
	chesseval.ListBoard(&p.Board, in)
	for c := range game.Neutral {
		own := &p.Portfolios[c]
		counts := [ownCounts + armyShares*shareCounts]int{
			game.Truth(c == game.White), game.Truth(c == in.Player && p.Trading()) * p.OrdersLeft(), game.Magnitude(p.Cash[c] / (4 * common.Zorkmid)),
			int(own.Balance), -int(own.Balance), len(own.Futures.Open()), len(own.Options.Open()),
			own.Reserve(game.Knight), own.Reserve(game.Bishop), own.Reserve(game.Rook), own.Reserve(game.Queen),
		}
		for r := range armyShares {
			ours, theirs := cvindex.Share(int(c)*armyShares+r), cvindex.Share(int(c.Other())*armyShares+r)
			*(*[shareCounts]int)(counts[ownCounts+r*shareCounts:]) = [...]int{
				int(p.Market.Price(ours) / priceStep), game.Magnitude(own.Shares[ours]), game.Magnitude(own.Shares[theirs]),
			}
		}
		in.Count(c, counts[:]...)
	}
	for c := range game.Neutral {
		in.Mark(0, c, uint64(p.Powers.Holders&p.Board.Side(c)))
	}
}
