package ownership

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

type turnsOwn struct{ Census, InCheck, Stuck common.Own }

// turnsState has the rooks as its company pieces. Board keeps them all White's, since they have no home colour.
type turnsState struct {
	turnsOwn
	ownedBoard
	// ko is the move that would bring the last board back. Only a rook's move can be undone by the next player,
	// and only Black's, after which the rooks change hands.
	ko game.Action
}

// TakingTurns is a game of Taking Turns.
type TakingTurns struct {
	turnsState
	common.History[turnsState]
}

// RookOwner returns the player whose the rooks are in this round.
func (s *turnsState) RookOwner() game.Color { return game.Color(1 - s.Round&1) }

// RooksAttack reports whether the opponent will own the rooks on their next move, as is so in even rounds.
func (s *turnsState) RooksAttack() bool { return s.Round&1 == 0 }

func (s *turnsState) handOut() {
	s.Company = s.Board.Roles(game.Rook)
	Hand(&s.Board, s.Company, game.White)
	if s.see(); s.RookOwner() == s.Board.Turn {
		Hand(&s.Seen, s.Company, s.Board.Turn)
	} else {
		Idle(&s.Seen, s.Company, s.RookOwner())
	}
	if s.RooksAttack() {
		s.Seen.Castling = 0 // White has no rook, and Black's would attack the king
	}
}

// Key covers the round's parity and the ko.
func (s *turnsState) Key() uint64 { return s.KeyWith(uint64(s.ko)<<1 | uint64(s.RookOwner())) }

// Census counts the rooks for the owner of the round.
func (s *turnsState) Census() game.Census {
	b := s.owned()
	return b.Census()
}

// owned returns the board with the rooks in their owner's colour.
func (s *turnsState) owned() movegen.Board {
	b := s.Board
	Hand(&b, s.Company, s.RookOwner())
	return b
}

// InCheck reports whether the player's king is attacked by what the opponent will own on their next move.
func (s *turnsState) InCheck() bool {
	us := s.Board.Turn
	return s.Seen.Checkers(us) != 0 || s.RooksAttack() && movegen.RookAttacks(s.Board.King(us), s.Board.Occupied())&s.Company != 0
}

// Stuck is checkmate or stalemate.
func (s *turnsState) Stuck() game.Outcome { return s.Verdict(s.InCheck()) }

// Actions appends the legal moves.
func (p *TakingTurns) Actions(list *game.List) { p.Moves(list, movegen.Everything()) }

// Moves appends the legal moves in a scope.
func (s *turnsState) Moves(list *game.List, scope movegen.Scope) {
	start := len(*list)
	if s.chessMoves(list, &scope); s.RooksAttack() {
		list.Keep(start, func(m game.Action) bool { return !s.meetsRook(m) })
	} else if s.ko != game.NoAction {
		list.Keep(start, func(m game.Action) bool { return m != s.ko })
	}
}

// meetsRook reports whether a move leaves the mover's king in line with a rook.
func (s *turnsState) meetsRook(m game.Action) bool {
	rooks := carried(s.Company, m)
	if m.Promotion() == game.Rook {
		rooks |= movegen.Bit(m.To())
	}
	return movegen.RookAttacks(s.aftermath(m))&rooks != 0
}

// Do makes a move.
func (p *TakingTurns) Do(m game.Action) {
	p.Remember()
	p.move(m)
	if p.ko = game.NoAction; p.Board.Turn == game.Black && m.Role() == game.Rook && !p.Progress {
		p.ko = game.NewAction(game.Move, game.Rook, m.To(), m.From())
	}
	p.endTurn()
}

// DoNull gives the turn away.
func (p *TakingTurns) DoNull() {
	p.Remember()
	p.ko = game.NoAction
	p.Skip(&p.Log)
	p.handOut()
}

func (p *TakingTurns) endTurn() {
	progress := p.HandOver()
	p.handOut()
	p.Record(p.Identity(p, &p.Board), progress)
}

// Draw is the referee's.
func (p *TakingTurns) Draw(horizon int) game.Outcome { return p.Judge(&p.Log, horizon, true) }

// Clone returns a copy.
func (p *TakingTurns) Clone() game.Position {
	c := *p
	c.Attach(&c.turnsState, &c.Counts)
	return &c
}
