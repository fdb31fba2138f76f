package eval

import (
	"careen/game"
	"careen/internal/rules/common"
)

// banker is what a game with deals adds to the evaluation of chess.
type banker interface {
	// worth prices c's cash, debts and deposits in hundredths of a pawn.
	worth(c game.Color) game.Score
	// spare returns the number of moves that the player could make after the next one, in this turn.
	spare() int
	// propose appends the sensible deals other than a pass, each with its Order.
	propose(list *game.List)
	// hint says how to search a deal.
	hint(deal game.Action) game.Hint
	// traits corrects those of a turn of chess.
	traits(usual game.Traits) game.Traits
}

// oneMove is the part of a banker for a game with one move a turn.
type oneMove struct{}

func (oneMove) spare() int { return 0 }

func (oneMove) traits(usual game.Traits) game.Traits { return usual }

// propose appends all of a game's deals but a pass, each with the order that it is given.
func propose(p common.Dealer, list *game.List, order func(game.Action) game.Score) {
	start := len(*list)
	p.Deals(list)
	list.Keep(start, func(a game.Action) bool { return a != game.Pass })
	for i := range (*list)[start:] {
		e := &(*list)[start+i]
		e.Order = order(e.Action)
	}
}

// rank adds an entry to the best so many on a list from start on, which it keeps in order.
func rank(list *game.List, start, most int, entry game.Entry) {
	l := append(*list, entry)
	for i := len(l) - 1; i > start && l[i].Order > l[i-1].Order; i-- {
		l[i], l[i-1] = l[i-1], l[i]
	}
	*list = l[:min(len(l), start+most)]
}

// ripeness returns a weight that grows evenly from when a deposit is made to when it is ripe.
func ripeness(fresh, ripe game.Score, wait int, term common.Term) game.Score {
	return ripe - (ripe-fresh)*game.Score(wait)/game.Score(term)
}
