package common

import "careen/game"

// Term counts the turns that a player has left for something, the one in hand or else the next included.
type Term int16

// MaxTerm is the longest term that a parameter may set.
const MaxTerm = 100

// TermParam returns the parameter "term".
func TermParam(help string, turns float64) game.Param {
	return game.Param{Name: "term", Help: help, Default: turns, Min: 1, Max: MaxTerm}
}

// Tick counts a turn off.
func (t *Term) Tick() { *t = max(*t-1, 0) }

// Defaulted is the outcome when c has not paid by the end of the term.
func Defaulted(c game.Color) game.Outcome { return game.Win(c.Other(), "debt not paid") }

// TermRange returns the Terms that a FEN may give c for a debt that is due so many turns after the one in which
// it arose. It is longer in that turn itself, and can have run out only for the player who has just moved.
func (s *Series) TermRange(c game.Color, term Term) (shortest, longest int) {
	switch {
	case c == s.Board.Turn && s.Begun:
		return 1, int(term) + 1
	case c == s.Board.Turn || s.Begun:
		return 1, int(term)
	}
	return 0, int(term)
}
