package search

import (
	"math/bits"

	"careen/game"
)

// bound says on which sides a stored score limits the true one.
type bound uint8

const (
	upperBound bound = 1 << iota
	lowerBound
	exactBound = upperBound | lowerBound
)

func boundOf(score, alpha, beta game.Score) bound {
	switch {
	case score >= beta:
		return lowerBound
	case score <= alpha:
		return upperBound
	}
	return exactBound
}

// entry is what the table knows of a position. With no bound, it holds only eval.
type entry struct {
	action      game.Action
	score, eval int16
	meta        meta
}

// meta packs, from the lowest bit up: the bound 2, whether the position was on a best line 1, the age 6, the
// depth 9, and two marks.
type meta uint32

const (
	metaBits = 20
	metaMask = 1<<metaBits - 1
	ageMask  = 63

	// The score rests on the fifty-move rule, or holds only in the search that stored it.
	clocked meta = 1 << 18
	local   meta = 1 << 19
)

func (m meta) bound() bound      { return bound(m & 3) }
func (m meta) wasPV() bool       { return m&4 != 0 }
func (m meta) age() uint8        { return uint8(m >> 3 & ageMask) }
func (m meta) depth() game.Depth { return game.Depth(m >> 9 & 511) }

// within returns the meta with no bound but those in b.
func (m meta) within(b bound) meta { return m &^ meta(exactBound&^b) }

func (m meta) ageless() meta { return m &^ (ageMask << 3) }

func newMeta(b bound, pv bool, depth game.Depth) meta {
	m := meta(b) | meta(min(max(depth, 0), 511))<<9
	if pv {
		m |= 4
	}
	return m
}

// settles reports whether the stored score lies on the side of beta that its bound vouches for.
func (r *entry) settles(beta game.Score) bool {
	if game.Score(r.score) >= beta {
		return r.meta.bound()&lowerBound != 0
	}
	return r.meta.bound()&upperBound != 0
}

// slot is an entry in two words. Threads share slots with no lock, so the halves may come from different
// writes; the seal depends on the key and on data, and then fits no position.
type slot struct {
	head word // the seal above the meta
	data word
}

func seal(key, data uint64) uint64 { return (key<<metaBits ^ data*0x9e3779b97f4a7c15) &^ metaMask }

// bucket is one cache line.
type bucket [4]slot

const bucketsPerMB = 1 << 20 / 64

// table is the transposition table.
type table struct {
	buckets []bucket
	age     uint8
}

func (t *table) bucket(key uint64) *bucket {
	i, _ := bits.Mul64(key, uint64(len(t.buckets)))
	return &t.buckets[i]
}

// probe returns a position's record, if there is one.
func (t *table) probe(key uint64) (entry, bool) {
	b := t.bucket(key)
	for i := range b {
		head, data := b[i].head.load(), b[i].data.load()
		if head&^metaMask == seal(key, data) {
			return entry{game.Action(data), int16(data >> 32), int16(data >> 48), meta(head & metaMask)}, true
		}
	}
	return entry{}, false
}

// store puts an entry in place of the position's own, or else of the shallowest and oldest.
func (t *table) store(key uint64, r entry) {
	b := t.bucket(key)
	target, lowest := &b[0], game.Depth(1<<30)
	for i := range b {
		head, data := b[i].head.load(), b[i].data.load()
		old := meta(head & metaMask)
		if head&^metaMask == seal(key, data) {
			if r.meta.bound() != exactBound && old.age() == t.age && old.depth() >= r.meta.depth()+keepDeeper {
				return
			}
			if target = &b[i]; r.action == game.NoAction {
				r.action = game.Action(data)
			}
			break
		}
		if worth := old.depth() - ageCost*game.Depth((t.age-old.age())&ageMask); worth < lowest {
			target, lowest = &b[i], worth
		}
	}
	data := uint64(r.action) | uint64(uint16(r.score))<<32 | uint64(uint16(r.eval))<<48
	target.data.store(data)
	target.head.store(seal(key, data) | uint64(r.meta) | uint64(t.age)<<3)
}

// fullness returns the thousandths of the table that the present search has written.
func (t *table) fullness() (used int) {
	for i := range 1000 {
		head := t.buckets[i/len(bucket{})][i%len(bucket{})].head.load()
		if head != 0 && meta(head&metaMask).age() == t.age {
			used++
		}
	}
	return used
}
