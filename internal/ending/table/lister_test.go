package table_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"testing"

	"careen/game"
	"careen/internal/ending/solve"
	"careen/internal/ending/table"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/variant"
)

// future says where each turn leads, as a mirror shows it.
func future(g *table.Game, p game.Position, m game.Mirror) []string {
	say := func() string {
		if o := game.Judge(p); o.Over() {
			return fmt.Sprint(o.WonBy(m.Color(game.White)), o.WonBy(m.Color(game.Black)))
		}
		pieces := g.List(p).Pieces(nil)
		for i, f := range pieces {
			pieces[i].Color, pieces[i].Seat = m.Color(f.Color), m.Seat(g.Variant.Shape, f.Seat)
		}
		slices.SortFunc(pieces, func(a, b game.Placed) int {
			return cmp.Or(cmp.Compare(a.Square, b.Square), cmp.Compare(a.Heading, b.Heading), cmp.Compare(a.Role, b.Role), cmp.Compare(a.Color, b.Color))
		})
		return fmt.Sprint(pieces, g.List(p).Plain())
	}
	all := []string{"now " + say()}
	for range game.Turns(p) {
		all = append(all, say())
	}
	slices.Sort(all)
	return slices.Compact(all)
}

// checkShifts makes each action that Shift knows, down a random way through the turn.
func checkShifts(t *testing.T, g *table.Game, p game.Position, random *rand.Rand) (shifts int) {
	l, player, actions := g.List(p), p.Player(), game.Legal(p)
	for _, a := range actions {
		from, to, ok := l.Shift(a)
		if !ok {
			continue
		}
		want := l.Pieces(nil)
		want[slices.IndexFunc(want, func(f game.Placed) bool { return f.Square == from })].Square = to
		fen, text := p.FEN(), p.Describe(a).Text
		p.Do(a)
		got := l.Pieces(nil)
		if p.Player() == player || !l.Plain() || len(got) != len(want) || slices.ContainsFunc(want, func(f game.Placed) bool { return !slices.Contains(got, f) }) {
			t.Errorf("%s: %s is no shift: it leads to %s", fen, text, p.FEN())
		}
		p.Undo()
		shifts++
	}
	if len(actions) > 0 {
		if p.Do(actions[random.IntN(len(actions))]); p.Player() == player {
			shifts += checkShifts(t, g, p, random)
		}
		p.Undo()
	}
	return shifts
}

// randomEnding takes the highest piece of each player's at the start, and one or two of any kind.
func randomEnding(g *table.Game, random *rand.Rand) table.Material {
	kinds := g.Definition().Kinds
	start, _ := g.Board()
	var pieces []game.Placed
	for c := range game.Neutral {
		for _, k := range slices.Backward(kinds) {
			piece := game.Piece{Color: c, Role: k.Role}
			if slices.Contains(start.View().Hands[c], k.Role) || slices.ContainsFunc(start.View().Figures, func(f game.Figure) bool { return f.Piece == piece }) {
				pieces = append(pieces, game.Placed{Piece: piece})
				break
			}
		}
	}
	for range 1 + random.IntN(2) {
		pieces = append(pieces, game.Placed{Piece: game.Piece{Color: game.Color(random.IntN(2)), Role: kinds[random.IntN(len(kinds))].Role}})
	}
	return g.Place(pieces, game.White).Material
}

func allGames(t *testing.T) game.Table {
	games := variant.All()
	paths, _ := filepath.Glob(filepath.Join(need.Root(t), "examples", "*.toml"))
	scratch, _ := filepath.Glob(filepath.Join(need.Root(t), "examples", "scratch", "*.toml"))
	for _, path := range append(paths, scratch...) {
		file, err := gamefile.Read(games, path, "")
		if err != nil {
			t.Fatal(err)
		}
		v, err := file.Variant(games)
		if err != nil {
			t.Fatal(err)
		}
		games = append(games, v)
	}
	return games
}

// An arranged position plays as the same one from a FEN does, and as its images do. Its number leads back to it.
func TestEveryListerKeepsItsContract(t *testing.T) {
	endings, each, listed, shifts := 1, 3, 0, 0
	if need.Thorough() {
		endings, each = 6, 12
	}
	for _, v := range allGames(t) {
		rules, _ := v.Rules("")
		g, err := table.NewGame(rules)
		if err != nil {
			continue
		}
		listed++
		random := rand.New(rand.NewPCG(1, uint64(listed)))
		for done, tries := 0, 0; done < endings && tries < 20; tries++ {
			if m := randomEnding(g, random); solve.Check(g, m) == nil {
				done++
				t.Run(v.Name+"/"+m.String(), func(t *testing.T) { shifts += checkEnding(t, g, g.Index(m), each, random) })
			}
		}
	}
	if listed < 80 || shifts < 1000 {
		t.Errorf("only %d games are listed, with %d shifts", listed, shifts)
	}
}

func checkEnding(t *testing.T, g *table.Game, x *table.Index, positions int, random *rand.Rand) (shifts int) {
	p, l := g.Board()
	for done := 0; done < positions; {
		player := game.Color(random.IntN(2))
		number := random.IntN(x.Size(player))
		at, ok := x.Placement(player, number)
		if !ok || !l.Arrange(at.Pieces(nil), player) {
			continue
		}
		done++
		if back, ok := x.Number(&at); !ok || back != number {
			t.Fatalf("%s has the number %d, and then %d", p.FEN(), number, back)
		}
		fen := p.FEN()
		read, err := g.Position(fen)
		if err != nil {
			t.Fatal(err)
		}
		if !l.Plain() || !g.List(read).Plain() || !slices.Equal(future(g, p, 0), future(g, read, 0)) {
			t.Fatalf("%s is not plain, or plays otherwise when it is read", fen)
		}
		shifts += checkShifts(t, g, p, random)
		mirrors := []game.Mirror{x.Mirrors[random.IntN(len(x.Mirrors))]}
		for _, m := range []game.Mirror{game.MirrorColors | game.MirrorRanks, game.MirrorColors | game.MirrorRanks | game.MirrorFiles} {
			if g.IsEven() && l.Symmetric(m, x.Material.Pieces()) {
				mirrors = append(mirrors[:1], m)
			}
		}
		for _, m := range mirrors {
			pieces := at.Pieces(nil)
			for i, f := range pieces {
				pieces[i].Color, pieces[i].Seat = m.Color(f.Color), m.Seat(g.Variant.Shape, f.Seat)
			}
			if !l.Arrange(pieces, m.Color(player)) || !slices.Equal(future(g, p, 0), future(g, read, m)) {
				t.Fatalf("%s and its image %s play differently", fen, p.FEN())
			}
		}
	}
	return shifts
}
