package xboard

import (
	"slices"
	"time"

	"careen/game"
)

// forecast is a turn of the opponent's that the engine expects.
type forecast struct {
	turn []game.Action
	// keys are those of the positions before, in and after the turn, and root is the last of them.
	keys []uint64
	root game.Position
	// left is the time with which pondering reckons.
	left time.Duration
}

// newForecast returns the forecast of a turn from p, or nil if there is no turn or nothing to think of after it.
func newForecast(p game.Position, turn []game.Action) *forecast {
	f := &forecast{turn: turn, keys: []uint64{p.Key()}, root: p.Clone()}
	for _, a := range turn {
		f.root.Do(a)
		f.keys = append(f.keys, f.root.Key())
	}
	if len(turn) == 0 || game.Judge(f.root).Over() {
		return nil
	}
	return f
}

// progress returns how many actions of the expected turn the opponent has made, or -1 if the game has gone
// another way.
func (s *session) progress() int {
	if s.expected == nil {
		return -1
	}
	return slices.Index(s.expected.keys, s.Position.Key())
}

// guessedRight reports whether the search that is pondering can go on as the real one. That needs its position,
// and about the time that it has planned with.
func (s *session) guessedRight() bool {
	return s.expected != nil && s.progress() == len(s.expected.turn) && s.clock.left >= s.expected.left*9/10
}
