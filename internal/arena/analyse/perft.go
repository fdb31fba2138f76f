package analyse

import (
	"context"
	"errors"
	"fmt"

	"careen/bench"
	"careen/game"
	"careen/internal/format/record"
)

// PerftCheck is how a position of a perft suite agrees with the rules.
type PerftCheck struct {
	Line int    `json:"line"`
	FEN  string `json:"fen"`
	// Counts were checked, and came to Nodes in all.
	Counts int    `json:"counts"`
	Nodes  uint64 `json:"nodes"`
	// Mismatch tells of the first count that differs, if one does.
	Mismatch string `json:"mismatch,omitempty"`
}

func (c PerftCheck) String() string {
	if c.Mismatch != "" {
		return fmt.Sprintf("line %d: %s: %s", c.Line, c.Mismatch, c.FEN)
	}
	return fmt.Sprintf("line %d: %d counts agree", c.Line, c.Counts)
}

// CheckPerft works out the counts of a position such as "FEN ;D1 20 ;D2 400", up to a depth.
func CheckPerft(ctx context.Context, rules game.Rules, e record.EPD, maxDepth int, options bench.PerftOptions) (PerftCheck, error) {
	check := PerftCheck{Line: e.Line, FEN: e.FEN}
	p, _, err := e.Position(rules)
	if err != nil {
		return check, err
	}
	counts, err := e.Perft()
	if err != nil {
		return check, err
	}
	if counts == nil {
		return check, errors.New("there is no count such as ;D1 20")
	}
	for _, want := range counts {
		if want.Depth > maxDepth || check.Mismatch != "" {
			break
		}
		got, err := bench.Perft(ctx, p, want.Depth, options)
		if err != nil {
			return check, err
		}
		check.Counts++
		check.Nodes += got.Nodes
		if got.Nodes != want.Nodes {
			check.Mismatch = fmt.Sprintf("depth %d counts %d, not %d", want.Depth, got.Nodes, want.Nodes)
		}
	}
	return check, nil
}
