package falleval

import (
	"careen/game"
	"careen/internal/rules/fallingoff"
	"careen/movegen"
)

// The marks, after one for each role that careens. A heading is told by the squares that it leads to, which a mirror
// keeps true.
const (
	markNext = int(game.King) + iota
	markLast
)

// Features are those of Falling Off.
func Features() game.Features {
	return game.Features{
		Marks: []string{
			"careening pawn", "careening knight", "careening bishop", "careening rook", "careening queen", "careening king",
			"next square of a careening piece", "last square of a careening piece",
		},
		Counts: []string{"must push"},
		List:   list,
	}
}

func list(position game.Position, in *game.Inputs) {
	p := position.(*fallingoff.Position)
	var seen, shared movegen.Bitboard
	for c := range game.Neutral {
		in.Count(c, game.Truth(c == in.Player && p.MidTurn() && p.Due() == fallingoff.Push))
		for r := game.Pawn; r <= game.King; r++ {
			standing := p.Army(c).Standing(r)
			seen, shared = seen|standing, shared|seen&standing
		}
	}
	for r := game.Pawn; r <= game.King; r++ {
		in.Roles[r] = uint64((p.Army(game.White).Standing(r) | p.Army(game.Black).Standing(r)) &^ shared)
	}
	for c := range game.Neutral {
		army := p.Army(c)
		in.Sides[c] = uint64(army.Standing(game.NoRole) &^ shared)
		for r := game.Pawn; r <= game.King && shared != 0; r++ {
			in.Crowd(game.Piece{Color: c, Role: r}, uint64(army.Standing(r)&shared))
		}
		for _, piece := range army.Loose() {
			listLoose(piece, c, in)
		}
	}
}

func listLoose(piece fallingoff.Piece, c game.Color, in *game.Inputs) {
	sq := piece.Square()
	if !piece.Careens() {
		in.Crowd(game.Piece{Color: c, Role: piece.Role()}, 1<<sq)
		return
	}
	in.Mark(int(piece.Role()-game.Pawn), c, 1<<sq)
	next := sq.Step(piece.Heading())
	in.Mark(markNext, c, 1<<next) // none, if that is over the edge
	for ; next != game.NoSquare; next = next.Step(piece.Heading()) {
		sq = next
	}
	in.Mark(markLast, c, 1<<sq)
}
