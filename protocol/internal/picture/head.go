package picture

import (
	"cmp"
	"slices"

	"careen/game"
)

// option is a legal action with its description.
type option struct {
	game.Description
	action game.Action
}

// options returns the legal actions of p in the order of their text.
func options(p game.Position) []option {
	var all []option
	for _, a := range game.Legal(p) {
		all = append(all, option{p.Describe(a), a})
	}
	slices.SortFunc(all, func(a, b option) int { return cmp.Compare(a.Text, b.Text) })
	return all
}

// head is how a run begins: the plies that say which action it stands for. No head begins with another.
type head struct {
	action game.Action
	plies  []ply
}

// heads returns the head of each legal action of p, whose picture is on the screen.
func heads(p game.Position, sc screen) []head {
	var all []head
	var coded []game.Action
	taken := map[string]bool{}
	for _, o := range options(p) {
		if first, ok := sc.plainHead(o); ok && !taken[first.text] {
			all, taken[first.text] = append(all, head{o.action, []ply{first}}), true
		} else {
			coded = append(coded, o.action)
		}
	}
	for i, a := range coded {
		all = append(all, head{a, sc.spell(i, len(coded))})
	}
	return all
}

// plainHead returns the ply that is the action itself, if XBoard allows it.
func (sc screen) plainHead(o option) (ply, bool) {
	switch {
	case o.Kind == game.KindPass:
		return sc.null(), true
	case o.Kind == game.KindDrop && sc.picture[o.To] == 0 && (o.Piece.Role != game.Pawn || !onEdge(o.To)):
		return sc.drop(o.Piece.Letter()[0], o.To), true
	case sc.lifts(o) && sc.picture[o.From] == letterOf(o.Piece, o.From) && sc.allows(o.From, o.To) && o.Promotion != game.King:
		return sc.move(o.From, o.To, o.Promotion), true
	}
	return ply{}, false
}

// lifts reports whether the action is a move from a square that is drawn in the colour of the side on move.
// In a crowd, the piece that is drawn need not be the one that moves.
func (sc *screen) lifts(o option) bool {
	return o.Kind == game.KindMove && o.From != game.NoSquare && o.To != game.NoSquare && o.From != o.To && sc.owner(o.From) == sc.side
}

// spell writes a number below count in as few digits as count needs, the lowest first. A digit is a ply that
// drops one of the markers on one of the empty squares.
func (sc screen) spell(number, count int) (plies []ply) {
	empty := sc.squares(game.Neutral)
	for reach := 1; (plies == nil || reach < count) && len(empty) > 0; {
		base := len(markers) * len(empty)
		digit := number / reach % base
		i := digit / len(markers)
		plies = append(plies, sc.drop(markers[digit%len(markers)], empty[i]))
		empty, reach = slices.Delete(empty, i, i+1), reach*base
	}
	return plies
}

// nativeHead returns the one ply of an action in a game that XBoard knows, and makes the action.
func nativeHead(p game.Position, a game.Action) ply {
	d := p.Describe(a)
	text := d.Text
	switch {
	case d.Kind == game.KindPass:
		text = Null
	case takesRook(d) && d.Rook > d.From:
		text = "O-O"
	case takesRook(d):
		text = "O-O-O"
	}
	p.Do(a)
	return ply{text, newScreen(draw(p.View()), p.Player())}
}

// takesRook reports whether the action is castling that is written as the king's move onto its rook.
func takesRook(d game.Description) bool {
	return d.Rook != game.NoSquare && d.Text == d.From.String()+d.Rook.String()
}
