package common

import (
	"slices"

	"careen/game"
	"careen/movegen"
)

// History is the way to a game's present state, for the game to embed. S is all that an action changes: to save a copy
// and restore it costs less than reversing a move, and cannot go wrong.
type History[S any] struct {
	Log
	present *S
	past    []S
}

// Attach ties the history to a position's state, and to the counts in that. In a copy of a position, it also unties it
// from the original.
func (h *History[S]) Attach(present *S, counts *Counts) {
	*h = History[S]{Log{counts: counts, keys: slices.Clone(h.keys)}, present, slices.Clone(h.past)}
}

// Remember saves the state, before an action.
func (h *History[S]) Remember() { h.past = append(h.past, *h.present) }

// Undo takes back an action.
func (h *History[S]) Undo() {
	last := len(h.past) - 1
	*h.present, h.past = h.past[last], h.past[:last]
}

// Played counts the actions made.
func (h *History[S]) Played() int { return len(h.past) }

// Count has no faster way.
func (h *History[S]) Count(int) (uint64, bool) { return 0, false }

// Log holds the position at the start of each turn, to find repetitions. The counts say how much of it is valid,
// so an Undo that restores them has nothing to do here.
type Log struct {
	counts  *Counts
	keys    []uint64
	scratch game.List
}

// Begin starts the log at a position.
func (l *Log) Begin(key uint64) { l.keys = append(l.keys[:0], key) }

// Record notes the start of a turn. The key covers exactly what makes positions the same for a repetition.
// Final says that no earlier position can come back, which only saves looking.
func (l *Log) Record(key uint64, final bool) {
	c := l.counts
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
func (l *Log) Past() []uint64 { return l.keys[l.counts.turns-l.counts.window : l.counts.turns+1] }

// Referee returns the draw by the clock or by repetition at the start of a turn. See game.Position for horizon.
func (l *Log) Referee(horizon int) game.Outcome {
	c := l.counts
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
