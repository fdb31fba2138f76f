package weights_test

import (
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"careen/game"
	"careen/internal/eval/weights"
)

type base struct{ Tempo game.Score }

type example struct {
	base
	Sides   [2]struct{ Pair weights.Pair }
	Table   [2][2]weights.Pair
	Counts  [3]int
	Divisor int `tune:"-"`
}

// version1 is a sample of the format's first version.
const version1 = `{"format": "careen weights", "version": 1, "terms": {
"Tempo": [-7],
"Sides[0].Pair": [-1,-2],
"Sides[1].Pair": [3,-4],
"Table[0]": [0,0,-5,6],
"Table[1]": [30000,-30000,0,0],
"Counts": [1,-2,3]
}}
`

func sample() example {
	e := example{base: base{-7}, Counts: [3]int{1, -2, 3}, Divisor: 9}
	e.Sides[0].Pair, e.Sides[1].Pair = weights.NewPair(-1, -2), weights.NewPair(3, -4)
	e.Table[0][1], e.Table[1][0] = weights.NewPair(-5, 6), weights.NewPair(30000, -30000)
	return e
}

func TestVersion1(t *testing.T) {
	if got := string(weights.Encode(new(sample()))); got != version1 {
		t.Errorf("got\n%s", got)
	}
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(version1)
	for name, file := range map[string]string{
		"plain": version1, "from Notepad": "\ufeff" + strings.ReplaceAll(version1, "\n", "\r\n"), "UTF-16": wide,
		"from a script": strings.Replace(version1, "-7", "-7.0", 1),
	} {
		got := example{Counts: [3]int{8, 8, 8}, Divisor: 9}
		got.Table[0][0] = weights.NewPair(-8, -8)
		if err := weights.Decode([]byte(file), &got); err != nil || got != sample() {
			t.Errorf("%s: got %+v, %v", name, got, err)
		}
	}
}

func TestBadFiles(t *testing.T) {
	for _, c := range []struct{ old, new, want string }{
		{version1, "1. e4", "not a file of Careen's weights"},
		{`"version": 1`, `"version": 2`, "version 2"},
		{"}}", "", "damaged"},
		{"[-7]", "[0.5]", `term "Tempo": 0.5 is not a whole number`},
		{"[-7],", "[-7]", "line 3: the JSON is cut short there, or a comma"},
		{"[-7]", "-7", "must be a list in [brackets]"},
		{`"terms"`, `"term"`, `it has no "terms"`},
		{`"Counts"`, `"Tempo"`, `line 7: term "Tempo" is given twice`},
		{"\"terms\": {\n\"Tempo\": [-7],", `"Tempo": [-7], "terms": {`, `outside "terms"`},
		{"[-7]", "[1,2]", `term "Tempo": it has 2 numbers, and needs 1`},
		{"[-7]", "[null]", `term "Tempo": its number 1 is null`},
		{"[-7]", "[30001]", "30001 is not a whole number from -30000 to 30000"},
		{"Tempo", "Divisor", `no term "Divisor"`},
	} {
		if err := weights.Decode([]byte(strings.Replace(version1, c.old, c.new, 1)), &example{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", c.new, err, c.want)
		}
	}
}
