package search

import (
	"slices"

	"careen/game"
)

// line is a Line with the key of the position at the end of its first turn, which tells turns apart whatever
// the order of their actions.
type line struct {
	Line
	key uint64
}

// root is a thread's knowledge of the first turn. Every position within that turn is the player's own, so a
// line that raises alpha in any of them is the best so far.
type root struct {
	// depth is the iteration, completed the last that was not cut short, and lines are the best turns so far.
	depth, completed int
	lines            []line
	// taken are the lines that this iteration has already found, and must not find again.
	taken []line
	// guide is the line to try first. Found says that it comes from this iteration.
	guide line
	found bool
	// stable counts the iterations for which the best turn has stood, and bestNodes what it took in this one.
	stable    int
	bestNodes uint64
	// ambushSpent counts the nodes of all searches for an ambush, and the one in hand gives up at ambushEnd.
	ambushSpent, ambushEnd uint64
	// wary says that one has been found, so that turns off the best line are held against it too.
	wary          bool
	ambushKillers [8]game.Action
	// struck says that the player has no ambush of their own.
	struck bool
	// restart says that the best turn has walked into one, and restarts counts how often.
	restart  bool
	restarts int
	// long says that turns are searched by beams, and answers are the opponent's that have been best, the latest last.
	long    bool
	answers [][]game.Action
	// refuted is the most turns in which a mate search has shown that there is no win.
	refuted int
	// proved says that a mate search has found the fastest win, or a strike any, so that there is nothing left to search for.
	proved bool
}

func (r *root) isTaken(key uint64) bool {
	return slices.ContainsFunc(r.taken, func(l line) bool { return l.key == key })
}

// restricted reports whether some first turns are barred, so that scores within the first turn are not the
// positions' own.
func (t *thread) restricted() bool { return len(t.taken)+len(t.Only)+len(t.Exclude) > 0 }

// agrees reports whether a run of actions and the way to ply are the same as far as both go.
func (t *thread) agrees(run []game.Action, ply int) bool {
	for i, a := range run[:min(ply, len(run))] {
		if t.frames[i].action != a {
			return false
		}
	}
	return true
}

// barred reports whether the first turn may not go the way that it has just gone to ply.
func (t *thread) barred(ply int) bool {
	onWay := func(run []game.Action) bool { return t.agrees(run, ply) }
	walked := func(run []game.Action) bool { return len(run) == ply && onWay(run) }
	return len(t.Only) > 0 && !slices.ContainsFunc(t.Only, onWay) ||
		slices.ContainsFunc(t.Exclude, walked) ||
		t.isTaken(t.node.Key())
}

// guided returns the guide's action at ply, if the search is following it.
func (t *thread) guided(ply int, otherwise game.Action) game.Action {
	if actions := t.guide.Actions; ply < len(actions) && t.agrees(actions, ply) {
		return actions[ply]
	}
	return otherwise
}

// note makes the best line through ply the guide.
func (t *thread) note(ply int, score game.Score) {
	var actions []game.Action
	for i := range ply {
		actions = append(actions, t.frames[i].action)
	}
	actions = append(actions, t.frame(ply).pv...)
	t.guide, t.found = line{Line: Line{Actions: actions, Score: score, Depth: t.depth, SelDepth: t.selDepth}}, true
}

// finish works out where a line's first turn ends, and completes the turn if the line stops short of that.
// Turn stays empty if no allowed turn begins so.
func (t *thread) finish(l line) line {
	ply := 0
	for ; ply < len(l.Actions) && t.frame(ply).turns == 0; ply++ {
		t.step(ply, l.Actions[ply])
	}
	rest, key, ok := t.complete(ply)
	game.TakeBack(t.node.Position, ply)
	if ok {
		l.Actions = append(slices.Clip(l.Actions), rest...)
		l.Turn, l.key = l.Actions[:ply+len(rest)], key
	}
	l.SelDepth = max(l.SelDepth, len(l.Actions))
	return l
}

// anyLine returns an allowed turn, if there is one, for a search that has found none.
func (t *thread) anyLine() []line {
	l := t.finish(line{})
	if len(l.Turn) == 0 {
		return nil
	}
	l.Score = t.eval()
	return []line{l}
}

// step makes an action outside the search proper: it counts as no node.
func (t *thread) step(ply int, a game.Action) {
	nodes, next := t.nodes, t.nextPoll
	t.nextPoll = nodes + 2
	t.do(ply, a)
	t.nodes, t.nextPoll = nodes, next
}

// complete ends the first turn from ply on by looking one action ahead, which takes microseconds. It returns
// those actions and the key after them.
func (t *thread) complete(ply int) (rest []game.Action, key uint64, ok bool) {
	if t.frame(ply).turns > 0 {
		return nil, t.node.Key(), true
	}
	var choices game.List
	if t.restricted() {
		t.node.Actions(&choices)
	} else if !t.node.Outcome().Over() {
		t.node.Generate(game.Noisy, &choices)
		t.node.Generate(game.Quiet, &choices)
	}
	if len(choices) == 0 {
		return nil, t.node.Key(), true
	}
	for i, e := range choices {
		choices[i].Order = t.glance(ply, e.Action)
	}
	slices.SortStableFunc(choices, func(a, b game.Entry) int { return int(b.Order - a.Order) })
	for _, e := range choices {
		if t.step(ply, e.Action); !t.barred(ply + 1) {
			rest, key, ok = t.complete(ply + 1)
		}
		if t.node.Undo(); ok {
			return append([]game.Action{e.Action}, rest...), key, true
		}
	}
	return nil, 0, false
}

// glance scores an action with no search.
func (t *thread) glance(ply int, a game.Action) game.Score {
	if a == t.node.Traits().Usual {
		return game.MaxEval
	}
	safe := t.node.SEE(a, 0)
	t.step(ply, a)
	defer t.node.Undo()
	score, over := t.ended(ply + 1)
	if !over {
		score = t.eval()
	}
	if t.frame(ply+1).turns > 0 {
		score = -score
	}
	if !over && !safe {
		score -= game.MaxEval / 2
	}
	return score
}
