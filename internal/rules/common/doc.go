// Package common is what the rules of all games share: the referee's counts, the FEN, and, for the games on
// an orthodox board, the reading, refusing and describing of moves.
//
// A game keeps all that changes in one flat struct, usually around a [State]. Its Do appends that struct to a
// slice and its Undo takes it back with [Pop], so no game has code that reverses an action.
package common
