package play

import (
	"cmp"
	"fmt"
	"time"

	"careen/game"
	"careen/internal/record"
)

// derivedTags are written from the game itself, whatever a file said.
var derivedTags = []string{"result", "variant", "rules", "setup", "fen", "plycount"}

func newTags() []record.Tag {
	return []record.Tag{{Name: "Event", Value: "Casual game"}, {Name: "Date", Value: time.Now().Format("2006.01.02")}}
}

func (g *Game) tag(name string) string { return record.Game{Tags: g.Tags}.Tag(name) }

// Name returns a player's name: the engine's with its level, the one in the game's tags, or the colour.
func (g *Game) Name(c game.Color) string {
	if level := g.Seats[c]; level != Person {
		return level.name()
	}
	if name := g.tag(c.String()); name != "" && name != "?" {
		return name
	}
	return c.String()
}

// PGN writes the game. An unfinished turn ends with a comma.
func (g *Game) PGN() string {
	out := record.Game{Comment: g.Comment, Result: g.Outcome().Result}
	add := func(name, value string) {
		if out.Tag(name) == "" && value != "" {
			out.Tags = append(out.Tags, record.Tag{Name: name, Value: value})
		}
	}
	add("Event", cmp.Or(g.tag("Event"), "?"))
	add("Site", cmp.Or(g.tag("Site"), "?"))
	add("Date", cmp.Or(g.tag("Date"), "????.??.??"))
	add("Round", cmp.Or(g.tag("Round"), "-"))
	add("White", g.Name(game.White))
	add("Black", g.Name(game.Black))
	add("Result", out.Result.String())
	out.Tags = append(out.Tags, record.SetupTags(g.Rules, g.FEN)...)
	if g.Timed() {
		add("TimeControl", fmt.Sprint(g.Control.Base.Seconds(), "+", g.Control.Increment.Seconds()))
	}
	for _, tag := range g.Tags {
		add(tag.Name, tag.Value)
	}
	for _, turn := range g.Turns() {
		out.Turns = append(out.Turns, record.Turn{Number: turn.Number(), Text: turn.SAN, Comment: turn.Comment})
	}
	return out.String()
}

// Number returns the turn's move number as PGN has it: "12." for White and "12..." for Black.
func (t Turn) Number() string { return fmt.Sprint(t.Round, [...]string{".", "..."}[t.Player]) }
