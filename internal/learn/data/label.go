package data

import (
	"math"
	"slices"

	"careen/game"
)

// Label is what became of a position, for the player whose action is next.
type Label struct {
	// Score is the search's, and Return its λ-return: the same blended with the scores of the rest of the game.
	Score, Return int16
	// Halves is the game's result in half points.
	Halves uint8
}

// returns gives a game's λ-returns, as TD(λ) has them: each score blended with the next one's return, and the last
// with the result. That tells more than one short search does, and is less a matter of luck than the result.
func (g *Game) returns(lambda float64) []int16 {
	// Scores are blended as shares of a point, so that one mate does not outweigh all else.
	const scale, certain = Scale(400), 0.995
	blended, later := make([]int16, len(g.Scores)), float64(g.halves())/2
	for i, score := range slices.Backward(g.Scores) {
		later = min(max((1-lambda)*scale.Expected(float64(score))+lambda*later, 1-certain), certain)
		blended[i] = int16(math.Round(float64(scale) * math.Log(later/(1-later))))
	}
	return blended
}

// halves returns White's result.
func (g *Game) halves() uint8 {
	return [...]uint8{game.WhiteWins: 2, game.BlackWins: 0, game.Drawn: 1}[g.Result]
}

// Scale is the score at which a player's odds are e to 1. It differs from game to game.
type Scale float64

// Expected returns the share of a point that a score stands for.
func (s Scale) Expected(score float64) float64 { return 1 / (1 + math.Exp(-score/float64(s))) }

// Target is what an evaluation should expect of a position: so much of its result, and for the rest its λ-return.
func (s Scale) Target(l Label, result float64) float64 {
	return result*float64(l.Halves)/2 + (1-result)*s.Expected(float64(l.Return))
}

// Loss is how far an expected share of a point is from the target: their Kullback-Leibler divergence.
func Loss(expected, target float64) float64 {
	const least = 1e-9
	return target*math.Log((target+least)/(expected+least)) + (1-target)*math.Log((1-target+least)/(1-expected+least))
}

// Tally counts results by score.
type Tally map[Label]int

// Add counts a label.
func (t Tally) Add(l Label) {
	const step, most = 10, 1000
	if l.Score >= -most && l.Score <= most {
		t[Label{Score: int16(math.Round(float64(l.Score)/step) * step), Halves: l.Halves}]++
	}
}

// Scale returns the one by which the scores best foretell the results. To learn by it keeps a pawn at about its
// old worth, and with it the margins of the search.
func (t Tally) Scale() Scale {
	best, least := Scale(0), math.MaxInt
	for scale := Scale(60); scale <= 800; scale += 5 {
		sum := 0 // a whole number, so that the order of the map makes no difference
		for l, count := range t {
			sum += count * int(1e6*Loss(scale.Expected(float64(l.Score)), float64(l.Halves)/2))
		}
		if sum < least {
			best, least = scale, sum
		}
	}
	return best
}

// Odds returns those by which the scores best foretell wins, draws and losses.
func (t Tally) Odds() (best game.Odds) {
	least := math.MaxInt
	for half := game.Score(0); half <= 600; half += 10 {
		for spread := game.Score(30); spread <= 800; spread += 10 {
			odds, sum := game.Odds{Half: half, Spread: spread}, 0
			for l, count := range t {
				win, draw, loss := odds.Chances(game.Score(l.Score))
				sum += count * int(1e6*Loss([...]float64{loss, draw, win}[l.Halves], 1))
			}
			if sum < least {
				best, least = odds, sum
			}
		}
	}
	return best
}
