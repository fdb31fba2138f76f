package play

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"iter"
	"slices"
	"strings"

	"careen/game"
	"careen/internal/format/record"
)

// Several is the error for a file of more than one game, from which none was picked. It names each.
type Several []string

func (s Several) Error() string {
	return fmt.Sprintf("there are %d games; pick one by its number", len(s))
}

// Load reads a game in PGN or a position in FEN or EPD. Number picks a game from 1 on, and may be 0 if there is only
// one. A position, and turns with no tags, are of the usual game. People have the seats, but for those that the tags
// give to this engine.
func Load(r io.Reader, table game.Table, usual game.Rules, number int) (*Game, error) {
	r, isPGN, err := record.Sniff(r)
	if err != nil {
		return nil, err
	}
	entries := readPositions(r, table, usual)
	if isPGN {
		entries = readGames(r, table, usual)
	}
	var names Several
	var last entry
	for last = range entries {
		if names = append(names, last.name); len(names) == number {
			return last.load()
		}
	}
	switch {
	case number != 0:
		return nil, fmt.Errorf("there is no game %d; the last is number %d", number, len(names))
	case len(names) > 1:
		return nil, names
	}
	return last.load()
}

// entry is one game or position of a file, which is checked only if it is picked. A file has at least one.
type entry struct {
	name string
	load func() (*Game, error)
}

func faulty(err error) entry { return entry{err.Error(), func() (*Game, error) { return nil, err }} }

func readPositions(r io.Reader, table game.Table, usual game.Rules) iter.Seq[entry] {
	return entriesOf(record.ScanEPD(r), func(epd record.EPD) entry {
		return entry{epd.FEN, func() (*Game, error) {
			rules := record.RulesFor(table, usual, epd.FEN)
			_, actions, err := epd.Position(rules)
			if err != nil {
				return nil, fmt.Errorf("line %d: %w", epd.Line, err)
			}
			g, err := New(Setup{Rules: rules, FEN: epd.FEN})
			if err != nil {
				return nil, err
			}
			for _, a := range actions {
				g.do(a)
			}
			return g, nil
		}}
	})
}

func readGames(r io.Reader, table game.Table, usual game.Rules) iter.Seq[entry] {
	return entriesOf(record.ReadPGN(r), func(text record.Game) entry {
		name := fmt.Sprintf("%s – %s, %v", cmp.Or(text.Tag("White"), "?"), cmp.Or(text.Tag("Black"), "?"), text.Result)
		return entry{name, func() (*Game, error) { return replay(text, table, usual) }}
	})
}

func entriesOf[Item any](items iter.Seq2[Item, error], entryOf func(Item) entry) iter.Seq[entry] {
	return func(yield func(entry) bool) {
		for item, err := range items {
			e := entryOf(item)
			if err != nil {
				e = faulty(err)
			}
			if !yield(e) {
				return
			}
		}
	}
}

func replay(text record.Game, table game.Table, usual game.Rules) (*Game, error) {
	// PGN names every game but chess.
	if chess, err := table.Rules("chess", ""); err == nil && len(text.Tags) > 0 {
		usual = chess
	}
	replayed, err := text.Replay(table, usual)
	if err != nil {
		return nil, err
	}
	g, err := New(Setup{Rules: replayed.Rules, FEN: text.Tag("FEN")})
	if err != nil {
		return nil, err
	}
	g.Notes, g.Tags = text.Notes, slices.DeleteFunc(text.Tags, func(tag record.Tag) bool {
		name := strings.ToLower(tag.Name)
		return slices.Contains(setupTags, name) || name == "result" && text.Result != game.Undecided
	})
	for level := Person + 1; level <= MaxLevel; level++ {
		for c := range game.Neutral {
			if g.tag(c.String()) == level.name() {
				g.Seats[c] = level
			}
		}
	}
	for i, actions := range replayed.Turns {
		if len(actions) == 0 {
			return nil, fmt.Errorf("line %d: %w", replayed.Written[i].Line, errNullMove)
		}
		for _, a := range actions {
			g.do(a)
		}
		g.steps[len(g.steps)-1].Notes = replayed.Written[i].Notes
	}
	if text.Result != game.Undecided && text.Result != g.Outcome().Result {
		g.ending = game.Outcome{Result: text.Result, Reason: "as recorded"}
	}
	return g, nil
}

var errNullMove = errors.New("a turn is given away against the rules, which a board cannot play")
