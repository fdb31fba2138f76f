// Package placement reads and writes the first field of a FEN, whatever its letters mean.
package placement

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"careen/game"
)

// Letters is a letter a square, from a1, and 0 for none.
type Letters [game.NoSquare]byte

// Parse reads the first field of a FEN.
func Parse(text string) (l Letters, err error) {
	ranks := strings.Split(text, "/")
	for i, rank := range ranks {
		for n := 1; n <= 8; n++ {
			rank = strings.ReplaceAll(rank, strconv.Itoa(n), strings.Repeat("\x00", n))
		}
		if len(ranks) != 8 || len(rank) != 8 {
			return l, fmt.Errorf("%q is not 8 ranks of 8 squares", text)
		}
		copy(l[game.SquareAt(0, 7-i):], rank)
	}
	return l, nil
}

// String is the inverse of Parse.
func (l Letters) String() string {
	var ranks []string
	for rank := range slices.Chunk(l[:], 8) {
		text := string(rank)
		for n := 8; n > 0; n-- {
			text = strings.ReplaceAll(text, strings.Repeat("\x00", n), strconv.Itoa(n))
		}
		ranks = append(ranks, text)
	}
	slices.Reverse(ranks)
	return strings.Join(ranks, "/")
}

// At returns the piece of chess on a square, or the zero Piece.
func (l *Letters) At(s game.Square) game.Piece {
	piece := game.Piece{Role: game.ParseRole(l[s])}
	if l[s] >= 'a' {
		piece.Color = game.Black
	}
	return piece
}

// Put puts a piece of chess on a square. The zero Piece empties it.
func (l *Letters) Put(s game.Square, piece game.Piece) {
	if l[s] = 0; piece.Role != game.NoRole {
		l[s] = piece.Letter()[0]
	}
}
