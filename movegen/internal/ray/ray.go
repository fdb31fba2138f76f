// Package ray works out a sliding piece's attacks the slow way, to fill tables and to find their magic numbers.
package ray

import (
	"iter"

	"careen/game"
)

// Slider is the directions of a sliding piece.
type Slider [4]game.Direction

// The sliders.
var (
	Rook   = Slider{game.North, game.East, game.South, game.West}
	Bishop = Slider{game.NorthEast, game.SouthEast, game.SouthWest, game.NorthWest}
)

// The widths of an index into a square's table. One width for all squares makes the shift a constant.
const (
	RookBits   = 12
	BishopBits = 9
)

// Attacks returns the squares attacked from a square.
func (s Slider) Attacks(from game.Square, occupied uint64) (attacks uint64) {
	for _, d := range s {
		for to := from.Step(d); to != game.NoSquare; to = to.Step(d) {
			attacks |= 1 << to
			if occupied&(1<<to) != 0 {
				break
			}
		}
	}
	return attacks
}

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
	return func(yield func(occupied, attacks uint64) bool) {
		mask := s.Mask(from)
		for occupied := mask; ; occupied = (occupied - 1) & mask {
			if !yield(occupied, s.Attacks(from, occupied)) || occupied == 0 {
				return
			}
		}
	}
}
