package lab

import (
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/testing/need"
)

// worths are unlike the first guess, so that a fit which only repeated that would fail.
var worths = map[game.Role]float64{game.Pawn: 1, game.Knight: 2, game.Bishop: 4, game.Rook: 5, game.Queen: 7}

func chanceOf(a armies) float64 {
	lead := 0.3
	for role, worth := range worths {
		lead += worth * float64(a[game.White][role]-a[game.Black][role])
	}
	return 1 / (1 + math.Exp(-0.5*lead))
}

func TestValuesAreThoseThatDecideTheGames(t *testing.T) {
	rules := need.Must(named("chess").Rules(table))
	l := rigged(t, named("chess"), 1, func(task match.Task) game.Result {
		return byLot(task, chanceOf(armiesOf(need.Must(rules.Position(task.Job.FEN)))))
	})
	study := need.Must(l.Appraise(t.Context(), 0))
	for role, want := range worths {
		if v := study.Values[role.Capital()]; math.Abs(v.Value-want) > 0.15*want || v.Low > v.Value || v.High < v.Value || v.Name != role.String() {
			t.Errorf("%+v, want %v", v, want)
		}
	}
	if !study.Decided || study.Unit != "P" || len(study.Values) != len(worths) {
		t.Error(study.Verdict)
	}
}

// Each game has several positions, which must not pass for so many games.
func TestTheIntervalsOfValuesHoldTheTruth(t *testing.T) {
	const runs, games = 100, 300
	random, held := rand.New(rand.NewPCG(23, 3)), 0
	kinds := valued(need.Must(named("chess").Rules(table)).Definition(), need.Must(boardOf(table, named("chess"))))
	for range runs {
		samples := make([]sample, games)
		for i := range samples {
			var a armies
			for _, k := range kinds {
				a[game.White][k.Role] = int16(random.NormFloat64() * 3 / math.Sqrt(worths[k.Role]))
			}
			samples[i].spells, samples[i].result.Result = []spell{{a, 1}, {a, 5}, {a, 2}}, game.BlackWins
			if random.Float64() < chanceOf(a) {
				samples[i].result.Result = game.WhiteWins
			}
		}
		if v := appraise(kinds, samples).Values["B"]; v.Low < worths[game.Bishop] && worths[game.Bishop] < v.High {
			held++
		}
	}
	if held < 88 || held == runs {
		t.Errorf("%d of %d intervals hold the truth", held, runs)
	}
}

func TestWorthlessPiecesGetNoValue(t *testing.T) {
	l := rigged(t, named("chess"), 1, func(task match.Task) game.Result { return byLot(task, 0.5) })
	if study := need.Must(l.Appraise(t.Context(), 100)); study.Decided || study.Values["Q"].Bounded() || !strings.Contains(study.Verdict, "the pawn has no clear worth") {
		t.Error(study.Verdict)
	}
}

func TestAnExchangeIsNoSpell(t *testing.T) {
	g := match.Game{}
	for text := range strings.FieldsSeq("e2e4 d7d5 e4d5 d8d5 b1c3 d5a5 d2d4 g8f6") {
		g.Turns = append(g.Turns, match.Turn{Text: text})
	}
	spells := need.Must(spellsOf(need.Must(named("chess").Rules(table)), g))
	if len(spells) != 2 || spells[1].turns != 2 || spells[1].armies[game.White][game.Pawn] != 7 || spells[1].armies[game.Black][game.Pawn] != 7 {
		t.Errorf("%d spells: %v", len(spells), spells)
	}
}
