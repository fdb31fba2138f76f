package chesseval

import (
	"careen/game"
	"careen/internal/rules/chess"
	"careen/internal/rules/common"
	"careen/movegen"
)

// ListBoard lists the pieces of an orthodox board.
func ListBoard(b *movegen.Board, in *game.Inputs) {
	in.Sides = [2]uint64{uint64(b.Side(game.White)), uint64(b.Side(game.Black))}
	for r := game.Pawn; r <= game.King; r++ {
		in.Roles[r] = uint64(b.Roles(r))
	}
}

// BoardFeatures are those of a game that only its pieces decide.
func BoardFeatures() game.Features {
	return game.Features{List: func(p game.Position, in *game.Inputs) { ListBoard(p.(common.Mover).Orthodox(), in) }}
}

// RaceFeatures are those of chess with a further way to win. ToGo names what a player has yet to do.
func RaceFeatures(toGo string) game.Features {
	return game.Features{Counts: []string{toGo}, List: func(p game.Position, in *game.Inputs) {
		racer := p.(chess.Racer)
		ListBoard(racer.Orthodox(), in)
		for c := range game.Neutral {
			in.Count(c, racer.ToGo(c))
		}
	}}
}
