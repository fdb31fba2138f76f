package extramoves

import (
	"careen/game"
	"careen/internal/rules/common"
)

// ListMarseillais returns the lister of a position of Marseillais Chess.
func ListMarseillais(p game.Position) (game.Lister, error) {
	own := p.(*Marseille)
	return lister{common.BoardListing{Board: &own.Board}, own}, nil
}

type lister struct {
	common.BoardListing
	p *Marseille
}

func (lister) Rules() string { return "marseillais" }

func (l lister) Arrange(pieces []game.Placed, player game.Color) bool {
	p := l.p
	p.marseilleState = marseilleState{Series: common.Series{State: common.Arranged(pieces, player)}, left: movesPerTurn}
	p.Round = 2 // since the first may have a short turn
	p.Begin(p.Key())
	return !p.GaveCheck()
}

func (l lister) Plain() bool { return l.p.left == movesPerTurn && l.BoardListing.Plain() }

func (l lister) Shift(a game.Action) (from, to game.Square, ok bool) {
	from, to, ok = l.BoardListing.Shift(a)
	return from, to, ok && l.p.left == 1
}
