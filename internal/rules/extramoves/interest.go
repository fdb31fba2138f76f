package extramoves

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Save is the turn that opens a deposit.
var Save = game.NewAction(game.OwnVerb, game.NoRole, 1, 1)

type interestState struct {
	common.Series
	Banks [2]Bank
}

// Interest is a game of The Interest of Some Moves.
type Interest struct {
	interestState
	common.History[interestState]
	Terms Terms
}

// Key covers both banks.
func (s *interestState) Key() uint64 {
	return s.Banks[game.Black].mix(s.Banks[game.White].mix(s.KeyWith(uint64(s.Banks[game.White].n))))
}

// Actions appends the moves, and save or pass.
func (p *Interest) Actions(list *game.List) { common.Actions(p, list) }

// Moves appends the moves of chess.
func (p *Interest) Moves(list *game.List, scope movegen.Scope) { p.Board.Legal(list, &scope) }

// MayPass reports whether the turn has had its move.
func (p *Interest) MayPass() bool { return p.Begun }

// Deals appends pass after a move, and save before one if the bank has room and the player is not in check.
func (p *Interest) Deals(list *game.List) {
	if p.MayPass() {
		list.Add(game.Pass)
	} else if p.Banks[p.Board.Turn&1].held()+2 <= p.Terms.Cap && !p.InCheck() {
		list.Add(Save)
	}
}

// Do makes an action. After a move that gives no check, the turn stays open while there is a move to spend.
func (p *Interest) Do(a game.Action) {
	p.Remember()
	bank := &p.Banks[p.Board.Turn&1]
	switch a {
	case Save:
		bank.add(Deposit{Wait: uint8(p.Terms.Term)})
	case game.Pass:
	default:
		if p.Begun {
			bank.spend()
		}
		if p.Step(a); bank.Spendable() > 0 && !p.GaveCheck() {
			return
		}
	}
	p.endTurn(false)
}

func (p *Interest) endTurn(null bool) {
	progress := p.HandOver()
	p.Banks[p.Board.Turn&1].grow(&p.Terms)
	p.Record(p.Identity(p, &p.Board), progress || null)
}

// DoNull gives the turn away.
func (p *Interest) DoNull() {
	p.Remember()
	p.endTurn(true)
}

// Draw is the referee's. Two bare kings are one whatever is in the bank.
func (p *Interest) Draw(horizon int) game.Outcome { return p.Judge(&p.Log, horizon, true) }

// Clone returns a copy.
func (p *Interest) Clone() game.Position {
	c := *p
	c.Attach(&c.interestState, &c.Counts)
	return &c
}
