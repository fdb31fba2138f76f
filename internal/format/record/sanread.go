package record

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

	"careen/game"
)

// PlayTurn is game.PlayTurn for a turn as people write it. Each action may be in SAN, in long algebraic
// notation or in the game's own, with figurines, "0-0", "e8Q", "e.p." and signs such as "+" and "?!".
func PlayTurn(p game.Position, text string) ([]game.Action, error) {
	return game.PlayTurn(algebraic{p}, withCommas(text))
}

// algebraic is a position that also parses algebraic notation.
type algebraic struct{ game.Position }

var (
	plainer = strings.NewReplacer(
		"♔", "K", "♕", "Q", "♖", "R", "♗", "B", "♘", "N", "♙", "P",
		"♚", "K", "♛", "Q", "♜", "R", "♝", "B", "♞", "N", "♟", "P", "\ufe0e", "", "\ufe0f", "",
		"–", "-", "—", "-", "‑", "-", "−", "-", "×", "x", "e.p.", "", "e.p", "",
	)
	movePattern = regexp.MustCompile(`^([PNBRQK]?)([a-h]?[1-8]?)[-x:]?([a-h][1-8])(?:[=/(]?([NBRQnbrq])\)?)?(?:ep)?$`)
	castlings   = map[string]string{
		"O-O": "O-O", "0-0": "O-O", "o-o": "O-O", "OO": "O-O", "00": "O-O",
		"O-O-O": "O-O-O", "0-0-0": "O-O-O", "o-o-o": "O-O-O", "OOO": "O-O-O", "000": "O-O-O",
	}
)

// bare returns an action with letters for its figurines, and without the signs and spaces around it.
func bare(text string) string {
	return cmp.Or(strings.TrimSpace(strings.TrimRightFunc(plainer.Replace(text), func(r rune) bool { return r == ' ' || isSign(r) })), text)
}

func (p algebraic) Parse(text string) (game.Action, error) {
	text = bare(text)
	text = cmp.Or(castlings[text], text)
	a, refusal := p.Position.Parse(text)
	if refusal == nil {
		return a, nil
	}
	m, ok := parsePattern(text)
	if !ok {
		return game.NoAction, refusal
	}
	switch found := m.find(p.Position); {
	case len(found) == 1:
		return found[0], nil
	case len(found) > 1:
		return game.NoAction, fmt.Errorf("it could be %s or %s", ActionSAN(p, found[0]), ActionSAN(p, found[1]))
	case p.isTwoMoves(m):
		return game.NoAction, fmt.Errorf("it is no legal move; if it is two, put a space before %v", m.to)
	case m.role == game.NoRole:
		return game.NoAction, refusal
	}
	return game.NoAction, m.whyNone(p)
}

// isTwoMoves reports whether what looks like one move in long notation, such as "e4e5", begins with a legal one.
func (p algebraic) isTwoMoves(m pattern) bool {
	to, err := game.ParseSquare(m.origin)
	if err != nil || m.promotion != game.NoRole {
		return false
	}
	first := pattern{role: cmp.Or(m.role, game.Pawn), to: to}.find(p.Position)
	if len(first) != 1 {
		return false
	}
	p.Do(first[0])
	defer p.Undo()
	return len(pattern{role: game.Pawn, to: m.to}.find(p.Position)) == 1
}

func parsePattern(text string) (m pattern, ok bool) {
	parts := movePattern.FindStringSubmatch(text)
	if parts == nil {
		return m, false
	}
	to, err := game.ParseSquare(parts[3])
	m = pattern{role: roleOf(parts[1]), origin: parts[2], to: to, promotion: roleOf(parts[4])}
	if len(m.origin) < len("e2") {
		m.role = cmp.Or(m.role, game.Pawn)
	}
	return m, err == nil
}

func roleOf(letter string) game.Role {
	if letter == "" {
		return game.NoRole
	}
	return game.ParseRole(letter[0])
}

func (m pattern) whyNone(p game.Position) error {
	asked := m.promotion
	if m.promotion = game.Rook; asked == game.NoRole && len(m.find(p)) > 0 {
		return errors.New("say what the pawn becomes, as in e8=R")
	}
	what := m.role.String()
	if m.origin != "" {
		what += " from " + m.origin
	}
	if asked != game.NoRole {
		return fmt.Errorf("%v has no %s that can become a %v on %v", p.Player(), what, asked, m.to)
	}
	return fmt.Errorf("%v has no %s that can go to %v", p.Player(), what, m.to)
}
