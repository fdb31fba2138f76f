package analyse

import (
	"fmt"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/record"
	"careen/search"
	"careen/variant"
)

func setUp(t *testing.T, name string) (Analyser, game.Rules) {
	t.Helper()
	v, err := variant.Table().Find(name)
	if err != nil {
		t.Fatal(err)
	}
	rules, err := v.Rules("")
	if err != nil {
		t.Fatal(err)
	}
	return Analyser{Engine: search.New(), Limits: search.Limits{Depth: 6}}, rules
}

func TestSolve(t *testing.T) {
	const (
		backRank = "6k1/5ppp/8/8/8/8/8/R3K3 w - - "
		doomed   = "7k/R7/1R6/8/8/8/8/4K3 b - - "
		ladder   = "7k/8/8/8/8/8/1R6/R3K3 w - - "
	)
	for _, c := range []struct{ variant, line, want string }{
		{"chess", backRank + "bm Ra8#;", "true"},
		{"chess", backRank + "bm Ra7 a1a8;", "true"},
		{"chess", backRank + "bm Ra7;", "false"},
		{"chess", backRank + "am Ra7;", "true"},
		{"chess", backRank + "am Ra7 Ra8;", "false"},
		{"chess", backRank + "dm 1;", "true"},
		{"chess", backRank + "bm #3;", "true"},
		{"chess", backRank + "bm #-1;", "false"},
		{"chess", backRank + "bm Ra7; dm 1;", "false"},
		{"chess", backRank + `id "asks nothing";`, "false"},
		{"chess", doomed + "bm #-1;", "true"},
		{"chess", doomed + "dm 1;", "false"},
		{"chess", ladder + "dm 1;", "false"},
		{"chess", backRank + "bm Rb8;", `bm "Rb8": White has no rook that can go to b8`},
		{"chess", "R5k1/5ppp/8/8/8/8/8/4K3 b - - dm 1;", "the game is over: 1-0 checkmate"},
		{"republics", "8/P6p/8/8/8/8/8/8 w - - bm a8; dm 1;", "true"},
	} {
		a, rules := setUp(t, c.variant)
		positions, _ := record.ReadEPD(strings.NewReader(c.line))
		attempt, err := a.Solve(t.Context(), rules, positions[0])
		if got := fmt.Sprint(attempt.Solved); err == nil && got != c.want || err != nil && err.Error() != c.want {
			t.Errorf("%s: %v, %v; want %s", c.line, attempt, err, c.want)
		}
	}
}

func TestAWholeTurnSolvesInAnyOrder(t *testing.T) {
	_, rules := setUp(t, "greasedpig")
	p, _ := rules.Position("7k/8/8/8/8/8/1R6/R3K3 w - - 0 1")
	found, _ := record.PlayTurn(p.Clone(), "Ra7,Rb8")
	for bm, want := range map[string]bool{"Ra7,Rb8#": true, "b2b8,a1a7": true, "Ra7,": true, "Ra7": false, "Ra8,Rb7": false} {
		task, err := readTask(p, record.EPD{Operations: map[string][]string{"bm": {bm}}})
		if err != nil || task.isMet(p, search.Line{Turn: found}) != want {
			t.Errorf("bm %s: %v; want %v", bm, err, want)
		}
	}
}

func TestGameMarksMistakes(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 2. Bc4 Nc6 3. Qh5 Nf6 4. Qxf7#":                            "3... Nf6??",
		"1. e4 -- 2. d4 e5 3. Qh5 Nf6 4. a3":                                 "4. a3??",
		`[Variant "republics"][FEN "7r/P6p/8/8/8/8/8/8 b - - 0 9"] 9... Rh8`: "",
		`[Variant "republics"][FEN "8/P7/8/8/8/8/7p/1N6 w - - 0 9"] 9. Nc3`:  "9. Nc3??",
	} {
		a, rules := setUp(t, "chess")
		for g := range record.ReadPGN(strings.NewReader(text)) {
			review, err := a.Game(t.Context(), variant.Table(), rules, g)
			var last string
			for _, n := range review.Turns {
				if n.Mark == "??" {
					last = n.Number + " " + n.Turn + n.Mark
				}
			}
			if last != want || (err != nil) != (want == "") {
				t.Errorf("%s: the last blunder is %q, %v; want %q", text, last, err, want)
			}
		}
	}
}
