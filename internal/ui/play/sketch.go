package play

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"careen/game"
	"careen/internal/format/placement"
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
func SketchOf(p game.Position) Sketch {
	const plain = 6
	fields := strings.Fields(p.FEN())
	s := Sketch{Castling: fields[2], Passant: fields[3], Round: p.View().Round}
	s.Quiet, _ = strconv.Atoi(fields[4]) // A position writes a number there.
	if fields[1] == "b" {
		s.Player = game.Black
	}
	more := fields[plain:]
	if crowder, ok := p.(game.Crowder); ok {
		for _, f := range p.View().Figures {
			s.Figures = append(s.Figures, game.Figure{Piece: f.Piece, Square: f.Square, Heading: f.Heading})
		}
		crowds := strings.Fields(crowder.Crowds(s.Figures))
		more = slices.DeleteFunc(more, func(field string) bool { return slices.Contains(crowds, field) })
	} else {
		letters, _ := placement.Parse(fields[0]) // A position writes a whole board.
		for sq := range game.NoSquare {
			if letters[sq] != 0 {
				s.Figures = append(s.Figures, game.Figure{Piece: letters.At(sq), Square: sq})
			}
		}
	}
	s.More = strings.Join(more, " ")
	return s
}

// FEN writes the sketch for the game of which like is any position.
func (s Sketch) FEN(like game.Position) string {
	var letters placement.Letters
	for _, f := range slices.Backward(s.Figures) {
		letters.Put(f.Square, f.Piece)
	}
	fen := fmt.Sprintf("%v %c %s %s %d %d", letters, "wb"[s.Player], cmp.Or(s.Castling, "-"), cmp.Or(s.Passant, "-"), s.Quiet, s.Round)
	if crowder, ok := like.(game.Crowder); ok {
		fen += crowder.Crowds(s.Figures)
	}
	return strings.TrimSpace(fen + " " + s.More)
}
