package fairytest

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/variant"
)

// sampled has each mechanism at least once.
var sampled = strings.Fields("chess atomic antichess crazyhouse duck seirawan spartan minishogi kyotoshogi xiangqi makruk " +
	"berolina placement racingkings snailtrail 5check omicron dobutsu progressive monster avalanche fallingoff10x10")

func files(t *testing.T) (games game.Table) {
	for _, v := range sourceOf(t, "built-in").games {
		if v.AsFile != nil {
			games = append(games, asFile(t, v.Name))
		}
	}
	return games
}

// isOursAlone reports whether a game has mechanisms that Fairy-Stockfish lacks.
func isOursAlone(v *game.Variant) bool {
	return v.Crowds != nil || strings.Contains(v.AsFile(), "[turn]")
}

func TestConformance(t *testing.T) {
	for _, v := range files(t) {
		if rules, _ := v.Rules(""); need.Thorough() || slices.Contains(sampled, v.Name) {
			t.Run(v.Name, func(t *testing.T) { gametest.Check(t, rules, 1) })
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	for _, name := range []string{"crazyhouse", "atomic", "xiangqi", "duck", "seirawan", "racingkings", "antichess"} {
		t.Run(name, func(t *testing.T) {
			rules, _ := asFile(t, name).Rules("")
			p, _ := rules.Position("")
			gametest.CheckAllocation(t, rules.Variant.Node(p))
		})
	}
}

// playAlike fails unless two games have the same actions and results through random games, and with fens the same FENs.
func playAlike(t *testing.T, ours, model *game.Variant, games, most int, fens bool) {
	t.Helper()
	for seed := range games {
		random := rand.New(rand.NewPCG(uint64(seed), 20))
		var pair [2]game.Position
		for i, v := range []*game.Variant{ours, model} {
			rules, _ := v.Rules("")
			p, err := rules.Position("")
			if pair[i] = p; err != nil {
				t.Fatal(err)
			}
		}
		for range most {
			got, want := gametest.Texts(pair[0]), gametest.Texts(pair[1])
			if !slices.Equal(got, want) || game.Judge(pair[0]).Result != game.Judge(pair[1]).Result || fens && pair[0].FEN() != pair[1].FEN() {
				t.Fatalf("%s at %s: only it has %v, and only its model %v; %v against %v at %s",
					ours.Name, pair[0].FEN(), without(got, want), without(want, got), game.Judge(pair[0]), game.Judge(pair[1]), pair[1].FEN())
			}
			if game.Judge(pair[0]).Over() {
				break
			}
			text := got[random.IntN(len(got))]
			for _, p := range pair {
				a, _ := p.Parse(text)
				p.Do(a)
			}
		}
	}
}

func TestFilesAgreeWithTheGamesInGo(t *testing.T) {
	for _, v := range variant.All() {
		if v.Define == nil && v.AsFile != nil {
			playAlike(t, asFile(t, v.Name), v, 4+46*game.Truth(need.Thorough()), maxTurns, false)
		}
	}
}

func TestASectionThatChangesNothingIsItsBase(t *testing.T) {
	var ini strings.Builder
	bases := slices.DeleteFunc(files(t), isOursAlone)
	for _, v := range bases {
		fmt.Fprintf(&ini, "[same-%s:%[1]s]\n", v.Name)
	}
	path := filepath.Join(t.TempDir(), "same.ini")
	if err := os.WriteFile(path, []byte(ini.String()), 0o600); err != nil {
		t.Fatal(err)
	}
	games, err := gamefile.Add(variant.All(), plaintext.UTF8, path)
	if err != nil {
		t.Fatal(err)
	}
	for _, v := range bases {
		same, _ := games.Find("same-" + v.Name)
		t.Run(v.Name, func(t *testing.T) {
			playAlike(t, same, v, 1+9*game.Truth(need.Thorough()), 120+880*game.Truth(need.Thorough()), true)
		})
	}
}

func TestACanonicalTextIsItsOwn(t *testing.T) {
	for _, v := range variant.All() {
		if v.Define == nil {
			continue
		}
		again, err := gamefile.FromText(nil, v.AsFile())
		if err != nil || again.Source != v.AsFile() {
			t.Errorf("%s: %v, or its text has changed", v.Name, err)
		}
		if rules, _ := v.Rules(""); v.Title == v.Name || len(rules.Definition().Endings) == 0 || strings.Contains(fmt.Sprint(rules.Definition()), "%!") {
			t.Errorf("%s has no title, no endings, or a broken sentence", v.Name)
		}
	}
}
