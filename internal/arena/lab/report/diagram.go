package report

import (
	"cmp"
	"slices"

	"careen/game"
	"careen/internal/arena/lab"
)

// diagram is a setting's start position.
type diagram struct {
	Name, FEN string
	First     game.Color
	// Squares run from a8 to h1.
	Squares [game.NoSquare]square
}

type square struct {
	Piece game.Piece
	Dark  bool
	// Changed says that the first setting has something else here.
	Changed bool
}

// Glyph is the piece's solid figurine, which the page colours. The selector keeps the pawn from being an emoji.
func (s square) Glyph() string {
	return [...]string{"", "♟\ufe0e", "♞", "♝", "♜", "♛", "♚"}[s.Piece.Role]
}

// addBoards shows each start once, if some setting has one of its own.
func (v *view) addBoards(table game.Table) error {
	if !slices.ContainsFunc(v.Settings, func(f lab.Figures) bool { return f.Game.Start != "" }) {
		return nil
	}
	for _, f := range v.Settings {
		rules, err := f.Game.Rules(table)
		if err != nil {
			return err
		}
		p, err := rules.Position(f.Game.Start)
		if err != nil {
			return err
		}
		d := newDiagram(f.Name, cmp.Or(f.Game.Start, rules.Variant.Start), p)
		if i := slices.IndexFunc(v.Boards, func(other diagram) bool { return other.FEN == d.FEN }); i >= 0 {
			v.Boards[i].Name += "; " + d.Name
			continue
		}
		for i := range d.Squares {
			d.Squares[i].Changed = v.Boards != nil && d.Squares[i].Piece != v.Boards[0].Squares[i].Piece
		}
		v.Boards = append(v.Boards, d)
	}
	return nil
}

func newDiagram(name, fen string, p game.Position) diagram {
	d := diagram{Name: name, FEN: fen, First: p.Player()}
	for sq := range game.NoSquare {
		d.Squares[sq.For(game.Black)].Dark = (sq.File()+sq.Rank())%2 == 0
	}
	for _, f := range slices.Backward(p.View().Figures) {
		d.Squares[f.Square.For(game.Black)].Piece = f.Piece
	}
	return d
}
