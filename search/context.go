package search

import (
	"slices"

	"careen/game"
)

// A score in the table is used wherever its key comes up, but the referee's draws depend on the way there (the graph
// history interaction). Three things keep it true:
//
//   - The key covers the positions that have stood twice before the search, and the halfmove clock: roughly, or
//     exactly once it is late.
//   - A draw that the key does not cover is not stored, and in a proof no bound that rests on one. In a selective
//     search, an action that such a draw has refuted counts as pruned, and the entry serves this search alone.
//   - A score is not used where the fifty moves would end within its reach.
//
// A win needs nothing more. If it passes through a position of the line in hand, that one has a shorter win.

// basis is what a score rests on, beside its position.
type basis struct {
	// nearness is 0, or says that it rests on the return of the position that stood so many turns before turn maxPly.
	nearness int32
	// marks has clocked if it rests on the fifty-move rule, and local if on an entry that is.
	marks meta
}

func (b *basis) add(other basis) {
	b.nearness, b.marks = max(b.nearness, other.nearness), b.marks|other.marks
}

// contextOf returns a hash of what all scores of a search depend on.
func contextOf(root game.Node) uint64 {
	context, past := scramble(root.Assumptions()), root.Past()
	for i, key := range past {
		if slices.Contains(past[:i], key) {
			context += scramble(key)
		}
	}
	return context
}

// scramble spreads a number over all bits. It leaves 0 as it is.
func scramble(n uint64) uint64 {
	n *= 0x9e3779b97f4a7c15
	return (n ^ n>>32) * 0xd6e8feb86659fd93
}

// identify sets the key and the clock of the frame that the node is at.
func (t *thread) identify(f *frame) {
	f.key, f.clock = t.node.Key()^t.salt, min(t.node.HalfmoveClock(), game.DrawClock)
	switch {
	case f.clock >= lateClock:
		f.key ^= scramble(uint64(f.clock))
	case f.clock >= 2*clockStep:
		f.key ^= scramble(uint64(f.clock / clockStep))
	}
}

// basisOfDraw returns that of the draw which the referee declares at a frame.
func (t *thread) basisOfDraw(f *frame) basis {
	if f.clock >= game.DrawClock {
		return basis{marks: clocked}
	}
	past := t.node.Past()
	last := len(past) - 1
	if last < 1 {
		return basis{}
	}
	first := slices.Index(past, past[last])
	if second := first + 1 + slices.Index(past[first+1:], past[last]); first == last || second <= last-f.turns {
		return basis{} // it is for want of material, or the key covers it
	}
	return basis{nearness: int32(maxPly - f.turns + last - first)}
}

// isPathBound reports whether a frame's score rests on something that its key does not cover.
func (t *thread) isPathBound(f *frame) bool {
	if f.clock == 0 {
		f.basis.marks = 0 // the past has no more say
	}
	own := int32(maxPly - f.turns)
	return f.basis.marks&clocked != 0 && f.clock < lateClock || f.basis.nearness > own || f.basis.nearness == own && t.node.MidTurn()
}

// holdsFor reports whether a score that looks so many turns ahead holds under any clock that has the frame's key.
func (f *frame) holdsFor(turns int) bool {
	return f.clock >= lateClock || f.clock+turns <= game.DrawClock
}

// probe reads a frame's record, less the bounds that do not hold here.
func (t *thread) probe(f *frame, r *entry) (hit bool) {
	*r, hit = t.table.probe(f.key)
	score := game.Score(r.score)
	if r.meta&local != 0 && r.meta.age() != t.table.age {
		r.meta = r.meta.drawless(score)
	}
	f.basis.marks = r.meta & (clocked | local)
	if isDecisive(score) {
		if !f.holdsFor(turnsTo(score)) {
			r.meta = r.meta.within(0)
		}
		r.score = int16(nearer(score, -f.turns))
	}
	return hit
}

// store writes a frame's entry in place of the one that probe has read.
func (t *thread) store(f *frame, tt *entry, a game.Action, score, eval game.Score, m meta) {
	if f.basis != (basis{}) {
		switch {
		case !t.isPathBound(f):
			m |= f.basis.marks
		case score != 0 && !t.proving():
			m |= local
		default:
			m = m.drawless(score)
		}
		if m.bound() == 0 {
			score, m = game.Score(tt.score), tt.meta.ageless()
		}
	}
	t.table.store(f.key, entry{a, int16(nearer(score, f.turns)), int16(eval), m})
}

// drawless keeps the bound that no draw can have had a part in: that a player is ahead, or that they are behind.
func (m meta) drawless(score game.Score) meta {
	return m.within(boundOf(score, -1, 1)%exactBound) &^ (clocked | local)
}
