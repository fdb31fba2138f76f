package search

import "careen/game"

// statistic is a running measure of how often an action was best, within ±historyLimit.
type statistic int16

// add moves the statistic by a bonus, and less so the nearer it already is to the limit.
func (s *statistic) add(bonus int) {
	*s += statistic(bonus - int(*s)*max(bonus, -bonus)/historyLimit)
}

// pieceTable has a statistic for each player, role and target.
type pieceTable [2 << 9]statistic

func pieceIndex(c game.Color, a game.Action) int {
	return int(c&1)<<9 | int(a>>6&(1<<9-1)) // an action has its role above its target
}

func squaresIndex(a game.Action) int { return int(a & (1<<12 - 1)) }

func threatIndex(threats uint64, a game.Action) uint64 {
	return threats>>a.From()&1<<1 | threats>>a.To()&1
}

const pawnKeys = 256

// history is what a thread has learnt about actions.
type history struct {
	// quiet is by player and both squares, and by which of those are threatened. Noisy is by piece, target and victim.
	quiet [2][64 * 64][4]statistic
	noisy [8]pieceTable
	// pawn is by the first of the correction keys.
	pawn [pawnKeys]pieceTable
	// continuation is by an earlier action. Both indices hold the player, so a reply and a second action of the
	// same player's are counted apart.
	continuation [len(pieceTable{})]pieceTable
}

// after returns the statistics of the actions that follow one of c's.
func (h *history) after(c game.Color, a game.Action) *pieceTable {
	return &h.continuation[pieceIndex(c, a)]
}

func (h *history) quietStatistic(f *frame, a game.Action) *statistic {
	return &h.quiet[f.player&1][squaresIndex(a)][threatIndex(f.threats, a)]
}

func (h *history) noisyStatistic(f *frame, a game.Action) *statistic {
	return &h.noisy[a.Victim()][pieceIndex(f.player, a)]
}

func (h *history) quietScore(f *frame, a game.Action) int {
	i := pieceIndex(f.player, a)
	return int(*h.quietStatistic(f, a)) + int(f.continuations[0][i]) + int(f.continuations[1][i]) + int(f.pawnHistory[i]>>1)
}

// orderQuiet adds each action's quietScore to the node's own opinion.
func (h *history) orderQuiet(f *frame, entries game.List) {
	quiet, last, before, pawn := &h.quiet[f.player&1], f.continuations[0], f.continuations[1], f.pawnHistory
	player, threats := f.player, f.threats
	for i, e := range entries {
		piece := pieceIndex(player, e.Action)
		entries[i].Order = 32*e.Order + game.Score(quiet[squaresIndex(e.Action)][threatIndex(threats, e.Action)]) +
			game.Score(last[piece]) + game.Score(before[piece]) + game.Score(pawn[piece]>>1)
	}
}

func (h *history) rewardQuiet(f *frame, a game.Action, bonus int) {
	h.quietStatistic(f, a).add(bonus)
	f.pawnHistory[pieceIndex(f.player, a)].add(bonus)
	f.rewardContinuations(a, bonus)
}

func (f *frame) rewardContinuations(a game.Action, bonus int) {
	i := pieceIndex(f.player, a)
	f.continuations[0][i].add(bonus)
	f.continuations[1][i].add(bonus)
}

func historyBonus(depth int) int { return min(historySlope*depth-historySlope/2, historyStep) }

// attempt is an action that was searched.
type attempt struct {
	action game.Action
	noisy  bool
}

// learn rewards the action that refuted a position, and punishes those that were tried before it in vain.
func (h *history) learn(f *frame, best attempt, before []attempt, depth int) {
	bonus := historyBonus(depth)
	malus := bonus * malusPart / 100
	if best.noisy {
		h.noisyStatistic(f, best.action).add(bonus)
	} else {
		f.killers[f.player&1] = best.action
		h.rewardQuiet(f, best.action, bonus)
	}
	for _, a := range before {
		if a.noisy {
			h.noisyStatistic(f, a.action).add(-malus)
		} else if !best.noisy {
			h.rewardQuiet(f, a.action, -malus)
		}
	}
}
