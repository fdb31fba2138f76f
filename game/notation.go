package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"
)

// maxTurns is the most turns that Play takes. No game of chess under the FIDE Laws can have a fifth as many.
const maxTurns = 100_000

// Play makes the turns in text, which spaces divide, and returns their actions. See PlayTurn.
// After an error, p is as it was.
func Play(p Position, text string) ([]Action, error) {
	var played []Action
	turns := strings.Fields(text)
	if len(turns) > maxTurns {
		return nil, fmt.Errorf("there are %d turns, and a game may have %d", len(turns), maxTurns)
	}
	for i, turn := range turns {
		actions, err := PlayTurn(p, turn)
		if err != nil {
			TakeBack(p, len(played))
			return nil, fmt.Errorf("turn %d %.400q: %w", i+1, turn, err)
		}
		played = append(played, actions...)
	}
	return played, nil
}

// PlayTurn makes one turn, or the rest of one, and returns its actions. Commas join them in text. A last pass
// may be left out, unless a comma at the end says that the turn is unfinished. After an error, p is as it was.
func PlayTurn(p Position, text string) (played []Action, err error) {
	defer func() {
		if err != nil {
			TakeBack(p, len(played))
			played = nil
		}
	}()
	text, unfinished := strings.CutSuffix(text, ",")
	if text == "0000" || text == "@@@@" {
		text = KindPass
	}
	player := p.Player()
	for word := range strings.SplitSeq(text, ",") {
		a, err := parseAction(p, player, word)
		if err != nil && word != text {
			err = fmt.Errorf("%.40s: %w", word, err)
		}
		if err != nil {
			return played, err
		}
		p.Do(a)
		played = append(played, a)
	}
	if unfinished || p.Player() != player || finish(p).Over() {
		return played, nil
	}
	if !slices.Contains(Legal(p), Pass) {
		return played, fmt.Errorf("%v's turn is not finished; end it with a comma to stop here", player)
	}
	p.Do(Pass)
	return append(played, Pass), nil
}

// parseAction reads the next action of player's turn.
func parseAction(p Position, player Color, word string) (Action, error) {
	if p.Player() != player {
		return NoAction, fmt.Errorf("%v's turn has already ended", player)
	}
	a, err := p.Parse(word)
	if err == nil {
		return a, nil
	}
	if o := finish(p); o.Over() {
		return NoAction, fmt.Errorf("the game is over: %v", o)
	}
	if word == "" {
		return NoAction, errors.New("an action is missing")
	}
	return NoAction, err
}

// ParseTurn is PlayTurn that leaves p as it was.
func ParseTurn(p Position, text string) ([]Action, error) {
	turn, err := PlayTurn(p, text)
	TakeBack(p, len(turn))
	return turn, err
}

// Do makes legal actions, one after another.
func Do(p Position, actions []Action) {
	for _, a := range actions {
		p.Do(a)
	}
}

// TakeBack undoes the last n actions.
func TakeBack(p Position, n int) {
	for range n {
		p.Undo()
	}
}

// FormatTurns writes actions that can be made from p on, one string a turn. It leaves out a pass that ends a
// turn after other actions, and ends an unfinished turn with a comma. It leaves p as it was.
func FormatTurns(p Position, actions []Action) []string {
	defer TakeBack(p, len(actions))
	var turns, words []string
	for _, a := range actions {
		player, text := p.Player(), p.Describe(a).Text
		p.Do(a)
		ended := p.Player() != player
		if a != Pass || len(words) == 0 || !ended {
			words = append(words, text)
		}
		if ended {
			turns, words = append(turns, strings.Join(words, ",")), nil
		}
	}
	if len(words) > 0 {
		if !finish(p).Over() {
			words = append(words, "")
		}
		turns = append(turns, strings.Join(words, ","))
	}
	return turns
}

// Format is FormatTurns joined by spaces, which Play reads.
func Format(p Position, actions []Action) string {
	return strings.Join(FormatTurns(p, actions), " ")
}
