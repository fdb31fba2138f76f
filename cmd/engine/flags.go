package main

import (
	"strings"

	"careen/game"
	"careen/internal/record"
)

// rulesFlags pick a game and its parameters.
type rulesFlags struct {
	Variant string   `default:"chess" placeholder:"NAME" help:"The game; 'careen variants' lists them."`
	Set     []string `sep:"none" placeholder:"NAME=VALUE" help:"Set a rule parameter. May be repeated."`
}

func (f rulesFlags) rules(games game.Table) (game.Rules, error) {
	v, err := games.Find(f.Variant)
	if err != nil {
		return game.Rules{}, wrongCall{err}
	}
	rules, err := v.Rules(strings.Join(f.Set, " "))
	if err != nil {
		return game.Rules{}, wrongCall{err}
	}
	return rules, nil
}

// positionFlags pick a position of a game.
type positionFlags struct {
	rulesFlags
	FEN   string `name:"fen" help:"The position; by default the game's start."`
	Moves string `placeholder:"TURNS" help:"Turns to play from there, divided by spaces."`
}

func (f positionFlags) position(games game.Table) (game.Rules, game.Position, error) {
	rules, err := f.rules(games)
	if err != nil {
		return rules, nil, err
	}
	p, err := rules.Position(f.FEN)
	if err == nil {
		_, err = record.Play(p, f.Moves)
	}
	if err != nil {
		return rules, nil, wrongCall{err}
	}
	return rules, p, nil
}

// jsonFlag asks for output for scripts.
type jsonFlag struct {
	JSON bool `name:"json" help:"Write the result as JSON."`
}
