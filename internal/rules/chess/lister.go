package chess

import (
	"careen/game"
	"careen/internal/rules/common"
)

// ListedRules are the Rules of List's lister. Without castling, Chess960 has the same.
const ListedRules = "chess"

// List returns the lister of a position of chess.
func List(p game.Position) (game.Lister, error) { return p.(*Plain).lister(), nil }

type lister struct {
	common.BoardListing
	p *Position
}

func (p *Position) lister() lister { return lister{common.BoardListing{Board: &p.Board}, p} }

func (lister) Rules() string { return ListedRules }

func (l lister) Arrange(pieces []game.Placed, player game.Color) bool {
	p := l.p
	if p.State = common.Arranged(pieces, player); p.Board.Checkers(player.Other()) != 0 {
		return false
	}
	p.Guard = p.Board.Guard()
	p.Begin(p.Key())
	return true
}

// ListKingOfTheHill returns the lister of a position of that game. The hill is the same in any mirror.
func ListKingOfTheHill(p game.Position) (game.Lister, error) {
	race := p.(*Race)
	return raceLister{race.lister(), race}, nil
}

type raceLister struct {
	lister
	race *Race
}

func (l raceLister) Rules() string { return l.race.goal.reason }

func (l raceLister) Arrange(pieces []game.Placed, player game.Color) bool {
	legal := l.lister.Arrange(pieces, player)
	l.race.reached = l.race.ToGo(player.Other()) == 0
	return legal && l.race.ToGo(player) > 0
}
