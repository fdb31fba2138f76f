// Package movegen is the orthodox chess board: bitboards, attack tables, and moves.
//
// A [Board] is a small value with no history, so a game keeps the old one in order to undo. There is one move
// generator, and a [Scope] tells it which pieces may move and where to. Legal chess moves come from narrowing
// the scope by checks and pins, never from making a move and testing it; a game with other limits narrows the
// scope in its own way.
package movegen

//go:generate go run ../tools/findmagics
