package common

import (
	"slices"

	"careen/game"
	"careen/movegen"
)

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

// Log holds the position at the start of each turn, to find repetitions. Counts says how much of it is valid,
// so an Undo that restores the Counts has nothing to do here.
type Log struct {
	keys    []uint64
	scratch game.List
}

// Begin starts the log at a position.
func (l *Log) Begin(key uint64) { l.keys = append(l.keys[:0], key) }

// Record notes the start of a turn. The key covers exactly what makes positions the same for a repetition.
// Final says that no earlier position can come back, which only saves looking.
func (l *Log) Record(c *Counts, key uint64, final bool) {
	c.turns++
	c.window++
	if final {
		c.window = 0
	}
	l.keys = append(l.keys[:c.turns], key)
}

// Identity returns the key to record for a position on a board: its own, but that an en passant chance counts
// only if it can be taken now.
func (l *Log) Identity(p game.Position, b *movegen.Board) uint64 {
	if b.Passant == 0 {
		return p.Key()
	}
	l.scratch.Clear()
	p.Actions(&l.scratch)
	chances := b.Passant
	b.Passant = 0
	for _, e := range l.scratch {
		if e.Action.Verb() == game.EnPassant {
			b.Passant |= movegen.Bit(e.Action.To())
		}
	}
	key := p.Key()
	b.Passant = chances
	return key
}

// Past returns the keys that can still come back.
func (l *Log) Past(c *Counts) []uint64 { return l.keys[c.turns-c.window : c.turns+1] }

// Clone returns a copy.
func (l *Log) Clone() Log { return Log{keys: slices.Clone(l.keys)} }

// Draw returns the draw by the clock or by repetition at the start of a turn. See game.Position for horizon.
func (l *Log) Draw(c *Counts, horizon int) game.Outcome {
	if c.Clock >= game.DrawClock {
		return game.Tie("fifty-move rule")
	}
	seen := false
	for ago := int32(2); ago <= c.window; ago += 2 {
		if l.keys[c.turns-ago] != l.keys[c.turns] {
			continue
		}
		if seen || int(ago) < horizon {
			return game.Tie("threefold repetition")
		}
		seen = true
	}
	return game.Outcome{}
}

// NoMaterial is the draw in which neither player can mate.
func NoMaterial() game.Outcome { return game.Tie("insufficient material") }

// Pop moves the last state of the past into the present.
func Pop[S any](past *[]S, present *S) {
	last := len(*past) - 1
	*present = (*past)[last]
	*past = (*past)[:last]
}
