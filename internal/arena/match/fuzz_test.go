package match

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/arena/match/journal"
	"careen/internal/arena/match/opening"
	"careen/internal/arena/match/player"
)

// FuzzJournal opens a journal as a match that goes on does, and plays nothing. It is refused and left as it was, or
// gives a report and loses no whole line.
func FuzzJournal(f *testing.F) {
	stored, err := os.ReadFile("testdata/journal-v1.jsonl")
	if err != nil {
		f.Fatal(err)
	}
	head, games, _ := strings.Cut(string(stored), "\n")
	f.Add("", games)
	f.Add(head[:50], "")
	var m *Match
	f.Fuzz(func(t *testing.T, otherHead, games string) {
		if m == nil {
			plan := newPlan(t, "greasedpig", 2, "name=A proto=uci tc=1+0.01", "name=B proto=uci nodes=50 option.Evaluation=material")
			plan.Rules, plan.Openings.Turns, plan.Margin, plan.Adjudication.MaxTurns = "one=41", 2, player.Duration(time.Second), 2
			rules, _ := table.Rules(plan.Variant, plan.Rules)
			m = &Match{Plan: plan, table: table, rules: rules}
		}
		text, dir := head+"\n"+games, t.TempDir()
		if otherHead != "" {
			text = otherHead + games
		}
		path := filepath.Join(dir, journal.FileName)
		writeFile(t, path, text)
		s, err := openScorer(m, Options{Out: dir, PGN: filepath.Join(dir, "games.pgn")})
		if err == nil {
			text = text[:strings.LastIndexByte(text, '\n')+1]
			if s.report.String() == "" || s.report.Games > 2 || s.close() != nil {
				t.Errorf("the report is\n%v", s.report)
			}
		} else if otherHead == "" && !strings.Contains(err.Error(), "line ") {
			t.Errorf("%q names no line", err)
		}
		if now := readFile(t, path); !strings.HasPrefix(now, text) {
			t.Errorf("the journal has become %q", now)
		}
	})
}

// FuzzOpenings sees that a book in EPD or PGN gives only openings after which a game can go on.
func FuzzOpenings(f *testing.F) {
	f.Add("[Event \"x\"]\n1. e4 e5 2. Nf3 *\n\n1. f3 e5 2. g4 Qh4# 0-1\n[Variant \"jobs\"] 1. pass")
	f.Add("4k3/8/8/8/8/8/8/4K2R w K - bm O-O;\n7k/5Q2/6K1/8/8/8/8/8 b")
	rules, _ := table[0].Rules("")
	f.Fuzz(func(t *testing.T, text string) {
		book, err := opening.Read(strings.NewReader(text), table, rules, "", 8, func(error) {})
		if (err == nil) == (len(book) == 0) {
			t.Fatalf("%d openings, and %v", len(book), err)
		}
		for _, o := range book {
			p, err := rules.Position(o.FEN)
			if err == nil {
				_, err = game.Play(p, strings.Join(o.Turns, " "))
			}
			if err != nil || game.Judge(p).Over() {
				t.Errorf("%v cannot be played on: %v", o, err)
			}
		}
	})
}

// FuzzSpec only reads a spec, and starts nothing. Its limit must read back, and nothing in it may break a line of a
// protocol.
func FuzzSpec(f *testing.F) {
	f.Add(`"my engine" --uci name=A 'option.Skill Level=3' proto=UCI dir=x arg=a=b tc=40/2:30+0.5`)
	f.Add("cmd=x movetime=1.5s nodes=100 depth=3 option.Hash=1 OPTION.hash=2")
	f.Fuzz(func(t *testing.T, text string) {
		spec, err := player.Spec{}.With(text)
		if err != nil {
			return
		}
		if again, err := (player.Spec{}).With(spec.Limit.String()); err != nil || again.Limit != spec.Limit {
			t.Errorf("%v reads back as %v, %v", spec.Limit, again.Limit, err)
		}
		if slices.ContainsFunc(spec.Options, func(o player.Option) bool { return strings.ContainsAny(o.String(), "\r\n") }) {
			t.Errorf("the options are %q", spec.Options)
		}
	})
}

// FuzzTimeControl sees that a time control, or a time for a turn, is above 0 where it must be, and reads back.
func FuzzTimeControl(f *testing.F) {
	for _, seed := range []string{"10+0.1", "40/2:30", "1000000:1000000+1e6", "250", "1.5s", "2562047h"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		var control, again player.TimeControl
		if control.UnmarshalText([]byte(text)) == nil {
			err := again.UnmarshalText([]byte(control.String()))
			if err != nil || again != control || control.Base <= 0 || control.Increment < 0 || control.Turns < 0 {
				t.Errorf("%#v reads back as %#v, %v", control, again, err)
			}
		}
		var turn, same player.Duration
		if turn.UnmarshalText([]byte(text)) == nil {
			// The referee adds such times, and the lab multiplies them.
			if err := same.UnmarshalText([]byte(turn.String())); err != nil || same != turn || 8*turn/8 != turn || turn < 0 {
				t.Errorf("%v reads back as %v, or overflows: %v", turn, same, err)
			}
		}
	})
}
