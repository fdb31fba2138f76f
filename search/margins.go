//go:build !tune

package search

import "careen/game"

//go:generate go run ../tools/tunegen margins.go margins_tune.go

// The numbers that SPSA tunes. A build with the tag tune has them as variables.
// Margins are in hundredths of a pawn, for each move of depth unless they say otherwise.
const (
	reverseFutilityMargin game.Score = 65
	razorMargin           game.Score = 214
	futilityMargin        game.Score = 73
	quietLoss             game.Score = 30 // for each move of depth, squared
	noisyLoss             game.Score = 117
	noisyFutilityMargin   game.Score = 138
	nullMargin            game.Score = 13

	// These hold whatever the depth.
	aspirationWidth game.Score = 14
	probCutMargin   game.Score = 157
	futilityBase    game.Score = 84
	doubleMargin    game.Score = 17
	deeperMargin    game.Score = 67
	quiesceMargin   game.Score = 238
	improvingMargin game.Score = 27
	nullBase        game.Score = 70
	rescueMargin    game.Score = 29
	hindsightMargin game.Score = 84
	tempoWorth      game.Score = 18
	soundLoss       game.Score = 25

	// nullScoreShare is the lead for which a null move is searched one move less deep.
	nullScoreShare int = 160

	// Reductions are in hundredths of a move.
	reduceBase          int = 135
	reduceSlope         int = 48
	reducePV            int = 70
	reduceCut           int = 122
	reduceWorsening     int = 50
	reduceAttacked      int = 103
	reduceNoisy         int = 115
	reduceBesideCapture int = 68
	reduceRefuted       int = 72
	reduceForcing       int = 108

	// Late move pruning counts hundredths of an action, and its slopes are by the depth squared.
	lateBase       int = 388
	lateSlope      int = 53
	improvingSlope int = 123

	// historyPerMove of history undoes one move of reduction, and historyStep is the most that one result changes it by.
	historyPerMove int = 11160
	historyMargin  int = 5905
	historySlope   int = 338
	historyStep    int = 1973
	// An action that was tried in vain loses malusPart per cent of a bonus. GainSlope is the bonus for a point of evaluation.
	malusPart int = 141
	gainSlope int = 10
)

// Tunables returns the numbers that a build with the tag tune can change. Any other build has none.
func Tunables() []Tunable { return nil }
