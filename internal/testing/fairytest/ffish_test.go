package fairytest

import (
	"bufio"
	"cmp"
	"fmt"
	"hash/maphash"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"os/exec"
	"slices"
	"strconv"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/testing/need"
)

// maxTurns ends a random game that has no end of its own.
const maxTurns = 1000

// oracle is ffish with the games of one source.
type oracle struct {
	in  io.Writer
	out *bufio.Scanner
}

func newOracle(t *testing.T, ini string) oracle {
	node := exec.CommandContext(t.Context(), need.Program(t, "node"), "--no-experimental-fetch", "testdata/ffish.js", need.NodeModule(t, "ffish"), ini)
	in, _ := node.StdinPipe()
	out, _ := node.StdoutPipe()
	if err := node.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = node.Wait() }) // The context has ended it.
	o := oracle{in, bufio.NewScanner(out)}
	o.out.Buffer(nil, 1<<20)
	return o
}

// step is a position of a game. Its moves are a sum of hashes, so that their order does not matter.
type step struct {
	fen     string
	outcome game.Outcome
	moves   uint64
}

var seed = maphash.MakeSeed()

func sum(moves []string) (total uint64) {
	for _, move := range moves {
		total += maphash.String(seed, move)
	}
	return total
}

// turns returns the text of each whole turn.
func turns(p game.Position) (texts []string) {
	for _, a := range game.Legal(p) {
		text := p.Describe(a).Text
		if p.Do(a); p.MidTurn() {
			for _, rest := range turns(p) {
				texts = append(texts, text+","+rest)
			}
		} else {
			texts = append(texts, text)
		}
		p.Undo()
	}
	return texts
}

// randomGame plays to the end. In half of the games the players like to move back, so that positions repeat.
func randomGame(p game.Position, random *rand.Rand) (steps []step, played []string) {
	var last [2]game.Description
	for shuffles := random.IntN(2) == 0; ; {
		steps = append(steps, step{p.FEN(), game.Judge(p), sum(turns(p))})
		if steps[len(steps)-1].outcome.Over() || len(played) == maxTurns {
			return steps, played
		}
		var texts []string
		for us := p.Player(); p.Player() == us; {
			legal := game.Legal(p)
			i := random.IntN(len(legal))
			if shuffles && len(played) > 30 && random.IntN(3) > 0 {
				if back := slices.IndexFunc(legal, func(a game.Action) bool {
					d := p.Describe(a)
					return d.From == last[us].To && d.To == last[us].From
				}); back >= 0 {
					i = back
				}
			}
			last[us] = p.Describe(legal[i])
			texts = append(texts, last[us].Text)
			p.Do(legal[i])
		}
		played = append(played, strings.Join(texts, ","))
	}
}

// compare plays a game, and returns the known ways in which ffish parts from it.
func (o oracle) compare(v *game.Variant, name string, random *rand.Rand) (partings []string, err error) {
	rules, _ := v.Rules("")
	p, err := rules.Position("")
	if err != nil {
		return nil, err
	}
	steps, played := randomGame(p, random)
	fmt.Fprintf(o.in, "%s\t%s\t%s\n", name, steps[0].fen, strings.Join(played, " "))
	var lines []string
	for len(lines) <= len(steps) && o.out.Scan() {
		lines = append(lines, o.out.Text())
	}
	if len(lines) <= len(steps) {
		return nil, fmt.Errorf("ffish has stopped: %w", cmp.Or(o.out.Err(), io.EOF))
	}
	if theirs, ours := strings.Fields(lines[0]), strings.Fields(steps[0].fen); !slices.Equal(theirs[:3], ours[:3]) {
		return nil, fmt.Errorf("the start is %s, and in ffish %s", steps[0].fen, lines[0])
	}
	for i, s := range steps {
		theirs := strings.Split(lines[i+1], "\t")
		fen, result, isDead, moves := theirs[0], theirs[1], theirs[2] == "true", strings.Fields(theirs[3])
		switch {
		case fen != s.fen:
			err = fmt.Errorf("the FEN in ffish is %s", fen)
		case sum(moves) != s.moves:
			p, _ := rules.Position(s.fen)
			ours := turns(p)
			err = fmt.Errorf("only we have %v, and only ffish %v", without(ours, moves), without(moves, ours))
		case result == s.outcome.Result.String():
		case isDead && result == "1/2-1/2":
			partings = append(partings, "ffish calls the material too little, and we do not")
		case result == "*" && s.outcome.Reason == "insufficient material":
			partings = append(partings, "we call the material too little, and ffish does not")
		case result == "1/2-1/2" && repeatsButForRights(v, steps[:i+1]):
			partings = append(partings, "ffish counts a repetition in which a right to gate, or a chance en passant, has been lost")
		case s.outcome.Reason == "checkmate" && slices.ContainsFunc(rules.Definition().Kinds, func(k game.Kind) bool { return k.Royal && strings.Contains(k.Betza, "g") }):
			partings = append(partings, "ffish misses the check by a king that hops")
		default:
			err = fmt.Errorf("the result is %v, and in ffish %s", s.outcome, result)
		}
		if err != nil {
			return partings, fmt.Errorf("at %s, after %v from %s: %w", s.fen, played[max(i-8, 0):i], steps[max(i-1, 0)].fen, err)
		}
	}
	return slices.Compact(partings), nil
}

// repeatsButForRights reports whether the last position stands for the third time if its gates, and the chances en passant
// against a marked piece, are left aside. The key of ffish has neither.
func repeatsButForRights(v *game.Variant, steps []step) bool {
	stood, differs, last := 0, false, strings.Fields(steps[len(steps)-1].fen)
	for _, s := range steps {
		if fields := strings.Fields(s.fen); slices.Equal(fields[:2], last[:2]) {
			stood++
			differs = differs || fields[2] != last[2] && strings.Contains(v.AsFile(), "gating = true") || len(fields[3]) > len("e3")
		}
	}
	return stood >= 3 && differs
}

func without(all, some []string) []string {
	return slices.DeleteFunc(slices.Clone(all), func(move string) bool { return slices.Contains(some, move) })
}

// theirNames are those that differ.
var theirNames = map[string]string{"threecheck": "3check", "chess960": "fischerandom"}

func TestRandomGamesBesideFfish(t *testing.T) {
	games, _ := strconv.Atoi(cmp.Or(os.Getenv("CAREEN_GAMES"), map[bool]string{true: "200", false: "1"}[need.Thorough()]))
	for _, from := range []string{"built-in", "fairy-stockfish", "pychess"} {
		t.Run(from, func(t *testing.T) {
			s := sourceOf(t, from)
			o := newOracle(t, s.path)
			for _, v := range s.games {
				if v.AsFile == nil || isOursAlone(v) || (v.Source == "") != (s.path == "") {
					continue
				}
				t.Run(v.Name, func(t *testing.T) {
					if v.Define == nil {
						v = asFile(t, v.Name)
					}
					partings := map[string]int{}
					for i := range games {
						known, err := o.compare(v, cmp.Or(theirNames[v.Name], v.Name), rand.New(rand.NewPCG(uint64(i), 19)))
						if err != nil {
							t.Errorf("game %d, %v", i, err)
						}
						for _, parting := range known {
							partings[parting]++
						}
					}
					for _, parting := range slices.Sorted(maps.Keys(partings)) {
						t.Logf("%s, in %d of %d games: %s", v.Name, partings[parting], games, parting)
					}
				})
			}
		})
	}
}
