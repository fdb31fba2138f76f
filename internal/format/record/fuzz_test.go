package record

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"careen/game"
)

// FuzzPGN sees that each game is refused with its line, or can be written and read back.
func FuzzPGN(f *testing.F) {
	f.Add("[Event \"x\"]\n[FEN \"" + promoting + "\"]\n1. exd8(Q)+ {c} (1. O-O) Kg7 ; d\n% e\n2. -- $1 ½-½")
	f.Add("[Variant \"greasedpig\"][Rules \"one=41\"] 1. e4,d4 pass")
	f.Add("Title\n1. e4 e5 2. ♘f3\n1. d4 0-1\n[Variant \"jobs\"]\n\n1. bid:b1:5 pass 1. e4 -- *")
	f.Add("\xff\xfe1\x00.\x00e\x004\x00")
	f.Fuzz(func(t *testing.T, text string) {
		usual, _ := position(t, "chess", "")
		entries := 0
		for g, err := range ReadPGN(strings.NewReader(text)) {
			var replay Replay
			if entries++; err == nil {
				replay, err = g.Replay(table, usual)
			}
			if err != nil {
				if g.Line > 0 && !strings.HasPrefix(err.Error(), "line ") {
					t.Errorf("%q names no line", err)
				}
				continue
			}
			written := rewrite(g, replay).String()
			for again, err := range ReadPGN(strings.NewReader(written)) {
				var second Replay
				if err == nil {
					second, err = again.Replay(table, usual)
				}
				if err != nil || again.Result != g.Result || !cmp.Equal(second.Turns, replay.Turns) {
					t.Errorf("%q reads back as %+v, %v", written, again, err)
				}
			}
		}
		if entries == 0 {
			t.Error("there is neither a game nor an error")
		}
	})
}

// rewrite returns a game with its turns in SAN, and with tags that say how it is set up.
func rewrite(g Game, replay Replay) Game {
	g.Tags = append([]Tag{{"Event", g.Tag("Event")}}, SetupTags(replay.Rules, replay.Start.FEN())...)
	g.Turns = slices.Clone(g.Turns)
	node := replay.Rules.Variant.Node(replay.Start.Clone())
	for i, turn := range replay.Turns {
		if g.Turns[i].Number, g.Turns[i].Text = Number(node), NullMove; turn != nil {
			g.Turns[i].Text = SAN(node, turn)[0]
		}
		Advance(node, turn)
	}
	return g
}

// FuzzEPD sees that no line gives two entries, and that what a position asks can be read or is refused.
func FuzzEPD(f *testing.F) {
	f.Add("Title\n# c\n" + kings + ` bm O-O 1.Rh8+ #3; am Ke2,Ke3; id "a; \"b\""; c0 “d”; dm -2;`)
	f.Add(kings + " 3 9 left=2 ;D1 15 ;D2 66\r\n" + kings + " hmvc 4; fmvn 7;\nhello")
	f.Add(kings[3:])
	f.Fuzz(func(t *testing.T, text string) {
		last, entries := -1, 0
		for e, err := range ScanEPD(strings.NewReader(text)) {
			if entries++; e.Line <= last || (err == nil) == (e.FEN == "") {
				t.Fatalf("after line %d comes %+v, %v", last, e, err)
			}
			last = e.Line
			if e.Name() == "" || slices.Contains(append(e.Best(), e.Avoid()...), "") {
				t.Errorf("%+v has an empty name or turn", e)
			}
			if turns, err := e.Mate(); err == nil && turns == 0 && e.Operations["dm"] != nil {
				t.Errorf("the dm of %+v is lost", e)
			}
			if counts, _ := e.Perft(); !slices.IsSortedFunc(counts, func(a, b PerftCount) int { return a.Depth - b.Depth }) {
				t.Errorf("the counts %v are out of order", counts)
			}
		}
		if _, isPGN, err := Sniff(strings.NewReader(text)); entries == 0 || err == nil && !isPGN && last == 0 {
			t.Errorf("there are %d entries up to line %d, in what was taken for PGN: %v", entries, last, isPGN)
		}
	})
}

// FuzzSAN types turns in every game. They are refused with no trace, or are legal and read back from their SAN.
func FuzzSAN(f *testing.F) {
	for i, v := range table {
		_, p := position(f, v.Name, "")
		f.Add(uint8(i), "", strings.Join(SAN(p, randomGame(p, 1, 12)), " "))
		f.Add(uint8(i), promoting, "1. exd6 e.p. {a} ♚g7 (b) 2. 0-0 $1 Kg6 3. e7xd8Q!? *")
	}
	f.Fuzz(func(t *testing.T, row uint8, fen, text string) {
		rules, _ := position(t, table[int(row)%len(table)].Name, "")
		start, err := rules.Position(fen)
		if err != nil {
			return
		}
		p := start.Clone()
		actions, err := Play(p, text)
		if err != nil && p.FEN() != start.FEN() {
			t.Fatalf("%v, and the position has become %s", err, p.FEN())
		}
		p = start.Clone()
		for _, a := range actions {
			if !slices.Contains(game.Legal(p), a) {
				t.Fatalf("%#x is illegal in %s", a, p.FEN())
			}
			p.Do(a)
		}
		san := strings.Join(SAN(start, actions), " ")
		if again, err := Play(start, san); err != nil || !slices.Equal(again, actions) {
			t.Errorf("%q reads back as %#x, %v; want %#x", san, again, err, actions)
		}
	})
}
