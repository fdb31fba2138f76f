package common

import (
	"careen/game"
	"careen/movegen"
)

// Own marks a method that a type has in place of one that it embeds. Were it misspelt, the embedded one would serve in
// silence. So the type also embeds a struct with a field of this type and that name, which hides the embedded method:
// without its own it is then no game.Position, and does not compile.
type Own struct{}

// State is an orthodox board with the referee's counts. It has the methods of game.Position that many games take from
// chess; a game that differs has its [Own].
type State struct {
	Board movegen.Board
	Counts
}

// Orthodox returns the board, for an evaluation that serves many games.
func (s *State) Orthodox() *movegen.Board { return &s.Board }

// Player is the player to move.
func (s *State) Player() game.Color { return s.Board.Turn }

// MidTurn is false where a turn is one move.
func (s *State) MidTurn() bool { return false }

// Census is the board's.
func (s *State) Census() game.Census { return s.Board.Census() }

// InCheck reports whether the player's king is attacked.
func (s *State) InCheck() bool { return s.Board.Checkers(s.Board.Turn) != 0 }

// Outcome is none: mate and stalemate show as no legal action.
func (s *State) Outcome() game.Outcome { return game.Outcome{} }

// Stuck is checkmate or stalemate.
func (s *State) Stuck() game.Outcome { return s.Verdict(s.InCheck()) }

// Verdict is the result for a player to move who has no action.
func (s *State) Verdict(attacked bool) game.Outcome {
	if attacked {
		return game.Win(s.Board.Turn.Other(), "checkmate")
	}
	return game.Tie("stalemate")
}

// DescribeMove explains a move, a drop or a pass.
func (s *State) DescribeMove(a game.Action) game.Description { return Describe(s.Board.Turn, a) }

// CheckView shows the pieces, and marks a king in check.
func (s *State) CheckView() game.View {
	view := s.PlainView()
	if s.InCheck() {
		view.Marks = append(view.Marks, game.Mark{Square: s.Board.King(s.Board.Turn), Label: "check"})
	}
	return view
}

// PlainView shows the pieces.
func (s *State) PlainView() game.View {
	view := game.View{Round: int(s.Round)}
	for sq := range s.Board.Occupied().Squares() {
		view.Figures = append(view.Figures, game.Figure{Piece: s.Board.At(sq), Square: sq})
	}
	return view
}

// BareKings reports whether the kings are alone on the board.
func (s *State) BareKings() bool { return s.Board.Occupied() == s.Board.Roles(game.King) }

// IsProgress reports whether a move captures or is a pawn's.
func IsProgress(m game.Action) bool { return m.Role() == game.Pawn || m.Victim() != game.NoRole }

// Skip hands the board to the other player for a null move. Nothing before it counts as repeated.
func (s *State) Skip(log *Log) {
	s.EndMoveTurn(s.Board.Turn, false)
	s.Board.Turn, s.Board.Passant = s.Board.Turn.Other(), 0
	log.Record(s.Board.Key(), true)
}
