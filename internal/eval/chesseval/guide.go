package chesseval

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Guide is the game.Guide to moves on the orthodox board. A family embeds it, and states how it differs.
type Guide struct {
	// Passes, if not nil, reports whether the player may end the turn. That is a noisy action, as it takes the place
	// of standing pat.
	Passes func() bool
	// Complete, if not nil, is given a stage's moves, on the list from start on. It may order them otherwise, and
	// appends the stage's other actions.
	Complete func(stage game.Stage, list *game.List, start int)
	// Scratch is room for a list that is not kept.
	Scratch game.List

	rules  common.Mover
	board  *movegen.Board
	prices *Prices
}

// NewGuide returns the guide to a game in which the pieces have these prices.
func NewGuide(rules common.Mover, prices *Prices) Guide {
	return Guide{rules: rules, board: rules.Orthodox(), prices: prices}
}

// Traits are those of chess.
func (g *Guide) Traits() game.Traits {
	mayNull := !g.rules.MidTurn() && HasOfficers(g.board, g.board.Turn)
	return game.Traits{Attacked: g.rules.InCheck(), MayNull: mayNull, CorrectionKeys: CorrectionKeys(g.board)}
}

// Generate appends the actions of a stage.
func (g *Guide) Generate(stage game.Stage, list *game.List) {
	start := len(*list)
	g.rules.Moves(list, g.board.Stage(stage))
	g.prices.orderMoves(g.board, stage, (*list)[start:])
	if stage == game.Noisy && g.mayPass() {
		list.Add(game.Pass)
	}
	if g.Complete != nil {
		g.Complete(stage, list, start)
	}
}

func (g *Guide) mayPass() bool { return g.Passes != nil && g.Passes() }

// Legal knows the moves and the pass.
func (g *Guide) Legal(a game.Action) bool {
	if a == game.Pass {
		return g.mayPass()
	}
	g.Scratch.Clear()
	g.rules.Moves(&g.Scratch, movegen.Around(a))
	return g.Scratch.Has(a)
}

// HasMove reports whether there is a move in a scope.
func (g *Guide) HasMove(scope movegen.Scope) bool {
	g.Scratch.Clear()
	g.rules.Moves(&g.Scratch, scope)
	return len(g.Scratch) > 0
}

// SEE lets every piece capture.
func (g *Guide) SEE(a game.Action, least game.Score) bool { return g.prices.SEE(g.board, a, least, 0) }

// Threats are the attacks of all enemy pieces.
func (g *Guide) Threats() uint64 { return uint64(g.board.Danger(movegen.All)) }

// Hint counts a check as forcing.
func (g *Guide) Hint(a game.Action) game.Hint {
	return game.Hint{Cost: game.Ply, Noisy: a.WinsMaterial(), Forcing: g.board.GivesCheck(a)}
}

// Ambush is none, with one move a turn.
func (g *Guide) Ambush(game.Color, *game.List) {}

// Assumptions are none.
func (g *Guide) Assumptions() uint64 { return 0 }
