package opening

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"careen/game"
	"careen/internal/testing/need"
	"careen/search"
	"careen/variant"
)

func generator(v *game.Variant, seed uint64, turns int) *Generator {
	return &Generator{Rules: need.Must(v.Rules("")), Base: Opening{FEN: v.Start}, Turns: turns, Seed: seed}
}

func TestAnOpeningDependsOnlyOnSeedAndNumber(t *testing.T) {
	var alike []string
	for _, v := range variant.Table() {
		g := generator(v, 1, 2)
		first, second := need.Must(g.Opening(0)), need.Must(g.Opening(1))
		if fresh := need.Must(generator(v, 1, 2).Opening(1)); !cmp.Equal(fresh, second) || len(fresh.Turns) < 2 {
			t.Errorf("%s: %v, and then %v", v.Name, second, fresh)
		}
		if cmp.Equal(first, second) {
			alike = append(alike, v.Name)
		}
	}
	if len(alike) > 2 { // Two turns can come out the same by chance.
		t.Errorf("two openings are alike in %v", alike)
	}
	chess := variant.Table()[0]
	if one := need.Must(generator(chess, 1, 4).Opening(0)); cmp.Equal(one, need.Must(generator(chess, 2, 4).Opening(0))) {
		t.Errorf("two seeds give %v", one)
	}
}

func TestGeneratedOpeningsDoNotDecideTheGame(t *testing.T) {
	for _, c := range []struct {
		game           string
		openings, most int
		lead           game.Score
	}{
		{"chess", 20, 1, 150},
		{"jobs", 10, 1, 500},
		{"hardtimes", 10, 1, 500},
	} {
		v := need.Must(variant.Table().Find(c.game))
		g, engine, lopsided := generator(v, 1, 4), search.New(), 0
		for n := range c.openings {
			node := v.Node(need.Must(g.Rules.Position("")))
			need.Must(game.Play(node, strings.Join(need.Must(g.Opening(n)).Turns, " ")))
			if score := engine.Search(t.Context(), node, search.Limits{Nodes: 20_000}, nil).Lines[0].Score; max(score, -score) > c.lead {
				lopsided++
			}
		}
		if t.Log(c.game, lopsided); lopsided > c.most {
			t.Errorf("%s: a deeper search finds %d of %d openings lopsided", c.game, lopsided, c.openings)
		}
	}
}

func TestOpeningsLeaveTheAuctionToThePlayers(t *testing.T) {
	for _, name := range []string{"jobs", "cvindex"} {
		g := generator(need.Must(variant.Table().Find(name)), 1, 4)
		for n := range 3 {
			if turns := need.Must(g.Opening(n)).Turns; len(turns) < 8 || strings.Contains(strings.Join(turns, " "), ":") {
				t.Errorf("%s begins with %v", name, turns)
			}
		}
	}
}

func TestAllStartsOfChess960Occur(t *testing.T) {
	random, starts := rand.New(rand.NewPCG(1, 1)), map[string]bool{}
	for range 20_000 {
		starts[start960(random)] = true
	}
	if len(starts) != 960 {
		t.Errorf("%d starts", len(starts))
	}
}

func TestRead(t *testing.T) {
	const pawn = "4k3/8/8/8/8/8/4P3/4K3 w - -"
	table := variant.Table()
	for _, c := range []struct {
		text    string
		want    Book
		skipped []string
	}{
		{
			pawn + " id \"a\";\n4k3/8/8/8/8/8/8/4K3 w - -\n",
			Book{{FEN: pawn + " 0 1"}}, []string{"line 2: the game is already over: 1/2-1/2 insufficient material"},
		},
		{
			"1. e4 e5 2. Nf3 *\n1. e4 -- *\n[Variant \"republics\"]\n1... e5 *\n",
			Book{{FEN: table[0].Start, Turns: []string{"e2e4", "e7e5"}}},
			[]string{"line 2: the game has a null move", "line 3: the game is republics, not chess"},
		},
	} {
		var skipped []string
		got, err := Read(strings.NewReader(c.text), table, need.Must(table[0].Rules("")), "", 2, func(why error) { skipped = append(skipped, why.Error()) })
		if diff := cmp.Diff(c.want, got) + cmp.Diff(c.skipped, skipped); diff != "" || err != nil {
			t.Error(err, diff)
		}
	}
}
