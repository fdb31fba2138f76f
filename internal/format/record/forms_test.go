package record

import (
	"errors"
	"fmt"
	"io"
	"strings"
	"testing"
	"testing/iotest"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/unicode"

	"careen/game"
)

// forms returns a file as editors save it and as people lay it out.
func forms(t *testing.T, text string) map[string]string {
	encode := func(e encoding.Encoding) string {
		encoded, err := e.NewEncoder().String(text)
		if err != nil {
			t.Fatal(err)
		}
		return encoded
	}
	return map[string]string{
		"as it is":             text,
		"a byte-order mark":    "\ufeff" + text,
		"UTF-16":               encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, big-endian":   encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"CRLF":                 strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":                   strings.ReplaceAll(text, "\n", "\r"),
		"tabs":                 strings.ReplaceAll(text, " ", "\t"),
		"extra spaces":         strings.NewReplacer(" ", "  \u00a0", "\n", " \n ").Replace(text),
		"blank lines":          "\n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"no last line end":     strings.TrimSpace(text),
		"a title":              "Club night, 1/2/2026\n\n" + text,
		"a title in brackets":  "[My best]\nSeason [2026] (part 1)\n" + text,
		"an address as title":  "https://example.org/study/ab/cd\n" + text,
		"% and ; comments":     "% one\n; two\n" + strings.ReplaceAll(text, "\n", "\n% three\n; four\n"),
		"dashes":               strings.ReplaceAll(text, "-", "–"),
		"Shredder castling":    strings.ReplaceAll(text, "KQ", "HA"),
		"rights not borne out": strings.ReplaceAll(text, "KQ", "KQkq"),
		"no counters":          strings.ReplaceAll(text, " 0 1", ""),
		"zeros to castle":      strings.ReplaceAll(text, "O-O", "0-0"),
		"no = to promote":      strings.ReplaceAll(text, "=Q", "Q"),
		"(Q) to promote":       strings.ReplaceAll(text, "=Q", "(Q)"),
		"e.p.":                 strings.ReplaceAll(text, "exd6", "exd6 e.p."),
		"e. p.":                strings.ReplaceAll(text, "exd6", "exd6 e. p."),
		"figurines":            strings.NewReplacer("Ra7", "♖a7", "=Q", "=♕", "exd6", "♟\ufe0fexd6").Replace(text),
		"NAGs and signs":       strings.NewReplacer("Ra7", "Ra7$1 $14", "exd6", "exd6!? +/-", "O-O", "O-O±").Replace(text),
	}
}

// sniffed returns the reader that Sniff gives, which must take the text for games or else for positions.
func sniffed(t *testing.T, text string, wantPGN bool) io.Reader {
	t.Helper()
	r, isPGN, err := Sniff(strings.NewReader(text))
	if err != nil || isPGN != wantPGN {
		t.Fatalf("it is PGN: %v, %v", isPGN, err)
	}
	return r
}

func TestFormsOfPGN(t *testing.T) {
	const text = `[Event "Réti"]
[FEN "` + promoting + `"]
[Result "1-0"]

1. exd6 Kg7 2. O-O Kg6
3. Ra7 Kg5 4. exd8=Q+ 1-0

[Event "Réti"]
[Variant "marseillais"]

1. e4 e5,d5 *
`
	want := []string{"e5d6 g8g7 e1g1 g7g6 a1a7 g6g5 e7d8q 1-0", "e2e4 e7e5,d7d5 *"}
	all := forms(t, text)
	all["nested variations"] = strings.Replace(text, "Kg7", "Kg7 (1... Kh7 (1... Kf7 2. O-O+) (1... Kh8 {)})\n1. d7)", 1)
	all["no results"] = strings.NewReplacer("+ 1-0", "+", " *", "").Replace(text)
	all["a name in capitals, with a hyphen"] = strings.Replace(text, "marseillais", "MAR-seillais", 1)
	for name, form := range all {
		t.Run(name, func(t *testing.T) {
			if diff := cmp.Diff(want, outline(t, sniffed(t, form, true))); diff != "" {
				t.Error(diff)
			}
			for g := range ReadPGN(strings.NewReader(form)) {
				if g.Tag("Event") != "Réti" {
					t.Errorf("the tags are %q", g.Tags)
				}
			}
		})
	}
}

func TestFormsOfEPD(t *testing.T) {
	const text = promoting + ` bm exd6 exd8=Q+ O-O; am Ra7; id "Réti";
4k3/8/8/8/8/8/8/4K3 b - - id "Réti";
`
	want := []string{promoting + " Réti e5d6 e7d8q e1g1 a1a7", "4k3/8/8/8/8/8/8/4K3 b - - 0 1 Réti"}
	all := forms(t, text)
	all["a numbered title"] = "1. Easy ones\n" + text
	all["move numbers"] = strings.NewReplacer("bm ", "bm 1. ", "am ", "am 1.").Replace(text)
	all["no such en passant"] = strings.Replace(text, "b - -", "b - e3", 1)
	for name, form := range all {
		t.Run(name, func(t *testing.T) {
			var got []string
			for e, err := range ScanEPD(sniffed(t, form, false)) {
				if err != nil {
					t.Fatal(err)
				}
				_, p := position(t, "chess", e.FEN)
				words := []string{p.FEN(), e.Name()}
				for _, turn := range append(e.Best(), e.Avoid()...) {
					actions, err := PlayTurn(p.Clone(), turn)
					if err != nil {
						t.Fatalf("%s: %v", turn, err)
					}
					words = append(words, game.Format(p, actions))
				}
				got = append(got, strings.Join(words, " "))
			}
			if diff := cmp.Diff(want, got); diff != "" {
				t.Error(diff)
			}
		})
	}
}

func TestFormsOfTypedTurns(t *testing.T) {
	const text, want = "1. exd6 Kg7 2. O-O Kg6\n3. Ra7 Kg5 4. exd8=Q+\n", "e5d6 g8g7 e1g1 g7g6 a1a7 g6g5 e7d8q"
	all := forms(t, text)
	for name := range all {
		if strings.Contains(name, "title") { // Only a file has one.
			delete(all, name)
		}
	}
	all["the game's own"] = want
	all["commas between turns"] = strings.ReplaceAll(want, " ", ", ")
	all["other numbers"] = "1 exd6 1...Kg7 2.00 2… Kg6 3.Ra7 3. ... Kg5 4 exd8Q"
	all["comments and variations"] = strings.Replace(text, "Kg7", "Kg7 {best} (1... Kh7 (1... Kf7)) ; so\n", 1)
	all["a result"] = text + " 1–0 {resigns}"
	for name, form := range all {
		_, p := position(t, "chess", promoting)
		actions, err := Play(p.Clone(), form)
		if got := game.Format(p, actions); got != want || err != nil {
			t.Errorf("%s: got %q, %v", name, got, err)
		}
	}
}

func TestTypedTurnsThatAreAmbiguous(t *testing.T) {
	for text, want := range map[string]string{
		"e4; e5":           `"; e5" would be a comment; divide turns by spaces, and put a comment in {braces}`,
		"1. e4 e5; 2. Nf3": `"; 2. Nf3" would be a comment; divide turns by spaces, and put a comment in {braces}`,
		"e4 1-0 e5":        `"e5" follows the result`,
		"e4\ne5 (d5":       "line 2: a variation is never closed",
		`[White "A"] e4`:   `"[White \"A\"]" is no turn; a game with tags is read from a file`,
		"1. e4 e5 2. Nf6":  `turn 3 "Nf6": White has no knight that can go to f6`,
	} {
		_, p := position(t, "chess", "")
		if _, err := Play(p, text); err == nil || err.Error() != want {
			t.Errorf("%q: got %v, want %s", text, err, want)
		}
	}
}

// The scanner's buffer may end anywhere in a game.
func TestPGNAtEveryOffset(t *testing.T) {
	const text = `[FEN "` + promoting + `"] 1. exd8(Q)+ {a} (1. e6) Kg7 ; b` + "\n2. O-O 1/2-1/2"
	const buffer = 4096
	for shift := range len(text) {
		got := outline(t, strings.NewReader(strings.Repeat(" ", buffer-shift)+text))
		if want := []string{"e7d8q g8g7 e1g1 1/2-1/2"}; !cmp.Equal(got, want) {
			t.Fatalf("with %d bytes in the buffer: %q", shift, got)
		}
	}
}

func TestPastALimitOneGameIsRefused(t *testing.T) {
	repeat := strings.Repeat
	for want, text := range map[string]string{
		"line 2: a tag, turn or comment is longer than 1048576 bytes":    "\n1. d4 {" + repeat("x", maxLine) + "}",
		"line 1: a tag, turn or comment is longer than 1048576 bytes":    `[White "` + repeat("x", maxLine) + `"]`,
		"line 1: the comments on one turn are longer than 1048576 bytes": "1. d4 " + repeat("{seven b}", maxLine/8+2),
		"line 1001: a game may have 1000 tags":                           repeat("[A \"b\"]\n", maxTags+1),
		"line 1: a game may have 100000 turns":                           "1. " + repeat("Nf3 Nf6 Ng1 Ng8 ", MaxTurns/4) + "e4",
	} {
		got := outline(t, strings.NewReader(text+"\n*\n\n[Event \"next\"]\n1. e4 *"))
		if diff := cmp.Diff([]string{want, "e2e4 *"}, got); diff != "" {
			t.Error(diff)
		}
	}
}

func TestVariationsNestToAnyDepth(t *testing.T) {
	const depth = 100_000
	got := outline(t, strings.NewReader("1. e4 "+strings.Repeat("(d4", depth)+strings.Repeat(")", depth)+" e5 *"))
	if want := []string{"e2e4 e7e5 *"}; !cmp.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestEveryBadLineOfEPDIsReported(t *testing.T) {
	failing := iotest.ErrReader(errors.New("the disk has gone"))
	text := strings.Join([]string{kings, "one", strings.Repeat("x", maxLine+1), kings + strings.Repeat(" c0 a;", 50_000), "two", ""}, "\n")
	var got []string
	for e, err := range ScanEPD(io.MultiReader(strings.NewReader(text), failing)) {
		got = append(got, fmt.Sprint(e.FEN, err))
	}
	want := []string{
		kings + "<nil>",
		`line 2: "one" does not begin with a position`,
		`line 3: the line that begins "xxxxxxxxxxxxxxxxxxxx" is longer than 1048576 bytes`,
		kings + "<nil>",
		`line 5: "two" does not begin with a position`,
		"line 6: the disk has gone",
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}
