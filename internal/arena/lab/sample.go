package lab

import (
	"fmt"
	"hash/fnv"
	"math"
	"strings"

	"careen/game"
	"careen/internal/arena/match"
	"careen/internal/arena/match/player"
)

// leadScore is the score, in hundredths of a pawn, from which a player counts as leading.
const leadScore = 100

// sample is what the lab keeps of a game.
type sample struct {
	result    match.Result
	reason    string
	forfeited bool
	// turns are both players', with the opening.
	turns       int
	leadChanges int
	// logChoices is the logarithm of the choices in a turn, on average.
	logChoices float64
	// uses and money are by kind of action: how many there were, and the zorkmids that they cost.
	uses, money map[string]float64
	// identity is the same for two games that go the same way from the same position.
	identity uint64
}

// measure replays a game.
func measure(rules game.Rules, g match.Game) (sample, error) {
	p, err := rules.Position(g.FEN)
	if err == nil {
		_, err = game.Play(p, strings.Join(g.Opening.Turns, " "))
	}
	if err != nil {
		return sample{}, err
	}
	s := sample{
		result: g.Result, reason: g.Reason, forfeited: g.Forfeited(), turns: len(g.Opening.Turns) + len(g.Turns),
		uses: map[string]float64{}, money: map[string]float64{},
	}
	identity, lead := fnv.New64a(), lead{holder: game.Neutral, last: game.Neutral}
	fmt.Fprintln(identity, p.Key())
	var legal game.List
	for _, turn := range g.Turns {
		lead.note(p.Player(), turn.Thought)
		actions, err := game.ParseTurn(p, turn.Text)
		if err != nil {
			return sample{}, fmt.Errorf("%q: %w", turn.Text, err)
		}
		for _, a := range actions {
			legal.Clear()
			p.Actions(&legal)
			s.logChoices += math.Log(float64(len(legal))) / float64(len(g.Turns))
			d := p.Describe(a)
			s.uses[d.Kind]++
			s.money[d.Kind] += float64(d.Price) / 100
			p.Do(a)
		}
		fmt.Fprintln(identity, turn.Text)
	}
	s.leadChanges, s.identity = lead.changes, identity.Sum64()
	return s, nil
}

// lead follows who is ahead. The lead passes only when two turns in a row say so, and so both players agree.
type lead struct {
	// holder has the lead, and last is who the latest turn's score favoured. Either may be Neutral.
	holder, last game.Color
	changes      int
}

func (l *lead) note(mover game.Color, thought player.Thought) {
	ahead := game.Neutral
	switch {
	case thought.Mate > 0 || thought.Score >= leadScore:
		ahead = mover
	case thought.Mate < 0 || thought.Score <= -leadScore:
		ahead = mover.Other()
	}
	if ahead != game.Neutral && ahead == l.last {
		if l.holder == ahead.Other() {
			l.changes++
		}
		l.holder = ahead
	}
	l.last = ahead
}
