package gametest

import (
	"cmp"
	"context"
	"slices"
	"strings"
	"testing"

	"careen/bench"
	"careen/game"
	"careen/variant"
)

// Case shows one rule, in the game's own notation. Empty fields are not checked.
type Case struct {
	Name string
	// Game overrides the table's game. Rules, FEN and Turns lead to the position.
	Game, Rules, FEN, Turns string

	// Actions are all the legal actions, and Legal and Illegal some that are and are not; spaces divide them.
	Actions, Legal, Illegal string
	// Result is the referee's, with its reason: "1-0 checkmate", or "*".
	Result string
	// Position is the FEN that the position writes.
	Position string
	// Perft is the counts from depth 1 on.
	Perft []uint64
	// Error is a part of the message with which the rules, the FEN or the turns are refused.
	Error string
}

// table is shared, so that each game's weights are loaded once.
var table = variant.Table()

// Setup returns the position after some turns from a FEN, with its rules.
func Setup(name, settings, fen, turns string) (game.Rules, game.Position, error) {
	rules, err := table.Rules(name, settings)
	if err != nil {
		return rules, nil, err
	}
	p, err := rules.Position(fen)
	if err == nil {
		_, err = game.Play(p, turns)
	}
	return rules, p, err
}

// Node is Setup for a position that must be good, in its game's default evaluation.
func Node(t testing.TB, name, settings, fen, turns string) game.Node {
	t.Helper()
	rules, p, err := Setup(name, settings, fen, turns)
	if err != nil {
		t.Fatal(err)
	}
	return rules.Variant.Node(p)
}

// Run checks a table of cases of one game.
func Run(t *testing.T, name string, cases []Case) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.Name, func(t *testing.T) {
			_, p, err := Setup(cmp.Or(c.Game, name), c.Rules, c.FEN, c.Turns)
			switch {
			case c.Error != "" && (err == nil || !strings.Contains(err.Error(), c.Error)):
				t.Fatalf("the error is %v, want one with %q", err, c.Error)
			case c.Error != "":
			case err != nil:
				t.Fatal(err)
			case c.Actions+c.Legal+c.Illegal+c.Result+c.Position == "" && c.Perft == nil:
				t.Fatal("the case asserts nothing")
			default:
				c.check(t, p)
			}
		})
	}
}

func (c Case) check(t *testing.T, p game.Position) {
	texts := Texts(p)
	if want := slices.Sorted(strings.FieldsSeq(c.Actions)); c.Actions != "" && !slices.Equal(texts, want) {
		t.Errorf("the actions are %s, want %s", texts, want)
	}
	for text := range strings.FieldsSeq(c.Legal) {
		if _, err := p.Parse(text); err != nil || !slices.Contains(texts, text) {
			t.Errorf("%s is not among %s: %v", text, texts, err)
		}
	}
	for text := range strings.FieldsSeq(c.Illegal) {
		if slices.Contains(texts, text) {
			t.Errorf("%s is legal", text)
		}
	}
	if got := game.Judge(p).String(); c.Result != "" && got != c.Result {
		t.Errorf("the result is %q, want %q", got, c.Result)
	}
	if got := p.FEN(); c.Position != "" && got != c.Position {
		t.Errorf("the FEN is %q, want %q", got, c.Position)
	}
	for i, want := range c.Perft {
		if got, err := bench.Perft(context.Background(), p, i+1, bench.PerftOptions{}); err != nil || got.Nodes != want {
			t.Errorf("perft %d is %d, want %d: %v", i+1, got.Nodes, want, err)
		}
	}
}
