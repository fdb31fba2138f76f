package eval

import (
	"careen/game"
	"careen/internal/eval/weights"
)

// pair is a weight for the opening and one for the ending.
type pair = weights.Pair

func w(opening, ending int) pair { return weights.NewPair(opening, ending) }

// forPlayer turns a score for White into one for c.
func forPlayer(c game.Color, score game.Score) game.Score { return score * (1 - 2*game.Score(c)) }
