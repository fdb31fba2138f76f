package analyse

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/format/record"
	"careen/internal/format/words"
	"careen/search"
)

// Attempt is the search's answer to a test position.
type Attempt struct {
	ID   string `json:"id"`
	Line int    `json:"line"`
	// Task is what the position asks, as in "bm Qg6". If it asks nothing, it cannot be Solved.
	Task   string `json:"task"`
	Solved bool   `json:"solved"`
	Found  Line   `json:"found"`
}

func (a Attempt) String() string {
	verdict := "failed"
	if a.Solved {
		verdict = "solved"
	} else if a.Task == "" {
		verdict = "-"
	}
	return strings.TrimSpace(fmt.Sprintf("%-10s %-6s  %-8s %6v  depth %-2d  %s", words.Printable(a.ID), verdict, a.Found.SAN[0], a.Found.Score, a.Found.Depth, a.Task))
}

// Solve searches a position of an EPD file, and checks the result against its bm, am and dm.
func (a Analyser) Solve(ctx context.Context, rules game.Rules, e record.EPD) (Attempt, error) {
	p, _, err := e.Position(rules)
	if err != nil {
		return Attempt{}, err
	}
	t, err := readTask(p, e)
	if err != nil {
		return Attempt{}, err
	}
	node, err := a.prepare(rules, p)
	if err != nil {
		return Attempt{}, err
	}
	limits := a.Limits
	if t.mate > 0 {
		limits.Mate = t.mate
	}
	line, found := a.best(ctx, node, limits)
	if !found {
		return Attempt{}, fmt.Errorf("the game is over: %v", game.Judge(p))
	}
	attempt := Attempt{ID: e.Name(), Line: e.Line, Task: strings.Join(t.words, "; "), Found: lineOf(p, line)}
	attempt.Solved = attempt.Task != "" && t.isMet(p, line)
	return attempt, context.Cause(ctx)
}

// task is what a test position asks for.
type task struct {
	best, avoid [][]game.Action
	mate        int
	words       []string
}

func readTask(p game.Position, e record.EPD) (t task, err error) {
	if err := e.CheckTasks(); err != nil {
		return t, err
	}
	if t.best, err = t.readTurns(p, "bm", e.Best()); err != nil {
		return t, err
	}
	if t.avoid, err = t.readTurns(p, "am", e.Avoid()); err != nil {
		return t, err
	}
	if t.mate, err = e.Mate(); t.mate != 0 {
		t.words = append(t.words, fmt.Sprint("dm ", t.mate))
	}
	return t, err
}

func (t *task) readTurns(p game.Position, code string, texts []string) (turns [][]game.Action, err error) {
	for _, text := range texts {
		turn, err := record.PlayTurn(p, text)
		if err != nil {
			return nil, fmt.Errorf("%s %q: %w", code, text, err)
		}
		game.TakeBack(p, len(turn))
		turns = append(turns, turn)
	}
	if len(texts) > 0 {
		t.words = append(t.words, code+" "+strings.Join(texts, " "))
	}
	return turns, nil
}

// isMet takes a mate that is faster than the one asked for, since files give the fastest known.
func (t task) isMet(p game.Position, line search.Line) bool {
	found := func(turn []game.Action) bool {
		begins := len(turn) <= len(line.Turn) && slices.Equal(turn, line.Turn[:len(turn)])
		return begins || keyAfter(p, turn) == keyAfter(p, line.Turn)
	}
	mate := scoreOf(line.Score).Mate
	return (t.best == nil || slices.ContainsFunc(t.best, found)) && !slices.ContainsFunc(t.avoid, found) &&
		(t.mate == 0 || 0 < mate && mate <= t.mate || t.mate <= mate && mate < 0)
}
