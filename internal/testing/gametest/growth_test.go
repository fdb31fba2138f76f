package gametest

import (
	"fmt"
	"io"
	"runtime"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/format/record"
	"careen/internal/ui/play"
	"careen/protocol"
	"careen/variant"
)

// longPGN returns a LongGame as PGN, and in the game's own notation.
func longPGN(b *testing.B, name string, turns int, seed uint64) (pgn, own string) {
	rules, p, err := Setup(name, "", "", "")
	if err != nil {
		b.Fatal(err)
	}
	actions := LongGame(p, turns, seed)
	g := record.Game{Tags: record.SetupTags(rules, p.FEN())}
	for _, tag := range strings.Fields("Event Site Date Round White Black Result") {
		g.Tags = append(g.Tags, record.Tag{Name: tag, Value: "?"})
	}
	for i, text := range record.SAN(p, actions) {
		g.Turns = append(g.Turns, record.Turn{Number: fmt.Sprint(i/2+1, [...]string{".", "..."}[i%2]), Text: text})
	}
	return g.String(), game.Format(p, actions)
}

// liveHeap returns the megabytes that are in use.
func liveHeap() float64 {
	var stats runtime.MemStats
	runtime.GC()
	runtime.ReadMemStats(&stats)
	return float64(stats.HeapAlloc) / (1 << 20)
}

// BenchmarkManyGames reads a file of games of 80 turns, and checks every turn.
func BenchmarkManyGames(b *testing.B) {
	const different, samples = 100, 10
	var text string
	for seed := range uint64(different) {
		pgn, _ := longPGN(b, "chess", 80, seed)
		text += pgn
	}
	table := variant.Table()
	usual, _ := pick(table, 0, "")
	for _, games := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(games), func(b *testing.B) {
			for b.Loop() {
				var copies []io.Reader
				for range games / different {
					copies = append(copies, strings.NewReader(text))
				}
				read, most := 0, 0.0
				for g, err := range record.ReadPGN(io.MultiReader(copies...)) {
					if err == nil {
						_, err = g.Replay(table, usual)
					}
					if read++; err != nil {
						b.Fatal(err)
					}
					if read%(games/samples) == 0 {
						most = max(most, liveHeap())
					}
				}
				if read != games {
					b.Fatalf("%d games were read", read)
				}
				b.ReportMetric(most, "MB-held")
				b.ReportMetric(float64(len(text)*len(copies))/(1<<20), "MB-read")
			}
		})
	}
}

// BenchmarkLongGame gives one game to the engine in UCI, and loads it from PGN as the boards do.
func BenchmarkLongGame(b *testing.B) {
	table := variant.Table()
	for _, name := range []string{"chess", "greasedpig", "fallingoff", "pieceloans", "cvindex"} {
		for _, turns := range []int{300, 3000} {
			pgn, own := longPGN(b, name, turns, 1)
			usual, _ := pick(table, 0, "")
			b.Run(fmt.Sprint(name, "/uci/", turns), func(b *testing.B) {
				b.ReportAllocs()
				var out strings.Builder
				in := "setoption name UCI_Variant value " + name + "\n" + strings.Repeat("position startpos moves "+own+"\n", b.N)
				if err := protocol.Run(b.Context(), table, strings.NewReader(in), &out); err != nil || out.Len() > 0 {
					b.Fatal(err, &out)
				}
			})
			b.Run(fmt.Sprint(name, "/pgn/", turns), func(b *testing.B) {
				b.ReportAllocs()
				for b.Loop() {
					if g, err := play.Load(strings.NewReader(pgn), table, usual, 0); err != nil || len(g.Turns()) != turns {
						b.Fatal("the game is not read whole: ", err)
					}
				}
			})
		}
	}
}
