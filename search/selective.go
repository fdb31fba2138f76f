package search

import "careen/game"

// estimate is the static evaluation, or the table's score where that is known to be nearer the truth.
func (r *entry) estimate(eval game.Score) game.Score {
	if r.settles(eval) && !isDecisive(game.Score(r.score)) {
		return game.Score(r.score)
	}
	return eval
}

// hindsight judges the opponent's last action by what it has gained in the evaluation. That goes into its history, and
// corrects its reduction.
func (t *thread) hindsight(v *visit, seenBefore bool) {
	before := t.frame(v.ply - 1)
	if v.ply == 0 || before.player == v.player || v.eval == noScore || before.eval == noScore || v.traits.Unsettled || v.excluded != game.NoAction {
		return
	}
	gain := -v.eval - before.eval + tempoWorth
	if before.quiet && !seenBefore {
		t.quietStatistic(before, before.action).add(min(max(int(gain)*gainSlope, -mostGainBonus), mostGainBonus))
	}
	if before.reduction >= doubtedDepth && gain > 0 {
		v.deepen(1)
	} else if before.reduction > 0 && v.depth > 1 && gain < -hindsightMargin {
		v.deepen(-1)
	}
}

// mayPrune reports whether the position may be judged by its evaluation, with no search of its actions.
func (v *visit) mayPrune() bool {
	return !v.pv && !v.traits.Attacked && !v.traits.Unsettled && v.excluded == game.NoAction && v.turns > 0 && !isDecisive(v.beta)
}

func (v *visit) reverseFutilityMargin() game.Score {
	margin := reverseFutilityMargin * game.Score(v.depth)
	if v.improving {
		margin -= improvingMargin
	}
	return margin
}

// nullMove reports whether the player is still ahead after giving a turn away.
func (t *thread) nullMove(v *visit, estimate game.Score) (game.Score, bool) {
	afterNull := t.frame(v.ply-1).action == game.NoAction
	isAhead := estimate >= v.beta && v.eval >= v.beta+nullBase-nullMargin*game.Score(v.depth)
	if v.depth < nullDepth || !v.cutNode || !isAhead || !v.traits.MayNull || afterNull || t.verifying {
		return 0, false
	}
	reduction := nullReduction + v.depth/nullDepthShare + min(int(estimate-v.beta)/nullScoreShare, nullScoreMost)
	fineDepth := v.fineDepth - game.Depth(reduction+1)*game.Ply
	t.do(v.ply, game.NoAction)
	score := t.descend(v.ply, fineDepth, v.alpha, v.beta, true)
	t.node.Undo()
	if score >= v.beta && v.depth >= nullVerifyDepth && !t.stopped {
		// Deep down, a zugzwang would cost too much: see that a real turn does as well.
		t.verifying = true
		score = t.search(v.ply, fineDepth, v.alpha, v.beta, false, game.NoAction)
		t.verifying = false
	}
	return min(score, game.MaxEval), score >= v.beta
}

// probCut reports whether a capture is so far above beta in a shallow search that it would be in a full one.
func (t *thread) probCut(v *visit) (score game.Score, refuted bool) {
	bar, fineDepth := v.beta+probCutMargin, v.fineDepth-probCutReduction*game.Ply
	if v.depth < probCutDepth || bar >= game.MaxEval || v.tt.meta.depth() >= fineDepth && game.Score(v.tt.score) < bar {
		return 0, false
	}
	p := t.newMovePicker(game.NoAction, game.NoAction)
	p.noQuiet, p.noBad = true, true
	for a := p.pick(t, v.frame); a != game.NoAction && !refuted && !t.stopped; a = p.pick(t, v.frame) {
		if !a.WinsMaterial() || !t.node.SEE(a, bar-v.eval) {
			continue
		}
		t.do(v.ply, a)
		if score = t.descend(v.ply, 0, bar-1, bar, true); score >= bar {
			score = t.descend(v.ply, fineDepth-game.Ply, bar-1, bar, true)
		}
		if t.node.Undo(); score >= bar && !t.stopped {
			refuted = true
			t.store(v.frame, &v.tt, a, score, v.staticEval, newMeta(lowerBound, v.tt.meta.wasPV(), fineDepth))
		}
	}
	p.done(t)
	return score, refuted
}

// singularExtension asks whether the table's action is much better than every other. It returns how much deeper that
// action should go, or a score if several actions refute the position.
func (t *thread) singularExtension(v *visit) (extension game.Depth, score game.Score, settled bool) {
	ttScore := game.Score(v.tt.score)
	if v.tt.meta.bound()&lowerBound == 0 || v.turns == 0 || v.excluded != game.NoAction || v.ply >= 2*t.depth || isDecisive(ttScore) || t.exact() {
		return 0, 0, false
	}
	// Near the horizon it is enough that the action has refuted a position that looks bad.
	if v.depth < singularDepth {
		if v.cutNode && !v.traits.Attacked && v.eval <= v.alpha-rescueMargin && v.tt.meta.bound() == lowerBound && t.node.Legal(v.tt.action) {
			extension = game.Ply
		}
		return extension, 0, false
	}
	if v.tt.meta.depth() < v.fineDepth-3*game.Ply || !t.node.Legal(v.tt.action) {
		return 0, 0, false
	}
	bar := ttScore - singularMargin*game.Score(v.depth)
	score = t.search(v.ply, game.Depth(v.depth-1)/2*game.Ply, bar-1, bar, v.cutNode, v.tt.action)
	switch {
	case score < bar-doubleMargin && !v.pv && v.doubleExtensions < maxDoubleExtensions:
		return 2 * game.Ply, 0, false
	case score < bar:
		return game.Ply, 0, false
	case bar >= v.beta && !v.pv:
		return 0, bar, true
	case ttScore >= v.beta:
		return -2 * game.Ply, 0, false
	case v.cutNode:
		return -game.Ply, 0, false
	}
	return 0, 0, false
}

// repeating returns the move that would bring a position back, if the opponent has just taken one back and a draw would do.
func (t *thread) repeating(v *visit) game.Action {
	back := func(a game.Action) game.Action { return game.NewAction(game.Move, a.Role(), a.To(), a.From()) }
	if v.ply < 3 || v.alpha >= 0 || t.frame(v.ply-1).action != back(t.frame(v.ply-3).action) {
		return game.NoAction
	}
	return back(t.frame(v.ply - 2).action)
}

// pruneAction reports whether the seen-th action is too unlikely to raise alpha to be searched. If that is only because
// alpha is so high, it also returns the most that the action could score.
func (t *thread) pruneAction(v *visit, p *movePicker, a game.Action, hint game.Hint, seen int) (most game.Score, futile bool) {
	// Late move pruning.
	if !hint.Noisy && seen > lateMoveCount(v.depth, v.improving) && !v.traits.Attacked {
		p.noQuiet = true
	}
	// SEE pruning of captures and checks.
	switch {
	case hint.Forcing && v.depth > sacrificeDepth:
		return -infinite, false
	case hint.Noisy && p.stage != pickBadNoisy:
		return -infinite, false
	case hint.Noisy || hint.Forcing:
		most = v.eval + noisyFutilityMargin*game.Score(v.depth)
		if !hint.Forcing && v.depth <= futilityDepth && !v.traits.Attacked && most <= v.alpha {
			return most, true
		}
		return -infinite, !t.node.SEE(a, -noisyLoss*game.Score(v.depth))
	}
	// Futility pruning.
	history := t.quietScore(v.frame, a)
	depth := max(v.depth-(baseReduction(v.depth, seen)-history*100/historyPerMove)/100, 0)
	if most = v.eval + futilityBase + futilityMargin*game.Score(depth); depth <= futilityDepth && !v.traits.Attacked && most <= v.alpha {
		return most, true
	}
	// History pruning, and SEE pruning of quiet actions.
	return -infinite, depth <= historyDepth && history < -historyMargin*v.depth ||
		!t.node.SEE(a, -quietLoss*game.Score(depth*depth))
}

// lateMoveReduction returns how much less deep a late action is searched at first.
func (t *thread) lateMoveReduction(v *visit, a game.Action, hint game.Hint, searched int) game.Depth {
	r := baseReduction(v.depth, searched+1)
	if hint.Noisy {
		r -= reduceNoisy + int(*t.noisyStatistic(v.frame, a))*100/historyPerMove
	} else {
		r -= t.quietScore(v.frame, a) * 100 / historyPerMove
	}
	if v.pv || v.tt.meta.wasPV() {
		r -= reducePV
	}
	if v.pv {
		r -= reducePV
	}
	if v.cutNode {
		r += reduceCut
	}
	if !v.improving {
		r += reduceWorsening
	}
	if v.traits.Attacked {
		r -= reduceAttacked
	}
	// Where a capture was best, or the other actions were soon refuted, this one is likely to be too.
	if v.tt.action.WinsMaterial() && !hint.Noisy {
		r += reduceBesideCapture
	}
	if t.frame(v.ply+1).cutoffs > manyCutoffs {
		r += reduceRefuted
	}
	// A sacrifice looks bad until its end is seen.
	if hint.Forcing {
		r -= reduceForcing
	}
	// The root has few enough actions to look harder at them all.
	if v.ply == 0 {
		r /= 2
	}
	return game.Depth(r/100) * game.Ply
}
