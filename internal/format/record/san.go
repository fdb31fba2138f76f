package record

import (
	"strings"

	"careen/game"
)

// SAN writes actions that can be made from p on in standard algebraic notation, one string a turn. As in
// game.FormatTurns, commas join the actions of a turn: "borrow,e4,Qh5+". It leaves p as it was.
func SAN(p game.Position, actions []game.Action) []string {
	defer game.TakeBack(p, len(actions))
	var turns, words []string
	for i, a := range actions {
		player, word := p.Player(), ActionSAN(p, a)
		p.Do(a)
		ended := p.Player() != player
		if a != game.Pass || len(words) == 0 || !ended {
			words = append(words, word)
		}
		switch turn := strings.Join(words, ","); {
		case ended:
			turns, words = append(turns, turn+checkSign(p)), nil
		case i < len(actions)-1:
		case len(game.Legal(p)) == 0:
			turns = append(turns, turn)
		default:
			turns = append(turns, turn+",")
		}
	}
	return turns
}

func checkSign(p game.Position) string {
	switch {
	case !p.InCheck():
		return ""
	case !p.Outcome().Over() && len(game.Legal(p)) == 0:
		return "#"
	}
	return "+"
}

// ActionSAN writes one legal action, without a sign for check. What is no move keeps the game's own notation.
func ActionSAN(p game.Position, a game.Action) string {
	d := p.Describe(a)
	if d.Kind != game.KindMove {
		return d.Text
	}
	if side := castling(d); side != "" {
		return side
	}
	m := pattern{role: d.Piece.Role, to: d.To, promotion: d.Promotion}
	pawn, capture := m.role == game.Pawn, d.Victim != game.NoSquare
	var piece, goal string
	if !pawn {
		piece = m.role.Capital()
	}
	if goal = d.To.String(); capture {
		goal = "x" + goal
	}
	if d.Promotion != game.NoRole {
		goal += "=" + d.Promotion.Capital()
	}

	from := d.From.String()
	origins := []string{"", from[:1], from[1:], from}
	if pawn && (capture || d.From.File() != d.To.File()) {
		origins = []string{from[:1], from}
	}
	for _, m.origin = range origins {
		if len(m.find(p)) == 1 {
			return piece + m.origin + goal
		}
	}
	return d.Text
}

// castling returns "O-O" or "O-O-O" for a castling move, and otherwise nothing.
func castling(d game.Description) string {
	switch {
	case d.Rook == game.NoSquare:
		return ""
	case d.Rook.File() > d.From.File():
		return "O-O"
	}
	return "O-O-O"
}

// pattern is what algebraic notation tells of a move.
type pattern struct {
	role      game.Role // NoRole stands for any
	origin    string    // a file, a rank, a square or nothing
	to        game.Square
	promotion game.Role
}

// find returns the legal moves that fit the pattern, castling aside.
func (m pattern) find(p game.Position) []game.Action {
	var found []game.Action
	for _, a := range game.Legal(p) {
		if a.To() == m.to && m.fits(p.Describe(a)) {
			found = append(found, a)
		}
	}
	return found
}

func (m pattern) fits(d game.Description) bool {
	if m.role == game.Pawn && m.origin == "" && d.From.File() != m.to.File() {
		return false
	}
	return d.Kind == game.KindMove && d.Rook == game.NoSquare && d.Promotion == m.promotion &&
		(m.role == game.NoRole || m.role == d.Piece.Role) && strings.Contains(d.From.String(), m.origin)
}
