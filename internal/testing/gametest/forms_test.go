package gametest

import (
	"strings"
	"testing"

	"careen/game"
	"careen/search"
	"careen/variant"
)

func TestFormsOfAFEN(t *testing.T) {
	for _, v := range variant.Table() {
		want := Node(t, v.Name, "", "", "").FEN()
		plain := strings.Fields(v.Start)
		with := func(field int, text string) string {
			return strings.Join(append(append(plain[:field:field], text), plain[field+1:]...), " ")
		}
		for name, fen := range map[string]string{
			"a byte-order mark":     "\ufeff" + v.Start,
			"a line end":            v.Start + "\r\n",
			"tabs and extra spaces": " " + strings.Join(plain, " \t\u00a0\u200b"),
			"dashes":                strings.ReplaceAll(v.Start, "-", "–"),
			"no counters":           strings.Join(plain[:4], " "),
			"no move number":        strings.Join(plain[:5], " "),
			"move number 0":         with(5, "0"),
			"a capital side":        with(1, strings.ToUpper(plain[1])),
			"Shredder castling":     with(2, strings.Replace(plain[2], "KQkq", "HAha", 1)),
			"rights in any order":   with(2, strings.Replace(plain[2], "KQkq", "qAkK", 1)),
			"no such en passant":    with(3, "e6"),
		} {
			if _, p, err := Setup(v.Name, "", fen, ""); err != nil || p.FEN() != want {
				t.Errorf("%s with %s: %q is not read as the start: %v", v.Name, name, fen, err)
			}
		}
	}
}

func TestCastlingAndEnPassantFields(t *testing.T) {
	const (
		home     = "r3k3/8/8/3pP3/8/8/8/4K2R w "
		shuffled = "rk2r2r/8/8/8/8/8/8/RK2R2R w "
	)
	Run(t, "chess", []Case{
		{Name: "rights with no rook", FEN: home + "KQkq -", Position: home + "Kq - 0 1"},
		{Name: "hyphens for lost rights", FEN: home + "K--q -", Position: home + "Kq - 0 1"},
		{Name: "a square in capitals", FEN: home + "- D6", Position: home + "- d6 0 1"},
		{Name: "the same in Falling Off", Game: "fallingoff", FEN: home + "K--q D6", Position: home + "Kq d6 0 1"},
		{Name: "a square on the wrong side", FEN: home + "- d3", Position: home + "- - 0 1"},
		{Name: "X-FEN of another game", FEN: shuffled + "KQkq -", Error: "fit only chess960"},
		{Name: "the same in Greased Pig", Game: "greasedpig", FEN: shuffled + "Kq -", Error: "fit only chess960"},
		{Name: "rights left after castling", FEN: "r4rk1/8/8/8/8/8/8/R4RK1 w KQkq -", Position: "r4rk1/8/8/8/8/8/8/R4RK1 w - - 0 1"},
		{Name: "rights with one king away", FEN: "r3k2r/8/8/8/8/8/8/R2K3R w KQkq -", Position: "r3k2r/8/8/8/8/8/8/R2K3R w kq - 0 1"},
		{Name: "X-FEN", Game: "chess960", FEN: shuffled + "EQkq -", Position: shuffled + "EAha - 0 1"},
		{Name: "Shredder's of another game", FEN: shuffled + "HAha -", Error: "is one of chess960"},
		{Name: "no side to move", FEN: strings.Fields(home)[0], Error: "the side to move"},
	})
}

func TestFormsOfAGamesName(t *testing.T) {
	for _, v := range variant.Table() {
		for _, name := range []string{strings.ToUpper(v.Name), v.Name[:2] + "-" + v.Name[2:], " " + v.Name[:2] + "_ " + v.Name[2:]} {
			if rules, _, err := Setup(name, "", "", ""); err != nil || rules.Variant.Name != v.Name {
				t.Errorf("%q is not %s: %v", name, v.Name, err)
			}
		}
	}
}

func TestLimitsOfAPosition(t *testing.T) {
	const most = 100_000
	shuffle := strings.Repeat("g1f3 g8f6 f3g1 f6g8 ", most/4)
	Run(t, "chess", []Case{
		{Name: "the longest game", Turns: shuffle, Legal: "e2e4"},
		{Name: "a longer one", Turns: shuffle + "e2e4", Error: "there are 100001 turns, and a game may have 100000"},
		{Name: "a long FEN", FEN: strings.Repeat("8/", 9000), Error: `the FEN that begins "8/8/8/8/8/8/8/8/8/8/" is longer than 16384 bytes`},
		{Name: "a high counter", FEN: "k7/8/8/8/8/8/8/K7 w - - 0 1000001", Error: "a number from 0 to 1000000"},
		{Name: "a crowded army", Game: "fallingoff", FEN: "k7/8/8/8/NNNNNNNN/NNNNNNNN/NNNNNNNN/NNNNNNNN w under=a1:K:-", Error: "more than 32 pieces"},
	})
}

// fullBoards have as many pieces, or as many moves, as will fit.
var fullBoards = []string{
	"kqqqqqqq/qqqqqqqq/qqqqqqqq/qqqqqqqq/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w",
	"krrrrrrr/bbbbbbbb/nnnnnnnn/pppppppp/PPPPPPPP/NNNNNNNN/BBBBBBBB/RRRRRRRK w",
	"knrrrrrr/pppppppp/pppppppp/pppppppp/PPPPPPPP/PPPPPPPP/PPPPPPPP/RRRRRRNK b",
	"kbQQQQQQ/ppQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQK w",
	"knQQQQQQ/pp5Q/Q6Q/Q6Q/Q6Q/Q6Q/Q6Q/QQQQQQQK w",
	"rnrnrnrn/pppppppp/nnnnnnnn/bbbbbbbb/BBBBBBBB/NNNNNNNN/PPPPPPPP/RNRNRNRN w",
}

// Every game plays at least one of them, and every parameter at either end of its range.
func TestExtremesArePlayed(t *testing.T) {
	engine := smallEngine(t)
	for _, v := range variant.Table() {
		played := 0
		for _, fen := range fullBoards {
			if rules, p, err := Setup(v.Name, "", fen, ""); err == nil {
				played++
				checkRead(t, engine, rules, p)
			}
		}
		if played == 0 {
			t.Errorf("%s refuses every full board", v.Name)
		}
		for _, param := range v.Params {
			for _, value := range []float64{param.Min, param.Max} {
				rules, p, err := Setup(v.Name, param.Name+"="+param.Format(value), "", "")
				if err != nil {
					t.Fatal(err)
				}
				for i := 0; i < 6 && !game.Judge(p).Over(); i++ {
					checkRead(t, engine, rules, p)
					for _, a := range engine.Search(t.Context(), v.Node(p), search.Limits{Nodes: 100}, nil).Lines[0].Turn {
						p.Do(a)
					}
				}
			}
			if _, err := v.Rules(param.Name + "=1e9"); err == nil || !strings.Contains(err.Error(), param.Range()) {
				t.Errorf("%s %s=1e9: %v", v.Name, param.Name, err)
			}
		}
	}
}
