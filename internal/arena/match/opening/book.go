package opening

import (
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"slices"

	"careen/game"
	"careen/internal/format/record"
)

// Book is a list of openings, which starts over when it is used up.
type Book []Opening

// Opening implements Source.
func (b Book) Opening(n int) (Opening, error) { return b[n%len(b)], nil }

// Shuffle puts the book into the order that a seed decides.
func (b Book) Shuffle(seed uint64) {
	dice(seed, 0).Shuffle(len(b), func(i, j int) { b[i], b[j] = b[j], b[i] })
}

// Digest identifies the openings and their order.
func (b Book) Digest() string {
	hash := sha256.New()
	for _, o := range b {
		_ = json.NewEncoder(hash).Encode(o) // Neither strings nor a hash can fail.
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// useless is why an entry that has been read cannot open a game.
type useless struct{ error }

// Read reads the positions of an EPD file, or the games of a PGN file up to so many turns. An entry that cannot be
// read is an error. One that is of no use under the rules is left out, and skip is told why; it is an error if none
// is left. A game with no FEN tag begins at start, if that is not empty.
func Read(r io.Reader, table game.Table, rules game.Rules, start string, turns int, skip func(error)) (Book, error) {
	const mostFaults = 20
	var (
		book   Book
		faults []error
	)
	add := func(o Opening, err error) {
		switch {
		case err == nil:
			book = append(book, o)
		case errors.As(err, &useless{}):
			skip(err)
		default:
			faults = append(faults, err)
		}
	}
	text, isPGN, err := record.Sniff(r)
	if err != nil {
		return nil, err
	}
	if isPGN {
		for g, err := range record.ReadPGN(text) {
			if err != nil {
				add(Opening{}, err)
				continue
			}
			g.Tags = append(g.Tags, record.Tag{Name: "FEN", Value: start}) // The first of a name counts.
			add(fromGame(g, table, rules, turns))
		}
	} else {
		for e, err := range record.ScanEPD(text) {
			if err != nil {
				add(Opening{}, err)
			} else {
				add(fromEPD(e, rules))
			}
		}
	}
	if len(faults) > mostFaults {
		faults = append(faults[:mostFaults], fmt.Errorf("%d entries in all cannot be read", len(faults)))
	}
	if faults != nil {
		return nil, errors.Join(faults...)
	}
	if book == nil {
		return nil, errors.New("it holds no opening for " + rules.Variant.Name)
	}
	return book, nil
}

func fromEPD(e record.EPD, rules game.Rules) (Opening, error) {
	p, actions, err := e.Position(rules)
	if err != nil {
		return Opening{}, fmt.Errorf("line %d: %w", e.Line, err)
	}
	game.TakeBack(p, len(actions))
	return playable(e.Line, p, actions)
}

// fromGame plays a game's turns under the match's rules. Its own may differ only in their parameters.
func fromGame(g record.Game, table game.Table, rules game.Rules, turns int) (Opening, error) {
	if own, err := g.Rules(table, rules); err != nil {
		return Opening{}, fmt.Errorf("line %d: %w", g.Line, err)
	} else if own.Variant != rules.Variant {
		return Opening{}, useless{fmt.Errorf("line %d: the game is %s, not %s", g.Line, own.Variant.Name, rules.Variant.Name)}
	}
	replay, err := g.ReplayUnder(rules, turns)
	if err != nil {
		return Opening{}, err
	}
	if slices.ContainsFunc(replay.Turns, func(turn []game.Action) bool { return len(turn) == 0 }) {
		return Opening{}, useless{fmt.Errorf("line %d: the game has a null move", g.Line)}
	}
	return playable(g.Line, replay.Start, slices.Concat(replay.Turns...))
}

func playable(line int, start game.Position, actions []game.Action) (Opening, error) {
	o, err := New(start, actions)
	if err != nil {
		return Opening{}, useless{fmt.Errorf("line %d: %w", line, err)}
	}
	return o, nil
}
