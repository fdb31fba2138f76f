package term

import (
	"os"
	"strings"
	"testing"

	"careen/internal/ui/play"
	"careen/variant"
)

func TestInputAsItComes(t *testing.T) {
	const want = "rnbqkbnr/1pp1pppp/p2P4/8/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 3"
	for name, c := range map[string]struct{ input, refusal string }{
		"a pasted score":  {input: "\ufeff1. e4 a6 {why?} 2. e5 (2. d4) d5 $2\r\n\r\n3.\texd6 e.p. *\r\n"},
		"a line too long": {"e4 a6\n" + strings.Repeat("x", maxLine+1) + "\ne5 d5 exd6", "is longer than 1048576 bytes"},
		"a semicolon":     {"e4; a6\ne4 a6 e5 d5 exd6", "would be a comment"},
	} {
		rules, _ := variant.Table()[0].Rules("")
		g, err := play.New(play.Setup{Rules: rules})
		if err != nil {
			t.Fatal(err)
		}
		var out strings.Builder
		if err := (&Board{Game: g, Out: &out}).Run(t.Context(), strings.NewReader(c.input)); err != nil || g.Now().FEN() != want {
			t.Errorf("%s: the position is %s, %v", name, g.Now().FEN(), err)
		}
		if strings.Contains(out.String(), "error: ") != (c.refusal != "") || !strings.Contains(out.String(), c.refusal) {
			t.Errorf("%s: it says\n%s", name, &out)
		}
	}
}

func TestSaveKeepsWhatAUserHasEdited(t *testing.T) {
	t.Chdir(t.TempDir())
	rules, _ := variant.Table()[0].Rules("")
	g, err := play.New(play.Setup{Rules: rules})
	if err != nil {
		t.Fatal(err)
	}
	b := &Board{Games: variant.Table(), Game: g, Out: &strings.Builder{}}
	for _, line := range []string{"save a.pgn", "e4", "save a.pgn", "load a.pgn", "e5", "save a.pgn"} {
		if err := b.obey(t.Context(), line); err != nil {
			t.Fatalf("%s: %v", line, err)
		}
	}
	edited := strings.Replace(b.Game.PGN(), "e5", "e5 {mine}", 1)
	if err := os.WriteFile("a.pgn", []byte(edited), 0o666); err != nil {
		t.Fatal(err)
	}
	err = b.obey(t.Context(), "save a.pgn")
	if now, _ := os.ReadFile("a.pgn"); err == nil || string(now) != edited {
		t.Errorf("the error is %v, and the file holds %q", err, now)
	}
}
