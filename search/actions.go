package search

import (
	"cmp"

	"careen/game"
)

// searchActions searches the position's actions, and returns the best score and the action that raised alpha.
func (t *thread) searchActions(v *visit) (best game.Score, bestAction game.Action) {
	first, inRoot := cmp.Or(v.tt.action, v.traits.Usual), v.turns == 0
	if first == game.NoAction {
		first = t.repeating(v)
	}
	if inRoot {
		first = t.guided(v.ply, first)
	}
	if v.excluded == game.NoAction { // A singular search shares its frame with the visit that asks for it.
		v.threats, v.pawnHistory = t.node.Threats(), &t.pawn[v.traits.CorrectionKeys%pawnKeys]
	}
	// Step 12. Singular extension and multi-cut.
	extension, score, settled := t.singularExtension(v)
	if settled || t.stopped {
		return score, game.NoAction
	}

	// Step 13. The move picker hands out the actions in stages.
	p := t.newMovePicker(first, v.killers[v.player&1])
	p.all = v.traits.Partial && (t.exact() || inRoot && len(t.Only) > 0)
	best, v.basis = -infinite, basis{}
	seen, searched := 0, 0
	for a := p.pick(t, v.frame); a != game.NoAction; a = p.pick(t, v.frame) {
		if seen++; a == v.excluded {
			continue
		}
		hint := t.node.Hint(a)
		// Step 14. Pruning at shallow depth. It waits until some action does not lose, so that a loss is always proved.
		if best > -decisive && t.isBeyondMeans(v, hint) {
			continue
		}
		if best > -decisive && v.ply > 0 && !t.exact() {
			if most, futile := t.pruneAction(v, &p, a, hint, seen); futile {
				best = max(best, most)
				continue
			}
		}

		nodes := t.nodes
		if a == v.traits.Usual && !t.exact() {
			t.doUsual(v.ply, a)
			hint.Cost = 0
		} else {
			t.do(v.ply, a)
		}
		v.quiet = !hint.Noisy
		if inRoot && t.restricted() && t.barred(v.ply+1) {
			t.node.Undo()
			seen = max(seen-1, 1)
			continue
		}
		score := t.searchAction(v, a, hint, searched, extension)
		if inRoot {
			score = t.guard(v.ply, score, v.alpha, v.pv)
		}
		t.node.Undo()
		if searched, extension = searched+1, 0; t.stopped {
			break
		}

		// Step 17. A new best action, or a beta cutoff.
		best = max(best, score)
		p.desperate = v.traits.Partial && !v.traits.Vast && best <= -decisive
		p.parry = inRoot && v.traits.Vast && best <= -decisive
		if score > v.alpha {
			bestAction, v.alpha = a, score
			if v.pv {
				t.notePV(v, a, t.nodes-nodes)
			}
			if score >= v.beta {
				t.learn(v.frame, attempt{a, hint.Noisy}, t.tried[p.tried:], v.depth)
				v.cutoffs++
				v.basis = t.frame(v.ply + 1).basis
				break
			}
			// With one good action found, a better one is less likely.
			if !inRoot && v.depth > 2 && v.depth < raisedDepth && !isDecisive(score) && !t.exact() {
				v.deepen(-1)
			}
		}
		t.tried = append(t.tried, attempt{a, hint.Noisy})
	}
	p.done(t)

	// Step 18. Mate and stalemate.
	switch {
	case seen == 0:
		return v.outcomeScore(t.node.Stuck()), game.NoAction
	case searched == 0 && v.excluded != game.NoAction:
		return v.alpha, game.NoAction
	case v.traits.Partial && !p.all:
		best = doubted(best)
	}
	// Fail firm: the shallower the search, the less of a lead beyond beta is believed.
	if best > v.beta && !isDecisive(best) && !isDecisive(v.beta) && !t.exact() && !inRoot {
		best = (best*game.Score(v.depth) + v.beta) / game.Score(v.depth+1)
	}
	return best, bestAction
}

// notePV records an action that has raised alpha, at the cost of so many nodes.
func (t *thread) notePV(v *visit, a game.Action, nodes uint64) {
	t.extendPV(v.ply, a)
	if v.turns == 0 {
		t.note(v.ply, v.alpha)
	}
	if v.ply == 0 && len(t.taken) == 0 {
		t.bestNodes = nodes
	}
}

// searchAction searches an action that has just been made, after so many others.
func (t *thread) searchAction(v *visit, a game.Action, hint game.Hint, searched int, extension game.Depth) game.Score {
	fineDepth, reduction := v.fineDepth-hint.Cost+extension, game.Depth(0)
	switch {
	case t.proving():
		fineDepth = v.fineDepth
	case t.exact():
		fineDepth = v.fineDepth - game.Ply
	case searched > 0 && v.depth > 1:
		// Step 15. Late move reductions.
		reduction = min(t.lateMoveReduction(v, a, hint, searched), fineDepth-game.Ply)
	}
	if extension > game.Ply {
		t.frame(v.ply+1).doubleExtensions++
	}

	// Step 16. Principal variation search: all but the first are expected to fail low, and get a null window and less
	// depth until they do not.
	if searched == 0 {
		return t.descend(v.ply, fineDepth, v.alpha, v.pvBeta(), v.cutNode)
	}

	score := v.alpha + 1
	if reduction > 0 {
		v.reduction = reduction
		score = t.descend(v.ply, fineDepth-reduction, v.alpha, v.alpha+1, false)
		if v.reduction = 0; score > v.alpha && !hint.Noisy {
			v.rewardContinuations(a, historyBonus(v.depth)/2)
		}
		// One that was doubted and does far better than expected is worth a closer look.
		if score > v.alpha+deeperMargin && v.ply < 2*t.depth {
			fineDepth += game.Ply
		}
	}
	if score > v.alpha && !t.stopped {
		score = t.descend(v.ply, fineDepth, v.alpha, v.alpha+1, v.cutNode)
	}
	if score > v.alpha && v.pv && !t.stopped {
		score = t.descend(v.ply, fineDepth, v.alpha, v.pvBeta(), false)
	}
	return score
}

// pvBeta is beta for a full search. Where the line is wanted, it keeps the window from looking like a null one.
func (v *visit) pvBeta() game.Score {
	if v.pv {
		return max(v.beta, v.alpha+2)
	}
	return v.beta
}
