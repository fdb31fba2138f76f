package search

import (
	"math"

	"careen/game"
)

// The numbers that shape the search. Depths without a Ply are in moves, and margins are in hundredths of a
// pawn, for each move of depth unless they say otherwise.
const (
	// rootReach is how far beyond the horizon the first turn is still searched in full.
	rootReach = 2 * game.Ply

	// A player who is ahead by huntScore also hunts for a proved win, of at most huntTurns. The hunt gets as many
	// nodes as the search, and twice as many more for each further huntScore of the lead, up to huntShare.
	huntShare = 6
	huntScore = 500
	huntTurns = 5

	aspirationDepth = 5
	aspirationWidth = 14

	// A record stays in the table against one so much shallower, and ages by so much a search.
	keepDeeper = 4 * game.Ply
	ageCost    = 4 * game.Ply

	// fadingClock is the halfmove clock at which a lead would be worth nothing. The table keeps clocks apart in steps
	// of clockStep from twice that on, and one by one from lateClock on.
	fadingClock = 256
	clockStep   = 8
	lateClock   = 80

	standDepth  = 6 // reverse futility
	standMargin = 60
	razorDepth  = 2
	razorMargin = 220

	nullDepth       = 3
	nullReduction   = 3
	nullDepthShare  = 3
	nullScoreShare  = 170
	nullScoreMost   = 3
	nullVerifyDepth = 12

	captureDepth     = 5 // ProbCut
	captureReduction = 3
	captureMargin    = 170 // whatever the depth

	unguidedDepth = 4 // a position with no action from the table is searched a move less

	sacrificeDepth = 3 // beyond it, a forcing action is tried whatever it loses
	futilityDepth  = 5
	futilityBase   = 100
	futilityMargin = 80
	historyDepth   = 4
	historyMargin  = 6000
	quietLoss      = 32 // for each move of depth, squared
	noisyLoss      = 95

	singularDepth  = 6
	singularMargin = 2
	doubleMargin   = 20
	maxDoubled     = 5

	// Reductions are in hundredths of a move. historyPerMove of history undoes one move of reduction.
	reduceBase          = 85
	reduceSlope         = 42
	reducePV            = 60
	reduceCut           = 120
	reduceWorsening     = 60
	reduceAttacked      = 100
	reduceNoisy         = 100
	reduceBesideCapture = 80
	reduceRefuted       = 70
	manyCutoffs         = 3
	historyPerMove      = 10000
	surpriseMargin      = 60 // whatever the depth

	quiesceDepth   = 16 // actions, after which only what is pending is settled
	quiesceMargin  = 190
	quiesceEvasion = 2 // quiet answers to an attack that are tried, once one does not lose

	// A quiescence search has quiesceNodes for each iteration. It then follows only one action that does not lose in
	// each position, and none after quiesceOverrun more.
	quiesceNodes   = 128
	quiesceOverrun = 1024

	historyLimit    = 1 << 14
	historySlope    = 270
	historyStep     = 1900 // the most that one result changes a statistic by
	unansweredShare = 2    // an action that nothing answers gets this part of a refutation's bonus

	// A correction grows by correctionSlope for each point of error and move of depth, and counts by one part in
	// correctionShare.
	correctionSlope = 2
	correctionShare = 256
)

// lateCount is the number of actions after which the quiet ones are not tried at all.
func lateCount(moves int, improving bool) int {
	if improving {
		return 3 + moves*moves
	}
	return 2 + moves*moves/2
}

// usualReduction is by depth in moves and by the number of actions already tried.
func usualReduction(moves, tried int) int {
	return int(reductions[min(uint(moves), 63)][min(uint(tried), 63)])
}

var reductions = func() (table [64][64]int16) {
	for moves := 1; moves < len(table); moves++ {
		for tried := 1; tried < len(table[moves]); tried++ {
			table[moves][tried] = int16(reduceBase + reduceSlope*math.Log(float64(moves))*math.Log(float64(tried)))
		}
	}
	return table
}()
