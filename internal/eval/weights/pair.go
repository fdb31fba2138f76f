package weights

import (
	"careen/game"
	"careen/movegen"
)

// Pair is a weight for the opening and one for the ending, packed so that pairs add and scale as integers.
type Pair int64

// NewPair packs two weights.
func NewPair(opening, ending int) Pair { return Pair(opening)<<32 + Pair(ending) }

func (p Pair) opening() int { return int((p + 1<<31) >> 32) }

func (p Pair) ending() int { return int(int32(p)) }

// Each returns the weight once for each of the squares.
func (p Pair) Each(squares movegen.Bitboard) Pair { return p * Pair(squares.Count()) }

// Taper blends the two weights by how much of the full material is on the board.
func (p Pair) Taper(material, full int) game.Score {
	material = min(material, full)
	return game.Score((p.opening()*material + p.ending()*(full-material)) / full)
}
