package picture

import (
	"slices"
	"strings"

	"careen/game"
	"careen/internal/format/fen"
)

// The letters beyond those of chess, as White's. Markers spell coded actions and keep a side from being empty.
const (
	markers       = "YZ"
	edgePawn      = 'U'
	neutralPieces = "-UHSTZZ" // by role
	pieceTable    = "PNBRQYZ...U.HST/....K."
)

// picture is a letter a square, from a1: a capital for White, and 0 for none.
type picture fen.Board

func (pic picture) String() string { return fen.Board(pic).String() }

// draw returns the picture of a view.
func draw(v game.View) (pic picture) {
	for _, f := range slices.Backward(v.Figures) {
		pic[f.Square] = letterOf(f.Piece, f.Square)
	}
	return pic
}

// letterOf returns how a piece is drawn on a square.
func letterOf(piece game.Piece, s game.Square) byte {
	switch {
	case piece.Color == game.Neutral:
		// XBoard has only two colours, so the piece takes that of its half of the board.
		return inColor(neutralPieces[piece.Role], game.Color(s.Rank()/4))
	case piece.Role == game.Pawn && onEdge(s):
		return inColor(edgePawn, piece.Color)
	}
	return piece.Letter()[0]
}

// onEdge reports whether s is on a rank where XBoard allows no pawn.
func onEdge(s game.Square) bool { return s.Rank() == 0 || s.Rank() == 7 }

func inColor(letter byte, c game.Color) byte { return letter&^' ' | byte(c)*' ' }

func capital(letter byte) byte { return inColor(letter, game.White) }

// owner returns the colour in which a square's piece is drawn, and Neutral for an empty square.
func (pic *picture) owner(s game.Square) game.Color {
	if pic[s] == 0 {
		return game.Neutral
	}
	return game.Color(pic[s] / ' ' & 1)
}

// squares returns the squares with that owner, from a1.
func (pic *picture) squares(owner game.Color) (squares []game.Square) {
	for s := range game.NoSquare {
		if pic.owner(s) == owner {
			squares = append(squares, s)
		}
	}
	return squares
}

// plain returns the picture in the letters of chess alone: without markers, and with neutral pieces in the
// colours that they are drawn in.
func (pic picture) plain() picture {
	for s, letter := range pic {
		if strings.IndexByte(markers, capital(letter)) >= 0 {
			pic[s] = 0
		} else if role := strings.IndexByte(neutralPieces, capital(letter)); role > 0 {
			pic[s] = game.Piece{Color: pic.owner(game.Square(s)), Role: game.Role(role)}.Letter()[0]
		}
	}
	return pic
}
