package search

import (
	"math"

	"careen/game"
)

// The numbers that shape the search, beside those of margins.go. Depths without a Ply are in moves.
const (
	// rootReach is how far beyond the horizon the first turn is still searched in full.
	rootReach = 2 * game.Ply

	// A player who is ahead by mateSearchScore also looks for a proved win, of at most mateSearchTurns. That gets as
	// many nodes as the search, and twice as many more for each further such lead, up to mateSearchShare.
	mateSearchShare = 6
	mateSearchScore = 500
	mateSearchTurns = 5
	// Where a turn has several actions, half that lead gets a part of those nodes, once the search has had suddenStart.
	// A shorter search needs them all to keep its lead.
	suddenStart = 100_000

	// The search for an ambush begins after ambushStart nodes, which are better spent on the position itself. Off the
	// best line it gets ambushGlance nodes. Its answers stay in the table as if they were of ambushDepth.
	ambushStart  = 3000
	ambushGlance = 120
	waryShare    = 4 // times the nodes of the search itself, once an ambush has been found
	maxRestarts  = 8
	ambushDepth  = 2 * game.Ply

	// A trading turn after the first is searched in full only with more depth left than routineDepth.
	routineDepth = 3

	aspirationDepth = 5

	// An entry stays in the table against one so much shallower, and ages by so much a search.
	keepDeeper = 4 * game.Ply
	ageCost    = 4 * game.Ply

	// fadingClock is the halfmove clock at which a lead would be worth nothing. The table keeps clocks apart in steps
	// of clockStep from twice that on, and one by one from lateClock on.
	fadingClock = 256
	clockStep   = 8
	lateClock   = 80

	reverseFutilityDepth = 6
	razorDepth           = 2

	nullDepth       = 3
	nullReduction   = 4
	nullDepthShare  = 3
	nullScoreMost   = 3
	nullVerifyDepth = 12

	probCutDepth     = 5
	probCutReduction = 3

	iirDepth = 4 // internal iterative reduction

	sacrificeDepth = 3 // beyond it, a forcing action is tried whatever it loses
	futilityDepth  = 5
	historyDepth   = 4

	singularDepth       = 6
	singularMargin      = 2 // hundredths of a pawn for each move of depth
	maxDoubleExtensions = 5

	manyCutoffs = 3

	doubtedDepth = 3 * game.Ply // the reduction that hindsight takes a move of back
	raisedDepth  = 12           // below it, the actions after one that has raised alpha get a move less

	mostGainBonus   = 1200
	historyPerPoint = 64 // of what a noisy action may lose

	quiesceDepth   = 16 // actions, after which only what is pending is settled
	quiesceTries   = 2
	quiesceEvasion = 2 // quiet answers to an attack that are tried, once one does not lose

	// A quiescence search has quiesceNodes for each iteration. It then follows only one action that does not lose in
	// each position, and none after quiesceOverrun more.
	quiesceNodes   = 128
	quiesceOverrun = 1024

	historyLimit    = 1 << 14
	unansweredShare = 2 // an action that nothing answers gets this part of a refutation's bonus

	// A correction grows by correctionSlope for each point of error and move of depth, and counts by one part in
	// correctionShare.
	correctionSlope = 2
	correctionShare = 256
)

// lateMoveCount is the number of actions after which the quiet ones are not tried at all.
func lateMoveCount(depth int, improving bool) int {
	if improving {
		return (lateBase + 100 + improvingSlope*depth*depth) / 100
	}
	return (lateBase + lateSlope*depth*depth) / 100
}

// baseReduction is by depth in moves and by the number of actions already tried.
func baseReduction(depth, tried int) int {
	return int(reductions[min(uint(depth), 63)][min(uint(tried), 63)])
}

var reductions = newReductions()

func newReductions() (table [64][64]int16) {
	for depth := 1; depth < len(table); depth++ {
		for tried := 1; tried < len(table[depth]); tried++ {
			table[depth][tried] = int16(float64(reduceBase) + float64(reduceSlope)*math.Log(float64(depth))*math.Log(float64(tried)))
		}
	}
	return table
}
