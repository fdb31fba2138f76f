package chesseval

import (
	"careen/game"
	"careen/internal/rules/common"
)

// Economy is what a game with deals adds to the evaluation of chess.
type Economy interface {
	// Worth prices c's cash, debts and deposits in hundredths of a pawn.
	Worth(c game.Color) game.Score
	// Spare returns the number of moves that the player could make after the next one, in this turn.
	Spare() int
	// Propose appends the sensible deals other than a pass, each with its Order.
	Propose(list *game.List)
	// Hint says how to search a deal.
	Hint(deal game.Action) game.Hint
	// Traits corrects those of a turn of chess.
	Traits(usual game.Traits) game.Traits
}

// OneMove is the part of an economy for a game with one move a turn.
type OneMove struct{}

// Spare is 0.
func (OneMove) Spare() int { return 0 }

// Traits are the usual ones.
func (OneMove) Traits(usual game.Traits) game.Traits { return usual }

// ProposeAll appends all of a game's deals but a pass, each with the order that it is given.
func ProposeAll(p common.Dealer, list *game.List, order func(game.Action) game.Score) {
	start := len(*list)
	p.Deals(list)
	list.Keep(start, func(a game.Action) bool { return a != game.Pass })
	for i := range (*list)[start:] {
		e := &(*list)[start+i]
		e.Order = order(e.Action)
	}
}

// Rank adds an entry to the best so many on a list from start on, which it keeps in order.
func Rank(list *game.List, start, most int, entry game.Entry) {
	l := append(*list, entry)
	for i := len(l) - 1; i > start && l[i].Order > l[i-1].Order; i-- {
		l[i], l[i-1] = l[i-1], l[i]
	}
	*list = l[:min(len(l), start+most)]
}

// Ripeness returns a weight that grows evenly from when a deposit is made to when it is ripe.
func Ripeness(fresh, ripe game.Score, wait int, term common.Term) game.Score {
	return ripe - (ripe-fresh)*game.Score(wait)/game.Score(term)
}

// Policy stands in for an economy's proposals, other than drops, in the turns of the player who is searching. It makes
// a fixed opponent against which to measure the economy, and which still foresees the other player's deals.
type Policy uint8

const (
	// Free is no policy.
	Free Policy = iota
	// Frugal deals only when forced: search tries all actions once the proposed ones lose.
	Frugal
	// Spender trades as a [Dealer]'s Spend says.
	Spender
)
