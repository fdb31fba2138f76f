package fallingoff

import (
	"cmp"
	"fmt"
	"slices"

	"careen/game"
)

// figures lists the pieces by square. In a crowd the highest comes first, as it does among victims.
func (s *state) figures() (all []game.Figure) {
	for c := range game.Neutral {
		for _, m := range s.Army(c).pieces() {
			all = append(all, game.Figure{Piece: game.Piece{Color: c, Role: m.Role()}, Square: m.Square(), Heading: m.Heading()})
		}
	}
	slices.SortFunc(all, func(a, b game.Figure) int {
		return cmp.Or(cmp.Compare(a.Square, b.Square), cmp.Compare(b.Role, a.Role),
			cmp.Compare(a.Heading, b.Heading), cmp.Compare(a.Color, b.Color))
	})
	return all
}

// View shows the crowds, how long each careening piece has left, and what is to be pushed or promoted.
func (p *Position) View() game.View {
	view := game.View{Figures: p.figures(), Round: int(p.Round)}
	for i, f := range view.Figures {
		if f.Heading != game.NoDirection {
			turns := fmt.Sprint(turnsToFall(f.Square, f.Heading))
			view.Figures[i].Badges = []string{"falls in " + turns}
			view.Figures[i].Tokens = []game.Token{{Color: f.Color, Text: turns}}
		}
	}
	if due := p.Due(); p.Outcome().Over() || due != Push && due != Promote {
		return view
	}
	// All the actions that are due concern one piece.
	d := p.Describe(game.Legal(p)[0])
	view.Status = fmt.Sprintf("%s the %v on %v", d.Kind, d.Piece.Role, d.From)
	view.Marks = []game.Mark{{Square: d.From, Label: d.Kind}}
	return view
}

// turnsToFall returns the number of its owner's turns after which a careening piece has left the board.
func turnsToFall(s game.Square, heading game.Direction) (turns int) {
	for ; s != game.NoSquare; s = s.Step(heading) {
		turns++
	}
	return turns
}
