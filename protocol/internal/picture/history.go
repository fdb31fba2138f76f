package picture

import (
	"slices"

	"careen/game"
)

// Rewind follows XBoard back to where it had n plies, which is at most Plies. An action stays made as long as
// its whole head does.
func (b *Board) Rewind(n int) {
	all := slices.Concat(b.plies, b.digits)
	for len(b.runs) > 0 && b.runs[len(b.runs)-1].body > n {
		last := len(b.runs) - 1
		b.plies, b.runs = b.plies[:b.runs[last].first], b.runs[:last]
		b.position.Undo()
	}
	b.shown, b.digits = min(n, len(b.plies)), nil
	if n > b.shown {
		b.digits = all[b.shown:n]
	}
}

// LastChoice returns the number of plies before the last action that c chose, of those that began with at most
// n plies on the board. If there is none it returns 0.
func (b *Board) LastChoice(c game.Color, n int) int {
	for _, r := range slices.Backward(b.runs) {
		if r.chooser == c && r.first <= n {
			return r.first
		}
	}
	return 0
}

// EarlyRepetition reports whether the position stands for the third time by the rules, but not by XBoard's
// count. XBoard sets a position apart after a double step beside an enemy pawn, even one that may not take.
func (b *Board) EarlyRepetition() bool {
	key := b.position.Key()
	same := slices.DeleteFunc(slices.Clone(b.runs), func(r run) bool { return r.key != key })
	return len(same) == 3 && same[0].doubleStep
}
