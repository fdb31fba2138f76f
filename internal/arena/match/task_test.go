package match

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestBuiltinPlaysAsOverUCI(t *testing.T) {
	for _, variant := range []string{"chess960", "greasedpig", "cvindex"} {
		var played [2][]Game
		for i, protocol := range []string{"proto=uci ", "proto=builtin "} {
			plan := newPlan(t, variant, 2, protocol+"nodes=300 option.Hash=1", protocol+"depth=2 nodes=500 option.Evaluation=material")
			plan.Adjudication.MaxTurns = 30
			_, played[i] = run(t, prepare(t, plan), Options{})
		}
		noForfeits(t, played[1])
		if diff := cmp.Diff(played[0], played[1], sameFigures); diff != "" {
			t.Errorf("%s: %s", variant, diff)
		}
	}
}

func TestBuiltinRefuses(t *testing.T) {
	for settings, want := range map[string]string{
		"tc=1": "nodes or depth", "careen variants": "Careen itself", "option.Threads=2": "no option but",
		"option.Hash=big": "whole number", "option.Evaluation=luck": "no evaluation",
	} {
		_, err := Prepare(t.Context(), table, newPlan(t, "chess", 2, "", "proto=builtin "+settings), func(string) {})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %s", settings, err, want)
		}
	}
}

func TestBuiltinTimesOut(t *testing.T) {
	plan := newPlan(t, "chess", 2, "proto=builtin depth=200", "proto=builtin depth=200")
	plan.Timeout /= 6000
	_, games := run(t, prepare(t, plan), Options{})
	if games[0].Reason != "engine hung" {
		t.Errorf("the game ended with %s", games[0].Ending())
	}
}

// TestTasksTravel has one worker play tasks of several plans that have been through JSON.
func TestTasksTravel(t *testing.T) {
	w := NewWorker(table)
	defer w.Close()
	for _, rules := range []string{"one=41", "", "one=41 two=41"} {
		plan := newPlan(t, "greasedpig", 2, "proto=builtin", "proto=builtin nodes=200")
		plan.Rules, plan.Start = rules, "4k3/pppppppp/8/8/8/8/PPPPPPPP/R3K2R b KQ - 0 1"
		m := prepare(t, plan)
		_, want := run(t, m, Options{})
		task, err := m.Task(2)
		if err != nil {
			t.Fatal(err)
		}
		got, err := w.Play(t.Context(), throughJSON(t, task))
		if diff := cmp.Diff(want[1], throughJSON(t, Done{Game: got}).Game, sameFigures); err != nil || diff != "" || got.FEN != plan.Start {
			t.Errorf("%q from %s: %v %s", rules, got.FEN, err, diff)
		}
	}
}

func throughJSON[T any](t *testing.T, value T) (arrived T) {
	text, err := json.Marshal(value)
	if err == nil {
		err = json.Unmarshal(text, &arrived)
	}
	if err != nil {
		t.Fatal(err)
	}
	return arrived
}
