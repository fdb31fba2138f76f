package gametest

import (
	"flag"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"careen/game"
	"careen/variant"
)

var games = flag.Int("games", 4, "the number of random games under each set of rules")

// otherSettings returns seeded values for all of a game's parameters, from a fifth to twice the defaults.
func otherSettings(v *game.Variant, seed uint64) string {
	random := rand.New(rand.NewPCG(seed, 1))
	var settings []string
	for _, p := range v.Params {
		value := math.Round(p.Default*(0.2+1.8*random.Float64())) + float64(random.IntN(2))
		if p.Kind == game.Switch {
			value = float64(seed % 2)
		}
		settings = append(settings, p.Name+"="+p.Format(min(max(value, p.Min), p.Max)))
	}
	return strings.Join(settings, " ")
}

func TestEveryGame(t *testing.T) {
	for _, v := range variant.Table() {
		all := []string{""}
		if len(v.Params) > 0 {
			all = append(all, otherSettings(v, 1), otherSettings(v, 2))
		}
		for _, settings := range all {
			t.Run(v.Name+" "+settings, func(t *testing.T) {
				t.Parallel()
				rules, err := v.Rules(settings)
				if err != nil {
					t.Fatal(err)
				}
				Check(t, rules, *games)
			})
		}
	}
}

func TestSearchDoesNotAllocate(t *testing.T) {
	for _, v := range variant.Table() {
		t.Run(v.Name, func(t *testing.T) { CheckAllocation(t, Node(t, v.Name, "", "", "")) })
	}
}

func TestEveryRowIsWhole(t *testing.T) {
	table := variant.Table()
	for _, v := range table {
		if v.Title == "" || v.Summary == "" || v.Credit == "" || !strings.HasPrefix(v.Page, "# ") {
			t.Errorf("%s lacks a title, a summary, a credit or a page", v.Name)
		}
		for _, name := range append([]string{strings.ToUpper(v.Name)}, v.Aliases...) {
			if found, err := table.Find(name); found != v {
				t.Errorf("%q does not find %s: %v", name, v.Name, err)
			}
		}
	}
}
