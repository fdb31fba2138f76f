// Package analyse puts the search to work for a person: on a position, on a file of test positions, or on the
// games of a PGN file. Each result prints itself for people, and has field names for JSON.
package analyse

import (
	"context"
	"fmt"

	"careen/game"
	"careen/internal/ending"
	"careen/search"
)

// Analyser searches with the same settings each time.
type Analyser struct {
	Engine *search.Engine
	// Limits are those of each search.
	Limits search.Limits
	// Evaluation names one of the game's evaluations. An empty name is its default.
	Evaluation string
	// Endings may be nil.
	Endings *ending.Library
}

// prepare makes a position ready for search, and the engine ready for a fresh start.
func (a Analyser) prepare(rules game.Rules, p game.Position) (game.Node, error) {
	evaluation, err := rules.Variant.Evaluation(a.Evaluation)
	if err != nil {
		return game.Node{}, err
	}
	a.Engine.Clear()
	a.Engine.SetTablebase(a.Endings.For(rules).Tablebase())
	return evaluation.Node(p.Clone()), nil
}

// best returns the best line under limits, or false if no action is legal or allowed.
func (a Analyser) best(ctx context.Context, node game.Node, limits search.Limits) (search.Line, bool) {
	limits.Lines = 1
	lines := a.Engine.Search(ctx, node, limits, nil).Lines
	if len(lines) == 0 {
		return search.Line{}, false
	}
	return lines[0], true
}

// keyAfter identifies a turn by where it leads, so that the order of its actions does not matter.
func keyAfter(p game.Position, turn []game.Action) uint64 {
	defer game.TakeBack(p, len(turn))
	game.Do(p, turn)
	return p.Key()
}

// Score is a search's score, in one of two forms.
type Score struct {
	// Centipawns is 0 if there is a Mate.
	Centipawns int `json:"cp"`
	// Mate is the number of turns to a proved win, or below 0 to a loss.
	Mate int `json:"mate,omitzero"`
}

func scoreOf(score game.Score) Score {
	if turns, proved := search.MateIn(score); proved {
		return Score{Mate: turns}
	}
	return Score{Centipawns: int(score)}
}

// String returns "+0.31" or "#-2".
func (s Score) String() string {
	if s.Mate != 0 {
		return fmt.Sprint("#", s.Mate)
	}
	return fmt.Sprintf("%+.2f", float64(s.Centipawns)/100)
}
