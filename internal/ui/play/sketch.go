package play

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"careen/game"
	"careen/internal/format/fen"
)

// Sketch is a position as an editor holds it, whether or not the rules allow it.
type Sketch struct {
	// Figures have the colours that a FEN gives them, so none is neutral.
	Figures []game.Figure
	Player  game.Color
	// Castling and Passant are as in a FEN, and Quiet is its count of turns with no capture or pawn move.
	Castling, Passant string
	Quiet, Round      int
	// More holds the fields after the plain FEN that the figures do not decide: "cash=w:50.00".
	More string
}

// SketchOf takes a position apart.
func SketchOf(v *game.Variant, p game.Position) Sketch {
	setup := fen.Of(p) // Each of its fields can be read.
	s := Sketch{Castling: setup.Castling, Passant: setup.Passant, Round: p.View().Round}
	s.Player, _ = setup.Player()
	s.Quiet, _, _ = setup.Counts()
	more := setup.Fields
	if v.Crowds != nil {
		for _, f := range p.View().Figures {
			s.Figures = append(s.Figures, game.Figure{Piece: f.Piece, Square: f.Square, Heading: f.Heading})
		}
		crowds := strings.Fields(v.Crowds(s.Figures))
		more = slices.DeleteFunc(more, func(field string) bool { return slices.Contains(crowds, field) })
	} else {
		letters, _ := setup.Board(fen.ChessLetters)
		for sq := range game.NoSquare {
			if letters[sq] != 0 {
				s.Figures = append(s.Figures, game.Figure{Piece: letters.At(sq), Square: sq})
			}
		}
	}
	s.More = strings.Join(more, " ")
	return s
}

// FEN writes the sketch for a game.
func (s Sketch) FEN(v *game.Variant) string {
	var letters fen.Board
	for _, f := range slices.Backward(s.Figures) {
		letters.Put(f.Square, f.Piece)
	}
	text := fen.Setup{
		Placement: letters.String(), Side: fen.Side(s.Player), Castling: cmp.Or(s.Castling, "-"),
		Passant: cmp.Or(s.Passant, "-"), Clock: strconv.Itoa(s.Quiet), Round: strconv.Itoa(s.Round),
	}.String()
	if v.Crowds != nil {
		text += v.Crowds(s.Figures)
	}
	return strings.TrimSpace(text + " " + s.More)
}
