package main

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"

	"careen/internal/format/record"
	"careen/internal/sys/files"
	"careen/internal/ui/play"
	"careen/internal/ui/term"
)

type playCommand struct {
	positionFlags
	Side  string `enum:"white,black,random,both,none" default:"white" placeholder:"SIDE" help:"Whom you play: white (the default), black, random, both (with a friend) or none (to watch)."`
	Level int    `default:"4" placeholder:"1..8" help:"The engine's level; 4 by default, and 8 is its full strength."`
	Color string `enum:"auto,always,never" default:"auto" placeholder:"WHEN" help:"Colour the board: auto (on a terminal, unless NO_COLOR is set), always or never."`
	luckFlag
}

func (c *playCommand) Run(e *env) error {
	random := rand.New(rand.NewPCG(c.seed(), 0))
	g, err := c.game(e, random)
	if err != nil {
		return wrongCall{err}
	}
	games := e.games
	if !slices.Contains(games, g.Rules.Variant) { // It comes from a game file.
		games = append(slices.Clip(games), g.Rules.Variant)
	}
	board := term.Board{Games: games, Game: g, Random: random, Out: e.out, Echo: !files.IsTerminal(e.in)}
	board.Encoding, board.Inputs = c.Encoding, []string{os.Stdin.Name()}
	board.Color = c.Color == "always" || c.Color == "auto" && files.IsTerminal(e.out) && os.Getenv("NO_COLOR") == "" && os.Getenv("TERM") != "dumb"
	return board.Run(e.ctx, e.in)
}

func (c *playCommand) game(e *env, random *rand.Rand) (*play.Game, error) {
	level := play.Level(c.Level)
	if level < 1 || level > play.MaxLevel {
		return nil, fmt.Errorf("--level %d: the levels go from 1 to %d", level, play.MaxLevel)
	}
	rules, _, err := c.position(e)
	if err != nil {
		return nil, err
	}
	setup := play.Setup{Rules: rules, FEN: c.FEN}
	if c.FEN+c.Moves != "" { // Then no start is drawn by lot.
		setup.FEN = cmp.Or(strings.TrimSpace(c.FEN), rules.Variant.Start)
	}
	g, err := play.Begin(setup, random)
	if err != nil {
		return nil, err
	}
	turns, err := record.Typed(c.Moves)
	if err != nil {
		return nil, err
	}
	for _, turn := range turns {
		if err := g.PlayNoted(turn); err != nil {
			return nil, fmt.Errorf("--moves %q: %w", turn.Text, err)
		}
	}
	side := c.Side
	if side == "random" {
		side = [...]string{"white", "black"}[random.IntN(2)]
	}
	g.Seats = map[string][2]play.Level{"white": {play.Person, level}, "black": {level, play.Person}, "none": {level, level}}[side]
	return g, nil
}
