// Package ray works out a sliding piece's attacks without a table, to fill tables and to find their magic numbers.
package ray

import (
	"iter"
	"math/bits"

	"careen/game"
)

// Slider is the directions of a sliding piece: two towards higher squares, then two towards lower ones.
type Slider [4]game.Direction

// The sliders.
var (
	Rook   = Slider{game.North, game.East, game.South, game.West}
	Bishop = Slider{game.NorthEast, game.NorthWest, game.SouthEast, game.SouthWest}
)

// The widths of an index into a square's table. One width for all squares makes the shift a constant.
const (
	RookBits   = 12
	BishopBits = 9
)

// Mask returns the squares on which a piece would shorten a ray.
func (s Slider) Mask(from game.Square) (mask uint64) {
	for _, d := range s {
		for to := from.Step(d); to != game.NoSquare && to.Step(d) != game.NoSquare; to = to.Step(d) {
			mask |= 1 << to
		}
	}
	return mask
}

// Cases yields every subset of the Mask with the attacks that it leaves.
func (s Slider) Cases(from game.Square) iter.Seq2[uint64, uint64] {
	var rays [len(s)]uint64
	for i, d := range s {
		for to := from.Step(d); to != game.NoSquare; to = to.Step(d) {
			rays[i] |= 1 << to
		}
	}
	return func(yield func(occupied, attacks uint64) bool) {
		mask := s.Mask(from)
		for occupied := mask; ; occupied = (occupied - 1) & mask {
			attacks := up(rays[0], occupied) | up(rays[1], occupied) | down(rays[2], occupied) | down(rays[3], occupied)
			if !yield(occupied, attacks) || occupied == 0 {
				return
			}
		}
	}
}

// up cuts a ray towards higher squares off after its first occupied one, and down a ray towards lower squares.
func up(ray, occupied uint64) uint64 {
	blockers := ray & occupied
	return ray & (blockers ^ (blockers - 1))
}

func down(ray, occupied uint64) uint64 {
	return ray &^ (1<<bits.Len64(ray&occupied>>1) - 1)
}
