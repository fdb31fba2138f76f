package gametest

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/fen"
	"careen/variant"
)

// randomSetups returns the positions of some seeded games, and by name each field that they have.
func randomSetups(t *testing.T, name string) (setups []fen.Setup, fields map[string][]string) {
	fields = map[string][]string{}
	for seed := range uint64(4) {
		_, p, err := Setup(name, "", "", "")
		if err != nil {
			t.Fatal(err)
		}
		c := checker{random: rand.New(rand.NewPCG(seed, 7))}
		for legal := game.Legal(p); len(legal) > 0 && p.Played() < maxActions; legal = game.Legal(p) {
			p.Do(c.choose(legal))
			setups = append(setups, fen.Of(p))
			for _, field := range setups[len(setups)-1].Fields {
				if name, _, _ := strings.Cut(field, "="); !slices.Contains(fields[name], field) {
					fields[name] = append(fields[name], field)
				}
			}
		}
	}
	return setups, fields
}

// Search would take two positions with one key for the same. So each field of a FEN is left out, and given values
// from other positions.
func TestAKeyCoversEveryField(t *testing.T) {
	const positions, values = 40, 12
	for _, v := range variant.Table() {
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			setups, fields := randomSetups(t, v.Name)
			rules, _, _ := Setup(v.Name, "", "", "")
			random := rand.New(rand.NewPCG(1, 7))
			setups = slices.DeleteFunc(setups, func(s fen.Setup) bool { return s.Fields == nil })
			random.Shuffle(len(setups), func(i, j int) { setups[i], setups[j] = setups[j], setups[i] })
			for _, s := range setups[:min(positions, len(setups))] {
				for i, field := range s.Fields {
					name, _, _ := strings.Cut(field, "=")
					if name == "progress" { // It belongs to the halfmove clock, which no key covers.
						continue
					}
					others, seen := fields[name], map[uint64]string{}
					for _, s.Fields[i] = range slices.Concat(others[:min(values, len(others))], []string{"", field}) {
						p, err := rules.Position(s.String())
						if err != nil {
							continue // The value does not fit this position.
						}
						if twin, ok := seen[p.Key()]; ok && twin != p.FEN() {
							t.Fatalf("one key serves\n%s and\n%s", twin, p.FEN())
						}
						seen[p.Key()] = p.FEN()
					}
					if len(seen) == 0 {
						t.Fatalf("%v is not read", s)
					}
				}
			}
		})
	}
}
