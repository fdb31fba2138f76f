package record

import (
	"io"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"

	"careen/internal/testing/need"
)

const kings = "4k3/8/8/8/8/8/8/4K2R w K -"

func TestReadEPD(t *testing.T) {
	type operations = map[string][]string
	for _, c := range []struct {
		name, line, fen string
		want            operations
	}{
		{"four fields", kings + ` bm O-O Rh8+; id "a; \"b\"";`, kings, operations{"bm": {"O-O", "Rh8+"}, "id": {`a; "b"`}}},
		{"six fields", kings + " 3 9", kings + " 3 9", nil},
		{"own fields", kings + " 3 9 left=2 am Ke2,Ke3", kings + " 3 9 left=2", operations{"am": {"Ke2,Ke3"}}},
		{"promotion", kings + " bm e8=Q;", kings, operations{"bm": {"e8=Q"}}},
		{"perft", kings + " 0 1;D1 15 ;D2 66", kings + " 0 1", operations{"d1": {"15"}, "d2": {"66"}}},
		{"an address", kings + ` c0 "https://example.org/a";`, kings, operations{"c0": {"https://example.org/a"}}},
		{"no first rank, which is no comment", kings[3:], kings[3:], nil},
		{"checks to go", kings + " 1+3 0 1 bm Rh8", kings + " 1+3 0 1", operations{"bm": {"Rh8"}}},
		{"checks given", kings + " 0 1 +2+0;", kings + " 0 1 +2+0", nil},
		{"checks and counters", kings + " 1+3 hmvc 7;", kings + " 7 1 1+3", operations{"hmvc": {"7"}}},
		{"no semicolons", kings + " foo 1 D1 15 D2 66 bm Rh8", kings, operations{"foo": {"1"}, "d1": {"15"}, "d2": {"66"}, "bm": {"Rh8"}}},
		{"a remark", kings + " # I am lost", kings, operations{"#": {"I", "am", "lost"}}},
		{"counters", kings + " fmvn 7;", kings + " 0 7", operations{"fmvn": {"7"}}},
	} {
		got, err := ReadEPD(strings.NewReader("My tests, 1/2/2026\n\n# comment\n" + c.line))
		want := []EPD{{Line: 4, FEN: c.fen, Operations: c.want}}
		if diff := cmp.Diff(want, got, cmpopts.EquateEmpty()); diff != "" || err != nil {
			t.Errorf("%s: %v\n%s", c.name, err, diff)
		}
	}
}

func TestReadEPDNamesABadLine(t *testing.T) {
	for _, c := range []struct {
		input, want string
		kept        int
	}{
		{kings + "\nhello\n" + kings, `line 2: "hello" does not begin`, 2},
		{"1. " + kings + "\n" + kings, "line 1", 1},
		{"position startpos moves e2e4\n" + kings, "line 1", 1},
		{"1. e4 e5\n" + kings, "line 1", 1},
		{"rnbqkbnr/pppppppp/8 w\n" + kings, "line 1", 1},
		{kings + " ;D1 15\n;D2 66", `line 2: ";D2 66" must stand on the line of its position`, 1},
		{kings + " h1h8", `line 1: the move "h1h8" needs an operation`, 0},
		{kings + "; " + kings, "line 1: there is a second position", 0},
		{kings + " bm Rh8; checks=2:0", `line 1: "checks=2:0" is no operation`, 0},
		{"\n", "no line begins", 0},
	} {
		got, err := ReadEPD(strings.NewReader(c.input))
		if err == nil || !strings.Contains(err.Error(), c.want) || len(got) != c.kept {
			t.Errorf("%.30q: %d positions, error %v; want %d and %q", c.input, len(got), err, c.kept, c.want)
		}
	}
}

func TestMateAndPerft(t *testing.T) {
	for operation, want := range map[string]int{"dm 3;": 3, "bm #-2;": -2, "bm Rh8+;": 0} {
		if got, err := line(t, kings+" "+operation).Mate(); got != want || err != nil {
			t.Errorf("%s: mate in %d, %v; want %d", operation, got, err, want)
		}
	}
	if _, err := line(t, kings+" dm soon;").Mate(); err == nil {
		t.Error("dm soon was accepted")
	}
	got, err := line(t, kings+" ;D2 66 ;D1 15; dm 4").Perft()
	if diff := cmp.Diff([]PerftCount{{1, 15}, {2, 66}}, got); diff != "" || err != nil {
		t.Error(err, diff)
	}
	if _, err := line(t, kings+" ;D3 1,197").Perft(); err == nil {
		t.Error("1,197 was accepted")
	}
}

func TestPublicEPD(t *testing.T) {
	for name, want := range map[string]int{
		"perft/standard.epd": 128, "perft/chess960.epd": 960, "epd/wacnew.epd": 300, "epd/mates2000.epd": 2000,
		"openings/8moves_v3-tenth.epd": 3470, "openings/noob_2moves.epd": 7314,
	} {
		if got, err := ReadEPD(open(t, "data/"+name)); len(got) != want || err != nil {
			t.Errorf("%s: %d positions, %v; want %d", name, len(got), err, want)
		}
	}
}

func open(t *testing.T, shared string) io.Reader {
	t.Helper()
	data, err := os.ReadFile(need.Shared(t, shared))
	if err != nil {
		t.Fatal(err)
	}
	return strings.NewReader(string(data))
}

func line(t *testing.T, text string) EPD {
	t.Helper()
	e, err := parseEPD(1, text)
	if err != nil {
		t.Fatal(err)
	}
	return e
}
