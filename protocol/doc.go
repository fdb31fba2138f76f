// Package protocol lets a GUI or a script play any game of a [game.Table], in UCI or in XBoard's protocol 2.
//
// One driver holds the game, the options and the search, and the two protocols are dialects over it. Neither
// knows a game by name. UCI carries a whole turn wherever it has a move. XBoard plays the games that it knows by
// its own rules, and shows any other as a picture that the engine repaints after each action.
//
// The commands are in docs/protocols.md, and play in XBoard is in docs/xboard.md.
package protocol
