package protocol_test

import (
	"fmt"
	"io"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"
	"time"

	"careen/game"
	"careen/internal/testing/gametest"
	"careen/variant"
)

// typist is input that comes a line at a time, each after a pause.
type typist struct {
	lines []string
	pause func() time.Duration
	line  strings.Reader
}

func (t *typist) Read(buffer []byte) (int, error) {
	if t.line.Len() == 0 {
		if len(t.lines) == 0 {
			return 0, io.EOF
		}
		time.Sleep(t.pause())
		t.line.Reset(t.lines[0] + "\n")
		t.lines = t.lines[1:]
	}
	return t.line.Read(buffer)
}

// erratic returns pauses that let a command fall before a search's first node, in its middle, or after its end.
func erratic(random *rand.Rand) func() time.Duration {
	return func() time.Duration { return time.Duration(random.IntN(2)) * time.Microsecond << random.IntN(13) }
}

// In every game, with several threads, each "go" gets one whole legal turn for the position that it was given.
func TestUCIAtAnyMoment(t *testing.T) {
	searches := strings.Split("go|go infinite|go depth 2|go nodes 200|go mate 1 movetime 3|go ponder movetime 2|go wtime 30 btime 30", "|")
	others := strings.Split("stop|stop|ponderhit|isready|d|setoption name Threads value 2|setoption name Threads value 4|"+
		"setoption name Hash value 2|setoption name Hash value 1|setoption name MultiPV value 3|setoption name Clear Hash|"+
		"setoption name Skill Level value 5|setoption name Evaluation value material", "|")
	for i, v := range variant.Table() {
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			random := rand.New(rand.NewPCG(uint64(i), 0))
			start := gametest.Node(t, v.Name, "", "", "")
			actions := gametest.LongGame(start, 40, uint64(i))
			commands := []string{"setoption name Hash value 1", "setoption name Threads value 3", "setoption name UCI_Variant value " + v.Name}
			var asked []string
			for range 12 {
				turns := game.Format(start, actions[:random.IntN(len(actions))])
				asked = append(asked, turns)
				commands = append(commands, "position startpos moves "+turns, searches[random.IntN(len(searches))])
				for range random.IntN(4) {
					commands = append(commands, others[random.IntN(len(others))])
				}
			}
			if i%2 == 0 { // The others end with the pipe closed.
				commands = append(commands, "quit")
			}
			out := runFrom(t, &typist{lines: commands, pause: erratic(random)})
			answers := regexp.MustCompile(`(?m)^bestmove (\S+)`).FindAllStringSubmatch(out, -1)
			if len(answers) != len(asked) || strings.Contains(out, "error") {
				t.Fatalf("%d of %d searches have an answer in\n%s", len(answers), len(asked), out)
			}
			for n, answer := range answers {
				if _, p, err := gametest.Setup(v.Name, "", "", asked[n]+" "+answer[1]); err != nil || p.MidTurn() {
					t.Errorf("after %q, %s is no whole legal turn: %v", asked[n], answer[1], err)
				}
			}
		})
	}
}

// In every game, with several threads, no pong is lost or comes out of order.
func TestXBoardAtAnyMoment(t *testing.T) {
	const commands = `go | go | go | ? | ? | force | playother | undo | remove | hard | easy | post | analyze | exit | . | hint |
		pause | resume | resume | resume | exclude all | include all | cores 2 | cores 4 | memory 2 | option MultiPV=2 | draw | time 9`
	for i, v := range variant.Table() {
		t.Run(v.Name, func(t *testing.T) {
			t.Parallel()
			lines := []string{"xboard", "memory 1", "cores 3", "new", "variant " + v.Name, "st 0.004", "sd 3", "hard"}
			var want string
			for n, line := range jumble(uint64(i), 40, commands) {
				lines, want = append(lines, line, fmt.Sprint("ping ", n)), want+fmt.Sprintln("pong", n)
			}
			out := runFrom(t, &typist{lines: lines, pause: erratic(rand.New(rand.NewPCG(uint64(i), 0)))})
			if got := regexp.MustCompile(`(?m)^pong .*\n`).FindAllString(out, -1); strings.Join(got, "") != want {
				t.Errorf("the answers to %q are\n%s", lines, out)
			}
		})
	}
}
