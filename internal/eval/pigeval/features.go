package pigeval

import (
	"careen/game"
	"careen/internal/eval/chesseval"
	"careen/internal/rules/greasedpig"
)

// Features are those of Greased Pig.
func Features() game.Features {
	return game.Features{
		Counts: []string{"allowance", "allowance spent", "magnitude of the points above the next threshold"},
		List: func(position game.Position, in *game.Inputs) {
			p := position.(*greasedpig.Position)
			chesseval.ListBoard(&p.Board, in)
			for c := range game.Neutral {
				points := p.Scale.Sum(&p.Board, c)
				allowance, spent, above := p.Scale.Allowance(points), 0, 0
				if c == in.Player {
					spent = allowance - p.Left()
				}
				if allowance < greasedpig.MaxAllowance {
					above = 1 + (points-p.Scale.Thresholds[allowance-1])/100
				}
				in.Count(c, allowance, spent, game.Magnitude(above))
			}
		},
	}
}
