package greasedpig

import (
	"careen/game"
	"careen/movegen"
)

// Actions appends every action after which the turn can still be finished with the king safe.
func (p *Position) Actions(list *game.List) {
	p.Moves(list, movegen.Everything())
	if p.MayPass() {
		list.Add(game.Pass)
	}
}

// MayPass reports whether the player may end the turn here.
func (s *state) MayPass() bool { return s.begun && !s.InCheck() }

// Moves appends the legal moves in a scope. One that leaves the king safe is legal, since a pass can follow;
// only the others need a look ahead.
func (p *Position) Moves(list *game.List, scope movegen.Scope) {
	p.safeMoves(list, scope)
	if p.left > 1 {
		start := len(*list)
		p.riskyMoves(list, scope)
		list.Keep(start, func(m game.Action) bool { return p.canRecover(p.state, m) })
	}
}

// canRecover reports whether the turn can be finished after a move that leaves the king attacked.
func (p *Position) canRecover(s state, m game.Action) bool {
	s.move(m)
	return p.canFinish(&s)
}

// canFinish reports whether the rest of the allowance can make an attacked king safe.
func (p *Position) canFinish(s *state) (found bool) {
	start := len(p.tries)
	if s.left > 0 {
		s.safeMoves(&p.tries, movegen.Everything())
		found = len(p.tries) > start
	}
	if !found && s.left > 1 {
		s.remedies(&p.tries)
		for i := start; i < len(p.tries) && !found; i++ {
			found = p.canRecover(*s, p.tries[i].Action)
		}
	}
	p.tries = p.tries[:start]
	return found
}

// remedies appends the moves with which an attacked king may begin to become safe, where no one move makes it so.
//
// The moves of the other pieces are legal in any order if they are in one, so a king that stays can have those against
// one attacker come first. A step from an attacked square costs 2, so a king that goes has time for one other move.
// That can wait until after the step, unless it leaves or crosses the square that the king steps onto.
func (s *state) remedies(list *game.List) {
	b, scope := &s.Board, s.limit(movegen.Everything())
	king, checkers := b.King(b.Turn), b.Checkers(b.Turn)
	var line, around movegen.Bitboard
	if checkers.Count() <= int(s.left)+b.Passant.Count() {
		line = movegen.Between(king, checkers.First()) | movegen.Bit(checkers.First())
	}
	if s.left > 2 {
		around = movegen.KingAttacks(king)
		s.addSteps(list, s.steps(true)&^b.Occupied())
	} else {
		scope.Targets, scope.PawnTargets = scope.Targets&line, scope.PawnTargets&line
	}
	start := len(*list)
	b.Moves(list, &scope)
	list.Keep(start, func(m game.Action) bool {
		return line.Has(m.To()) || m.Verb() == game.EnPassant || around&(movegen.Bit(m.From())|movegen.Between(m.From(), m.To())) != 0
	})
}

// safeMoves appends the moves that the turn allows and that leave the king unattacked.
func (s *state) safeMoves(list *game.List, scope movegen.Scope) {
	b, pieces := &s.Board, s.limit(scope)
	inCheck := b.SafeMoves(list, &pieces) != 0
	if !scope.Movers.Has(b.King(b.Turn)) {
		return
	}
	steps := s.steps(inCheck) & scope.Targets
	s.addSteps(list, steps&^b.Danger(steps))
	if !inCheck && b.Castling != 0 {
		start := len(*list)
		b.Castles(list, scope.Targets)
		list.Keep(start, s.rookMayCastle)
	}
}

// riskyMoves appends the other moves that the turn allows, but for the king's captures, which would end it.
func (s *state) riskyMoves(list *game.List, scope movegen.Scope) {
	b, pieces := &s.Board, s.limit(scope)
	checkers, pinned := b.Pins(b.Turn)
	if scope.Movers.Has(b.King(b.Turn)) {
		s.addSteps(list, b.Danger(s.steps(checkers != 0)&scope.Targets&^b.Occupied()))
	}
	if checkers == 0 && b.Passant == 0 {
		pieces.Movers &= pinned
	}
	if pieces.Movers != 0 {
		start := len(*list)
		b.Moves(list, &pieces)
		list.Keep(start, s.exposes)
	}
}

// exposes reports whether the king is attacked after a move.
func (s *state) exposes(m game.Action) bool {
	after := s.Board
	after.Move(m)
	return after.Checkers(after.Turn) != 0
}

// limit narrows a scope to what the pieces other than the king may still do: the moves count as simultaneous.
func (s *state) limit(scope movegen.Scope) movegen.Scope {
	scope.Movers &^= s.moved
	scope.Closed = s.vacated
	scope.Onto(^(s.crossed | s.Board.Roles(game.King)))
	return scope
}

// steps returns the squares onto which the king can afford to step. Its first step may cost anything.
func (s *state) steps(inCheck bool) movegen.Bitboard {
	b := &s.Board
	steps := movegen.KingAttacks(b.King(b.Turn)) &^ b.Side(b.Turn) &^ b.Roles(game.King)
	spare := s.left - 1
	if inCheck {
		spare--
	}
	switch {
	case !s.begun || spare > 0:
		return steps
	case spare == 0:
		return steps &^ b.Occupied()
	}
	return 0
}

func (s *state) addSteps(list *game.List, targets movegen.Bitboard) {
	king := s.Board.King(s.Board.Turn)
	for ; targets != 0; targets = targets.Rest() {
		list.Add(game.NewAction(game.Move, game.King, king, targets.First()).Taking(s.Board.RoleAt(targets.First())))
	}
}

// rookMayCastle reports whether the rook's way is open, castling being the rook's move.
func (s *state) rookMayCastle(m game.Action) bool {
	_, to := movegen.CastleTargets(m)
	return movegen.Between(m.To(), to)&s.vacated == 0 && !(s.vacated | s.crossed).Has(to)
}
