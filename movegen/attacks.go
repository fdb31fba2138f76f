package movegen

import (
	"careen/game"
	"careen/internal/rules/ray"
)

// magic turns the pieces that can block a slider into an index.
type magic struct{ mask, factor Bitboard }

// These tables are filled once and never change.
var (
	rookMagics, bishopMagics [64]magic
	rookTable                [64][1 << ray.RookBits]Bitboard
	bishopTable              [64][1 << ray.BishopBits]Bitboard

	pawnTable              [2][64]Bitboard
	knightTable, kingTable [64]Bitboard
	rookRays, bishopRays   [64]Bitboard // the attacks on an empty board
	betweens, lines        [64][64]Bitboard
)

func init() {
	for s := range game.NoSquare {
		rookMagics[s] = fillSlider(rookTable[s][:], ray.Rook, s, rookFactors[s], ray.RookBits)
		bishopMagics[s] = fillSlider(bishopTable[s][:], ray.Bishop, s, bishopFactors[s], ray.BishopBits)
		rookRays[s], bishopRays[s] = RookAttacks(s, 0), BishopAttacks(s, 0)

		here := Bit(s)
		near := here.Beside()
		pawnTable[game.White][s], pawnTable[game.Black][s] = near<<8, near>>8
		knightTable[s] = here.KnightAttacks()
		kingTable[s] = near | (near|here)<<8 | (near|here)>>8
	}
	for s := range game.NoSquare {
		fillLines(s, RookAttacks)
		fillLines(s, BishopAttacks)
	}
}

func fillSlider(table []Bitboard, slider ray.Slider, s game.Square, factor uint64, bits int) magic {
	for occupied, attacks := range slider.Cases(s) {
		table[occupied*factor>>(64-bits)] = Bitboard(attacks)
	}
	return magic{Bitboard(slider.Mask(s)), Bitboard(factor)}
}

func fillLines(a game.Square, attacks func(game.Square, Bitboard) Bitboard) {
	for b := range attacks(a, 0).Squares() {
		betweens[a][b] = attacks(a, Bit(b)) & attacks(b, Bit(a))
		lines[a][b] = attacks(a, 0)&attacks(b, 0) | Bit(a) | Bit(b)
	}
}

// PawnAttacks returns the squares that a pawn of c's attacks.
func PawnAttacks(c game.Color, s game.Square) Bitboard { return pawnTable[c&1][s&63] }

// KnightAttacks returns the squares that a knight attacks.
func KnightAttacks(s game.Square) Bitboard { return knightTable[s&63] }

// KingAttacks returns the squares that a king attacks.
func KingAttacks(s game.Square) Bitboard { return kingTable[s&63] }

// BishopAttacks returns the squares that a bishop attacks, the first occupied one of each ray included.
func BishopAttacks(s game.Square, occupied Bitboard) Bitboard {
	m := &bishopMagics[s&63]
	return bishopTable[s&63][(occupied&m.mask)*m.factor>>(64-ray.BishopBits)]
}

// RookAttacks returns the squares that a rook attacks, the first occupied one of each ray included.
func RookAttacks(s game.Square, occupied Bitboard) Bitboard {
	m := &rookMagics[s&63]
	return rookTable[s&63][(occupied&m.mask)*m.factor>>(64-ray.RookBits)]
}

// Attacks returns the squares that any piece attacks.
func Attacks(c game.Color, r game.Role, s game.Square, occupied Bitboard) Bitboard {
	switch r {
	case game.Pawn:
		return PawnAttacks(c, s)
	case game.Knight:
		return KnightAttacks(s)
	case game.Bishop:
		return BishopAttacks(s, occupied)
	case game.Rook:
		return RookAttacks(s, occupied)
	case game.Queen:
		return BishopAttacks(s, occupied) | RookAttacks(s, occupied)
	case game.King:
		return KingAttacks(s)
	}
	return 0
}

// Between returns the squares strictly between two on a rank, file or diagonal, and otherwise none.
func Between(a, b game.Square) Bitboard { return betweens[a&63][b&63] }

// Line returns the whole rank, file or diagonal through two squares, if there is one.
func Line(a, b game.Square) Bitboard { return lines[a&63][b&63] }

// Distance returns the number of king steps between two squares.
func Distance(a, b game.Square) int {
	files, ranks := a.File()-b.File(), a.Rank()-b.Rank()
	return max(files, -files, ranks, -ranks)
}
