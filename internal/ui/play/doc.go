// Package play is what the browser board and the terminal board share: a game between people and engines.
//
// A [Game] holds the turns, the clocks and the result, and goes to and from PGN and its saved form. [Offers] lists
// a position's actions as a board presents them, an [Engine] answers a game's [Question], and a [Sketch] is a
// position that an editor is putting together. Nothing here knows a game by its name.
package play
