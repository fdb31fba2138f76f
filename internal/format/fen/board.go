package fen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"careen/game"
)

// The letters that a placement may have.
const (
	ChessLetters = "KQRBNPkqrbnp"
	AnyLetters   = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"
)

// Board is a letter a square, from a1, and 0 for none.
type Board [game.NoSquare]byte

// Board reads the placement, whose pieces must be among the letters.
func (s Setup) Board(letters string) (b Board, err error) {
	rows := strings.Split(s.Placement, "/")
	if len(rows) != 8 {
		return b, fmt.Errorf("it has %d ranks, not 8", len(rows))
	}
	for i, row := range rows {
		var squares []byte
		for _, letter := range row {
			switch {
			case '1' <= letter && letter <= '8':
				squares = append(squares, make([]byte, letter-'0')...)
			case strings.ContainsRune(letters, letter):
				squares = append(squares, byte(letter))
			default:
				return b, fmt.Errorf("%q on rank %d is not a piece", letter, 8-i)
			}
		}
		if len(squares) != 8 {
			return b, fmt.Errorf("rank %d has %d squares, not 8", 8-i, len(squares))
		}
		copy(b[game.SquareAt(0, 7-i):], squares)
	}
	return b, nil
}

// String writes the placement.
func (b Board) String() string {
	var ranks []string
	for rank := range slices.Chunk(b[:], 8) {
		text := string(rank)
		for n := 8; n > 0; n-- {
			text = strings.ReplaceAll(text, strings.Repeat("\x00", n), strconv.Itoa(n))
		}
		ranks = append(ranks, text)
	}
	slices.Reverse(ranks)
	return strings.Join(ranks, "/")
}

// Piece returns the piece of chess that a letter means, and the zero Piece for 0.
func Piece(letter byte) game.Piece {
	piece := game.Piece{Role: game.ParseRole(letter)}
	if letter >= 'a' {
		piece.Color = game.Black
	}
	return piece
}

// At returns the piece of chess on a square, or the zero Piece.
func (b *Board) At(s game.Square) game.Piece { return Piece(b[s]) }

// Put puts a piece of chess on a square. The zero Piece empties it.
func (b *Board) Put(s game.Square, piece game.Piece) {
	if b[s] = 0; piece.Role != game.NoRole {
		b[s] = piece.Letter()[0]
	}
}
