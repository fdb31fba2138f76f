package trainer

import (
	"math"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/eval/nnue"
	"careen/internal/learn/data"
	"careen/internal/testing/gametest"
	"careen/internal/testing/need"
	"careen/variant"
)

func start(v *game.Variant) game.Position { return need.Must(need.Must(v.Rules("")).Position("")) }

func TestEveryGameOfAFileIsSurveyedAsTheTrainerHasIt(t *testing.T) {
	surveyed := 0
	for _, v := range variant.All() {
		base := v.Uncorrected.Node(start(v))
		surveyor, ok := base.Evaluator.(game.Surveyor)
		if !ok {
			continue
		}
		surveyed++
		network := need.Must(randomised(newModel(64, nnue.ShapeOf(v.Features, 1)).surveying()).network())
		exact(network.Survey)
		node, p := need.Must(v.Load(network.Encode())).Node(base.Position), newPass(modelOf(network))
		var in game.Inputs
		roam(node, 40, func() {
			in.Read(v.Features, node.Position)
			s := pack(&in, &network.Shape, data.Label{})
			s.keepSurvey(surveyor, new([2]game.Terms))
			s.base = evaluate(base)
			want := min(max(p.forward(&s, false), -float64(game.MaxEval)), float64(game.MaxEval))
			if got := node.Eval(); in.Others > 4 && math.Abs(float64(got)-want) > 1.01 {
				t.Fatalf("%s, %s: got %d, want %.1f", v.Name, node.FEN(), got, want)
			}
		})
	}
	if surveyed < 100 {
		t.Errorf("only %d games have a survey", surveyed)
	}
}

func TestANetworkOfChessGoesOnInAGameWithCounts(t *testing.T) {
	games := variant.Table()
	v := need.Must(games.Find("threecheck"))
	chess, m := need.Must(randomModel(64).network()), newModel(64, nnue.ShapeAlone(v.Features)).surveying()
	m.take(modelOf(chess))
	score := func(m model, checks string) game.Score {
		position := gametest.Node(t, v.Name, "", boards[0][1]+" checks="+checks, "").Position
		return need.Must(v.Load(need.Must(m.network()).Encode())).Node(position).Eval()
	}
	if got, want := score(m, "2:1"), score(modelOf(chess), "2:1"); got != want {
		t.Errorf("got %d, want %d", got, want)
	}
	if m = randomised(m); score(m, "2:1") == score(m, "1:2") {
		t.Error("it does not see the checks")
	}
	if _, err := games[0].Load(need.Must(m.network()).Encode()); err == nil || !strings.Contains(err.Error(), "another game") {
		t.Errorf("in chess: got %v", err)
	}
}
