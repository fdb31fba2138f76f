package picture

import (
	"cmp"
	"strings"

	"careen/game"
)

// Null is the ply that only changes the side on move.
const Null = "@@@@"

// pieceMoves tells XBoard how the pieces move, in Betza's notation; allows must agree with it. Every piece also
// gets erasingMove, a step out and back, so that it can erase another and its side is never stalemated.
var pieceMoves = []struct{ letters, moves string }{
	{"P", "fmWfceFfmnD"}, {"N", "N"}, {"B", "B"}, {"R", "R"}, {"Q", "Q"}, {"K", "KsmD"}, {"YZUHST", ""},
}

const erasingMove = "mpabK"

// screen is XBoard's state between two plies. Each method that returns a ply also makes it.
type screen struct {
	picture
	side game.Color
	// crossed is the square that a pawn crossed in the last ply, or NoSquare.
	crossed game.Square
}

func newScreen(pic picture, side game.Color) screen { return screen{pic, side, game.NoSquare} }

// ply is a half-move as XBoard writes it, with the screen that it leaves.
type ply struct {
	text  string
	after screen
}

// matches reports whether XBoard would relay the ply as that text. It garbles some erasures, but not their comma.
func (p ply) matches(text string) bool {
	return p.text == text || strings.Contains(p.text, ",") && strings.Contains(text, ",")
}

func (sc *screen) end(text string, crossed game.Square) ply {
	sc.side, sc.crossed = sc.side.Other(), crossed
	return ply{text, *sc}
}

func (sc *screen) null() ply { return sc.end(Null, game.NoSquare) }

func (sc *screen) drop(letter byte, s game.Square) ply {
	sc.picture[s] = inColor(letter, sc.side)
	return sc.end(string(capital(letter))+"@"+s.String(), game.NoSquare)
}

// erase takes the piece on s away, by a trip there and back of another piece of the side on move.
func (sc *screen) erase(s game.Square) ply {
	sc.picture[s] = 0
	eraser := sc.squares(sc.side)[0].String()
	return sc.end(eraser+s.String()+","+s.String()+eraser, game.NoSquare)
}

// move makes a move that allows has passed. XBoard turns a pawn on its last rank into a queen unless told otherwise.
func (sc *screen) move(from, to game.Square, promotion game.Role) ply {
	text, letter, crossed := from.String()+to.String(), sc.picture[from], game.NoSquare
	if capital(letter) == 'P' {
		switch {
		case onEdge(to):
			promotion = cmp.Or(promotion, game.Queen)
			text, letter = text+promotion.Letter(), inColor(promotion.Letter()[0], sc.side)
		case to == sc.crossed && to.File() != from.File():
			sc.picture[game.SquareAt(to.File(), from.Rank())] = 0
		case abs(to.Rank()-from.Rank()) == 2:
			crossed = (from + to) / 2
		}
	}
	sc.picture[from], sc.picture[to] = 0, letter
	return sc.end(text, crossed)
}

// allows reports whether XBoard lets the side on move go from one square to another.
func (sc *screen) allows(from, to game.Square) bool {
	if sc.owner(from) != sc.side || sc.owner(to) == sc.side {
		return false
	}
	files, ranks := abs(to.File()-from.File()), abs(to.Rank()-from.Rank())
	straight, diagonal, empty := files == 0 || ranks == 0, files == ranks, sc.picture[to] == 0
	switch capital(sc.picture[from]) {
	case 'P':
		ahead := to.For(sc.side).Rank() - from.For(sc.side).Rank()
		if files == 0 {
			return (ahead == 1 || ahead == 2) && empty && sc.clearBetween(from, to)
		}
		return files == 1 && ahead == 1 && (!empty || to == sc.crossed && to.For(sc.side).Rank() == 5)
	case 'N':
		return files*ranks == 2
	case 'B':
		return diagonal && sc.clearBetween(from, to)
	case 'R':
		return straight && sc.clearBetween(from, to)
	case 'Q':
		return (straight || diagonal) && sc.clearBetween(from, to)
	case 'K':
		return max(files, ranks) == 1 || files == 2 && ranks == 0 && empty
	}
	return false
}

// clearBetween reports whether the squares between two on one line are empty.
func (sc *screen) clearBetween(from, to game.Square) bool {
	files, ranks := to.File()-from.File(), to.Rank()-from.Rank()
	steps := max(abs(files), abs(ranks))
	for i := 1; i < steps; i++ {
		if sc.picture[game.SquareAt(from.File()+i*files/steps, from.Rank()+i*ranks/steps)] != 0 {
			return false
		}
	}
	return true
}

func abs(n int) int { return max(n, -n) }
