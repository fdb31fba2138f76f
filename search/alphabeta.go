package search

import "careen/game"

// visit is the state of one call of search.
type visit struct {
	*frame
	ply int
	// depth is what is left to search, and moves the same in whole moves, rounded up.
	depth       game.Depth
	moves       int
	alpha, beta game.Score
	// pv says that the exact score is wanted, and cut that the position is expected to be refuted.
	pv, cut bool
	// skip is an action to leave out, when the search is to show whether it is the only good one.
	skip game.Action

	known  record
	traits game.Traits
	// raw is the static evaluation, noScore under attack, and eval the same corrected. Improving says that it is
	// higher than a turn of the player's ago.
	raw, eval game.Score
	improving bool
}

// search returns the score of the position at ply if that is between alpha and beta, and otherwise a bound
// beyond them. The result means nothing once the thread has stopped.
func (t *thread) search(ply int, depth game.Depth, alpha, beta game.Score, cut bool, skip game.Action) game.Score {
	if t.stopped {
		return 0
	}
	f := t.frame(ply)
	f.basis = basis{}

	// The horizon. It gives way for the first turn, which is to be played whole.
	if depth <= 0 && !t.exact() && (f.turns > 0 || depth < -rootReach && !t.restricted()) {
		return t.quiesce(ply, 0, alpha, beta)
	}
	v := visit{frame: f, ply: ply, depth: depth, moves: inMoves(depth), pv: beta > alpha+1, skip: skip}
	v.cut = cut && !v.pv
	t.selDepth = max(t.selDepth, ply)

	if ply > 0 {
		if score, ok := t.ended(ply); ok {
			return score
		}
		// Mate distance: nothing here can beat a win that is already nearer the root.
		if alpha, beta = max(alpha, -mate+game.Score(f.turns)), min(beta, mate-game.Score(f.turns)-1); alpha >= beta {
			return alpha
		}
		if beta == -mate+game.Score(f.turns)+1 && !t.isMated() {
			return beta
		}
	}
	if depth <= 0 && t.exact() {
		return t.leaf(f)
	}
	v.alpha, v.beta = alpha, beta

	// The table may know the answer, or at least the action to try first. It is asked as late as can be, since
	// its memory is still on the way.
	v.traits = t.node.Traits()
	// An attack leaves few answers, so following it up costs little.
	if v.traits.Attacked && skip == game.NoAction && ply > 0 && ply < 2*t.depth && !t.exact() {
		v.depth, v.moves = v.depth+game.Ply, v.moves+1
	}
	hit := t.probe(f, &v.known)
	if hit && t.trusts(&v) {
		return game.Score(v.known.score)
	}

	if !t.exact() {
		t.evaluate(&v, hit)
		// Some positions are so good or so bad that their actions need not be tried.
		if score, ok := t.prune(&v); ok {
			return score
		}
		// With no action from the table, the order is poor: search less now, and better next time.
		if v.known.action == game.NoAction && v.moves >= unguidedDepth && (v.pv || v.cut) && f.turns > 0 {
			v.depth, v.moves = v.depth-game.Ply, v.moves-1
		}
	}

	best, action := t.tryActions(&v)
	if !t.stopped && t.isOwnScore(&v) {
		bound := boundOf(best, alpha, beta)
		t.store(f, &v.known, action, best, v.raw, newMeta(bound, v.pv || v.known.meta.wasPV(), v.depth))
		t.review(&v, best, action, bound)
	}
	return best
}

// review learns from a visit's score.
func (t *thread) review(v *visit, best game.Score, action game.Action, b bound) {
	// Where nothing helps, the opponent's last action was a good one.
	if b == atMost && v.ply > 0 {
		if before := t.frame(v.ply - 1); before.quiet && before.player != v.player {
			t.rewardQuiet(before, before.action, historyBonus(v.moves)/unansweredShare)
		}
	}
	// The evaluation is not to blame for what a capture wins, nor where the bound leaves it room to be right.
	if v.traits.Attacked || v.traits.Unsettled || action.WinsMaterial() || isDecisive(best) || t.exact() {
		return
	}
	if best > v.eval && b&atLeast != 0 || best < v.eval && b&atMost != 0 {
		t.corrections.learn(v.frame, v.traits.Patterns, best-v.eval, v.moves)
	}
}

func inMoves(depth game.Depth) int { return max(int(depth+game.Ply-1)/int(game.Ply), 1) }

// leaf scores the last position of an exact search.
func (t *thread) leaf(f *frame) game.Score {
	if !t.hasAction() {
		return f.outcomeScore(t.node.Stuck())
	}
	return t.eval()
}

// isOwnScore reports whether the visit looks at all the position's actions, so that its score belongs in the table.
func (t *thread) isOwnScore(v *visit) bool {
	return v.skip == game.NoAction && (v.turns > 0 || !t.restricted())
}

// trusts reports whether the table's score can stand for a search.
func (t *thread) trusts(v *visit) bool {
	if v.pv || !v.known.settles(v.beta) || !t.isOwnScore(v) {
		return false
	}
	if t.exact() {
		// Minimax to a depth has no use for a deeper score. A proof has no depth: its bounds always hold.
		return t.proving()
	}
	return v.known.meta.depth() >= v.depth && v.holdsFor(v.moves)
}

// evaluate fills in the visit's eval and improving.
func (t *thread) evaluate(v *visit, hit bool) {
	switch {
	case v.traits.Attacked:
		v.raw = noScore
	case hit:
		v.raw = game.Score(v.known.eval)
	default:
		v.raw = t.eval()
	}
	if v.eval = v.raw; !v.traits.Attacked {
		v.eval = t.corrections.correct(v.frame, v.traits.Patterns, v.raw)
	}
	if v.ply == 0 || t.frame(v.ply-1).turns != v.turns {
		t.turnEvals[uint8(v.turns+2)] = v.eval
	}
	v.improving = v.eval > t.turnEvals[uint8(v.turns)]
	t.frame(v.ply+1).killers, t.frame(v.ply+2).cutoffs = [2]game.Action{}, 0
}

// tryActions searches the position's actions, and returns the best score and the action that raised alpha.
func (t *thread) tryActions(v *visit) (best game.Score, bestAction game.Action) {
	first, inRoot := v.known.action, v.turns == 0
	if inRoot {
		first = t.guided(v.ply, first)
	}
	extension, score, settled := t.singular(v)
	if settled || t.stopped {
		return score, game.NoAction
	}

	p := t.newPicker(first, v.killers[v.player&1])
	p.all = v.traits.Partial && (t.exact() || inRoot && len(t.Only) > 0)
	best, v.basis = -infinite, basis{}
	seen, searched := 0, 0
	for a := p.pick(t, v.frame); a != game.NoAction; a = p.pick(t, v.frame) {
		if seen++; a == v.skip {
			continue
		}
		hint := t.node.Hint(a)
		// Nothing is pruned until some action does not lose, so that a loss is always proved.
		if best > -decisive && v.ply > 0 && !t.exact() {
			if most, futile := t.futility(v, &p, a, hint, seen); futile {
				best = max(best, most)
				continue
			}
		}

		nodes := t.nodes
		t.do(v.ply, a)
		v.quiet = !hint.Noisy
		if inRoot && t.restricted() && t.barred(v.ply+1) {
			t.node.Undo()
			seen = max(seen-1, 1)
			continue
		}
		score := t.searchAction(v, a, hint, searched, extension)
		t.node.Undo()
		if searched, extension = searched+1, 0; t.stopped {
			break
		}

		best = max(best, score)
		p.desperate = v.traits.Partial && !v.traits.Vast && best <= -decisive
		if score > v.alpha {
			bestAction, v.alpha = a, score
			if v.pv {
				t.notePV(v, a, t.nodes-nodes)
			}
			if score >= v.beta {
				t.learn(v.frame, attempt{a, hint.Noisy}, t.tried[p.tried:], v.moves)
				v.cutoffs++
				v.basis = t.frame(v.ply + 1).basis
				break
			}
		}
		t.tried = append(t.tried, attempt{a, hint.Noisy})
	}
	p.done(t)

	switch {
	case seen == 0:
		return v.outcomeScore(t.node.Stuck()), game.NoAction
	case searched == 0 && v.skip != game.NoAction:
		return v.alpha, game.NoAction
	case v.traits.Partial && !p.all:
		return doubted(best), bestAction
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

// searchAction searches an action that has just been made, after so many others. It is principal variation
// search: all but the first are expected to fail low, and get a null window and less depth until they do not.
func (t *thread) searchAction(v *visit, a game.Action, hint game.Hint, searched int, extension game.Depth) game.Score {
	depth, reduction := v.depth-hint.Cost+extension, game.Depth(0)
	switch {
	case t.proving():
		depth = v.depth
	case t.exact():
		depth = v.depth - game.Ply
	case searched > 0 && v.moves > 1:
		reduction = min(t.reduction(v, a, hint, searched), depth-game.Ply)
	}
	if extension > game.Ply {
		t.frame(v.ply+1).doubled++
	}
	if searched == 0 {
		return t.descend(v.ply, depth, v.alpha, v.pvBeta(), v.cut)
	}

	score := v.alpha + 1
	if reduction > 0 {
		score = t.descend(v.ply, depth-reduction, v.alpha, v.alpha+1, false)
		// One that was doubted and does far better than expected is worth a closer look.
		if score > v.alpha+surpriseMargin && v.ply < 2*t.depth {
			depth += game.Ply
		}
	}
	if score > v.alpha && !t.stopped {
		score = t.descend(v.ply, depth, v.alpha, v.alpha+1, v.cut)
	}
	if score > v.alpha && v.pv && !t.stopped {
		score = t.descend(v.ply, depth, v.alpha, v.pvBeta(), false)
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
