// Package game holds the contracts between the rules of a game and everything that plays it.
//
// A [Position] says whose action is next, and that may be the same player again: a second move, a push and a
// bid are all an [Action]. A turn is the run of actions that one player makes before the other's begin.
// Nothing else is assumed, so one search and one pair of protocols serve every game.
//
// A [Node] is a position with what search needs beyond the rules, and a [Variant] is one row of a [Table] of
// games. [Play], [Format] and [Judge] read turns, write them and referee, for any position.
package game
