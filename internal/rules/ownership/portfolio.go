package ownership

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Buy is the free action that buys Arg shares of the company piece on To.
const Buy = game.OwnVerb

type portfolioOwn struct{ Census, InCheck, Stuck common.Own }

type portfolioState struct {
	portfolioOwn
	ownedBoard
	Cash common.Cash
	// shares is by square and player. Held is the pieces of which each player has any.
	shares [64][2]uint8
	Held   [2]movegen.Bitboard
	// books is the hash of all that is not on Board.
	books uint64
}

// Portfolio is a game of Making a Portfolio.
type Portfolio struct {
	portfolioState
	common.History[portfolioState]
	Price   game.Money
	Income  common.Income
	scratch game.List
}

// Shares returns how many shares c holds of the piece on a square.
func (s *portfolioState) Shares(c game.Color, sq game.Square) int { return int(s.shares[sq&63][c&1]) }

// Unsold returns how many shares of a company piece are still for sale.
func (s *portfolioState) Unsold(sq game.Square) int {
	return sharesOf(s.Board.RoleAt(sq)) - s.Shares(game.White, sq) - s.Shares(game.Black, sq)
}

// Majority returns the pieces of which c holds more shares than the opponent, and so may not capture.
func (s *portfolioState) Majority(c game.Color) movegen.Bitboard {
	pieces := s.Held[c&1]
	for shared := pieces & s.Held[c&1^1]; shared != 0; shared = shared.Rest() {
		if sq := shared.First(); s.Shares(c, sq) <= s.Shares(c.Other(), sq) {
			pieces &^= movegen.Bit(sq)
		}
	}
	return pieces
}

// handOut leaves all company pieces idle on Seen, since no orthodox piece has their reach.
func (p *Portfolio) handOut() {
	us := p.Board.Turn
	ours := p.Majority(us)
	p.see()
	Idle(&p.Seen, ours, us)
	Idle(&p.Seen, p.Company&^ours, us.Other())

	p.books = movegen.Mix(uint64(p.Income.Phase(p.Round)), uint64(p.Company))
	for held := p.Held[game.White] | p.Held[game.Black]; held != 0; held = held.Rest() {
		sq := held.First()
		p.books += movegen.Mix(uint64(sq), uint64(p.Shares(game.White, sq)<<8|p.Shares(game.Black, sq)))
	}
}

// Key covers the shares, the cash and the round's place in the cycle of income.
func (s *portfolioState) Key() uint64 { return s.Cash.Mix(s.KeyWith(s.books)) }

// Census counts a company piece for the player who holds more of it.
func (s *portfolioState) Census() game.Census {
	census := s.Seen.Census()
	for c := range game.Neutral {
		for sq := range s.Majority(c).Squares() {
			census[c][s.Board.RoleAt(sq)]++
		}
	}
	return census
}

// InCheck reports whether the player's king is attacked, as far as the opponent's shares reach.
func (s *portfolioState) InCheck() bool {
	return s.Attackers(s.Board.Turn.Other(), s.Board.King(s.Board.Turn), s.Board.Occupied()) != 0
}

// Stuck is checkmate or stalemate.
func (s *portfolioState) Stuck() game.Outcome { return s.Verdict(s.InCheck()) }

// Actions appends the moves and the purchases.
func (p *Portfolio) Actions(list *game.List) { common.Actions(p, list) }

// Purchase returns the action that buys so many shares of the piece on a square.
func (s *portfolioState) Purchase(sq game.Square, n int) game.Action {
	return game.NewAction(Buy, s.Board.RoleAt(sq), sq, sq).With(n)
}

// Affordable returns the most shares of one piece that c can pay for.
func (p *Portfolio) Affordable(c game.Color) int {
	if p.Cash[c&1] >= MaxShares*p.Price {
		return MaxShares
	}
	return int(p.Cash[c&1] / p.Price)
}

// Deals appends the purchases.
func (p *Portfolio) Deals(list *game.List) {
	most := p.Affordable(p.Board.Turn)
	if p.Begun || most == 0 {
		return
	}
	// A purchase takes away no move but the capture of its own piece.
	var targets movegen.Bitboard
	for _, e := range p.allMoves() {
		targets |= movegen.Bit(e.Action.To())
	}
	for sq := range p.Company.Squares() {
		for n := range min(most, p.Unsold(sq)) {
			if a := p.Purchase(sq, n+1); targets&^movegen.Bit(sq) != 0 || p.moveFollows(a) {
				list.Add(a)
			}
		}
	}
}

// Allows reports whether any 32 bits are a legal purchase.
func (p *Portfolio) Allows(a game.Action) bool {
	sq, n := a.To(), a.Arg()
	return !p.Begun && p.Company.Has(sq) && a == p.Purchase(sq, n) &&
		n >= 1 && n <= min(p.Unsold(sq), p.Affordable(p.Board.Turn)) && (p.PawnCanStep() || p.moveFollows(a))
}

func (p *Portfolio) moveFollows(purchase game.Action) bool {
	p.Do(purchase)
	defer p.Undo()
	return len(p.allMoves()) > 0
}

func (p *Portfolio) allMoves() game.List {
	p.scratch.Clear()
	p.Moves(&p.scratch, movegen.Everything())
	return p.scratch
}

// Do makes an action.
func (p *Portfolio) Do(a game.Action) {
	p.Remember()
	if us := p.Board.Turn & 1; a.Verb() == Buy {
		p.Cash[us] -= game.Money(a.Arg()) * p.Price
		p.shares[a.To()][us] += uint8(a.Arg())
		p.Held[us] |= movegen.Bit(a.To())
		p.Begun = true
		p.handOut()
		return
	}
	p.move(a)
	carry(&p.shares, a)
	p.Held = [2]movegen.Bitboard{carried(p.Held[game.White], a), carried(p.Held[game.Black], a)}
	p.endTurn(p.Progress)
}

// DoNull gives the turn away.
func (p *Portfolio) DoNull() {
	p.Remember()
	p.endTurn(true)
}

func (p *Portfolio) endTurn(final bool) {
	if p.HandOver(); p.Board.Turn == game.White {
		p.Income.Pay(&p.Cash, p.Round)
	}
	p.handOut()
	p.Record(p.Identity(p, &p.Board), final)
}

// Draw is the referee's.
func (p *Portfolio) Draw(horizon int) game.Outcome { return p.Judge(&p.Log, horizon, true) }

// Clone returns a copy.
func (p *Portfolio) Clone() game.Position {
	c := *p
	c.scratch = nil
	c.Attach(&c.portfolioState, &c.Counts)
	return &c
}
