package driver

import "math"

// A skill level plays chess at about weakestElo, and eloPerLevel more for each level up to strongestLevel. That is on the scale of
// Stockfish 15.1's UCI_Elo, fitted to the matches in docs/protocols.md.
const (
	weakestElo     = 1000
	eloPerLevel    = 100
	strongestLevel = 12
	usualElo       = 1500
)

// LimitStrength is the option that puts Elo in the place of the skill level.
func (d *Driver) LimitStrength() Option {
	return NewCheck("UCI_LimitStrength", func(on bool) error {
		d.limited = on
		return nil
	})
}

// Elo is the option for the rating to play at.
func (d *Driver) Elo() Option {
	return newSpin("UCI_Elo", usualElo, weakestElo, weakestElo+strongestLevel*eloPerLevel, func(elo int) { d.elo = elo })
}

// skill returns the level for the next search.
func (d *Driver) skill() int {
	if !d.limited {
		return d.wanted.skill
	}
	return int(math.Round(float64(d.elo-weakestElo) / eloPerLevel))
}
