package extramoves

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// The deals of Loaning in Marseille.
var (
	Borrow = game.NewAction(game.OwnVerb, game.NoRole, 1, 1)
	Repay  = game.NewAction(game.OwnVerb+1, game.NoRole, 2, 2)
)

// movesPerTurn is the number of moves in a turn of Marseillais Chess.
const movesPerTurn = 2

// Debt is a number of moves that must be repaid within a term.
type Debt struct {
	Moves int16
	Term  common.Term
}

type marseilleOwn struct{ Outcome common.Own }

type marseilleState struct {
	marseilleOwn
	common.Series
	// left is the number of moves left in the turn.
	left  int16
	Debts [2]Debt
}

// Marseille is a game of Marseillais Chess, with or without a lender.
type Marseille struct {
	marseilleState
	common.History[marseilleState]
	// loan is what a borrowed move costs. In Marseillais Chess itself it is zero: nobody lends.
	loan Debt
}

// Left returns the number of moves left in the turn.
func (s *marseilleState) Left() int { return int(s.left) }

// Key covers the moves left and the debts.
func (s *marseilleState) Key() uint64 {
	own := uint64(s.left)
	for _, d := range s.Debts {
		own = own<<16 | uint64(d.Moves)<<8 | uint64(d.Term)
	}
	return s.KeyWith(own)
}

// Outcome is the loss of a player who still owes when the term has ended, even if their last turn gave mate.
func (s *marseilleState) Outcome() game.Outcome {
	if last := s.Board.Turn.Other(); s.Debts[last&1].Moves > 0 && s.Debts[last&1].Term == 0 {
		return common.Defaulted(last)
	}
	return game.Outcome{}
}

// Actions appends the moves, and borrowing or repaying.
func (p *Marseille) Actions(list *game.List) { common.Actions(p, list) }

// Moves appends the moves of chess.
func (p *Marseille) Moves(list *game.List, scope movegen.Scope) { p.Board.Legal(list, &scope) }

// MayRepay reports whether the player owes a move from an earlier turn, and is not in check.
func (p *Marseille) MayRepay() bool {
	debt := p.Debts[p.Board.Turn&1]
	return debt.Moves > 0 && debt.Term <= p.loan.Term && !p.InCheck()
}

// Deals appends repay, or borrow as the turn's first action.
func (p *Marseille) Deals(list *game.List) {
	switch {
	case p.MayRepay():
		list.Add(Repay)
	case p.Debts[p.Board.Turn&1].Moves == 0 && p.loan.Moves > 0 && !p.Begun && p.Board.CanMove():
		list.Add(Borrow)
	}
}

// Do makes an action. A move that gives check ends the turn.
func (p *Marseille) Do(a game.Action) {
	p.Remember()
	debt := &p.Debts[p.Board.Turn&1]
	p.Begun = true
	switch p.left--; a {
	case Borrow:
		p.left += 2
		*debt = Debt{p.loan.Moves, p.loan.Term + 1}
	case Repay:
		if debt.Moves--; debt.Moves == 0 {
			*debt = Debt{}
		}
	default:
		if p.Step(a); p.GaveCheck() {
			p.left = 0
		}
	}
	if p.left == 0 {
		p.endTurn(false)
	}
}

func (p *Marseille) endTurn(null bool) {
	p.Debts[p.Board.Turn&1].Term.Tick()
	progress := p.HandOver()
	p.left = movesPerTurn
	p.Record(p.Identity(p, &p.Board), progress || null)
}

// DoNull gives the turn away.
func (p *Marseille) DoNull() {
	p.Remember()
	p.endTurn(true)
}

// Draw is the referee's. Bare kings play on while a move is owed.
func (p *Marseille) Draw(horizon int) game.Outcome {
	return p.Judge(&p.Log, horizon, p.Debts == [2]Debt{})
}

// Clone returns a copy.
func (p *Marseille) Clone() game.Position {
	c := *p
	c.Attach(&c.marseilleState, &c.Counts)
	return &c
}
