package search

import "careen/game"

const (
	// mate is the score of a win at the root. Each turn that has to end first takes one off.
	mate game.Score = 32000
	// proved is the lowest score that stands for a win.
	proved = mate - 1000
	// A win against all the actions that a node thinks sensible, but not against all, scores doubt less. It still
	// counts its turns, so that the engine makes progress. Decisive is the lowest score of either kind.
	doubt    = 2000
	decisive = proved - doubt

	infinite            = mate + 1
	noScore  game.Score = -mate - 2
)

// MateIn reports whether a score is a proved win or loss, and in how many turns of the player's: a negative
// number for a loss.
func MateIn(score game.Score) (turns int, ok bool) {
	switch {
	case score >= proved:
		return int(mate-score+1) / 2, true
	case score <= -proved:
		return -int(mate+score+1) / 2, true
	}
	return 0, false
}

func isDecisive(score game.Score) bool { return score >= decisive || score <= -decisive }

// turnsTo returns how many turns away a decisive score's end is.
func turnsTo(score game.Score) int { return int(mate-max(score, -score)) % doubt }

// doubted is the score of a position in which some actions were not tried.
func doubted(score game.Score) game.Score {
	if score <= -proved && score > -infinite {
		return score + doubt
	}
	return score
}

// outcomeScore is the worth of an ended game to the frame's player.
func (f *frame) outcomeScore(o game.Outcome) game.Score {
	switch {
	case o.Result == game.Drawn:
		return 0
	case o.WonBy(f.player):
		return mate - game.Score(f.turns)
	}
	return -mate + game.Score(f.turns)
}

// nearer brings a win or loss so many turns closer. The table counts them from the position, not from the root.
func nearer(score game.Score, turns int) game.Score {
	switch {
	case score >= decisive:
		return score + game.Score(turns)
	case score <= -decisive:
		return score - game.Score(turns)
	}
	return score
}
