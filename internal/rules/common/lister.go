package common

import (
	"slices"

	"careen/game"
	"careen/movegen"
)

// Listing has the methods of a game.Lister that the games with orthodox pieces share.
type Listing struct{}

// BoardListing adds those of a game that keeps them on a board.
type BoardListing struct {
	Listing
	Board *movegen.Board
}

// EndlessIsDrawn is true, by repetition.
func (Listing) EndlessIsDrawn() bool { return true }

// Seats are all the squares, but for a pawn those of the end ranks.
func (Listing) Seats(piece game.Piece) (seats []game.Seat) {
	for s := range game.NoSquare {
		if piece.Role != game.Pawn || !movegen.EndRanks.Has(s) {
			seats = append(seats, game.Seat{Square: s})
		}
	}
	return seats
}

// Symmetric holds in any mirror that leaves each pawn going forward.
func (Listing) Symmetric(m game.Mirror, pieces []game.Piece) bool {
	m &^= game.MirrorFiles
	return m == 0 || m == game.MirrorRanks|game.MirrorColors ||
		!slices.ContainsFunc(pieces, func(p game.Piece) bool { return p.Role == game.Pawn })
}

// Arranged returns the state with these pieces, and no rights.
func Arranged(pieces []game.Placed, player game.Color) (s State) {
	s.Board.Turn, s.Round = player, 1
	for _, p := range pieces {
		s.Board.Put(p.Piece, p.Square)
	}
	return s
}

// Pieces appends those of the board.
func (l BoardListing) Pieces(pieces []game.Placed) []game.Placed {
	b := l.Board
	for rest := b.Occupied(); rest != 0; rest = rest.Rest() {
		pieces = append(pieces, game.Placed{Piece: b.At(rest.First()), Seat: game.Seat{Square: rest.First()}})
	}
	return pieces
}

// Plain reports whether the board has no right to castle, and no chance en passant.
func (l BoardListing) Plain() bool { return l.Board.Castling|l.Board.Passant == 0 }

// Shift is for an action that ends the turn.
func (l BoardListing) Shift(a game.Action) (from, to game.Square, ok bool) {
	return a.From(), a.To(), a.Verb() == game.Move && !a.WinsMaterial() && l.Plain() &&
		(a.Role() != game.Pawn || !movegen.EndRanks.Has(a.To()) && (!movegen.IsDoubleStep(a) || l.Board.Chance(a) == 0))
}
