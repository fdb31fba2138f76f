package search

import "careen/game"

// correctionHistory learn by how much search tends to differ from the evaluation, in positions that are alike: by each of
// the node's patterns, and by the last two actions. A weak evaluation errs the same way again and again.
type correctionHistory struct {
	byKey     [3][2][1 << correctionBits]statistic
	byActions [1 << correctionBits]statistic
}

const correctionBits = 14

// mistakes are a position's statistics among the corrections.
type mistakes [4]*statistic

func (c *correctionHistory) of(f *frame, keys uint64) mistakes {
	const mask = 1<<correctionBits - 1
	player := f.player & 1
	return mistakes{
		&c.byKey[0][player][keys&mask], &c.byKey[1][player][keys>>16&mask], &c.byKey[2][player][keys>>32&mask],
		&c.byActions[f.recent&mask],
	}
}

// correct returns an evaluation with its usual error taken out. A lead fades as the fifty moves run out.
func (c *correctionHistory) correct(f *frame, keys uint64, eval game.Score) game.Score {
	e := c.of(f, keys)
	sum := int(*e[0]) + int(*e[1]) + int(*e[2]) + int(*e[3])
	eval = eval * game.Score(fadingClock-f.clock) / fadingClock
	return min(max(eval+game.Score(sum/correctionShare), -game.MaxEval), game.MaxEval)
}

// learn takes a search of so many moves that differed from the corrected evaluation.
func (c *correctionHistory) learn(f *frame, keys uint64, difference game.Score, depth int) {
	bonus := min(max(int(difference)*depth*correctionSlope, -historyLimit/4), historyLimit/4)
	for _, s := range c.of(f, keys) {
		s.add(bonus)
	}
}

// mixRecent returns the hash of the last two actions, given that of the two before the last.
func mixRecent(before uint32, c game.Color, a game.Action) uint32 {
	last := uint32(pieceIndex(c, a))
	return last<<16 | (last*0x9e3779b1+before>>16*0x85ebca6b)>>16
}
