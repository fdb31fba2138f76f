package search

import "careen/game"

// estimate is the static evaluation, or the table's score where that is known to be nearer the truth.
func (r *record) estimate(eval game.Score) game.Score {
	if r.settles(eval) && !isDecisive(game.Score(r.score)) {
		return game.Score(r.score)
	}
	return eval
}

// prune returns a score for a position that needs no search of its actions.
func (t *thread) prune(v *visit) (game.Score, bool) {
	if v.pv || v.traits.Attacked || v.traits.Unsettled || v.skip != game.NoAction || v.turns == 0 || isDecisive(v.beta) {
		return 0, false
	}
	estimate := v.known.estimate(v.eval)

	// Reverse futility: so far ahead that a few moves will not change it.
	margin := standMargin * game.Score(v.moves)
	if v.improving {
		margin -= standMargin * 2 / 3
	}
	if v.moves <= standDepth && estimate-margin >= v.beta {
		return (estimate + v.beta) / 2, true
	}

	// Razoring: so far behind that only winning material can help.
	if most := estimate + razorMargin*game.Score(v.moves); v.moves <= razorDepth && most <= v.alpha {
		if score := t.quiesce(v.ply, 0, v.alpha, v.beta); score <= v.alpha {
			return max(score, most), true
		}
	}

	if score, ok := t.tryNull(v, estimate); ok || t.stopped {
		return score, true
	}
	return t.tryCaptures(v)
}

// tryNull reports whether the player is still ahead after giving a turn away.
func (t *thread) tryNull(v *visit, estimate game.Score) (game.Score, bool) {
	afterNull := t.frame(v.ply-1).action == game.NoAction
	if v.moves < nullDepth || estimate < v.beta || !v.traits.MayNull || afterNull || t.verifying {
		return 0, false
	}
	moves := nullReduction + v.moves/nullDepthShare + min(int(estimate-v.beta)/nullScoreShare, nullScoreMost)
	depth := v.depth - game.Depth(moves+1)*game.Ply
	t.do(v.ply, game.NoAction)
	score := t.descend(v.ply, depth, v.alpha, v.beta, true)
	t.node.Undo()
	if score >= v.beta && v.moves >= nullVerifyDepth && !t.stopped {
		// Deep down, a zugzwang would cost too much: see that a real turn does as well.
		t.verifying = true
		score = t.search(v.ply, depth, v.alpha, v.beta, false, game.NoAction)
		t.verifying = false
	}
	return min(score, game.MaxEval), score >= v.beta
}

// tryCaptures reports whether a capture is so far above beta in a shallow search that it would be in a full one
// (ProbCut).
func (t *thread) tryCaptures(v *visit) (score game.Score, refuted bool) {
	bar, depth := v.beta+captureMargin, v.depth-captureReduction*game.Ply
	if v.moves < captureDepth || bar >= game.MaxEval || v.known.meta.depth() >= depth && game.Score(v.known.score) < bar {
		return 0, false
	}
	p := t.newPicker(game.NoAction, game.NoAction)
	p.noQuiet, p.noBad = true, true
	for a := p.pick(t, v.frame); a != game.NoAction && !refuted && !t.stopped; a = p.pick(t, v.frame) {
		if !a.WinsMaterial() || !t.node.Gains(a, bar-v.eval) {
			continue
		}
		t.do(v.ply, a)
		if score = t.descend(v.ply, 0, bar-1, bar, true); score >= bar {
			score = t.descend(v.ply, depth-game.Ply, bar-1, bar, true)
		}
		if t.node.Undo(); score >= bar && !t.stopped {
			refuted = true
			t.store(v.frame, &v.known, a, score, v.raw, newMeta(atLeast, v.known.meta.wasPV(), depth))
		}
	}
	p.done(t)
	return score, refuted
}

// singular asks whether the table's action is much better than every other. It returns how much deeper that
// action should go, or a score if several actions refute the position.
func (t *thread) singular(v *visit) (extension game.Depth, score game.Score, settled bool) {
	known := game.Score(v.known.score)
	if v.moves < singularDepth || v.known.meta.bound()&atLeast == 0 || v.known.meta.depth() < v.depth-3*game.Ply ||
		v.turns == 0 || v.skip != game.NoAction || v.ply >= 2*t.depth || isDecisive(known) || t.exact() ||
		!t.node.Legal(v.known.action) {
		return 0, 0, false
	}
	bar := known - singularMargin*game.Score(v.moves)
	score = t.search(v.ply, game.Depth(v.moves-1)/2*game.Ply, bar-1, bar, v.cut, v.known.action)
	switch {
	case score < bar-doubleMargin && !v.pv && v.doubled < maxDoubled:
		return 2 * game.Ply, 0, false
	case score < bar:
		return game.Ply, 0, false
	case bar >= v.beta && !v.pv:
		return 0, bar, true
	case known >= v.beta || v.cut:
		return -game.Ply, 0, false
	}
	return 0, 0, false
}

// futility reports whether the seen-th action is too unlikely to raise alpha to be searched. If that is only because
// alpha is so high, it also returns the most that the action could score.
func (t *thread) futility(v *visit, p *picker, a game.Action, hint game.Hint, seen int) (most game.Score, futile bool) {
	if !hint.Noisy && seen > lateCount(v.moves, v.improving) && !v.traits.Attacked {
		p.noQuiet = true
	}
	switch {
	case hint.Forcing && v.moves > sacrificeDepth:
		return -infinite, false
	case hint.Noisy:
		return -infinite, p.stage == pickBadNoisy && !t.node.Gains(a, -noisyLoss*game.Score(v.moves))
	case hint.Forcing:
		return -infinite, !t.node.Gains(a, -noisyLoss*game.Score(v.moves))
	}
	moves := max(v.moves-usualReduction(v.moves, seen)/100, 0)
	if most = v.eval + futilityBase + futilityMargin*game.Score(moves); moves <= futilityDepth && !v.traits.Attacked && most <= v.alpha {
		return most, true
	}
	return -infinite, moves <= historyDepth && t.quietScore(v.frame, a) < -historyMargin*v.moves ||
		!t.node.Gains(a, -quietLoss*game.Score(moves*moves))
}

// reduction returns how much less deep a late action is searched at first.
func (t *thread) reduction(v *visit, a game.Action, hint game.Hint, searched int) game.Depth {
	r := usualReduction(v.moves, searched+1)
	if hint.Noisy {
		r -= reduceNoisy + int(*t.noisyStatistic(v.frame, a))*100/historyPerMove
	} else {
		r -= t.quietScore(v.frame, a) * 100 / historyPerMove
	}
	if v.pv || v.known.meta.wasPV() {
		r -= reducePV
	}
	if v.pv {
		r -= reducePV
	}
	if v.cut {
		r += reduceCut
	}
	if !v.improving {
		r += reduceWorsening
	}
	if v.traits.Attacked {
		r -= reduceAttacked
	}
	// Where a capture was best, or the other actions were soon refuted, this one is likely to be too.
	if v.known.action.WinsMaterial() && !hint.Noisy {
		r += reduceBesideCapture
	}
	if t.frame(v.ply+1).cutoffs > manyCutoffs {
		r += reduceRefuted
	}
	// A sacrifice looks bad until its end is seen. The root has few enough to look harder at them all.
	if hint.Forcing {
		r /= 2
	}
	if v.ply == 0 {
		r /= 2
	}
	return game.Depth(r/100) * game.Ply
}
