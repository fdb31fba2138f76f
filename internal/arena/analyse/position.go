package analyse

import (
	"context"
	"fmt"
	"strings"

	"careen/game"
	"careen/internal/format/record"
	"careen/search"
)

// Study is what a search has found in one position.
type Study struct {
	FEN string `json:"fen"`
	// Result is the referee's: "*" unless the game is over.
	Result  string  `json:"result"`
	Reason  string  `json:"reason,omitempty"`
	Lines   []Line  `json:"lines"`
	Nodes   uint64  `json:"nodes"`
	Seconds float64 `json:"seconds"`
}

// Line is a turn with what is expected to follow. Its score is for the player whose turn it is.
type Line struct {
	// Turn and Turns, which begin with it, are in the game's own notation. SAN is Turns for people.
	Turn  string   `json:"turn"`
	Score Score    `json:"score"`
	Depth int      `json:"depth"`
	Turns []string `json:"pv"`
	SAN   []string `json:"san"`
}

func lineOf(p game.Position, line search.Line) Line {
	return Line{
		Turn: game.Format(p, line.Turn), Score: scoreOf(line.Score), Depth: line.Depth,
		Turns: game.FormatTurns(p, line.Actions), SAN: record.SAN(p, line.Actions),
	}
}

func (l Line) String() string {
	return fmt.Sprintf("%6v  depth %-2d  %s", l.Score, l.Depth, strings.Join(l.SAN, " "))
}

// Position finds the best lines of p, and shows progress the best after each iteration.
// If ctx ends, it returns what has been found by then.
func (a Analyser) Position(ctx context.Context, rules game.Rules, p game.Position, progress func(Line)) (Study, error) {
	node, err := a.prepare(rules, p)
	if err != nil {
		return Study{}, err
	}
	found := a.Engine.Search(ctx, node, a.Limits, func(r search.Result) {
		if len(r.Lines) > 0 {
			progress(lineOf(p, r.Lines[0]))
		}
	})
	outcome := game.Judge(p)
	study := Study{
		FEN: p.FEN(), Result: outcome.Result.String(), Reason: outcome.Reason,
		Lines: []Line{}, Nodes: found.Nodes, Seconds: found.Elapsed.Seconds(),
	}
	for _, line := range found.Lines {
		study.Lines = append(study.Lines, lineOf(p, line))
	}
	return study, nil
}

func (s Study) String() string {
	var text strings.Builder
	if s.Reason != "" {
		fmt.Fprintf(&text, "the game is over: %s %s\n", s.Result, s.Reason)
	}
	for i, line := range s.Lines {
		fmt.Fprintf(&text, "%d. %v\n", i+1, line)
	}
	if len(s.Lines) > 0 {
		fmt.Fprintf(&text, "best turn %s, after %d nodes in %.2f s\n", s.Lines[0].Turn, s.Nodes, s.Seconds)
	}
	return text.String()
}
