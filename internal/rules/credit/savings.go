package credit

import (
	"slices"

	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Save is the turn that takes the piece with that Role off To, into the bank.
const Save = game.OwnVerb

// Deposit is a piece in the bank: from the lowest bit up its square 6, owner 1, role less one 2, and wait 7.
type Deposit uint16

const oneTurn Deposit = 1 << 9

func newDeposit(p game.Piece, sq game.Square, wait common.Term) Deposit {
	return Deposit(sq) | Deposit(p.Color)<<6 | Deposit(p.Role-1)<<7 | Deposit(wait)*oneTurn
}

// Square is where the piece stood, and comes back.
func (d Deposit) Square() game.Square { return game.Square(d & 63) }

// Owner is the player who saved it.
func (d Deposit) Owner() game.Color { return game.Color(d >> 6 & 1) }

// Role is what was saved.
func (d Deposit) Role() game.Role { return game.Role(d>>7&3) + 1 }

// Wait is the number of the owner's turns that must begin before it may come back.
func (d Deposit) Wait() int { return int(d / oneTurn) }

// Yield returns the lowest and the highest role as which it may come back.
func (d Deposit) Yield() (low, high game.Role) {
	if d.Role() == game.Pawn {
		return game.Knight, game.Bishop
	}
	low = max(d.Role()+1, game.Rook)
	return low, low
}

// fits reports whether it can come back by a drop of the player's.
func (d Deposit) fits(c game.Color, drop game.Action) bool {
	low, high := d.Yield()
	return d.Owner() == c && d.Wait() == 0 && d.Square() == drop.To() && low <= drop.Role() && drop.Role() <= high
}

// maxDeposits is the number of pieces that a board can hold beside its kings. Play never adds to them.
const maxDeposits = 62

type savingsState struct {
	common.Series
	// bankKey is the hash of the deposits, whatever their order.
	bankKey uint64
	// bank holds both players' deposits, the oldest first.
	n    uint8
	bank [maxDeposits]Deposit
}

// Savings is a game of The Interest of Some Pieces.
type Savings struct {
	savingsState
	common.History[savingsState]
	Term common.Term
}

// Deposits returns both players' deposits, the oldest first.
func (s *savingsState) Deposits() []Deposit { return s.bank[:s.n] }

// Key covers the bank.
func (s *savingsState) Key() uint64 { return s.Board.Key() ^ s.bankKey }

// Actions appends the moves, the deposits and the returns.
func (p *Savings) Actions(list *game.List) { common.Actions(p, list) }

// Moves appends the moves of chess.
func (p *Savings) Moves(list *game.List, scope movegen.Scope) { p.Board.Legal(list, &scope) }

// Deals appends the saving of each piece that the king can do without, and the drops of the ripe deposits.
func (p *Savings) Deals(list *game.List) {
	b := &p.Board
	if checkers, pinned := b.Pins(b.Turn); checkers == 0 {
		for sq := range (b.Side(b.Turn) &^ pinned &^ b.Roles(game.Queen) &^ b.Roles(game.King)).Squares() {
			list.Add(game.NewAction(Save, b.RoleAt(sq), sq, sq))
		}
	}
	var returns [8]movegen.Bitboard
	var ripe movegen.Bitboard
	for _, d := range p.Deposits() {
		if d.Owner() == b.Turn && d.Wait() == 0 {
			low, high := d.Yield()
			sq := movegen.Bit(d.Square())
			returns[low&7], returns[high&7], ripe = returns[low&7]|sq, returns[high&7]|sq, ripe|sq
		}
	}
	if ripe != 0 {
		ripe &= b.Blocks()
		for r := game.Knight; r <= game.Queen; r++ {
			common.AddDrops(list, r, returns[r]&ripe)
		}
	}
}

// Do makes an action, which is a whole turn.
func (p *Savings) Do(a game.Action) {
	p.Remember()
	switch a.Verb() {
	case Save:
		p.bank[p.n] = newDeposit(p.Board.Remove(a.To()), a.To(), p.Term)
		p.n++
	case game.Drop:
		oldest := slices.IndexFunc(p.Deposits(), func(d Deposit) bool { return d.fits(p.Board.Turn, a) })
		p.n = uint8(len(slices.Delete(p.Deposits(), oldest, oldest+1)))
		fallthrough
	default:
		p.Step(a)
	}
	p.endTurn(false)
}

// endTurn takes a capture or a pawn move as final: the bank brings back neither a lost piece nor a pawn.
func (p *Savings) endTurn(null bool) {
	progress := p.HandOver()
	for i, d := range p.Deposits() {
		if d.Owner() == p.Board.Turn && d.Wait() > 0 {
			p.bank[i] -= oneTurn
		}
	}
	p.rehash()
	p.Record(p.Identity(p, &p.Board), progress || null)
}

func (s *savingsState) rehash() {
	s.bankKey = 0
	for _, d := range s.Deposits() {
		s.bankKey += movegen.Mix(1, uint64(d))
	}
}

// DoNull gives the turn away.
func (p *Savings) DoNull() {
	p.Remember()
	p.endTurn(true)
}

// Draw is the referee's. Bare kings play on while a piece is in the bank.
func (p *Savings) Draw(horizon int) game.Outcome { return p.Judge(&p.Log, horizon, p.n == 0) }

// Clone returns a copy.
func (p *Savings) Clone() game.Position {
	c := *p
	c.Attach(&c.savingsState, &c.Counts)
	return &c
}
