package lab

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/variant"
)

var table = variant.Table()

const (
	chessStart = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
	queenOdds  = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNB1KBNR w KQkq - 0 1"
	pawns      = "4k3/4p3/8/8/8/8/4P3/4K3 w - - 0 1"
)

func named(name string) gamefile.File { return need.Must(gamefile.Open(table, name, "")) }

func TestVary(t *testing.T) {
	epd := filepath.Join(t.TempDir(), "starts.epd")
	if err := os.WriteFile(epd, []byte("4k3/4p3/8/8/8/8/4P3/4K3 w - - id \"two pawns\";\n"+queenOdds), 0o666); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		game       string
		vary, want []string
	}{
		{"chess", nil, []string{"chess: chess"}},
		{"greasedpig", []string{"One=17, 21", "one=25"}, []string{"one=17: greasedpig one=17", "one=21: greasedpig", "one=25: greasedpig one=25"}},
		{"greasedpig", []string{"one/two=17/10,25/13"}, []string{"one=17 two=10: greasedpig one=17 two=10", "one=25 two=13: greasedpig one=25"}},
		{"fallingoff", []string{"through=true", "first=White,black"}, []string{
			"White first through=true: fallingoff through=true",
			"Black first through=true: fallingoff through=true " + strings.Replace(chessStart, " w ", " b ", 1),
		}},
		{"jobs", []string{"start=" + pawns + " cash=w:5,b:6," + pawns + " cash=w:7,startpos"}, []string{
			"start 1: jobs " + pawns + " cash=w:5,b:6", "start 2: jobs " + pawns + " cash=w:7", "usual start: jobs",
		}},
		{"chess", []string{"start=" + epd}, []string{"two pawns: chess " + pawns, "start 2: chess " + queenOdds}},
		{"chess", []string{"cash=9", "game=jobs,CV-Index"}, []string{"jobs cash=9: jobs cash=9", "cvindex cash=9: cvindex cash=9"}},
	} {
		var got []string
		for _, s := range need.Must(Vary(Sources{Table: table}, named(c.game), c.vary)) {
			got = append(got, strings.Join(strings.Fields(s.Name+": "+s.Game.Base+" "+s.Game.Settings+" "+s.Game.Start), " "))
		}
		if diff := cmp.Diff(c.want, got); diff != "" {
			t.Errorf("%q: %s", c.vary, diff)
		}
	}
	if all := need.Must(Vary(Sources{Table: table}, named("chess"), []string{"game=all"})); len(all) != len(table) {
		t.Errorf("all the games are %d", len(all))
	}
}

func TestVaryRefuses(t *testing.T) {
	const six = "=1,2,3,4,5,6"
	for vary, want := range map[string]string{
		"one":                          "is not a name with its values",
		"one=1,,2":                     "is not a name with its values",
		"four=1":                       `unknown parameter "four"`,
		"one=much":                     "one must be a number",
		"one=21,21.0":                  `"one=21" and "one=21.0" are the same game`,
		"start=startpos," + chessStart: "are the same game",
		"one/two=17":                   "one value for each parameter",
		"first=red":                    "neither white nor black",
		"start=8/8 w":                  "it has 2 ranks",
		"start=gone.epd":               "gone.epd",
		"game=go":                      `unknown game "go"`,
		"one" + six + ";two" + six + ";three" + six: "more than 200 settings",
	} {
		if _, err := Vary(Sources{Table: table}, named("greasedpig"), strings.Split(vary, ";")); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", vary, err, want)
		}
	}
}
