package credit

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// The free actions of Loaning in PieceLand. Borrowing has the Role borrowed, and repaying the Role and To of the
// piece that pays.
const (
	Borrow = game.OwnVerb + iota
	Repay
)

// Loan is a borrowed piece. It is open until the piece has been both dropped and paid for.
type Loan struct {
	Role           game.Role
	InHand, Unpaid bool
	// Term is the time left to pay.
	Term common.Term
}

type loansOwn struct{ Outcome common.Own }

type loansState struct {
	loansOwn
	common.Series
	Loans [2]Loan
}

// Loans is a game of Loaning in PieceLand.
type Loans struct {
	loansState
	common.History[loansState]
	term    common.Term
	scratch game.List
}

// Key covers both loans.
func (s *loansState) Key() uint64 {
	var own uint64
	for _, l := range s.Loans {
		own = own<<16 | uint64(l.Term)<<8 | uint64(l.Role)<<2 | bit(l.InHand)<<1 | bit(l.Unpaid)
	}
	return s.KeyWith(own)
}

func bit(on bool) uint64 {
	if on {
		return 1
	}
	return 0
}

// Outcome is the loss of a player who has not paid when the term has ended.
func (s *loansState) Outcome() game.Outcome {
	if last := s.Board.Turn.Other(); s.Loans[last&1].Unpaid && s.Loans[last&1].Term == 0 {
		return common.Defaulted(last)
	}
	return game.Outcome{}
}

// Payers returns c's pieces that could pay for a borrowed one: those of a higher kind, the king aside.
func (s *loansState) Payers(c game.Color, borrowed game.Role) (payers movegen.Bitboard) {
	for r := borrowed + 1; r < game.King; r++ {
		payers |= s.Board.Pieces(c, r)
	}
	return payers
}

// Actions appends the free actions, and the drops that are due or else the moves.
func (p *Loans) Actions(list *game.List) { common.Actions(p, list) }

// Moves appends the moves, unless a drop must be made instead. A debtor may not mate.
func (p *Loans) Moves(list *game.List, scope movegen.Scope) {
	if p.drops() != 0 {
		return
	}
	start := len(*list)
	p.Board.Legal(list, &scope)
	if p.Loans[p.Board.Turn&1].Unpaid {
		list.Keep(start, func(m game.Action) bool { return !p.Board.GivesCheck(m) || !p.mates(m) })
	}
}

// mates reports whether a move or a drop leaves a checkmate by the rules of chess.
func (s *loansState) mates(a game.Action) bool {
	after := s.Series
	after.Step(a)
	after.HandOver()
	return after.InCheck() && !after.Board.CanMove()
}

// drops returns the squares on which the borrowed piece may be dropped now.
func (p *Loans) drops() movegen.Bitboard {
	b, loan := &p.Board, &p.Loans[p.Board.Turn&1]
	if !loan.InHand || loan.Term > p.term {
		return 0
	}
	squares := b.Blocks()
	if loan.Role == game.Pawn {
		squares &^= movegen.EndRanks
	}
	if loan.Unpaid {
		them := b.Turn.Other()
		for sq := range (squares & movegen.Attacks(them, loan.Role, b.King(them), b.Occupied())).Squares() {
			if p.mates(game.NewAction(game.Drop, loan.Role, sq, sq)) {
				squares &^= movegen.Bit(sq)
			}
		}
	}
	return squares
}

// Deals appends the drops, and the free actions that a move or a drop can follow.
func (p *Loans) Deals(list *game.List) {
	us := p.Board.Turn & 1
	loan := p.Loans[us]
	common.AddDrops(list, loan.Role, p.drops())
	switch {
	case p.Begun:
	case loan.Unpaid:
		for sq := range p.Payers(us, loan.Role).Squares() {
			if a := game.NewAction(Repay, p.Board.RoleAt(sq), sq, sq); p.canFollow(a) {
				list.Add(a)
			}
		}
	case !loan.InHand && p.canFollow(borrowing(game.Pawn)):
		for r := game.Pawn; r <= game.Rook; r++ {
			list.Add(borrowing(r))
		}
	}
}

func borrowing(r game.Role) game.Action {
	return game.NewAction(Borrow, r, game.Square(r), game.Square(r))
}

// canFollow reports whether there is a legal move or drop after a free action.
func (p *Loans) canFollow(free game.Action) bool {
	before := p.loansState
	p.deal(free)
	// The king's and knights' moves are tried first, since they are few and nearly always enough.
	scope := movegen.Everything()
	scope.Movers = p.Board.Roles(game.King) | p.Board.Roles(game.Knight)
	p.scratch.Clear()
	if p.Moves(&p.scratch, scope); len(p.scratch) == 0 {
		p.Moves(&p.scratch, movegen.Everything())
	}
	can := len(p.scratch) > 0 || p.drops() != 0
	p.loansState = before
	return can
}

// deal makes a free action.
func (p *Loans) deal(a game.Action) {
	loan := &p.Loans[p.Board.Turn&1]
	if p.Begun = true; a.Verb() == Borrow {
		*loan = Loan{Role: a.Role(), InHand: true, Unpaid: true, Term: p.term + 1}
		return
	}
	p.Board.Remove(a.To())
	loan.Unpaid, loan.Term = false, 0
	loan.tidy()
}

// tidy forgets a loan that is closed.
func (l *Loan) tidy() {
	if !l.InHand && !l.Unpaid {
		*l = Loan{}
	}
}

// Do makes an action.
func (p *Loans) Do(a game.Action) {
	p.Remember()
	if a.Verb() >= game.OwnVerb {
		p.deal(a)
		return
	}
	if loan := &p.Loans[p.Board.Turn&1]; a.Verb() == game.Drop {
		loan.InHand = false
		loan.tidy()
	}
	p.Step(a)
	p.endTurn(false)
}

// endTurn counts no capture as final, since loans and promotion can bring back any piece.
func (p *Loans) endTurn(null bool) {
	p.Loans[p.Board.Turn&1].Term.Tick()
	p.HandOver()
	p.Record(p.Identity(p, &p.Board), null)
}

// DoNull gives the turn away.
func (p *Loans) DoNull() {
	p.Remember()
	p.endTurn(true)
}

// Draw is the referee's. Bare kings play on while a loan is open.
func (p *Loans) Draw(horizon int) game.Outcome { return p.Judge(&p.Log, horizon, p.Loans == [2]Loan{}) }

// Clone returns a copy.
func (p *Loans) Clone() game.Position {
	c := *p
	c.scratch = nil
	c.Attach(&c.loansState, &c.Counts)
	return &c
}
