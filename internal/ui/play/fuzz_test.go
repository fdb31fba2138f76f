package play

import (
	"bytes"
	"os"
	"strings"
	"testing"

	"careen/variant"
)

// use does with a game all that a board would, down to taking it back to its start.
func use(t *testing.T, g *Game) {
	steps := len(g.Steps())
	if turns := g.Turns(); len(turns) > 0 && turns[len(turns)-1].End != steps || g.At(steps).FEN() != g.Now().FEN() {
		t.Errorf("the turns %v do not lead to %s", turns, g.Now().FEN())
	}
	again, err := Load(strings.NewReader(g.PGN()), table, g.Rules, 0)
	if err != nil || again.Now().FEN() != g.Now().FEN() {
		t.Errorf("%q does not read back: %v", g.PGN(), err)
	}
	file, err := g.Encode()
	if err == nil {
		again, err = Decode(bytes.NewReader(file), table)
	}
	if err != nil || again.Now().FEN() != g.Now().FEN() || again.Outcome().Result != g.Outcome().Result {
		t.Errorf("%s does not read back: %v", file, err)
	}
	for tries := 0; g.TakeBack() == nil; tries++ {
		if tries > 2*steps+1 {
			t.Fatal("taking back never ends")
		}
	}
}

var table = variant.Table()

func FuzzSavedGame(f *testing.F) {
	file, err := os.ReadFile("testdata/saved-v1.json")
	if err != nil {
		f.Fatal(err)
	}
	f.Add(file)
	f.Add([]byte(`{"version":1,"game":"chess","tags":[["A b","]"]],"actions":[{"text":"e2e4","marks":"$1","variations":"(d4)","comment":"}"}]}`))
	f.Fuzz(func(t *testing.T, file []byte) {
		if g, err := Decode(bytes.NewReader(file), table); err == nil {
			use(t, g)
		}
	})
}

func FuzzLoad(f *testing.F) {
	f.Add("[Variant \"greasedpig\"]\n[Rules \"one=41\"]\n[White \"A\"]\n\n{a} 1. e4,d4 {b} e5, *\n\n1. d4 1-0", int8(1))
	f.Add("4k3/8/8/8/8/8/8/4K2R w K -\nrk6/8/8/8/8/8/8/RK6 w Aa", int8(2))
	usual, _ := table[0].Rules("")
	f.Fuzz(func(t *testing.T, text string, number int8) {
		if g, err := Load(strings.NewReader(text), table, usual, int(number)); err == nil {
			use(t, g)
		}
	})
}
