package search

import "careen/game"

// visit is the state of one call of search.
type visit struct {
	*frame
	ply int
	// fineDepth is what is left to search, in which a lesser action costs a part of a move. Depth is the same in
	// whole moves, rounded up.
	fineDepth   game.Depth
	depth       int
	alpha, beta game.Score
	// pv says that the exact score is wanted, and cutNode that the position is expected to be refuted.
	pv, cutNode bool
	// excluded is an action to leave out, when the search is to show whether it is the only good one.
	excluded game.Action

	// tt is the position's entry in the transposition table.
	tt     entry
	traits game.Traits
	// staticEval is noScore under attack. Improving says that eval is higher than a turn of the player's ago.
	staticEval game.Score
	improving  bool
}

// deepen changes the depth by whole moves.
func (v *visit) deepen(moves int) {
	v.fineDepth, v.depth = v.fineDepth+game.Depth(moves)*game.Ply, v.depth+moves
}

// search returns the score of the position at ply if that is between alpha and beta, and otherwise a bound
// beyond them. The result means nothing once the thread has stopped.
func (t *thread) search(ply int, fineDepth game.Depth, alpha, beta game.Score, cutNode bool, excluded game.Action) game.Score {
	if t.stopped {
		return 0
	}
	f := t.frame(ply)
	f.basis = basis{}

	// Step 1. Quiescence search at the horizon, which gives way for the first turn, which is to be played whole.
	if fineDepth <= 0 && !t.exact() && (f.turns > 0 || fineDepth < -rootReach && !t.restricted()) {
		return t.quiesce(ply, 0, alpha, beta)
	}
	v := visit{frame: f, ply: ply, fineDepth: fineDepth, depth: wholeDepth(fineDepth), pv: beta > alpha+1, excluded: excluded}
	v.cutNode = cutNode && !v.pv
	t.selDepth = max(t.selDepth, ply)

	if ply > 0 {
		// Step 2. The end of the game, draws, and the tablebase.
		if score, ok := t.ended(ply); ok {
			return score
		}
		if t.probing && f.turns > 0 && !t.exact() {
			if score, ok := t.probeTablebase(f); ok {
				return score
			}
		}
		// Step 3. Mate distance pruning: nothing here can beat a win that is already nearer the root.
		if alpha, beta = max(alpha, -mate+game.Score(f.turns)), min(beta, mate-game.Score(f.turns)-1); alpha >= beta {
			return alpha
		}
		if beta == -mate+game.Score(f.turns)+1 && !t.isMated() {
			return beta
		}
	}
	if fineDepth <= 0 && t.exact() {
		return t.leaf(f)
	}
	v.alpha, v.beta = alpha, beta

	// Step 4. A trading turn may be routine. Otherwise the check extension: an attack leaves few answers, so following it
	// up costs little.
	if v.traits = t.node.Traits(); t.isRoutine(&v) {
		if score, ok := t.routine(ply, v.traits.Usual, fineDepth, alpha, beta, v.cutNode); ok {
			return score
		}
	}
	if v.traits.Attacked && excluded == game.NoAction && ply > 0 && ply < 2*t.depth && !t.exact() {
		v.deepen(1)
	}

	// Step 5. Transposition table. It is asked as late as can be, since its memory is still on the way.
	hit := t.probe(f, &v.tt)
	if hit && t.ttCutoff(&v) {
		if a := v.tt.action; game.Score(v.tt.score) >= beta && a != game.NoAction && a.Verb() == game.Move && !a.WinsMaterial() {
			f.rewardContinuations(a, historyBonus(v.depth)/2)
		}
		return game.Score(v.tt.score)
	}

	if !t.exact() {
		// Step 6. Static evaluation, with the correction history, and what that says of the last action.
		t.evaluate(&v, hit)
		t.hindsight(&v, hit)

		if v.mayPrune() {
			estimate := v.tt.estimate(v.eval)
			// Step 7. Reverse futility pruning: so far ahead that a few moves will not change it.
			if v.depth <= reverseFutilityDepth && estimate-v.reverseFutilityMargin() >= beta {
				return (estimate + beta) / 2
			}
			// Step 8. Razoring: so far behind that only winning material can help.
			if most := estimate + razorMargin*game.Score(v.depth); v.depth <= razorDepth && most <= alpha {
				if score := t.quiesce(ply, 0, alpha, beta); score <= alpha {
					return max(score, most)
				}
			}
			// Step 9. Null move pruning, with verification.
			if score, ok := t.nullMove(&v, estimate); ok || t.stopped {
				return score
			}
			// Step 10. ProbCut.
			if score, ok := t.probCut(&v); ok {
				return score
			}
		}

		// Step 11. Internal iterative reduction: with no action from the table the order is poor, so search less
		// now, and better next time.
		if v.tt.action == game.NoAction && v.depth >= iirDepth && (v.pv || v.cutNode) && f.turns > 0 {
			v.deepen(-1)
		}
	}

	// Steps 12 to 18 are the loop over the actions.
	best, action := t.searchActions(&v)

	// Step 19. Store the entry, and update the histories.
	if !t.stopped && t.isOwnScore(&v) {
		bound := boundOf(best, alpha, beta)
		t.store(f, &v.tt, action, best, v.staticEval, newMeta(bound, v.pv || v.tt.meta.wasPV(), v.fineDepth))
		t.updateHistories(&v, best, action, bound)
	}
	return best
}

// updateHistories learns from a visit's score.
func (t *thread) updateHistories(v *visit, best game.Score, action game.Action, b bound) {
	// Where nothing helps, the opponent's last action was a good one.
	if b == upperBound && v.ply > 0 {
		if before := t.frame(v.ply - 1); before.quiet && before.player != v.player {
			t.rewardQuiet(before, before.action, historyBonus(v.depth)/unansweredShare)
		}
	}
	// The evaluation is not to blame for what a capture wins, nor where the bound leaves it room to be right.
	if v.traits.Attacked || v.traits.Unsettled || action.WinsMaterial() || isDecisive(best) || t.exact() {
		return
	}
	if best > v.eval && b&lowerBound != 0 || best < v.eval && b&upperBound != 0 {
		t.correctionHistory.learn(v.frame, v.traits.CorrectionKeys, best-v.eval, v.depth)
	}
}

func wholeDepth(fineDepth game.Depth) int { return max(int(fineDepth+game.Ply-1)/int(game.Ply), 1) }

// leaf scores the last position of an exact search.
func (t *thread) leaf(f *frame) game.Score {
	if !t.hasAction() {
		return f.outcomeScore(t.node.Stuck())
	}
	return t.eval()
}

// isOwnScore reports whether the visit looks at all the position's actions, so that its score belongs in the table.
func (t *thread) isOwnScore(v *visit) bool {
	return v.excluded == game.NoAction && (v.turns > 0 || !t.restricted())
}

// ttCutoff reports whether the table's score can stand for a search.
func (t *thread) ttCutoff(v *visit) bool {
	if v.pv || !v.tt.settles(v.beta) || !t.isOwnScore(v) {
		return false
	}
	if t.exact() {
		// Minimax to a depth has no use for a deeper score. A proof has no depth: its bounds always hold.
		return t.proving()
	}
	return v.tt.meta.depth() >= v.fineDepth && v.holdsFor(v.depth)
}

// evaluate fills in the visit's eval and improving.
func (t *thread) evaluate(v *visit, hit bool) {
	switch {
	case v.traits.Attacked:
		v.staticEval = noScore
	case hit:
		v.staticEval = game.Score(v.tt.eval)
	default:
		v.staticEval = t.eval()
	}
	if v.eval = v.staticEval; !v.traits.Attacked {
		v.eval = t.correctionHistory.correct(v.frame, v.traits.CorrectionKeys, v.staticEval)
	}
	if v.ply == 0 || t.frame(v.ply-1).turns != v.turns {
		t.turnEvals[uint8(v.turns+2)] = v.eval
	}
	v.improving = v.eval > t.turnEvals[uint8(v.turns)]
	t.frame(v.ply+1).killers, t.frame(v.ply+2).cutoffs = [2]game.Action{}, 0
}
