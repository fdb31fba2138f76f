package picture

import (
	"slices"
	"strings"

	"careen/game"
)

// Intent is what a person meant by a move with the mouse. At most one of its fields is set.
type Intent struct {
	// Actions are to be made.
	Actions []game.Action
	// Choices are the moves between the two squares, if several pieces of a crowd can make one or if none promotes
	// as XBoard did. The Text of each includes the push that was chosen.
	Choices []game.Description
	// Menu asks for one of the Typed actions.
	Menu bool
}

// Interpret reads a move that XBoard reports: "e2e4", "b7b8q", or "d5c7,c7d7" with a push. The hand tells a push
// over the edge, which ends on the victim, from the move alone.
func (b *Board) Interpret(text string, h Hand) (intent Intent) {
	from, victim, to, promotion := parseGesture(text)
	if to == game.NoSquare {
		return intent
	}
	all := slices.DeleteFunc(b.gestures(), func(g gesture) bool { return g.from != from || g.to != to })
	if victim == game.NoSquare && h == (Hand{from, to}) && slices.ContainsFunc(all, func(g gesture) bool { return g.victim == to }) {
		victim = to
	}
	// Two clicks on a victim are also how a piece that pushes nobody gets there. All ways over the edge are one.
	all = slices.DeleteFunc(all, func(g gesture) bool { return g.victim != victim && (victim != to || g.move.Victim != game.NoSquare) })
	all = slices.CompactFunc(all, func(g, other gesture) bool { return g.move.action == other.move.action })
	onePiece := !slices.ContainsFunc(all, func(g gesture) bool { return g.move.Piece != all[0].move.Piece })
	for _, g := range all {
		actions, choice := []game.Action{g.move.action}, g.move.Description
		if g.push.action != game.NoAction {
			actions, choice.Text = append(actions, g.push.action), choice.Text+","+g.push.Text
		}
		if onePiece && (choice.Promotion == game.NoRole || choice.Promotion == promotion) {
			return Intent{Actions: actions}
		}
		intent.Choices = append(intent.Choices, choice)
	}
	intent.Menu = victim == game.NoSquare && to == b.menu(from)
	return intent
}

// parseGesture takes a move of one or two legs apart. If it is none, to is NoSquare.
func parseGesture(text string) (from, victim, to game.Square, promotion game.Role) {
	square := func(leg string, i int) game.Square {
		// A text that is no square gives NoSquare, which no gesture has in these places.
		s, _ := game.ParseSquare(leg[min(i, len(leg)):min(i+2, len(leg))])
		return s
	}
	first, last, twoLegs := strings.Cut(text, ",")
	if victim = square(first, 2); !twoLegs {
		last, victim = first, game.NoSquare
	}
	from, to = square(first, 0), square(last, 2)
	if len(last) == len("b7b8q") {
		promotion = game.ParseRole(last[4])
	}
	if from == game.NoSquare || len(last) > len("b7b8q") || twoLegs && (victim == game.NoSquare || victim != square(last, 0)) {
		to = game.NoSquare
	}
	return from, victim, to, promotion
}

// OutOfTurn reports whether text moves a piece of the side that XBoard does not have on move. XBoard never
// sends that.
func (b *Board) OutOfTurn(text string) bool {
	sc := b.screen()
	from, _, to, _ := parseGesture(text)
	return to != game.NoSquare && sc.owner(from) == sc.side.Other()
}
