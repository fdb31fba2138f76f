package search

import (
	"testing"

	"careen/game"
)

func TestAScoreOnTheWindowsEdgeIsOnlyABound(t *testing.T) {
	for score, want := range map[game.Score]bound{9: upperBound, 10: upperBound, 11: exactBound, 19: exactBound, 20: lowerBound} {
		if got := boundOf(score, 10, 20); got != want {
			t.Errorf("%d between 10 and 20 has the bound %d, want %d", score, got, want)
		}
	}
}

func TestWhatReplacesAPositionsEntry(t *testing.T) {
	const key, deep = 0x1234567890abcdef, 20 * game.Ply
	for _, c := range []struct {
		name     string
		later    uint8
		meta     meta
		replaces bool
	}{
		{"a far shallower bound", 0, newMeta(lowerBound, false, deep-keepDeeper), false},
		{"a bound nearly as deep", 0, newMeta(lowerBound, false, deep-keepDeeper+1), true},
		{"an exact score", 0, newMeta(exactBound, false, game.Ply), true},
		{"anything from a later search", 1, newMeta(upperBound, false, game.Ply), true},
	} {
		table := table{buckets: make([]bucket, 1)}
		table.store(key, entry{action: 5, score: 1, meta: newMeta(lowerBound, false, deep)})
		table.age += c.later
		table.store(key, entry{score: 2, meta: c.meta})
		if got, ok := table.probe(key); !ok || (got.score == 2) != c.replaces || got.action != 5 {
			t.Errorf("after %s the entry is %+v; want it replaced: %t, and its action kept", c.name, got, c.replaces)
		}
	}
}
