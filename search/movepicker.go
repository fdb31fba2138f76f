package search

import (
	"math"
	"slices"

	"careen/game"
)

type pickStage uint8

const (
	pickTT pickStage = iota
	generateNoisy
	pickGoodNoisy
	pickKiller
	generateQuiet
	pickQuiet
	pickBadNoisy
	generateAll
	generateParries
)

// movePicker hands out a position's actions, the most promising first. It generates each stage only when the one
// before has not refuted the position. Its actions lie on the thread's list from start on.
type movePicker struct {
	stage         pickStage
	first, killer game.Action
	// The noisy actions that lose material gather from start to bad, and are taken again from retry on.
	start, bad, retry int
	// The actions of the stage in hand are from next to end.
	next, end int
	// noQuiet drops the quiet actions that are still to come, and noBad the noisy ones that lose.
	noQuiet, noBad bool
	// all says that the node's own stages would leave out actions that must be tried.
	all bool
	// desperate asks for those actions after the others, since all the others lose.
	desperate bool
	// parry asks for the guide's answers to an ambush instead, where all would be too many, and parried says that they have come.
	parry, parried bool
	// The actions that have been searched lie on the thread's tried from here on.
	tried int
}

func (t *thread) newMovePicker(first, killer game.Action) movePicker {
	start := len(t.list)
	return movePicker{first: first, killer: killer, start: start, bad: start, retry: start, next: start, tried: len(t.tried)}
}

// done takes the picker's actions off the thread's stacks.
func (p *movePicker) done(t *thread) { t.list, t.tried = t.list[:p.start], t.tried[:p.tried] }

// pick returns the next action, or NoAction.
func (p *movePicker) pick(t *thread, f *frame) game.Action {
	for {
		switch p.stage {
		case pickTT:
			if p.stage = generateNoisy; p.all {
				p.stage, p.killer = generateAll, game.NoAction
			}
			if p.first != game.NoAction && t.node.Legal(p.first) {
				return p.first
			}
		case generateNoisy:
			t.node.Generate(game.Noisy, &t.list)
			p.stage, p.end = pickGoodNoisy, len(t.list)
			for i := range t.list[p.next:] {
				e := &t.list[p.next+i]
				e.Order = 16*e.Order + game.Score(*t.noisyStatistic(f, e.Action))/4
			}
		case pickGoodNoisy:
			for p.next < p.end {
				if a := p.takeBest(t.list); a == p.first {
					continue
				} else if t.node.SEE(a, p.soundGain(t, f, a)) {
					return a
				} else {
					t.list[p.bad].Action = a
					p.bad++
				}
			}
			p.stage = pickKiller
		case pickKiller:
			p.stage = generateQuiet
			if p.noQuiet || p.killer == game.NoAction || p.killer == p.first ||
				!t.node.Legal(p.killer) || t.node.Hint(p.killer).Noisy {
				p.killer = game.NoAction
				continue
			}
			return p.killer
		case generateQuiet, generateAll, generateParries:
			if p.stage != generateQuiet {
				p.generateRest(t)
			} else if !p.noQuiet {
				t.node.Generate(game.Quiet, &t.list)
			}
			p.stage, p.end = pickQuiet, len(t.list)
			t.orderQuiet(f, t.list[p.next:])
		case pickQuiet:
			for p.next < p.end && !p.noQuiet {
				if a := p.takeBest(t.list); a != p.first && a != p.killer {
					return a
				}
			}
			p.stage = pickBadNoisy
		case pickBadNoisy:
			if p.retry < p.bad && !p.noBad {
				p.retry++
				return t.list[p.retry-1].Action
			}
			switch {
			case p.desperate && !p.all:
				p.stage = generateAll
			case p.parry && !p.parried && !p.all:
				p.stage = generateParries
			default:
				return game.NoAction
			}
		}
	}
}

// soundGain returns what a noisy action must win to come before the quiet ones. One that has often been good may lose a little.
func (p *movePicker) soundGain(t *thread, f *frame, a game.Action) game.Score {
	if p.noBad {
		return 0
	}
	return -soundLoss - game.Score(*t.noisyStatistic(f, a))/historyPerPoint
}

// generateRest lists the legal actions, or the parries, that have not been searched.
func (p *movePicker) generateRest(t *thread) {
	if p.stage == generateParries {
		t.node.Ambush(t.frames[0].player.Other(), &t.list)
		p.parried = true
	} else {
		t.node.Actions(&t.list)
		p.all = true
	}
	t.list.Keep(p.next, func(a game.Action) bool {
		return !slices.ContainsFunc(t.tried[p.tried:], func(tried attempt) bool { return tried.action == a })
	})
}

// takeBest removes the action with the highest order from the stage. Most positions need only the first few,
// so this is cheaper than sorting.
func (p *movePicker) takeBest(list game.List) game.Action {
	rest := list[p.next:p.end]
	// With the index in the low bits there is no branch, and two maxima do not wait for each other.
	even, odd := int64(rest[len(rest)-1].Order)<<32|int64(len(rest)-1), int64(math.MinInt64)
	for i, pair := int64(0), rest; len(pair) >= 2; i, pair = i+2, pair[2:] {
		even, odd = max(even, int64(pair[0].Order)<<32|i), max(odd, int64(pair[1].Order)<<32|(i+1))
	}
	chosen := &rest[uint32(max(even, odd))]
	a := chosen.Action
	*chosen = rest[0]
	p.next++
	return a
}
