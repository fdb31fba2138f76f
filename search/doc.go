// Package search finds the best turn in any game that meets the contracts of package game.
//
// It is an alpha-beta search over actions. What sets it apart from a chess engine's is that a player may act
// several times in a row, so the score is negated only when the player changes, and mates and repetitions are
// counted in turns. The first turn as a whole is the root: every line that [Engine.Search] returns begins
// with a complete turn, however early the search was stopped.
//
// To read it, start at Engine.Search, then thread.iterativeDeepening. The numbered steps begin in thread.search, and the
// tuned numbers stand together in tuning.go.
package search
