// Package chess is the game of the FIDE Laws, Chess960, and the games that only add another way to win.
package chess

import (
	"cmp"
	"slices"

	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

// Position is the rules of chess, for a game to embed.
type Position struct {
	state
	past    []state
	log     common.Log
	dialect common.Dialect
}

// state is what a move changes.
type state struct {
	common.State
	// Guard is the board's. Search asks for it several times in every position.
	Guard movegen.Guard
}

// Plain is a game of chess and nothing more, which can be counted on the bare board.
type Plain struct{ Position }

// Read reads a FEN of chess.
func Read(_ game.Rules, fen string) (game.Position, error) { return readPlain(fen, common.Orthodox) }

// Read960 reads a FEN of Chess960.
func Read960(_ game.Rules, fen string) (game.Position, error) { return readPlain(fen, common.Chess960) }

func readPlain(fen string, dialect common.Dialect) (game.Position, error) {
	p := &Plain{}
	return p, p.read(fen, dialect, func(*common.Fields) {})
}

// Count is perft.
func (p *Plain) Count(depth int) uint64 { return p.Board.Perft(depth) }

// Clone returns a copy.
func (p *Plain) Clone() game.Position { return &Plain{p.clone()} }

// read sets up a position. It hands own the fields that follow the plain FEN.
func (p *Position) read(fen string, dialect common.Dialect, own func(*common.Fields)) error {
	start, extra, err := common.ReadFEN(fen, dialect)
	if err != nil {
		return err
	}
	p.state, p.dialect = state{State: start}, dialect
	own(extra)
	if err := cmp.Or(extra.Err(), common.CheckArmies(&start.Board), common.CheckWaiting(&start.Board)); err != nil {
		return err
	}
	p.Guard, p.Board.Passant = p.Board.Guard(), p.Board.Takeable()
	p.log.Begin(p.Key())
	return nil
}

// Actions appends the legal moves.
func (p *Position) Actions(list *game.List) {
	all := movegen.Everything()
	p.Board.LegalUnder(list, &all, p.Guard)
}

// Do makes a move.
func (p *Position) Do(m game.Action) {
	p.past = append(p.past, p.state)
	progress := common.IsProgress(m)
	p.EndMoveTurn(p.Board.Turn, progress)
	p.Board.Do(m)
	p.Guard = p.Board.Guard()
	p.log.Record(&p.Counts, p.Key(), progress)
}

// DoNull gives the turn away.
func (p *Position) DoNull() {
	p.past = append(p.past, p.state)
	p.Skip(&p.log)
	p.Guard = p.Board.Guard()
}

// InCheck reports whether the player's king is attacked.
func (p *Position) InCheck() bool { return p.Guard.Checkers != 0 }

// Undo takes back a move.
func (p *Position) Undo() { common.Pop(&p.past, &p.state) }

// Past returns the positions that can come back.
func (p *Position) Past() []uint64 { return p.log.Past(&p.Counts) }

// Played counts the actions made.
func (p *Position) Played() int { return len(p.past) }

// Draw is by material, by the clock or by repetition.
func (p *Position) Draw(horizon int) game.Outcome {
	if p.cannotMate() {
		return common.NoMaterial()
	}
	return p.log.Draw(&p.Counts, horizon)
}

// cannotMate reports whether beside the kings there is nothing, one knight, or only bishops on one colour.
func (p *Position) cannotMate() bool {
	b := &p.Board
	rest := b.Occupied() &^ b.Roles(game.King)
	if rest == b.Roles(game.Bishop) {
		return rest&movegen.DarkSquares == 0 || rest&^movegen.DarkSquares == 0
	}
	return rest == b.Roles(game.Knight) && !rest.Many()
}

func (p *Position) clone() Position {
	return Position{p.state, slices.Clone(p.past), p.log.Clone(), p.dialect}
}

// Parse reads a move.
func (p *Position) Parse(text string) (game.Action, error) {
	return common.ParseMove(&p.Board, game.Legal(&Plain{*p}), text, common.KingExposed)
}

// Describe explains a move. Chess960 writes castling as the king taking its rook.
func (p *Position) Describe(m game.Action) game.Description {
	d := p.State.Describe(m)
	if m.Verb() == game.Castle && p.dialect == common.Chess960 {
		d.Text = d.From.String() + d.Rook.String()
	}
	return d
}

// FEN writes the position, in Chess960 with castling rights as the rooks' files.
func (p *Position) FEN() string { return p.WriteFEN(p.dialect) }
