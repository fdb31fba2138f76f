package extramoves

import (
	"slices"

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
	Terms Terms
	past  []interestState
	log   common.Log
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
	p.past = append(p.past, p.interestState)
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
	p.log.Record(&p.Counts, p.log.Identity(p, &p.Board), progress || null)
}

// DoNull gives the turn away.
func (p *Interest) DoNull() {
	p.past = append(p.past, p.interestState)
	p.endTurn(true)
}

// Undo takes back an action.
func (p *Interest) Undo() { common.Pop(&p.past, &p.interestState) }

// Past returns the positions that can come back.
func (p *Interest) Past() []uint64 { return p.log.Past(&p.Counts) }

// Played counts the actions made.
func (p *Interest) Played() int { return len(p.past) }

// Draw is the referee's. Two bare kings are one whatever is in the bank.
func (p *Interest) Draw(horizon int) game.Outcome { return p.Judge(&p.log, horizon, true) }

// Clone returns a copy.
func (p *Interest) Clone() game.Position {
	return &Interest{p.interestState, p.Terms, slices.Clone(p.past), p.log.Clone()}
}
