package search

import (
	"testing"
	"time"
)

func TestTheLimitRunsFromThePonderHit(t *testing.T) {
	hit := make(chan struct{})
	timer := newTimer(Limits{MoveTime: time.Hour, PonderHit: hit})
	pass := func(d time.Duration) { timer.start = timer.start.Add(-d) }
	if pass(2 * time.Hour); timer.expired() {
		t.Error("the time ran out while pondering")
	}
	if close(hit); timer.expired() {
		t.Error("pondering has used up the turn's time")
	}
	if pass(59 * time.Minute); timer.expired() {
		t.Error("the time ran out a minute early")
	}
	if pass(time.Minute); !timer.expired() {
		t.Error("the time has not run out an hour after the hit")
	}
}

// A limit anywhere within the clock is safe for one turn. Only a whole game shows whether the clock is spent well.
func TestAGameUsesItsClock(t *testing.T) {
	for _, c := range []struct {
		clock Clock
		turns int
	}{
		{Clock{Left: time.Minute}, 40},
		{Clock{Left: 10 * time.Second, Increment: time.Second / 10}, 80},
		{Clock{Left: time.Minute, TurnsToGo: 40}, 40},
	} {
		clock, spent := c.clock, time.Duration(0)
		for range c.turns {
			share := newTimer(Limits{Clock: &clock}).share
			spent, clock.Left, clock.TurnsToGo = spent+share, clock.Left-share+clock.Increment, max(clock.TurnsToGo-1, 0)
		}
		if used := spent.Seconds() / (spent + clock.Left).Seconds(); used < 0.65 || used > 0.98 {
			t.Errorf("%+v: the shares of %d turns are %.0f%% of the time", c.clock, c.turns, 100*used)
		}
	}
}
