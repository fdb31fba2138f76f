package search

import (
	"slices"

	"careen/game"
)

// Where turns are long, alpha-beta would reduce away the quiet moves that a series is made of, and never reach the answer. So
// search looks at two whole turns, each by a beam, and an iteration makes the beams wider.

const (
	// The first iteration has about seriesNodes. Each further one counts as two moves of depth and has twice as many, up to
	// mostDoublings times.
	seriesNodes, mostDoublings = 500, 19
	// The player's own beam gets one part in so many of those, as does the opponent's. Their mating series gets them all.
	ownPart, answerPart = 6, 12
	// seriesOverrun is how many times its nodes an iteration may take while every turn loses.
	seriesOverrun = 4
	// seriesShare is the nodes for the player's own mating series, as a multiple of the last iteration's.
	seriesShare = 3
	// maxAnswers is the most that are kept to try against other turns.
	maxAnswers = 16
)

// hasLongTurns reports whether the player's turn is that long, or the next.
func (t *thread) hasLongTurns() bool {
	if t.node.Series == nil || t.exact() {
		return false
	}
	if t.node.Series.Left() >= game.LongSeries {
		return true
	}
	turn, _, _ := t.complete(0)
	game.Do(t.node.Position, turn)
	defer game.TakeBack(t.node.Position, len(turn))
	return t.node.Series.Left() >= game.LongSeries
}

// searchSeries is an iteration. It holds the guide's turn, and then the beam's, against the opponent's answers.
func (t *thread) searchSeries() {
	start, nodes := t.nodes, uint64(seriesNodes)<<min(t.depth/2, mostDoublings)
	tried := t.guide
	if tried.Turn != nil {
		t.trySeries(tried.Turn, nodes)
	}
	own := beam{thread: t, enough: decisive}
	own.search(nodes / ownPart)
	if tried.Turn == nil && len(own.ends) > 0 && t.depth == 1 {
		// A search that is stopped now still has a turn.
		t.lines = append(t.lines, t.finish(line{Line: Line{Actions: own.path(own.ends[0], nil), Score: own.ends[0].score, Depth: 1}}))
	}
	first := t.nodes
	for _, end := range own.ends {
		isSafe := t.found && t.guide.Score > -decisive
		if t.stopped || isSafe && t.nodes-first > nodes || t.found && t.nodes-start > seriesOverrun*nodes {
			return
		}
		if turn := own.path(end, nil); len(turn) > 0 && !slices.Equal(turn, tried.Turn) {
			t.trySeries(turn, nodes)
		}
	}
}

// trySeries makes a turn the guide, if it is the best of the iteration so far.
func (t *thread) trySeries(turn []game.Action, nodes uint64) {
	alpha, ply := -infinite, len(turn)
	if t.found {
		alpha = t.guide.Score
	}
	t.follow(0, turn)
	defer game.TakeBack(t.node.Position, ply)
	var answer []game.Action
	var score game.Score
	if t.frame(ply).turns == 0 {
		score = t.frame(ply).outcomeScore(t.node.Stuck())
	} else if settled, over := t.verdict(ply); over {
		score = settled
	} else {
		answer, score = t.answerSeries(ply, -alpha, nodes)
		score = -score
	}
	if score > alpha && !t.stopped {
		t.guide, t.found = line{Line: Line{Actions: slices.Concat(turn, answer), Score: score, Depth: t.depth}}, true
	}
}

// answerSeries returns the opponent's best turn from ply on, or the first that scores beta for them. A loss for the player
// is no proof, since their beam has left turns out.
func (t *thread) answerSeries(ply int, beta game.Score, nodes uint64) (answer []game.Action, best game.Score) {
	best = -infinite
	defer func() { best = doubted(-doubted(-best)) }()
	enough := min(beta, decisive)
	for _, known := range slices.Backward(t.answers) {
		if score := t.replay(ply, known); score > best {
			if answer, best = known, score; best >= enough {
				return answer, best
			}
		}
	}
	b := beam{thread: t, ply: ply, enough: enough}
	if b.search(nodes / answerPart); len(b.ends) > 0 && b.ends[0].score > best {
		answer, best = b.path(b.ends[0], nil), b.ends[0].score
	} else if answer == nil {
		best = t.eval()
	}
	if best < enough {
		if series := t.matingSeries(ply, nodes); series != nil {
			answer, best = series, mate-2
		}
	}
	if len(answer) > 0 {
		t.answers = slices.DeleteFunc(t.answers, func(known []game.Action) bool { return slices.Equal(known, answer) })
		t.answers = append(t.answers[max(len(t.answers)+1-maxAnswers, 0):], answer)
	}
	return answer, best
}

// replay returns the score of some actions for the player at ply, or -infinite unless they are a legal turn there.
func (t *thread) replay(ply int, turn []game.Action) game.Score {
	player, made := t.frame(ply).player, 0
	defer func() { game.TakeBack(t.node.Position, made) }()
	for ; made < len(turn) && t.frame(ply+made).player == player && !t.node.Outcome().Over() && t.node.Legal(turn[made]); made++ {
		t.do(ply+made, turn[made])
	}
	if made < len(turn) || t.frame(ply+made).player == player {
		return -infinite
	}
	return t.settle(ply + made)
}

// seekSeries follows an iteration of so many nodes. A mate that it finds becomes the best line.
func (t *thread) seekSeries(nodes uint64) {
	if t.node.Series == nil || t.exact() || t.restricted() || t.Lines > 1 || !t.isMain() {
		return
	}
	if t.lines[0].Score >= mate-1 {
		t.proved = t.long
	} else if turn := t.matingSeries(0, seriesShare*nodes); turn != nil {
		t.lines, t.proved = []line{t.finish(line{Line: Line{Actions: turn, Score: mate - 1, Depth: t.depth}})}, true
	}
}

// isThreatened reports whether the opponent wins by force from ply on, where their turn begins.
func (t *thread) isThreatened(ply int) bool {
	if t.node.Series != nil {
		return t.matingSeries(ply, t.ambushEnd-t.nodes) != nil
	}
	return t.ambush(ply, t.frames[0].player.Other())
}
