package protocol_test

import (
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"careen/protocol"
)

// run gives the engine all its input at once, and returns its output.
func run(t testing.TB, input string) string {
	t.Helper()
	return runFrom(t, strings.NewReader(input))
}

func runFrom(t testing.TB, input io.Reader) string {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), patience)
	defer cancel()
	var out strings.Builder
	if err := protocol.Run(ctx, games(), input, &out); err != nil {
		t.Fatalf("%v, after saying\n%.5000s", err, &out)
	}
	return out.String()
}

func TestInputAsItComes(t *testing.T) {
	for name, c := range map[string]struct{ input, want string }{
		"nothing":            {"", ""},
		"blank lines first":  {"\n \r\nxboard\nping 1\n", "pong 1\n"},
		"byte-order mark":    {"\ufeffxboard\r\n\t ping \t 1 \r\n", "pong 1\n"},
		"CR alone":           {"isready\risready\n\risready\r", "readyok\nreadyok\nreadyok\n"},
		"bytes as they are":  {"xboard\nping \xe9\n", "pong \xe9\n"},
		"values in any case": {"setoption name ponder value tRuE\nsetoption name EvalFile value <EMPTY>\n", ""},
		"no last newline":    {"isready", "readyok\n"},
		"too long": {
			strings.Repeat("x", 5<<20) + "\nisready\n",
			"info string error: the line that begins \"xxxxxxxxxxxxxxxxxxxx\" is longer than 4194304 bytes\nreadyok\n",
		},
	} {
		if got := run(t, c.input); got != c.want {
			t.Errorf("%s: got %q, want %q", name, got, c.want)
		}
	}
}

func TestRunEndsWithItsCause(t *testing.T) {
	broken := errors.New("broken")
	neverEnds, _ := io.Pipe()
	defer neverEnds.CloseWithError(nil)
	search := func(rest io.Reader) io.Reader { return io.MultiReader(strings.NewReader("go infinite\n"), rest) }

	if err := protocol.Run(t.Context(), games(), search(iotest.ErrReader(broken)), io.Discard); !errors.Is(err, broken) {
		t.Errorf("with broken input: %v", err)
	}
	reader, out := io.Pipe()
	reader.CloseWithError(broken)
	if err := protocol.Run(t.Context(), games(), search(neverEnds), out); !errors.Is(err, broken) {
		t.Errorf("with broken output: %v", err)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 20*time.Millisecond)
	defer cancel()
	if err := protocol.Run(ctx, games(), search(neverEnds), io.Discard); !errors.Is(err, context.DeadlineExceeded) {
		t.Errorf("with a context that ends: %v", err)
	}
	if err := protocol.Run(t.Context(), nil, neverEnds, io.Discard); err == nil {
		t.Error("with no game: no error")
	}
}

func TestALineThatIsTooLongLeavesNoOldPosition(t *testing.T) {
	tail := strings.Repeat(" e2e4", 1<<20) + "\n"
	for input, want := range map[string]string{
		"position startpos moves" + tail + "go depth 1\n": "bestmove (none)\n",
		"go searchmoves" + tail:                           "bestmove (none)\n",
		"xboard\nsetboard" + tail + "usermove e2e4\n":     "\nIllegal move: e2e4\n",
	} {
		if got := run(t, input); !strings.Contains(got, want) || !strings.Contains(got, "is longer than 4194304 bytes") {
			t.Errorf("%.30q: got %q, want %q in it", input, got, want)
		}
	}
}

func TestManyUnknownArgumentsAreSoonRefused(t *testing.T) {
	const n = 200_000
	if out := run(t, "go"+strings.Repeat(" x", n)); strings.Count(out, "unknown argument") != n || count(out, "bestmove ") != 1 {
		t.Errorf("the answer ends with %q", out[len(out)-200:])
	}
}

// jumble returns commands in a random order, each cut short now and then.
func jumble(seed uint64, n int, commands string) (lines []string) {
	random, all := rand.New(rand.NewPCG(seed, 0)), strings.Split(commands, "|")
	for range n {
		line := strings.TrimSpace(all[random.IntN(len(all))])
		if random.IntN(20) == 0 {
			line = line[:random.IntN(len(line))]
		}
		lines = append(lines, line)
	}
	return lines
}

func TestUCIInAnyOrderLosesNoBestMove(t *testing.T) {
	const commands = `uci | isready | ucinewgame | stop | stop | ponderhit | d | go | go infinite | go depth 3 | go nodes 300 |
		go ponder movetime 2 | go wtime 20 btime 20 | go searchmoves e2e4 e7e5 depth 2 | position startpos |
		position startpos moves e2e4 | position fen 7k/5Q2/6K1/8/8/8/8/8 b - - 0 1 | setoption name Hash value 1 |
		setoption name Threads value 3 | setoption name MultiPV value 3 | setoption name Clear Hash |
		setoption name UCI_Variant value greasedpig | setoption name UCI_Variant value republicans |
		setoption name UCI_Variant value chess | setoption name Rules value one=41 | setoption name UCI_Chess960 value true`
	for seed := range uint64(20) {
		in := strings.Join(jumble(seed, 100, commands), "\n")
		out := run(t, in)
		if count(in, `go\b`) != count(out, "bestmove") || count(in, "isready") != count(out, "readyok") {
			t.Fatalf("seed %d: answers are missing in\n%s\nto\n%s", seed, out, in)
		}
	}
}

func TestXBoardInAnyOrderLosesNoPong(t *testing.T) {
	const commands = `new | variant republicans | variant greasedpig | variant bazaar | variant fischerandom | force | go | go | go |
		playother | white | black | ? | ? | ? | ping 1 | computer | draw | result * {} | undo | undo | remove | hard | easy | post | analyze |
		exit | . | . | hint | exclude all | include all | exclude e2e4 | pause | resume | resume | cores 2 | memory 1 | edit | # | c | Ke1 |
		usermove e2e4 | usermove e7e5 | usermove e2e3 | usermove e2e8 | usermove @@@@ | usermove Y@a3 | usermove Z@b4 | usermove a1a3,a3a1 |
		lift e2 | lift e7 | put e4 | act pass | act bid:b1:3 | act ? | option Rules=one=41 | option MultiPV=2 |
		setboard rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b - - 0 1 | setboard 4k3/P6p/8/8/8/8/8/4K3 w - - 0 1`
	for seed := range uint64(30) {
		in := "xboard\nst 0.005\n" + strings.Join(jumble(seed, 150, commands), "\n") + "\nforce\n"
		if out := run(t, in); strings.Count(in, "ping 1") != strings.Count(out, "pong 1") {
			t.Fatalf("seed %d: answers are missing in\n%s\nto\n%s", seed, out, in)
		}
	}
}
