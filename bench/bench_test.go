package bench_test

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"os"
	"slices"
	"testing"

	"careen/bench"
	"careen/game"
	"careen/internal/format/record"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/variant"
)

var most = flag.Uint64("most", 10_000_000, "the largest count of the public perft suites to check")

func ExamplePerft() {
	rules, _ := variant.Table()[0].Rules("")
	position, _ := rules.Position("startpos")
	count, _ := bench.Perft(context.Background(), position, 3, bench.PerftOptions{})
	fmt.Println(count.Nodes, count.Branches[0])
	// Output: 8902 {a2a3 380}
}

func TestPublicSuites(t *testing.T) {
	for name, file := range map[string]string{"chess": "standard.epd", "chess960": "chess960.epd"} {
		t.Run(name, func(t *testing.T) {
			in, err := os.Open(need.Shared(t, "data/perft/"+file))
			if err != nil {
				t.Fatal(err)
			}
			lines, err := record.ReadEPD(in)
			if err := cmp.Or(err, in.Close()); err != nil || len(lines) < 128 {
				t.Fatalf("%d lines: %v", len(lines), err)
			}
			for _, line := range lines {
				counts, err := line.Perft()
				if err != nil || len(counts) == 0 {
					t.Fatalf("line %d has no counts: %v", line.Line, err)
				}
				n := gametest.Node(t, name, "", line.FEN, "")
				for _, want := range counts {
					if want.Nodes > *most {
						break
					}
					if got, err := bench.Perft(t.Context(), n, want.Depth, bench.PerftOptions{}); got.Nodes != want.Nodes {
						t.Errorf("line %d, depth %d: %d, want %d: %v", line.Line, want.Depth, got.Nodes, want.Nodes, err)
					}
				}
			}
		})
	}
}

func TestThreadsAndATableChangeNoCount(t *testing.T) {
	for _, v := range variant.Table() {
		n := gametest.Node(t, v.Name, "", "", "")
		depth, want := 1, uint64(0)
		for ; want < 20_000 && depth < 6; depth++ {
			count, _ := bench.Perft(t.Context(), n, depth, bench.PerftOptions{})
			want = count.Nodes
		}
		if got, err := bench.Perft(t.Context(), n, depth-1, bench.PerftOptions{Threads: 3, HashMB: 1}); got.Nodes != want || want == 0 {
			t.Errorf("%s: %d, want %d: %v", v.Name, got.Nodes, want, err)
		}
	}
}

func TestPerftCanBeStopped(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := bench.Perft(ctx, gametest.Node(t, "chess", "", "", ""), 20, bench.PerftOptions{}); !errors.Is(err, context.Canceled) {
		t.Errorf("the error is %v", err)
	}
}

func TestTheBenchmarkRepeats(t *testing.T) {
	for _, v := range variant.Table() {
		rules, _ := v.Rules("")
		positions := bench.Positions(rules)
		if len(positions) != 6 || slices.ContainsFunc(positions, func(p game.Position) bool { return game.Judge(p).Over() }) {
			t.Errorf("%s has %d positions, want 6 in which the game goes on", v.Name, len(positions))
		}
		first, err := bench.Run(t.Context(), v.Evaluations[0], positions, bench.Options{Depth: 4, HashMB: 1})
		second, _ := bench.Run(t.Context(), v.Evaluations[0], positions, bench.Options{Depth: 4, HashMB: 1})
		if err != nil || first.Nodes == 0 || first.Nodes != second.Nodes {
			t.Errorf("%s: %d nodes, then %d: %v", v.Name, first.Nodes, second.Nodes, err)
		}
	}
}
