package search

import (
	"cmp"
	"slices"

	"careen/game"
)

// iterativeDeepening searches ever deeper, leaving the best turns in t.lines.
func (t *thread) iterativeDeepening(report func(Result)) {
	defer func() { t.published.Store(t.nodes) }()
	if t.node.Outcome().Over() {
		return
	}
	last := maxDepth
	if t.Depth > 0 {
		last = min(t.Depth, last)
	}
	if t.proving() {
		last = min(t.Mate, maxDepth)
	}
	t.long = t.hasLongTurns()
	for t.depth = 1; t.depth <= last && !t.stopped && !t.proved; t.depth += 1 + game.Truth(t.long) {
		before, nodes := t.lines, t.nodes
		if t.iterate(); t.restart {
			t.depth, t.restart, t.restarts, t.stopped = 0, false, t.restarts+1, t.stop.Load()
			continue
		}
		if t.stopped || len(t.lines) == 0 && !t.proving() {
			return
		}
		if len(t.lines) == 0 {
			continue
		}
		t.completed, nodes = t.depth, t.nodes-nodes
		t.seekSeries(nodes)
		if t.strike(nodes); !t.proved && !t.long {
			t.mateSearch(nodes)
		}
		t.published.Store(t.nodes)
		if report != nil {
			report(t.result(t.lines))
		}
		if t.isMain() && t.satisfied(before, nodes) {
			return
		}
	}
}

// iterate finds the best turns at one depth. If it is stopped, lines from the depth before fill the gap.
func (t *thread) iterate() {
	wanted := 1
	if t.isMain() {
		wanted = max(t.Lines, 1)
	}
	t.taken = nil
	isTaken := func(l line) bool { return t.isTaken(l.key) }
	for older := t.lines; len(t.taken) < wanted && !t.stopped; {
		older = slices.DeleteFunc(slices.Clone(older), isTaken)
		t.guide, t.found, t.selDepth = line{}, false, 0
		if len(older) > 0 {
			t.guide = older[0]
		}
		if t.long {
			t.searchSeries()
		} else {
			t.aspirationSearch()
		}
		if !t.found {
			break
		}
		t.taken = append(t.taken, t.finish(t.guide))
	}
	lines := slices.Clone(t.taken)
	slices.SortStableFunc(lines, func(a, b line) int { return cmp.Compare(b.Score, a.Score) })
	if t.stopped {
		lines = append(lines, slices.DeleteFunc(slices.Clone(t.lines), isTaken)...)
	}
	t.lines, t.taken = lines[:min(len(lines), wanted)], nil
}

// aspirationSearch searches the root in a narrow window around the last score, and widens it until the score fits.
func (t *thread) aspirationSearch() {
	depth := game.Depth(t.depth) * game.Ply
	if t.proving() {
		// The win may come with the player's turn, or when the opponent's next one loses by itself.
		if t.prove(2*t.depth - 1); !t.found {
			t.prove(2 * t.depth)
		}
		return
	}
	alpha, beta, width := -infinite, infinite, aspirationWidth
	if t.depth >= aspirationDepth && t.guide.Actions != nil && !t.exact() {
		alpha, beta = max(t.guide.Score-width, alpha), min(t.guide.Score+width, beta)
	}
	for reduced := game.Depth(0); ; width += width / 2 {
		score := t.search(0, max(depth-reduced, game.Ply), alpha, beta, false, game.NoAction)
		switch {
		case t.stopped:
			return
		case score <= alpha && alpha > -infinite:
			alpha, beta, reduced = max(score-width, -infinite), (alpha+beta+1)/2, 0
		case score >= beta:
			// A turn that looks better than expected needs less proof than one that looks worse.
			beta = min(score+width, infinite)
			if !isDecisive(score) {
				reduced = min(reduced+game.Ply, 2*game.Ply)
			}
		default:
			return
		}
	}
}

// satisfied reports whether the iteration just done, which took so many nodes, should be the last.
func (t *thread) satisfied(before []line, nodes uint64) bool {
	best := t.lines[0]
	if turns, ok := MateIn(best.Score); ok && best.Score > 0 && turns <= t.Mate {
		return true
	}
	isForced := len(best.Turn) == 1 && !isDecisive(best.Score) && t.hasNoChoice()
	if t.isPastSoftNodes() || isForced && t.SoftNodes > 0 {
		return true
	}
	if len(before) == 0 || before[0].key != best.key {
		t.stable = 0
	} else {
		t.stable++
	}
	if isForced || isDecisive(best.Score) && t.stable > 4 && t.depth > 2*len(best.Actions)+6 {
		return t.timer.enough(0)
	}
	// Think longer while the best turn changes, while its score falls, and while the others are hard to refute.
	weight := 1.4 - 0.1*float64(min(t.stable, 6))
	weight *= 1.9 - 1.3*min(float64(t.bestNodes)/float64(max(nodes, 1)), 1)
	if len(before) > 0 {
		weight *= 1 + float64(min(max(before[0].Score-best.Score, -10), 50))/100
	}
	return t.timer.enough(weight)
}

func (t *thread) isPastSoftNodes() bool {
	if t.vigil > 0 {
		return t.nodes-t.ambushSpent >= t.SoftNodes && (t.depth > 1 || t.restarts > 0) // the first iteration looks for no ambush
	}
	return t.SoftNodes > 0 && t.nodes >= t.SoftNodes
}

// hasNoChoice reports whether the node has only one sensible action, and no other to parry an ambush with.
func (t *thread) hasNoChoice() bool {
	t.node.Generate(game.Noisy, &t.list)
	t.node.Generate(game.Quiet, &t.list)
	if t.node.Traits().Vast {
		t.node.Ambush(t.node.Player().Other(), &t.list)
	}
	defer t.list.Clear()
	return !slices.ContainsFunc(t.list, func(e game.Entry) bool { return e.Action != t.list[0].Action })
}
