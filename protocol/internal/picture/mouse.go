package picture

import (
	"slices"
	"strings"

	"careen/game"
)

// kindPush is the kind of action that sends the victim of a move to a square beside it.
const kindPush = "push"

// The colours of XBoard's dots. After a click on dotVictim it asks for a second square.
const (
	dotMove    = 'Y'
	dotCapture = 'R'
	dotVictim  = 'C'
	dotMenu    = 'G'
)

// gesture is a way to act with the mouse: lift a piece, click on its victim if that is to be pushed, and click
// on a last square. For a push over the edge that is the victim's again.
type gesture struct {
	from, victim, to game.Square
	move             option
	push             game.Action
}

// gestures returns all that p's player can do with the mouse on a screen.
func gestures(p game.Position, sc screen) (all []gesture) {
	for _, o := range options(p) {
		if !sc.shows(o) && !takesRook(o.Description) {
			continue
		}
		g := gesture{from: o.From, victim: game.NoSquare, to: o.To, move: o}
		if takesRook(o.Description) {
			g.to = o.Rook
		}
		all = append(all, g)
		// XBoard garbles a gesture that passes over a piece of the mover's colour.
		if sc.owner(g.to) == sc.side.Other() {
			all = append(all, g.pushes(p)...)
		}
	}
	return all
}

// pushes returns the gestures that go on from a move to push what stands where it ends.
func (g gesture) pushes(p game.Position) (all []gesture) {
	player := p.Player()
	p.Do(g.move.action)
	defer p.Undo()
	if p.Player() != player {
		return nil
	}
	for _, o := range options(p) {
		if o.Kind != kindPush || o.From != g.to {
			continue
		}
		if o.To == game.NoSquare {
			o.To = o.From
		}
		all = append(all, gesture{g.from, g.to, o.To, g.move, o.action})
	}
	return all
}

// Hand is what a person has clicked so far: a piece, and perhaps its victim.
type Hand struct{ Piece, Victim game.Square }

// EmptyHand is a hand that holds nothing.
var EmptyHand = Hand{game.NoSquare, game.NoSquare}

func (b *Board) gestures() []gesture { return gestures(b.position, b.screen()) }

// Lift returns the hand after a click on s: that is the victim if the piece in it can push there, and else a
// new piece.
func (b *Board) Lift(h Hand, s game.Square) Hand {
	if slices.ContainsFunc(b.gestures(), func(g gesture) bool { return g.from == h.Piece && g.victim == s }) {
		return Hand{h.Piece, s}
	}
	return Hand{s, game.NoSquare}
}

// Highlight returns the dots that show where a hand can go next, as XBoard reads them.
func (b *Board) Highlight(h Hand) string {
	var dots picture
	all := b.gestures()
	for _, g := range all {
		switch {
		case g.from != h.Piece:
		case g.victim == h.Victim && g.push == game.NoAction && g.move.Victim != game.NoSquare:
			dots[g.to] = dotCapture
		case g.victim == h.Victim:
			dots[g.to] = dotMove
		case h.Victim == game.NoSquare:
			// A move's pushes follow it, so this replaces the move's own dot.
			dots[g.victim] = dotVictim
		}
	}
	if h.Victim != game.NoSquare {
		dots[h.Victim] = dotVictim
	} else if s := b.menu(h.Piece); s != game.NoSquare {
		dots[s] = dotMenu
	}
	return dots.String()
}

// Typed returns the legal actions that the mouse cannot make, in the order of their text.
func (b *Board) Typed() (typed []game.Description) {
	byMouse := map[game.Action]bool{}
	for _, g := range b.gestures() {
		byMouse[g.move.action] = true
	}
	for _, o := range options(b.position) {
		if !byMouse[o.action] {
			typed = append(typed, o.Description)
		}
	}
	return typed
}

// menu returns the square that stands for the Typed actions, if there are any, while the piece on from is
// lifted. It is the enemy king's, unless the piece can go there or that is the enemy's last piece.
func (b *Board) menu(from game.Square) game.Square {
	if len(b.Typed()) == 0 {
		return game.NoSquare
	}
	sc, all := b.screen(), b.gestures()
	enemy := sc.side.Other()
	candidates := sc.squares(game.Neutral)
	if king := slices.Index(sc.picture[:], inColor('K', enemy)); king >= 0 && len(sc.squares(enemy)) > 1 {
		candidates = slices.Insert(candidates, 0, game.Square(king))
	}
	for _, s := range candidates {
		if !slices.ContainsFunc(all, func(g gesture) bool { return g.from == from && g.to == s && g.push == game.NoAction }) {
			return s
		}
	}
	return game.NoSquare
}

// Intent is what a person meant by a move with the mouse. At most one of its fields is set.
type Intent struct {
	// Actions are to be made.
	Actions []game.Action
	// Choices are the moves between the two squares, none of which promotes as XBoard did.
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
	for _, g := range all {
		switch {
		case g.victim != victim:
		case g.move.Promotion != game.NoRole && g.move.Promotion != promotion:
			if !slices.ContainsFunc(intent.Choices, func(d game.Description) bool { return d.Text == g.move.Text }) {
				intent.Choices = append(intent.Choices, g.move.Description)
			}
		case g.push == game.NoAction:
			return Intent{Actions: []game.Action{g.move.action}}
		default:
			return Intent{Actions: []game.Action{g.move.action, g.push}}
		}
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
