// Package republicans is the three games of two unequal armies. A republican has no king or queen, wins by
// bringing a pawn to the last rank, and loses with no pawn left. A monarchist has a king and a queen that never
// move, and loses when both have been captured.
package republicans

import (
	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Army is the way in which a player wins and loses.
type Army uint8

// The armies.
const (
	Republican Army = iota
	Monarchist
)

// promotions are what a pawn of each army may become. A president stays a pawn.
var promotions = [2]uint8{
	Republican: 1 << game.NoRole,
	Monarchist: 1<<game.Knight | 1<<game.Bishop | 1<<game.Rook,
}

type own struct{ Outcome, InCheck, Stuck common.Own }

// Position is a game between any two armies.
type Position struct {
	own
	common.State
	common.History[common.State]
	armies [2]Army
}

// Army returns c's army.
func (p *Position) Army(c game.Color) Army { return p.armies[c&1] }

// Royals returns the squares of all kings and queens.
func (p *Position) Royals() movegen.Bitboard {
	return p.Board.Roles(game.King) | p.Board.Roles(game.Queen)
}

// Vital returns the pieces with the last of which c loses: a republican's pawns, a monarchist's royals.
func (p *Position) Vital(c game.Color) movegen.Bitboard {
	if p.Army(c) == Republican {
		return p.Board.Pieces(c, game.Pawn)
	}
	return p.Royals() & p.Board.Side(c)
}

// Outcome is a win by a president, or by the capture of the last vital piece.
func (p *Position) Outcome() game.Outcome {
	if president := p.Board.Roles(game.Pawn) & movegen.EndRanks; president != 0 {
		return game.Win(p.Board.At(president.First()).Color, "president")
	}
	for c := range game.Neutral {
		if p.Vital(c) == 0 {
			return game.Win(c.Other(), [...]string{Republican: "no pawns left", Monarchist: "both royals captured"}[p.Army(c)&1])
		}
	}
	return game.Outcome{}
}

// Actions appends the moves, or a pass if there is none.
func (p *Position) Actions(list *game.List) {
	if p.Outcome().Over() {
		return
	}
	start := len(*list)
	if p.Moves(list, movegen.Everything()); len(*list) == start && p.MustPass() {
		list.Add(game.Pass)
	}
}

// Moves narrows a scope to the player's army, and appends its moves.
func (p *Position) Moves(list *game.List, scope movegen.Scope) {
	scope.Movers &^= p.Royals()
	scope.Promotions = promotions[p.Army(p.Board.Turn)&1]
	p.Board.Moves(list, &scope)
}

// MustPass reports whether the player has no move, while the opponent would have one.
func (p *Position) MustPass() bool {
	return p.Board.Passant == 0 && !p.canMove(p.Board.Turn) && p.canMove(p.Board.Turn.Other())
}

// canMove reports whether c has a move other than en passant.
func (p *Position) canMove(c game.Color) bool {
	b := &p.Board
	pawns := b.Pieces(c, game.Pawn)
	if pawns.Ahead(c)&^b.Occupied()|pawns.PawnAttacks(c)&b.Side(c.Other()) != 0 {
		return true
	}
	for sq := range (b.Side(c) &^ pawns &^ p.Royals()).Squares() {
		if movegen.Attacks(c, b.RoleAt(sq), sq, b.Occupied())&^b.Side(c) != 0 {
			return true
		}
	}
	return false
}

// Do makes a move or a pass.
func (p *Position) Do(a game.Action) {
	p.Remember()
	b, progress := &p.Board, common.IsProgress(a)
	p.EndMoveTurn(b.Turn, progress)
	b.Passant = 0
	if a != game.Pass {
		b.Move(a)
	}
	if movegen.IsDoubleStep(a) {
		b.Passant = b.Chance(a)
	}
	b.Turn = b.Turn.Other()
	p.Record(p.Key(), progress)
}

// DoNull gives the turn away.
func (p *Position) DoNull() {
	p.Remember()
	p.Skip(&p.Log)
}

// Key is the board's.
func (p *Position) Key() uint64 { return p.Board.Key() }

// InCheck is false: a royal that cannot move is lost by capture.
func (p *Position) InCheck() bool { return false }

// Stuck is a draw, since it means that neither player can move.
func (p *Position) Stuck() game.Outcome { return game.Tie("neither side can move") }

// Draw is by the clock or by repetition.
func (p *Position) Draw(horizon int) game.Outcome { return p.Referee(horizon) }

// Clone returns a copy.
func (p *Position) Clone() game.Position {
	c := *p
	c.Attach(&c.State, &c.Counts)
	return &c
}
