package nnue

import (
	"bytes"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/rules/common"
	"careen/movegen"
)

func randomNetwork(t *testing.T, width int, random *rand.Rand) *Network {
	n, err := New(width, Shape{})
	if err != nil {
		t.Fatal(err)
	}
	for _, part := range [][]int16{n.Rows, n.Bias, n.Output} {
		for i := range part {
			part[i] = int16(random.IntN(2*MaxOutput+1) - MaxOutput)
		}
	}
	n.OutputBias = [OutputBuckets]int32{1000, -2000, 3000, -4000}
	return n
}

func randomSurveyWeights(most int, random *rand.Rand) *SurveyWeights {
	w := new(SurveyWeights)
	for i := range 2 * Terms * WidthStep {
		w[i%2][i/2%(Terms/2)][i/Terms%WidthStep][i/Terms/WidthStep] = int8(random.IntN(2*most+1) - most)
	}
	return w
}

func board(t *testing.T, fen string) movegen.Board {
	state, _, err := common.ReadFEN(fen, common.Orthodox)
	if err != nil {
		t.Fatal(err)
	}
	return state.Board
}

const kiwipete = "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1"

// afresh evaluates a board as the package comment says, with no update and no vector.
func afresh(n *Network, b *movegen.Board) game.Score {
	bucket, sum := OutputBucket(b.Occupied().Count()), 0
	var survey Survey
	survey.Read(new(PlanesOf(b)))
	for i, c := range []game.Color{b.Turn, b.Turn.Other()} {
		for j := range n.Width {
			value := int(n.Bias[j])
			for sq := range b.Occupied().Squares() {
				piece, seen := b.At(sq), sq.For(c)
				if b.King(c).File() > 3 {
					seen ^= 7
				}
				value += int(n.Rows[((int(piece.Role-game.Pawn)*2+int(piece.Color^c))*64+int(seen))*n.Width+j])
			}
			if part := 0; n.Survey != nil && j < WidthStep {
				for term := range Terms {
					part += int(survey[0][term])*int(n.Survey[0][term/2][j][term%2]) + (1-2*int(c))*survey.Lead(term)*int(n.Survey[1][term/2][j][term%2])
				}
				value += part >> surveyShift
			}
			value = min(max(value, 0), HiddenOne)
			sum += value * value * int(n.Output[(2*bucket+i)*n.Width+j])
		}
	}
	return game.Score((sum + HiddenOne*int(n.OutputBias[bucket])) * ScoreOne / (HiddenOne * HiddenOne * OutputOne))
}

func TestUpdatesAgreeWithAFreshSum(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i, width := range []int{64, 192, 64, 128} {
		n := randomNetwork(t, width, random)
		if i >= 2 {
			n.Survey = randomSurveyWeights(20, random)
		}
		e, seen := n.Evaluator(), []movegen.Board{board(t, kiwipete)}
		for range 1500 {
			// Mostly go on, and sometimes jump far back, as search does.
			b := seen[len(seen)-1]
			if random.IntN(60) == 0 || !b.CanMove() {
				b = seen[random.IntN(len(seen))]
			}
			var moves game.List
			if b.Legal(&moves, new(movegen.Everything())); len(moves) > 0 {
				b.Do(moves[random.IntN(len(moves))].Action)
			}
			if got, want := e.Eval(&b), afresh(n, &b); got != want {
				t.Fatalf("%d wide, after %d boards: got %d, want %d", width, len(seen), got, want)
			}
			seen = append(seen, b)
		}
	}
}

func TestTheTwinsAgreeEvenWhereSumsWrap(t *testing.T) {
	checkAdvance(t)
	checkWeigh(t)
}

func checkWeigh(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	var ours, twin struct {
		white, black units
		last         surveyPart
	}
	for i := range 64 {
		var terms [2]game.Terms
		var s Survey
		weights := randomSurveyWeights(127, random)
		for term := range 2 * Terms {
			terms[term%2].Set(term/2, random.IntN(8*i+1))
		}
		s.Join(&terms[0], &terms[1])
		level := weights.level()
		weigh(&ours.white, &ours.black, &ours.last, &s, weights, &level)
		if weighInGo(&twin.white, &twin.black, &twin.last, &s, weights, &level); ours != twin {
			t.Fatalf("survey %d: got %v, want %v", i, ours, twin)
		}
	}
}

func checkAdvance(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	n := randomNetwork(t, maxWidth, random)
	for i := range n.Rows {
		n.Rows[i] = int16(random.Uint32())
	}
	ours, twin := make([]int16, n.Width), make([]int16, n.Width)
	for count := range 64 {
		steps := make([]step, count)
		for i := range steps {
			steps[i] = step{Input(random.IntN(int(FirstInput + PieceInputs))), Input(random.IntN(int(FirstInput + PieceInputs)))}
		}
		perspective := Input(random.IntN(int(FirstInput)))
		if got, want := advance(ours, n.padded, steps, perspective, n.Output), advanceInGo(twin, n.padded, steps, perspective, n.Output); got != want || !slices.Equal(ours, twin) {
			t.Fatalf("%d steps: got %d, want %d, or other values", count, got, want)
		}
	}
}

func TestEvalAllocatesNothing(t *testing.T) {
	n := randomNetwork(t, 64, rand.New(rand.NewPCG(5, 6)))
	n.Survey = new(SurveyWeights)
	e, b := n.Evaluator(), board(t, kiwipete)
	if n := testing.AllocsPerRun(10, func() { e.Eval(&b) }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestVersion1(t *testing.T) {
	file, err := os.ReadFile("testdata/version1.nnue")
	if err != nil {
		t.Fatal(err)
	}
	n, err := Decode(file)
	if err != nil {
		t.Fatal(err)
	}
	e, b := n.Evaluator(), board(t, "4k3/8/8/8/8/8/PPP5/RN2K3 b - - 0 1")
	if got := e.Eval(&b); got != 259 || !bytes.Equal(n.Encode(), file) {
		t.Errorf("the score is %d, or the file is written differently", got)
	}
}

func TestBadFiles(t *testing.T) {
	good := randomNetwork(t, 64, rand.New(rand.NewPCG(7, 8))).Encode()
	changed := func(i int, to byte) []byte { return slices.Replace(slices.Clone(good), i, i+1, to) }
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"empty":           {nil, "not a network"},
		"only the magic":  {good[:len(magic)], "cut short"},
		"cut short":       {good[:len(good)/2], "cut short"},
		"too long":        {append(slices.Clone(good), 0), "damaged"},
		"a changed bit":   {changed(1000, good[1000]^1), "damaged"},
		"a later version": {changed(len(magic), 4), "version 4"},
		"too wide":        {changed(len(magic)+7, 1), "the width must be"},
	} {
		if _, err := Decode(c.file); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
	}
}
