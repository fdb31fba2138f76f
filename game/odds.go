package game

import "math"

// Odds say what a score means in a game. The zero Odds are those of chess.
type Odds struct {
	// Half is the lead with which half of the games are won. Each Spread more multiplies the odds of a win by e.
	Half, Spread Score
}

var chessOdds = Odds{Half: 210, Spread: 170}

// Chances returns the shares of the games that a player with this score wins, draws and loses.
func (o Odds) Chances(score Score) (win, draw, loss float64) {
	if o == (Odds{}) {
		o = chessOdds
	}
	wins := func(lead Score) float64 { return 1 / (1 + math.Exp(float64(o.Half-lead)/float64(o.Spread))) }
	win, loss = wins(score), wins(-score)
	return win, max(1-win-loss, 0), loss
}

// Chances returns the shares of the games that the player wins, draws and loses, after a search of p has given a line
// with a score. They are those of the Odds, but for what the position at the line's end rules out.
func (v *Variant) Chances(p Position, line []Action, score Score) (win, draw, loss float64) {
	player := p.Player()
	defer TakeBack(p, len(line))
	Do(p, line)
	win, _, loss = v.Odds.Chances(score)
	switch {
	case score > MaxEval:
		return 1, 0, 0
	case score < -MaxEval:
		return 0, 0, 1
	case score == 0 && (Judge(p).Over() || p.Draw(len(line)+1).Over()):
		return 0, 1, 0
	}
	if v.CannotWin != nil && v.CannotWin(p, player) {
		win = 0
	}
	if v.CannotWin != nil && v.CannotWin(p, player.Other()) {
		loss = 0
	}
	return win, max(1-win-loss, 0), loss
}
