package eval

import (
	"careen/game"
	"careen/movegen"
)

// pair is a weight for the opening and one for the ending, packed so that pairs add and scale as integers.
type pair int64

func w(opening, ending int) pair { return pair(opening)<<32 + pair(ending) }

func (p pair) opening() int { return int((p + 1<<31) >> 32) }

func (p pair) ending() int { return int(int32(p)) }

// each returns the weight once for each of the squares.
func (p pair) each(squares movegen.Bitboard) pair { return p * pair(squares.Count()) }

// taper blends the two weights by how much of the full material is on the board.
func (p pair) taper(material, full int) game.Score {
	material = min(material, full)
	return game.Score((p.opening()*material + p.ending()*(full-material)) / full)
}

// forPlayer turns a score for White into one for c.
func forPlayer(c game.Color, score game.Score) game.Score { return score * (1 - 2*game.Score(c)) }
