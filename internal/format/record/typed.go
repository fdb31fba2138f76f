package record

import (
	"strings"

	"careen/game"
)

// Play is game.Play for turns as Typed finds them and PlayTurn reads them.
func Play(p game.Position, text string) ([]game.Action, error) {
	turns, err := Typed(text)
	if err != nil {
		return nil, err
	}
	var texts []string
	for _, turn := range turns {
		texts = append(texts, turn.Text)
	}
	return game.Play(algebraic{p}, strings.Join(texts, " "))
}

// Typed returns the turns in a text that was typed, or pasted from a game. As in PGN, move numbers, comments,
// variations, NAGs and a result may stand among them. Notes before the first turn go with that.
func Typed(text string) ([]Turn, error) {
	r := gameReader{scanner: newScanner(strings.NewReader(text)), typed: true}
	if r.readTurns(); r.token != "" && !r.ended {
		r.fail(r.line, "%.40q is no turn; a game with tags is read from a file", r.token)
	}
	for ; r.token != ""; r.next() {
		if r.isComment() {
			r.comment()
		} else {
			r.fail(r.line, "%.40q follows the result", r.token)
		}
	}
	if r.keepNotes(); r.fault != nil || len(r.game.Turns) == 0 {
		return nil, r.fault
	}
	r.game.Turns[0].Notes = r.game.And(r.game.Turns[0].Notes)
	return r.game.Turns, nil
}
