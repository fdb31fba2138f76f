package republicans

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

func (l lister) Rules() string { return fmt.Sprint("republicans ", l.p.armies) }

func (l lister) Symmetric(m game.Mirror, pieces []game.Piece) bool {
	return l.p.Army(m.Color(game.White)) == l.p.Army(game.White) && l.BoardListing.Symmetric(m, pieces)
}

func (l lister) Arrange(pieces []game.Placed, player game.Color) bool {
	l.p.State = common.Arranged(pieces, player)
	l.p.Begin(l.p.Key())
	return true
}
