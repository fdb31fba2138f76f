package greasedpig

import (
	"fmt"

	"careen/game"
	"careen/internal/rules/common"
)

// List returns the lister of a position.
func List(p game.Position) (game.Lister, error) {
	own := p.(*Position)
	return lister{common.BoardListing{Board: &own.Board}, own}, nil
}

type lister struct {
	common.BoardListing
	p *Position
}

func (l lister) Rules() string { return fmt.Sprint("greased pig ", l.p.Scale) }

func (l lister) Arrange(pieces []game.Placed, player game.Color) bool {
	p := l.p
	p.State = common.Arranged(pieces, player)
	p.beginTurn()
	p.Begin(p.Key())
	return p.Board.Checkers(player.Other()) == 0
}

func (l lister) Plain() bool { return !l.p.begun && l.BoardListing.Plain() }

func (l lister) Shift(a game.Action) (from, to game.Square, ok bool) {
	b := &l.p.Board
	if a == game.Pass {
		return b.King(b.Turn), b.King(b.Turn), l.BoardListing.Plain()
	}
	from, to, ok = l.BoardListing.Shift(a)
	return from, to, ok && l.p.left == 1
}
