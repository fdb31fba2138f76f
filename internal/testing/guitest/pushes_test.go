package guitest

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"careen/game"
)

func TestFallingOffByMouse(t *testing.T) {
	t.Parallel()
	games, played, pushes := uint64(2), 0, 0
	if *long {
		games = 20
	}
	for seed := range games {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			// An engine that hardly looks ahead leaves the person something to push.
			g := newMouseGame(t, "fallingoff", "", game.Color(seed%2), nodes(1, 0)...)
			g.random = rand.New(rand.NewPCG(seed, 2))
			g.play(func() { pushes += g.shove() })
			played++
		})
	}
	if played == 0 && !t.Failed() {
		t.Skip("every game was skipped, for want of a program")
	}
	if t.Logf("%d pushes by mouse", pushes); pushes == 0 {
		t.Error("the person never pushed")
	}
}

// shove makes a random action, a push if it can, and returns the number of pushes that it has made.
func (g *mouseGame) shove() (pushes int) {
	var all []game.Description
	for _, a := range game.Legal(g.position) {
		all = append(all, g.position.Describe(a))
	}
	drawn := g.drawn()
	liftable := func(d game.Description) bool { return slices.Contains(drawn, d.From) }
	d := prefer(g.random, all, liftable,
		func(d game.Description) bool { return !hasTwin(all, d) },
		func(d game.Description) bool { return d.Victim != game.NoSquare })
	g.do(d)
	switch {
	case d.Kind == game.KindPass:
	case d.Kind == "push":
		g.await("<first telluser .*Now push.*")
		g.pushTo(d.To, drawn)
		return 1
	case d.Kind != game.KindMove || !liftable(d):
		g.answer(".*", d.Text)
	case g.lift(d.From)[d.To] == 'C':
		push := g.position.Describe(game.Legal(g.position)[g.random.IntN(8)])
		g.do(push)
		g.lift(d.To)
		if push.To == game.NoSquare {
			push.To = d.To
		}
		g.put(push.To)
		return 1
	default:
		g.put(d.To)
	}
	return 0
}

func (g *mouseGame) do(d game.Description) {
	a, err := g.position.Parse(d.Text)
	if err != nil {
		g.t.Fatal(err)
	}
	g.position.Do(a)
	g.clicked++
}

// pushTo makes a push that is due, with one of the drawn pieces as its handle. NoSquare is over the edge.
func (g *mouseGame) pushTo(to game.Square, drawn []game.Square) {
	handle := drawn[0]
	if handle == to {
		handle = drawn[1]
	}
	for s, dot := range g.lift(handle) {
		if s == to && dot == 'Y' || to == game.NoSquare && dot == 'G' {
			g.put(s)
			return
		}
	}
	g.t.Fatalf("no dot for a push to %v", to)
}

// drawn returns the squares on which XBoard shows a piece of the person's.
func (g *mouseGame) drawn() (squares []game.Square) {
	for _, f := range slices.CompactFunc(g.position.View().Figures, func(a, b game.Figure) bool { return a.Square == b.Square }) {
		if f.Color == g.side {
			squares = append(squares, f.Square)
		}
	}
	return squares
}

// hasTwin reports whether another move has the same squares, so that a box would ask which is meant.
func hasTwin(all []game.Description, d game.Description) bool {
	return slices.ContainsFunc(all, func(other game.Description) bool {
		return other.From == d.From && other.To == d.To && other.Text != d.Text
	})
}

// prefer returns a random action among those that meet each wish in turn, where any does.
func prefer(random *rand.Rand, all []game.Description, wishes ...func(game.Description) bool) game.Description {
	for _, wish := range wishes {
		if some := slices.DeleteFunc(slices.Clone(all), func(d game.Description) bool { return !wish(d) }); len(some) > 0 {
			all = some
		}
	}
	return all[random.IntN(len(all))]
}
