package gamefile_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/testing/need"
	"careen/variant"
)

const samplePath = "testdata/format-1.toml"

var sample = gamefile.File{
	Name: "hungrypig", Base: "greasedpig", Title: "Hungry Pig à la Carte", Summary: "two moves come sooner", Credit: "an example",
	Settings: "one=25 knight=3.25", Start: "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 1",
}

// folder writes files, given as names and texts in turn.
func folder(t *testing.T, files ...string) string {
	dir := t.TempDir()
	for file := range slices.Chunk(files, 2) {
		if err := os.WriteFile(filepath.Join(dir, file[0]), []byte(file[1]), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return dir
}

func read(t *testing.T, text string) (gamefile.File, error) {
	return gamefile.Read(variant.Table(), filepath.Join(folder(t, "game.toml", text), "game.toml"), "")
}

func TestFormsOfOneFile(t *testing.T) {
	text := string(need.Must(os.ReadFile(samplePath)))
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(text) }
	for name, form := range map[string]string{
		"the sample of format 1": text,
		"as it is written":       string(need.Must(sample.TOML("two\nlines"))),
		"a byte-order mark":      "\ufeff" + text,
		"UTF-16":                 need.Must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(text)),
		"CRLF and blank lines":   replace("\n", "\r\n\r\n"),
		"tabs and spaces":        replace(" ", " \t\u00a0"),
		"any case":               replace("name", "NAME", "hungrypig", "Hungry-Pig", "greasedpig", "Greased Pig", "[par", "[Par", "one =", "One ="),
		"a dash":                 replace(" - ", " – "),
		"a title":                "My pig, 2026\n\n" + text,
		"% and ; comments":       replace("[par", "% one = 1\n  ; two = 2\n[par"),
		"Shredder castling":      replace("KQkq", "HAha"),
		"no such en passant":     replace(" - ", " e3 "),
		"no format":              replace("format = 1", ""),
		"no counters":            replace(" - 0 1", ""),
		"a number in quotes":     replace("25\nk", "'25'\nk"),
		"dotted keys":            replace("[parameters]", "", "one =", "parameters.one =", "knight", "parameters.knight"),
		"an inline table":        replace("[parameters]\none = 25\nknight = 3.25", "parameters = {one = 25.0, knight = 3.25}"),
	} {
		if got, err := read(t, form); got != sample || err != nil {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestMistakes(t *testing.T) {
	const head = "name = 'mine'\nbase = 'greasedpig'\n"
	for text, want := range map[string]string{
		"":                    "does not say which game it builds on",
		"base = 'chess'":      "has no name",
		head + "My game":      `line 3: "My game": a line is key = "value"`,
		"start: 8/8\n" + head: `line 1: "start: 8/8": a line is key = "value"`,
		"My game\n; a remark\n" + head + "one = 25": `line 5: unknown key "one"`,
		"name = mine":                                 `line 1: "name = mine": a value is a number`,
		"name = “mine”":                               "straight quotes",
		"name = \"mine":                               "line 1:",
		"name = 5":                                    "line 1: name must be text",
		"name = 'Chess'\nbase = 'chess'":              `line 1: the name "Chess" is taken`,
		"name = 'a\"b'\nbase = 'chess'":               "line 1: the name",
		"name = 'a'\n\nbase = 'go'":                   `line 3: unknown game "go"`,
		"name = 'a'\nbase = 'chess.'":                 `line 2: unknown game "chess."`,
		"name = 'a'\nbase = 'game.toml'":              "line 2: the files build on one another in a circle",
		"name = 'a'\nbase = 'gone.toml'":              "line 2: open ",
		"name = 'a'\nbase = './'":                     "is not a file",
		head + "name = 'other'":                       "line 3:",
		head + "NAME = 'other'":                       "line 3: name is already given on line 1",
		head + "board = 9\nformat = 3":                `line 4: the format is "3"`,
		head + "one = 25":                             `line 3: unknown key "one"`,
		head + "[params]\none = 25":                   `line 4: unknown key "params.one"`,
		head + "[parameters]\nstart = ''":             "line 4: start must stand above",
		head + "[parameters]\n\nfour = 1":             `line 5: unknown parameter "four"`,
		head + "[parameters]\none = -1":               "line 4: parameter \"one=-1\": one must be a number from 0",
		head + "[parameters]\none = 2,5":              "line 4: \"one = 2,5\": a value is a number such as 3.5",
		head + "[parameters]\none = [1, 2]":           `line 4: the parameter "one" takes one number`,
		head + "[parameters]\none = '1 two=1'":        `line 4: the parameter "one" takes one number`,
		head + "start = '8/8 w'":                      `line 3: FEN "8/8 w": it has 2 ranks`,
		head + "start = 'k7/8/8/8/8/8/8/K7 w'":        "line 3: FEN \"k7/8/8/8/8/8/8/K7 w\": the game is already over",
		head + strings.Repeat("# and so on\n", 6_000): "at most 65536 bytes",
	} {
		if _, err := read(t, text); err == nil || !strings.Contains(err.Error(), want) || !strings.Contains(err.Error(), "game.toml: ") {
			t.Errorf("%.80q: got %v, want %s", text, err, want)
		}
	}
}

func TestRow(t *testing.T) {
	table := variant.Table()
	v := need.Must(gamefile.Find(table, samplePath, ""))
	rules := need.Must(v.Rules(""))
	if got := need.Must(rules.Position("")).Player(); v.Name != "hungrypig" || rules.Value("one") != 25 || rules.String() != "" || got != game.Black {
		t.Errorf("%s has one=%v and the settings %q, and %v begins", v.Name, rules.Value("one"), rules, got)
	}
	if !strings.Contains(v.Credit, "Halfbakery") {
		t.Errorf("the credit %q leaves out the inventor", v.Credit)
	}
	if one := need.Must(need.Must(table.Find("greasedpig")).Rules("")).Value("one"); one != 21 {
		t.Errorf("the base now has one=%v", one)
	}
}

func TestEveryGameIsABase(t *testing.T) {
	for _, base := range variant.Table() {
		f := gamefile.File{Name: "mine", Base: base.Name, Start: base.Start}
		got := need.Must(need.Must(need.Must(need.Must(read(t, string(need.Must(f.TOML(""))))).Variant(variant.Table())).Rules("")).Position(""))
		if want := need.Must(need.Must(base.Rules("")).Position("")); got.FEN() != want.FEN() {
			t.Errorf("%s starts at %s, want %s", base.Name, got.FEN(), want.FEN())
		}
	}
}

func TestAStartLeavesTheCashToTheParameters(t *testing.T) {
	f := need.Must(read(t, "name = 'a'\nbase = 'jobs'\nstart = '4k3/4p3/8/8/8/8/4P3/4K3 w'"))
	if fen := need.Must(need.Must(need.Must(f.Variant(variant.Table())).Rules("cash=7")).Position("")).FEN(); !strings.Contains(fen, "w:7.00") {
		t.Errorf("the start is %s", fen)
	}
}

func TestAdd(t *testing.T) {
	dir := folder(t,
		"a.toml", "name = 'a'\nbase = 'greasedpig'\nparameters.one = 25",
		"b.TOML", "name = 'b'\nbase = 'a.toml'\nparameters.two = 15",
		"c.toml", "name = 'A'\nbase = 'chess'",
		"d.toml", "name =",
		"notes.txt", "not a game")
	table := variant.Table()
	longer, err := gamefile.Add(table, "", dir, filepath.Join(dir, "a.toml"), samplePath, t.TempDir())
	if got := longer.Names()[len(table):]; !slices.Equal(got, []string{"a", "b", "hungrypig"}) {
		t.Errorf("the new games are %v", got)
	}
	if rules := need.Must(need.Must(longer.Find("B")).Rules("")); rules.Value("one") != 25 || rules.Value("two") != 15 {
		t.Errorf("b has one=%v two=%v", rules.Value("one"), rules.Value("two"))
	}
	lines := strings.Split(err.Error(), "\n")
	for i, want := range []string{`c.toml: the name "a" is taken by`, "d.toml: line 1", "holds no file that ends in .toml"} {
		if len(lines) != 3 || !strings.Contains(lines[i], want) {
			t.Errorf("got %q, want %q in it", err, want)
		}
	}
}

func TestExamples(t *testing.T) {
	table := variant.All()
	if longer, err := gamefile.Add(table, "", "../../../examples"); err != nil || len(longer) == len(table) {
		t.Errorf("%d examples, and %v", len(longer)-len(table), err)
	}
}

func FuzzRead(f *testing.F) {
	f.Add(string(need.Must(os.ReadFile(samplePath))))
	f.Add("[[a]]\nb.c = {d = [1]}\n\"")
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(t, text)
		if err != nil {
			return
		}
		if again, err := read(t, string(need.Must(file.TOML("")))); again != file || err != nil {
			t.Errorf("%+v is read back as %+v, %v", file, again, err)
		}
	})
}

func TestABaseIsFoundFromTheFileThatNamesIt(t *testing.T) {
	const pig = "name = 'a'\nbase = 'greasedpig'\nparameters.one = "
	far := folder(t, "a.toml", pig+"25", "b.toml", "name = 'b'\nbase = 'a.toml'")
	near := folder(t, "a.toml", pig+"30", "c.toml", "name = 'c'\nbase = '"+filepath.Join(far, "b.toml")+"'")
	if f := need.Must(gamefile.Read(variant.Table(), filepath.Join(near, "c.toml"), "")); f.Settings != "one=25" {
		t.Errorf("got %q, want one=25", f.Settings)
	}
}
