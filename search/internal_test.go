package search

import (
	"testing"
	"time"

	"careen/game"
)

func TestTheTableRefusesATornSlot(t *testing.T) {
	table := table{buckets: make([]bucket, 1)}
	const key = 0x1234567890abcdef
	want := entry{action: 1<<31 | 5, score: -31990, eval: -7, meta: newMeta(lowerBound, true, 9*game.Ply)}
	table.store(key, want)
	if got, ok := table.probe(key); !ok || got != want {
		t.Fatalf("got %+v, want %+v", got, want)
	}
	for bit := range 64 {
		data := &table.buckets[0][0].data
		data.store(data.load() ^ 1<<bit)
		if _, ok := table.probe(key); ok {
			t.Errorf("a slot with bit %d from another write is accepted", bit)
		}
		data.store(data.load() ^ 1<<bit)
	}
}

func TestTheTimerKeepsWithinEveryClock(t *testing.T) {
	const overhead = 10 * time.Millisecond
	for _, left := range []time.Duration{-time.Second, 0, 5 * time.Millisecond, 50 * time.Millisecond, time.Second, 1000 * time.Hour} {
		for _, increment := range []time.Duration{0, 10 * time.Millisecond, time.Minute} {
			for _, turns := range []int{0, 1, 2, 40} {
				clock := Clock{left, increment, turns}
				timer := newTimer(Limits{Clock: &clock, Overhead: overhead})
				if usable := max(left-overhead, 0); timer.limit > usable || timer.limit < usable/10 {
					t.Errorf("%+v: the limit is %v", clock, timer.limit)
				}
			}
		}
	}
}
