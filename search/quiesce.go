package search

import "careen/game"

// quiesce searches beyond the horizon, where so many actions have been made, until the position is quiet.
func (t *thread) quiesce(ply, made int, alpha, beta game.Score) game.Score {
	if score, ok := t.ended(ply); ok || t.stopped {
		return score
	}
	f, pv, traits := t.frame(ply), beta > alpha+1, t.node.Traits()
	if made == 0 {
		t.quiesceEnd = t.nodes + quiesceNodes*uint64(t.depth)
	}
	if traits.Usual != game.NoAction {
		t.doUsual(ply, traits.Usual)
		score := t.quiesceAfter(ply, made, alpha, beta)
		if pv {
			t.extendPV(ply, traits.Usual)
		}
		if score > -decisive {
			return score
		}
	}
	var tt entry
	hit := t.probe(f, &tt)
	if hit && !pv && tt.settles(beta) {
		return game.Score(tt.score)
	}

	// Stand pat: a player who is not forced to act can keep at least the evaluation.
	mayStand := !traits.Attacked && !traits.Unsettled
	best, staticEval := -infinite, game.Score(tt.eval)
	if traits.Attacked {
		staticEval = noScore
	} else if !hit {
		staticEval = t.eval()
	}
	eval := staticEval
	if mayStand {
		eval = t.correctionHistory.correct(f, traits.CorrectionKeys, staticEval)
		if best = tt.estimate(eval); best >= beta || made >= quiesceDepth {
			if !hit {
				t.store(f, &tt, game.NoAction, best, staticEval, newMeta(lowerBound, false, 0))
			}
			if best > beta && !isDecisive(beta) {
				return (best + beta) / 2
			}
			return best
		}
	} else if made >= 2*quiesceDepth || t.nodes > t.quiesceEnd+quiesceOverrun {
		return t.eval()
	}

	if tt.action != game.NoAction && mayStand && !tt.action.WinsMaterial() {
		tt.action = game.NoAction
	}
	p := t.newMovePicker(tt.action, game.NoAction)
	p.noQuiet, p.noBad = mayStand, mayStand
	floor, bestAction, tried, quiets := alpha, game.NoAction, 0, 0
	f.threats = 0
	alpha = max(alpha, best)
	for a := p.pick(t, f); a != game.NoAction; a = p.pick(t, f) {
		// Far behind, an even exchange does not help. Of a better one it is only known that it does not reach alpha.
		if mayStand && eval+quiesceMargin <= alpha && !t.node.SEE(a, alpha-eval-quiesceMargin+1) && !t.node.Hint(a).Forcing {
			most := eval + quiesceMargin
			if best < alpha && t.node.SEE(a, 1) {
				most = alpha
			}
			best = max(best, most)
			continue
		}
		// After the first few, only a recapture or a check is likely to matter.
		if tried++; mayStand && tried > quiesceTries && a.To() != t.frame(ply-1).action.To() && !t.node.Hint(a).Forcing {
			continue
		}
		t.do(ply, a)
		score := t.quiesceAfter(ply, made+1, alpha, beta)
		if t.stopped {
			break
		}
		if best = max(best, score); score > alpha {
			if alpha, bestAction = score, a; pv {
				t.extendPV(ply, a)
			}
			if score >= beta {
				break
			}
		}
		// Where all can take all, the exchanges would never end.
		if t.nodes > t.quiesceEnd && best > -decisive {
			break
		}
		// Once something does not lose, the quiet actions only say by how much.
		if p.stage == pickQuiet {
			quiets++
		}
		if best > -decisive && !mayStand {
			p.noBad, p.noQuiet = true, !traits.Attacked || quiets >= quiesceEvasion
		}
	}
	p.done(t)

	switch {
	case t.stopped:
		return 0
	case best == -infinite:
		return f.outcomeScore(t.node.Stuck())
	case traits.Partial:
		best = doubted(best)
	}
	if t.nodes <= t.quiesceEnd {
		t.store(f, &tt, bestAction, best, staticEval, newMeta(boundOf(best, floor, beta), tt.meta.wasPV(), 0))
	}
	return best
}

// quiesceAfter returns the score of the action that has just been made from ply, and takes it back.
func (t *thread) quiesceAfter(ply, made int, alpha, beta game.Score) (score game.Score) {
	f, next := t.frame(ply), t.frame(ply+1)
	if next.player == f.player {
		score = t.quiesce(ply+1, made, alpha, beta)
	} else {
		score = -t.quiesce(ply+1, made, -beta, -alpha)
	}
	if f.turns == 0 {
		score = t.guard(ply, score, alpha, beta > alpha+1)
	}
	t.node.Undo()
	f.basis.add(next.basis)
	return score
}
