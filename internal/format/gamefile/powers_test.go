package gamefile_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/variant"
)

const camels = "format = 1\nname = \"camels\"\nbase = \"zorkmids\"\n[powers]\ncamel = { letter = \"c\", moves = \"C\", price = 15 }\n"

func rulesOf(t *testing.T, text string) game.Rules {
	table := variant.All()
	v, err := gamefile.Find(table, folder(t, "game.toml", text)+"/game.toml", "")
	if err != nil {
		t.Fatal(err)
	}
	return need.Must(v.Rules(""))
}

func TestAPowerOfAFile(t *testing.T) {
	table := variant.Table()
	file := need.Must(read(t, camels+"[parameters]\ncamel = 12.5\ncash = 50\n"))
	v := need.Must(file.Variant(table))
	builder := folder(t, "camels.toml", v.Source, "more.toml",
		"format = 1\nname = \"more\"\nbase = \"camels.toml\"\n[powers.zebra]\nletter = \"Z\"\nmoves = \"Z\"\nprice = 9\n") + "/more.toml"
	for name, rules := range map[string]game.Rules{
		"its row":        need.Must(v.Rules("")),
		"as a match has": need.Must(gamefile.File{Name: file.Base, Base: file.Base, Text: file.Text, Settings: file.Settings}.Rules(table)),
		"as it's stored": need.Must(need.Must(gamefile.FromText(table, v.Source)).Rules("")),
		"as a base":      need.Must(need.Must(gamefile.Find(table, builder, "")).Rules("")),
	} {
		p := need.Must(rules.Position(""))
		need.Must(game.Play(p, "warn:d1:c,a2a3"))
		p = need.Must(rules.Position(p.FEN()))
		need.Must(game.Play(p, "a7a6 d1e4"))
		if want := "rnbqkbnr/1ppppppp/p7/8/4Q3/P7/1PPPPPPP/RNB1KBNR b KQkq - 1 2 cash=w:37.50,b:50.00"; p.FEN() != want {
			t.Errorf("%s: got %s", name, p.FEN())
		}
		if !strings.Contains(rules.Page(), "| camel | `c` | `C` | 12.5 |") {
			t.Errorf("%s: the page is\n%s", name, rules.Page())
		}
	}
	if other := need.Must(read(t, strings.Replace(camels, `"C"`, `"Z"`, 1))); other.RulesHash(table) == need.Must(read(t, camels)).RulesHash(table) {
		t.Error("other moves have the same hash")
	}
}

func TestMistakesInPowers(t *testing.T) {
	for _, c := range []struct{ old, with, want string }{
		{"zorkmids", "chess", "line 5: chess has no powers to add to"},
		{`"c"`, `"n"`, "line 5: the power camel: it needs a letter that no piece of chess"},
		{`"C"`, `"Y"`, "the atom Y is not supported"},
		{`"C"`, `"iC"`, "no first moves"},
		{`"C"`, `""`, "a power needs a move"},
		{"15", "1.234", "its price must be a number"},
		{"price", "cost", "write a power as camel = {"},
		{"camel =", "cash =", "no key or parameter"},
		{"}\n", "}\nzebra = { letter = \"c\", moves = \"Z\", price = 1 }\n", "line 6: the power zebra: it needs a letter"},
		{"}\n", "}\ntitle = \"Camels\"\n", "title must stand above [powers]"},
	} {
		if _, err := read(t, strings.Replace(camels, c.old, c.with, 1)); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %s", c.with, err, c.want)
		}
	}
}

// A knight with a power goes where the piece of a whole file goes that has both ways to move.
func TestPowersMoveAsPiecesDo(t *testing.T) {
	random := rand.New(rand.NewPCG(20, 1))
	for _, moves := range []string{"C", "NN", "gQ", "mRcpR", "nZ", "fmWflcF", "jD", "afsW", "yafsF", "R3", "pafR"} {
		bought := rulesOf(t, strings.Replace(camels, `"C"`, `"`+moves+`"`, 1))
		stated := rulesOf(t, fmt.Sprintf("format = 2\nname = \"x\"\nbase = \"chess\"\n[pieces]\nx = { name = \"x\", moves = \"N %s\" }\n", moves))
		compared := 0
		for range 200 {
			side, board := random.IntN(2), []byte(strings.Repeat("1", 64))
			squares := random.Perm(64)
			for i, letter := range []byte("Xx"[side:side+1] + "KkBbBbRrNnNn") {
				board[squares[i]^56] = letter
			}
			var ranks []string
			for rank := range slices.Chunk(board, 8) {
				ranks = append(ranks, string(rank))
			}
			from, fen := game.Square(squares[0]), strings.Join(ranks, "/")+" "+"wb"[side:side+1]+" - - 0 1"
			for n := 8; n > 1; n-- {
				fen = strings.ReplaceAll(fen, strings.Repeat("1", n), fmt.Sprint(n))
			}
			want, err := stated.Position(fen)
			if err != nil {
				continue // The waiting king is attacked.
			}
			got := need.Must(bought.Position(fmt.Sprintf("%s warning=%c:%v:c", strings.NewReplacer("X", "N", "x", "n").Replace(fen), "wb"[side], from)))
			if compared++; !slices.Equal(movesFrom(got, from), movesFrom(want, from)) {
				t.Fatalf("%s in %s: got %v, want %v", moves, fen, movesFrom(got, from), movesFrom(want, from))
			}
		}
		if compared < 50 {
			t.Errorf("%s: only %d positions were compared", moves, compared)
		}
	}
}

func movesFrom(p game.Position, from game.Square) (texts []string) {
	for _, a := range game.Legal(p) {
		if text := p.Describe(a).Text; strings.HasPrefix(text, from.String()) {
			texts = append(texts, text)
		}
	}
	slices.Sort(texts)
	return texts
}
