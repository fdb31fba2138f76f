package chesseval

import (
	"careen/game"
	"careen/internal/rules/chess"

	"careen/movegen"
)

// RaceWeights are the terms of a game that is chess with a further way to win.
type RaceWeights struct {
	Weights
	// ToGo is by how much a player has yet to do: the steps to the hill, or the checks to give.
	ToGo [4]pair
}

// HillEstimates are those of King of the Hill.
func HillEstimates() RaceWeights {
	return RaceWeights{Estimates(), [4]pair{1: w(150, 350), w(30, 120)}}
}

// ThreeCheckEstimates are those of Three-check.
func ThreeCheckEstimates() RaceWeights {
	return RaceWeights{Estimates(), [4]pair{1: w(500, 400), w(180, 120)}}
}

type raceExpert struct {
	Guide
	racer       chess.Racer
	weights     *RaceWeights
	handcrafted Handcrafted
}

// Race returns the expert on a position of such a game.
func Race(p game.Position, weights *RaceWeights, o Options) Expert {
	racer := p.(chess.Racer)
	return &raceExpert{NewGuide(racer, &ChessPrices), racer, weights, NewHandcrafted(&weights.Weights, o)}
}

func (e *raceExpert) Eval() game.Score {
	return e.handcrafted.Eval(e.board) + e.progress(e.board.Turn) - e.progress(e.board.Turn.Other())
}

func (e *raceExpert) progress(c game.Color) game.Score {
	return e.weights.ToGo[e.racer.ToGo(c)&3].Taper(OfficerMaterial(e.board, movegen.All), FullMaterial)
}
