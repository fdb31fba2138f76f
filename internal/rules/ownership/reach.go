package ownership

import (
	"careen/game"
	"careen/movegen"
)

// MaxShares is the number of shares of a bishop or a rook. A knight has half as many.
const MaxShares = 8

// sharesOf returns the number of shares that a company piece has.
func sharesOf(r game.Role) int {
	if r == game.Knight {
		return MaxShares / 2
	}
	return MaxShares
}

// SharesFor returns the shares that a company piece, in its home colour, needs for a move of its pattern.
func SharesFor(piece game.Piece, from, to game.Square) int {
	files, forward := to.File()-from.File(), to.For(piece.Color).Rank()-from.For(piece.Color).Rank()
	switch {
	case piece.Role != game.Knight:
		return max(files, -files, forward, -forward)
	case forward > 0:
		return 3 - forward
	}
	return 2 - forward
}

// spans is by the kind of piece, the shares and the square: where the shares suffice to go. It never changes.
var spans = func() (table [3][MaxShares + 1][64]movegen.Bitboard) {
	for _, piece := range []game.Piece{{Color: game.White, Role: game.Knight}, {Color: game.Black, Role: game.Knight}, {Role: game.Rook}} {
		for from := range game.NoSquare {
			for to := range game.NoSquare {
				for n := max(SharesFor(piece, from, to), 1); n <= MaxShares; n++ {
					table[kindOf(piece)][n][from] |= movegen.Bit(to)
				}
			}
		}
	}
	return table
}()

// kindOf tells apart White's knights, Black's, and the pieces that slide.
func kindOf(piece game.Piece) int {
	if piece.Role == game.Knight {
		return int(piece.Color)
	}
	return 2
}

// Reach returns the squares that a company piece, in its home colour, attacks for the holder of so many shares.
func Reach(piece game.Piece, from game.Square, shares int, occupied movegen.Bitboard) movegen.Bitboard {
	return movegen.Attacks(piece.Color, piece.Role, from, occupied) & spans[kindOf(piece)][shares][from&63]
}
