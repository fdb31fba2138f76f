package search

import (
	"math/bits"
	"slices"

	"careen/game"
)

// A turn of many moves is too deep to search in full. So it gets a beam search: after each move only the most promising
// positions go on, and of the orders that lead to one position only one.

const (
	// beamBranching is about the number of moves that a position has.
	beamBranching = 30
	// maxBeam is the most positions that go on.
	maxBeam = 1 << 14
	// A position loses so much for each doubling of the better ones that have the rarest of its actions.
	mateSameness, gainSameness = 8, 30
)

// link is a position of the beam: the action that leads to it from another, by its index.
type link struct {
	action game.Action
	parent int32
	score  game.Score
}

func byScore(a, b link) int { return int(b.score - a.score) }

// beam is the search of one turn, from ply on.
type beam struct {
	*thread
	ply int
	// mating says that only a win is wanted. The search ends with a turn that scores enough.
	mating bool
	enough game.Score
	// links are the positions within the turn, and ends those after it, scored for the player who has made it.
	links, ends []link
	seen        map[uint64]bool
}

// matingSeries returns the rest of a turn that wins at once, if it finds one with about so many nodes.
func (t *thread) matingSeries(ply int, nodes uint64) []game.Action {
	if t.node.Series.Left() < 2 || t.node.Outcome().Over() {
		return nil
	}
	b := beam{thread: t, ply: ply, mating: true, enough: decisive}
	if b.search(nodes); len(b.ends) == 0 {
		return nil
	}
	return b.path(b.ends[0], nil)
}

// search spends about so many nodes, and leaves the ends in order, the best first.
func (b *beam) search(nodes uint64) {
	defer func() { slices.SortStableFunc(b.ends, byScore) }()
	b.links, b.seen = []link{{parent: -1}}, map[uint64]bool{}
	spent, moves := b.nodes+nodes, b.node.Series.Left()
	var path []game.Action
	for first, made := 0, 0; first < len(b.links) && b.ply+made < maxPly-2; made++ {
		end := len(b.links)
		for i := first; i < end; i++ {
			path = b.path(b.links[i], path)
			b.follow(b.ply, path)
			b.extend(i, b.ply+len(path))
			if game.TakeBack(b.node.Position, len(path)); b.stopped || b.isDone() {
				return
			}
		}
		width := min((spent-min(b.nodes, spent))/uint64(beamBranching*max(moves-made-1, 1)), maxBeam) + 1
		b.narrow(end, int(width))
		first = end
		clear(b.seen)
	}
}

func (b *beam) isDone() bool { return len(b.ends) > 0 && b.ends[len(b.ends)-1].score >= b.enough }

// path returns the actions that lead to a link, in the room of another.
func (b *beam) path(l link, room []game.Action) []game.Action {
	for room = room[:0]; l.parent >= 0; l = b.links[l.parent] {
		room = append(room, l.action)
	}
	slices.Reverse(room)
	return room
}

// follow makes some actions from ply on.
func (t *thread) follow(ply int, actions []game.Action) {
	for i, a := range actions {
		t.do(ply+i, a)
	}
}

// extend adds the positions that follow the one in hand, which is at ply.
func (b *beam) extend(parent, ply int) {
	f, start := b.frame(ply), len(b.list)
	defer func() { b.list = b.list[:start] }()
	if b.node.Actions(&b.list); len(b.list) == start && !b.mating {
		b.ends = append(b.ends, link{b.links[parent].action, b.links[parent].parent, f.outcomeScore(b.node.Stuck())})
	}
	for i, end := start, len(b.list); i < end && !b.isDone(); i++ {
		l := link{action: b.list[i].Action, parent: int32(parent)}
		if b.do(ply, l.action); f.turns > 0 || !b.restricted() || !b.barred(ply+1) {
			b.add(l, ply+1)
		}
		b.node.Undo()
	}
}

// add takes the position in hand, which is at ply, unless it has come before.
func (b *beam) add(l link, ply int) {
	isEnd, key := b.frame(ply).player != b.frame(b.ply).player, b.node.Key()
	if isEnd && b.mating {
		if l.score, _ = b.verdict(ply); l.score >= decisive {
			b.ends = append(b.ends, l)
		}
		return
	}
	if b.seen[key] {
		return
	}
	switch b.seen[key] = true; {
	case isEnd:
		l.score = b.settle(ply)
		b.ends = append(b.ends, l)
		return
	case b.mating:
		l.score = b.node.Series.Siege()
	default:
		l.score = b.node.Series.Harvest()
	}
	b.links = append(b.links, l)
}

// settle scores the position at ply for the player whose turn has just ended.
func (t *thread) settle(ply int) game.Score {
	if score, over := t.verdict(ply); over {
		return score
	}
	return -t.eval()
}

// verdict is settle for a position in which the game has ended too.
func (t *thread) verdict(ply int) (score game.Score, over bool) {
	if score, over = t.ended(ply); over {
		return -score, true
	}
	if t.node.InCheck() && t.isMated() {
		return -t.frame(ply).outcomeScore(t.node.Stuck()), true
	}
	return 0, false
}

// narrow keeps so many of the links from first on. The best by their scores would all follow one plan, so a link loses
// some of its score if each of its actions is common among better ones.
func (b *beam) narrow(first, width int) {
	links, sameness := b.links, gainSameness
	if b.mating {
		sameness = mateSameness
	}
	slices.SortFunc(links[first:], byScore)
	var uses [1 << 12]uint32
	for i := first; i < len(links); i++ {
		rarest := ^uint32(0)
		for at := int32(i); at != 0; at = links[at].parent {
			n := &uses[uint32(links[at].action)*0x9e3779b1>>20]
			rarest, *n = min(rarest, *n), *n+1
		}
		links[i].score -= game.Score(sameness * bits.Len32(rarest))
	}
	slices.SortFunc(links[first:], byScore)
	b.links = links[:min(len(links), first+width)]
}
