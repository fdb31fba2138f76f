package common

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"careen/game"
	"careen/movegen"
)

// Mover is a game on the orthodox board.
type Mover interface {
	game.Position
	Orthodox() *movegen.Board
	// Moves appends the legal moves in a scope. It does not look for an Outcome.
	Moves(*game.List, movegen.Scope)
}

// Dealer is a Mover whose actions are moves and deals. A deal is any action that is no move: a drop, a loan, a bid, a
// pass.
type Dealer interface {
	Mover
	// Deals appends the legal deals. It does not look for an Outcome.
	Deals(*game.List)
}

// Actions appends all of a dealer's actions.
func Actions(p Dealer, list *game.List) {
	if !p.Outcome().Over() {
		p.Moves(list, movegen.Everything())
		p.Deals(list)
	}
}

// IsDeal reports whether an action is no move.
func IsDeal(a game.Action) bool { return a.Verb() > game.Castle }

// AddDrops appends the drops of a piece onto squares.
func AddDrops(list *game.List, r game.Role, squares movegen.Bitboard) {
	for ; squares != 0; squares = squares.Rest() {
		list.Add(game.NewAction(game.Drop, r, squares.First(), squares.First()))
	}
}

// DescribeDeal describes an action that is written as a verb with arguments, which Item writes.
func DescribeDeal(verb string, args ...any) game.Description {
	if len(args) == 0 {
		return game.NewDescription(verb, verb)
	}
	text := Item(args...)
	return game.NewDescription(verb+":"+text, verb, strings.Split(text, ":")...)
}

// Request is a deal as somebody wrote it, legal or not. A drop has the verb game.KindDrop and two arguments.
type Request struct {
	Verb string
	Args []string
}

// ReadRequest reads a deal. It reports false for a text that looks like a move.
func ReadRequest(text string) (Request, bool) {
	if role, square, ok := strings.Cut(text, "@"); ok {
		return Request{game.KindDrop, []string{strings.ToLower(role), square}}, true
	}
	words := strings.Split(text, ":")
	isVerb := words[0] != "" && strings.Trim(words[0], "abcdefghijklmnopqrstuvwxyz") == ""
	return Request{words[0], words[1:]}, isVerb
}

// Role returns an argument that is the letter of one of some roles, or else NoRole.
func (r Request) Role(i int, letters string) game.Role {
	if i < 0 || i >= len(r.Args) || len(r.Args[i]) != 1 || !strings.Contains(letters, r.Args[i]) {
		return game.NoRole
	}
	return game.ParseRole(r.Args[i][0])
}

// Square returns an argument that is a square, or else NoSquare.
func (r Request) Square(i int) game.Square {
	if i >= len(r.Args) {
		return game.NoSquare
	}
	sq, _ := game.ParseSquare(r.Args[i])
	return sq
}

// Parse reads any action of a game with few deals. Refuse says why a deal is not legal, or returns "" for a verb
// that it does not know.
func Parse(p Dealer, text string, excuse Excuse, refuse func(Request) string) (game.Action, error) {
	legal := game.Legal(p)
	request, isDeal := ReadRequest(text)
	if !isDeal {
		return ParseMove(p.Orthodox(), legal, text, excuse)
	}
	if request.Verb == game.KindDrop {
		text = strings.ToUpper(request.Args[0]) + "@" + request.Args[1]
	}
	if i := slices.IndexFunc(legal, func(a game.Action) bool { return IsDeal(a) && p.Describe(a).Text == text }); i >= 0 {
		return legal[i], nil
	}
	if reason := refuse(request); reason != "" {
		return game.NoAction, errors.New(reason)
	}
	return game.NoAction, fmt.Errorf("this game has no %s", request.Verb)
}

// Reasons that several games give.
const (
	NoMoveFollows = "no legal move could follow it"
	OneFreeAction = "a turn has at most one free action, before its move"
)

// NotOwn says why a square holds no piece of the player's to deal with, or returns "".
func NotOwn(b *movegen.Board, sq game.Square) string {
	if !b.Side(b.Turn).Has(sq) {
		return fmt.Sprintf("%v has no piece on %v", b.Turn, sq)
	}
	return ""
}

// Undroppable says why no piece at all may be dropped on a square, or returns "".
func Undroppable(b *movegen.Board, sq game.Square) string {
	switch {
	case b.Occupied().Has(sq):
		return sq.String() + " is not empty"
	case !b.Blocks().Has(sq):
		return "the king would still be attacked"
	}
	return ""
}

// Account returns a line of a ledger, with "-" where a player's value is empty.
func Account(label string, value func(c game.Color) string) game.Account {
	account := game.Account{Label: label, Values: [2]string{"-", "-"}}
	for c := range game.Neutral {
		if text := value(c); text != "" {
			account.Values[c] = text
		}
	}
	return account
}

// Bracket writes a list for a ledger, or "" for an empty one.
func Bracket(notes []string) string {
	if notes == nil {
		return ""
	}
	return "[" + strings.Join(notes, ", ") + "]"
}

// Badge adds a note to the piece on a square, and the token that stands for it.
func Badge(view *game.View, sq game.Square, note string, token game.Token) {
	if i := slices.IndexFunc(view.Figures, func(f game.Figure) bool { return f.Square == sq }); i >= 0 {
		view.Figures[i].Badges = append(view.Figures[i].Badges, note)
		view.Figures[i].Tokens = append(view.Figures[i].Tokens, token)
	}
}
