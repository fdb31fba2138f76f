package common

import "careen/game"

// Counts are the numbers that a referee keeps.
type Counts struct {
	// Round is the move number.
	Round int32
	// Clock counts the move turns since the last that had a capture or a pawn move.
	Clock int32
	// turns counts the turns since the position was set up, and window those since it last changed for good.
	turns, window int32
}

// EndMoveTurn counts a move turn of the mover's, in which a capture or a pawn move is progress.
func (c *Counts) EndMoveTurn(mover game.Color, progress bool) {
	c.Round += int32(mover)
	c.Clock++
	if progress {
		c.Clock = 0
	}
}

// HalfmoveClock returns the Clock.
func (c *Counts) HalfmoveClock() int { return int(c.Clock) }

// Seal says that no position before the present one can come back.
func (c *Counts) Seal() { c.window = 0 }

// NoMaterial is the draw in which neither player can mate.
func NoMaterial() game.Outcome { return game.Tie("insufficient material") }
