package fairytest

import (
	"context"
	"os"
	"strconv"
	"strings"
	"sync"
	"testing"

	"careen/bench"
	"careen/game"
	"careen/internal/format/gamefile"
	"careen/internal/format/plaintext"
	"careen/internal/testing/need"
	"careen/variant"
)

// source is the built-in games, or those of a public file.
type source struct {
	path     string
	games    game.Table
	refusals string
}

var loaded sync.Map

func sourceOf(t *testing.T, name string) source {
	if s, ok := loaded.Load(name); ok {
		return s.(source)
	}
	s := source{games: variant.All()}
	if name != "built-in" {
		s.path = need.Shared(t, "data/variants/"+name+".ini")
		games, err := gamefile.Add(s.games, plaintext.UTF8, s.path)
		if s.games = games; err != nil {
			s.refusals = err.Error()
		}
	}
	loaded.Store(name, s)
	return s
}

func rows(t *testing.T, name string) (fields [][]string) {
	text, err := os.ReadFile(need.Shared(t, "data/variants/"+name))
	if err != nil {
		t.Fatal(err)
	}
	for _, line := range strings.Split(strings.TrimSpace(string(text)), "\n")[1:] {
		fields = append(fields, strings.Split(strings.TrimSpace(line), "\t"))
	}
	return fields
}

func checkCount(t *testing.T, v *game.Variant, fen, depth, nodes string) bool {
	t.Helper()
	rules, _ := v.Rules("")
	fen, moves, _ := strings.Cut(strings.TrimPrefix(fen, "fen "), " moves ")
	p, err := rules.Position(fen)
	if err == nil {
		_, err = game.Play(p, moves)
	}
	if err != nil {
		t.Errorf("%s: %v", v.Name, err)
		return false
	}
	d, _ := strconv.Atoi(depth)
	count, err := bench.Perft(context.Background(), p, d, bench.PerftOptions{})
	if got := strconv.FormatUint(count.Nodes, 10); err != nil || got != nodes {
		t.Errorf("%s, %s, to depth %d: got %s (%v), want %s", v.Name, fen, d, got, err, nodes)
		return false
	}
	return true
}

func isQuick(nodes string) bool { return need.Thorough() || len(nodes) <= 6 }

func TestEachPublicStartAgreesOrIsRefusedByName(t *testing.T) {
	agreed := 0
	for _, row := range rows(t, "start-perft.tsv") {
		name, s := row[0], sourceOf(t, row[1])
		switch v, err := s.games.Find(name); {
		case err == nil:
			agreed += game.Truth(checkCount(t, v, "", row[2], row[3]))
		case !strings.Contains(s.refusals, ": "+name+" is refused: ") && (s.path != "" || !strings.Contains(err.Error(), strconv.Quote(name))):
			t.Errorf("%s is not refused by name", name)
		}
	}
	if t.Logf("%d agree", agreed); agreed < 225 {
		t.Errorf("only %d agree", agreed)
	}
}

// asFile returns a game as its file has it, even if it is also written in Go.
func asFile(t *testing.T, name string) *game.Variant {
	games := sourceOf(t, "built-in").games
	v, err := games.Find(name)
	if err != nil {
		return nil
	}
	if v.Define == nil {
		if v, err = gamefile.FromText(games, v.AsFile()); err != nil {
			t.Fatal(err)
		}
	}
	return v
}

func TestTheCountsOfFairyStockfish(t *testing.T) {
	agreed := 0
	for _, row := range rows(t, "fairy-stockfish-perft.tsv") {
		if v := asFile(t, row[0]); v != nil && isQuick(row[3]) {
			twin := *v
			twin.Castling960 = row[4] == "true"
			agreed += game.Truth(checkCount(t, &twin, row[1], row[2], row[3]))
		}
	}
	if t.Logf("%d agree", agreed); agreed < 50 {
		t.Errorf("only %d were counted", agreed)
	}
}

func TestTheCountsOfLichess(t *testing.T) {
	agreed := 0
	for _, name := range []string{"3check", "antichess", "atomic", "crazyhouse", "horde", "racingkings"} {
		v, fen := asFile(t, name), ""
		for _, row := range rows(t, name+".perft") {
			switch key, rest, _ := strings.Cut(row[0], " "); key {
			case "epd":
				fen = rest
			case "perft":
				if depth, nodes, _ := strings.Cut(rest, " "); isQuick(nodes) {
					agreed += game.Truth(checkCount(t, v, fen, depth, nodes))
				}
			}
		}
	}
	if t.Logf("%d agree", agreed); agreed < 80 {
		t.Errorf("only %d were counted", agreed)
	}
}
