package fairytest

import (
	"context"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"careen/bench"
	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/variant"
)

var scratch = []string{"marseillais", "greasedpig", "fallingoff"}

// keysOf turns the parameters of those games in Go into their files'.
var keysOf = strings.NewReplacer("balanced=false", "turn.moves.1=2", "through", "capture.through",
	"one", "turn.allowance.1", "two", "turn.allowance.2", "three", "turn.allowance.3", "queen", "pieces.q.points", "rook", "pieces.r.points",
	"knight", "pieces.n.points", "bishop", "pieces.b.points", "pawn", "pieces.p.points")

func example(t *testing.T, name string) *game.Variant {
	v, err := gamefile.Find(variant.All(), filepath.Join(need.Root(t), "examples", name+".toml"), plaintext.UTF8)
	if err != nil {
		t.Fatal(err)
	}
	return v
}

type vector struct {
	Kind, Rules, FEN, Turns, Result string
	Counts                          []uint64
	Count                           uint64
	Legal, Illegal                  []string
}

// observe returns the vector with what a game makes of its question.
func (want vector) observe(v *game.Variant) (got vector, err error) {
	rules, err := v.Rules(keysOf.Replace(want.Rules))
	if err != nil {
		return got, err
	}
	p, err := rules.Position(want.FEN)
	if err != nil {
		return got, err
	}
	start := p.Clone()
	played, err := game.Play(p, want.Turns)
	got, got.Counts = want, nil
	isLegal := func(text string) bool { _, err := p.Parse(text); return err == nil }
	switch want.Kind {
	case "perft":
		for depth, nodes := range want.Counts {
			if need.Thorough() || nodes < 100_000 {
				count, _ := bench.Perft(context.Background(), p, depth+1, bench.PerftOptions{})
				nodes = count.Nodes
			}
			got.Counts = append(got.Counts, nodes)
		}
		return got, err
	case "case":
		got.Count, got.Illegal = uint64(len(game.Legal(p))), slices.DeleteFunc(slices.Clone(want.Illegal), isLegal)
		got.Legal = slices.DeleteFunc(slices.Clone(want.Legal), func(text string) bool { return !isLegal(text) })
	default:
		for i := range len(played) + 1 {
			got.Counts = append(got.Counts, uint64(len(game.Legal(start))))
			game.Do(start, played[i:min(i+1, len(played))])
		}
	}
	got.Result = game.Judge(p).Result.String()
	return got, err
}

func TestScratchFilesOnTheVectors(t *testing.T) {
	for _, name := range scratch {
		v := example(t, "scratch/"+name)
		text, err := os.ReadFile("../gametest/testdata/vectors/" + name + ".jsonl")
		if err != nil {
			t.Fatal(err)
		}
		for i, line := range strings.Split(strings.TrimSpace(string(text)), "\n") {
			var want vector
			if err := json.Unmarshal([]byte(line), &want); err != nil {
				t.Fatal(err)
			}
			if got, err := want.observe(v); err != nil || fmt.Sprint(got) != fmt.Sprint(want) {
				t.Errorf("%s, line %d: %v\n got %v\nwant %v", name, i+1, err, got, want)
			}
		}
	}
}

func TestScratchFilesInRandomGames(t *testing.T) {
	for _, name := range scratch {
		model, _ := variant.Table().Find(name)
		t.Run(name, func(t *testing.T) {
			playAlike(t, example(t, "scratch/"+name), model, 10+1990*game.Truth(need.Thorough()), 5*maxTurns, false)
		})
	}
}

func TestExamples(t *testing.T) {
	for i, name := range strings.Fields("marseillaishouse progressiveatomic hastyfall capablancapig morepowers shortindex homingpig prizepig smoothpig primeminister") {
		if rules, _ := example(t, name).Rules(""); i < 6 || need.Thorough() {
			t.Run(name, func(t *testing.T) { gametest.Check(t, rules, 1+2*game.Truth(need.Thorough())) })
		}
	}
}

// mechanisms are the choices for each part of a game on a small board. The first of each is the likeliest.
var mechanisms = [][]string{
	{"", "pieces.k.royal = false\nend.extinct.pieces = 'k'", "pieces.k.royal = false\nend.extinct = { pieces = 'k', royal = true }", "pieces.q.royal = true",
		"pieces.k.royal = false\nend.extinct = { pieces = 'kq', royal = true, together = true }"},
	{"", "pieces.n.moves = 'mRcpR'", "pieces.n.moves = 'nNiW'", "pieces.n.moves = 'gQ'", "pieces.n.moves = 'yafsF'", "pieces.n.immune = true",
		"pieces.n.takes_own = true", "pieces.p.moves = 'fmFfceWifmnA'", "pieces.n.promotes = { in = '*4-*6', to = '+', optional = true }\npieces.'+n'.moves = 'KN'"},
	{"", "capture.kind = 'blast'", "capture.kind = 'hand'\ndrops.allowed = true", "capture.kind = 'push'", "capture.kind = 'push'\ncapture.through = true",
		"capture.forced = true", "capture = { kind = 'blast', keeps = true }\ndrops.allowed = true", "capture.kind = 'hand'\ndrops.gating = true"},
	{"", "turn.moves = [1, 2]", "turn = { progressive = true, check = 'last' }", "turn = { moves = [3], black = [1], check = 'free', once = true, pass = true }",
		"turn = { moves = [2], check = 'free', pass = true, exposed = true, simultaneous = true, nimble_king = true }",
		"turn.advance = 'p'\npassant.in = '-'", "walls.kind = 'duck'", "walls.kind = 'arrow'", "walls.kind = 'trail'"},
	{"", "end.flag = { pieces = 'k', in = 'last' }", "end.checks.count = 3", "end.bare = { result = 'loss', reply = true }", "end.stalemate.result = 'loss'",
		"end.repetition = { perpetual = true, chasers = 'n r q' }", "end.draw.result = 'black'", "check.no_facing = true", "check.forbidden = true",
		"end.flag = { pieces = 'k', in = '*4', race = true }"},
}

func TestCombinationsConformOrAreRefusedByName(t *testing.T) {
	const head = "format = 2\nname = 'mix'\nbase = 'chess'\nboard = '6x6'\nstart = 'r1kqnr/pppppp/6/6/PPPPPP/R1KQNR w KQkq - 0 1'\ncastling.to = 'b e'\n"
	played, tries := 0, 20+480*game.Truth(need.Thorough())
	for seed := range tries {
		random, keys := rand.New(rand.NewPCG(uint64(seed), 20)), ""
		for _, choices := range mechanisms {
			keys += choices[max(random.IntN(len(choices)+2)-2, 0)] + "\n"
		}
		v, err := gamefile.FromText(variant.All(), head+keys)
		if err != nil {
			if !strings.Contains(err.Error(), ": it cannot be combined with ") && !strings.Contains(err.Error(), ": it means nothing without ") {
				t.Errorf("%s%v", keys, err)
			}
			continue
		}
		played++
		rules, _ := v.Rules("")
		t.Run(strings.Join(strings.Fields(keys), ""), func(t *testing.T) { gametest.Check(t, rules, 1) })
	}
	if t.Logf("%d of %d conform, and the others are refused", played, tries); played < tries/3 {
		t.Error("too few are played")
	}
}
