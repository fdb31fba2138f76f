package game

import (
	"fmt"
	"strings"
)

// Color is a player, or the owner of a piece.
type Color uint8

// The players, and Neutral for a piece that is neither's.
const (
	White Color = iota
	Black
	Neutral
)

// Other returns a player's opponent.
func (c Color) Other() Color { return c ^ 1 }

func (c Color) String() string { return [...]string{"White", "Black", "Neutral"}[c] }

// Role is a kind of piece.
type Role uint8

// The roles, from the lowest.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

const roleLetters = "-pnbrqk"

// ParseRole reads a role's letter in either case. Any other letter is NoRole.
func ParseRole(letter byte) Role {
	return Role(max(strings.IndexByte(roleLetters, letter|' '), 0))
}

// Letter returns the role's lower-case letter.
func (r Role) Letter() string { return roleLetters[r : r+1] }

// Capital returns the role's upper-case letter.
func (r Role) Capital() string { return strings.ToUpper(r.Letter()) }

func (r Role) String() string {
	return [...]string{"nothing", "pawn", "knight", "bishop", "rook", "queen", "king"}[r]
}

// Piece is a role with an owner. The zero Piece is no piece.
type Piece struct {
	Color Color
	Role  Role
}

// Letter returns the piece's letter in a FEN: a capital for White.
func (p Piece) Letter() string {
	if p.Color == White {
		return p.Role.Capital()
	}
	return p.Role.Letter()
}

// Census counts the pieces in play, by player and role.
type Census [2][King + 1]uint8

// Square is a square of the board, from a1 = 0 and b1 = 1 to h8 = 63.
type Square uint8

// NoSquare stands where there is no square to name.
const NoSquare Square = 64

// SquareAt returns the square on a file and a rank, both counted from 0.
func SquareAt(file, rank int) Square { return Square(rank<<3 | file) }

// ParseSquare reads a square such as "e4".
func ParseSquare(text string) (Square, error) {
	if len(text) != 2 || text[0] < 'a' || text[0] > 'h' || text[1] < '1' || text[1] > '8' {
		return NoSquare, fmt.Errorf("%q is not a square from a1 to h8", text)
	}
	return SquareAt(int(text[0]-'a'), int(text[1]-'1')), nil
}

// File returns the square's file, 0 for a.
func (s Square) File() int { return int(s & 7) }

// Rank returns the square's rank, 0 for White's first.
func (s Square) Rank() int { return int(s >> 3 & 7) }

// For returns the square as c sees it: mirrored for Black, so that rank 0 is c's first.
func (s Square) For(c Color) Square { return s ^ Square(c&1)*56 }

func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return string([]byte{'a' + byte(s.File()), '1' + byte(s.Rank())})
}

// Direction is a point of the compass. North is towards rank 8 for both players.
type Direction uint8

// The directions, clockwise.
const (
	NoDirection Direction = iota
	North
	NorthEast
	East
	SouthEast
	South
	SouthWest
	West
	NorthWest
)

// Step returns the square next to s in direction d, or NoSquare if that is over the edge.
func (s Square) Step(d Direction) Square {
	file := s.File() + [...]int{0, 0, 1, 1, 1, 0, -1, -1, -1}[d]
	rank := s.Rank() + [...]int{0, 1, 1, 0, -1, -1, -1, 0, 1}[d]
	if (file|rank)&^7 != 0 {
		return NoSquare
	}
	return SquareAt(file, rank)
}

func (d Direction) String() string {
	return [...]string{"", "n", "ne", "e", "se", "s", "sw", "w", "nw"}[d]
}
