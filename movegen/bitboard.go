package movegen

import (
	"iter"
	"math/bits"

	"careen/game"
)

// Bitboard is a set of squares, one bit each.
type Bitboard uint64

// Sets of squares.
const (
	All         Bitboard = 1<<64 - 1
	FileA       Bitboard = 0x0101010101010101
	FileH                = FileA << 7
	DarkSquares Bitboard = 0xaa55aa55aa55aa55
	// EndRanks are the two ranks on which no pawn stands.
	EndRanks Bitboard = 0xff000000000000ff
)

// Bit returns the set of one square.
func Bit(s game.Square) Bitboard { return 1 << (s & 63) }

// Rank returns a rank as c counts it, from 0.
func Rank(c game.Color, rank int) Bitboard { return 0xff << (game.Square(rank<<3).For(c) & 63) }

// File returns a file, counted from 0.
func File(file int) Bitboard { return FileA << (file & 7) }

// Has reports whether s is in the set.
func (b Bitboard) Has(s game.Square) bool { return b&(1<<(s&63)) != 0 }

// Count returns the number of squares.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Many reports whether there is more than one square.
func (b Bitboard) Many() bool { return b&(b-1) != 0 }

// First returns the lowest square, or NoSquare.
func (b Bitboard) First() game.Square { return game.Square(bits.TrailingZeros64(uint64(b))) }

// Rest returns the set without its First square.
func (b Bitboard) Rest() Bitboard { return b & (b - 1) }

// Squares yields the squares from the lowest. The hottest loops use First and Rest instead.
func (b Bitboard) Squares() iter.Seq[game.Square] {
	return func(yield func(game.Square) bool) {
		for ; b != 0 && yield(b.First()); b = b.Rest() {
		}
	}
}

// For returns the set as c sees it: mirrored for Black.
func (b Bitboard) For(c game.Color) Bitboard {
	if c == game.Black {
		return Bitboard(bits.ReverseBytes64(uint64(b)))
	}
	return b
}

// Above returns the squares and all above them.
func (b Bitboard) Above() Bitboard {
	b |= b << 8
	b |= b << 16
	return b | b<<32
}

// Below returns the squares and all below them.
func (b Bitboard) Below() Bitboard {
	b |= b >> 8
	b |= b >> 16
	return b | b>>32
}

// Ahead moves the squares one rank forward for c. None may be on c's last rank.
func (b Bitboard) Ahead(c game.Color) Bitboard {
	return Bitboard(bits.RotateLeft64(uint64(b), 8+48*int(c)))
}

// East moves the squares one file towards h.
func (b Bitboard) East() Bitboard { return b &^ FileH << 1 }

// West moves the squares one file towards a.
func (b Bitboard) West() Bitboard { return b &^ FileA >> 1 }

// Beside returns the squares to the left and right.
func (b Bitboard) Beside() Bitboard { return b.East() | b.West() }

// PawnAttacks returns the squares that c's pawns on these squares attack.
func (b Bitboard) PawnAttacks(c game.Color) Bitboard { return b.Ahead(c).Beside() }

// KnightAttacks returns the squares that knights on these squares attack.
func (b Bitboard) KnightAttacks() Bitboard {
	const twoFiles = FileA | FileA<<1
	near, far := b&^FileH<<1|b&^FileA>>1, b&^(twoFiles<<6)<<2|b&^twoFiles>>2
	return near<<16 | near>>16 | far<<8 | far>>8
}
