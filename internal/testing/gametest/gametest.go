// Package gametest is the conformance check that every game passes. It plays seeded random games, and holds each
// position to the contracts of package game. It also runs a game's own [Case] tables.
package gametest

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"

	"careen/game"
)

const (
	// maxActions ends a random game that will not end.
	maxActions = 300
	// sampled is how many of a position's actions are each made and taken back.
	sampled = 3
	// searchEvery is how many actions pass between checks of search, which are slow.
	searchEvery = 60
)

// Check plays so many random games under the rules.
func Check(t *testing.T, rules game.Rules, games int) {
	t.Helper()
	for seed := range games {
		start, err := rules.Position("")
		if err != nil {
			t.Fatal(err)
		}
		c := &checker{rules: rules, position: start.Clone(), random: rand.New(rand.NewPCG(uint64(seed), 0))}
		if err := c.play(); err != nil {
			t.Fatalf("seed %d, after %q, at %s: %v", seed, game.Format(start, c.played), c.position.FEN(), err)
		}
	}
}

// checker is one random game.
type checker struct {
	rules    game.Rules
	position game.Position
	random   *rand.Rand
	played   []game.Action
	// strangers are actions of earlier positions, as a hash table would offer them.
	strangers []game.Action
}

func (c *checker) play() error {
	p := c.position
	var nodes []game.Node
	for _, e := range c.rules.Variant.Evaluations {
		if e.Name != "untuned" { // which is the written one's code again
			nodes = append(nodes, e.Node(p))
		}
	}
	var trail []snapshot
	for {
		legal := game.Legal(p)
		if err := c.checkPosition(legal, nodes); err != nil {
			return err
		}
		if len(legal) == 0 || len(c.played) == maxActions {
			break
		}
		a := c.choose(legal)
		trail = append(trail, take(p))
		c.played, c.strangers = append(c.played, a), append(c.strangers, legal[c.random.IntN(len(legal))])
		p.Do(a)
	}

	end := take(p)
	for _, want := range slices.Backward(trail) {
		if p.Undo(); !take(p).equal(want) {
			return fmt.Errorf("undoing the game does not restore it: %s", cmp.Diff(want, take(p)))
		}
	}
	return checkNotation(p, c.played, end)
}

// choose picks a kind of action first, so that a hundred bids do not crowd out the one pass.
func (c *checker) choose(legal []game.Action) game.Action {
	verbs := make([]game.Verb, len(legal))
	for i, a := range legal {
		verbs[i] = a.Verb()
	}
	if c.random.IntN(2) == 0 {
		slices.Sort(verbs)
		verbs = slices.Compact(verbs)
	}
	verb := verbs[c.random.IntN(len(verbs))]
	legal = slices.DeleteFunc(slices.Clone(legal), func(a game.Action) bool { return a.Verb() != verb })
	return legal[c.random.IntN(len(legal))]
}

// sample returns all the actions if they are no more than n, and otherwise n random ones.
func (c *checker) sample(actions []game.Action, n int) (some []game.Action) {
	if len(actions) <= n {
		return actions
	}
	for range n {
		some = append(some, actions[c.random.IntN(len(actions))])
	}
	return some
}

func (c *checker) checkPosition(legal []game.Action, nodes []game.Node) error {
	p := c.position
	if sorted := slices.Sorted(slices.Values(legal)); len(slices.Compact(sorted)) != len(legal) {
		return fmt.Errorf("an action is listed twice: %s", Texts(p))
	}
	if p.Outcome().Over() && len(legal) > 0 {
		return fmt.Errorf("the game is over, but has actions: %s", Texts(p))
	}
	if p.MidTurn() && p.Draw(0).Over() {
		return fmt.Errorf("a draw is declared in the middle of a turn: %v", p.Draw(0))
	}
	if err := c.checkFEN(); err != nil {
		return err
	}
	before := take(p)
	for _, a := range c.sample(legal, sampled) {
		if err := checkAction(p, a, before); err != nil {
			return fmt.Errorf("%s: %w", p.Describe(a).Text, err)
		}
	}
	if p.Outcome().Over() {
		return nil
	}
	for i, n := range nodes {
		err := c.checkNode(n, legal)
		if err == nil && len(c.played)%searchEvery == searchEvery/2 {
			err = checkSearch(n)
		}
		if err != nil {
			return fmt.Errorf("evaluation %s: %w", c.rules.Variant.Evaluations[i].Name, err)
		}
	}
	return nil
}

// checkFEN reads the FEN back. That works the key out afresh, too.
func (c *checker) checkFEN() error {
	want := take(c.position)
	read, err := c.rules.Position(want.FEN)
	if err != nil {
		return err
	}
	got := take(read)
	got.Draw = want.Draw // a FEN has no history
	if !got.equal(want) {
		return fmt.Errorf("the FEN reads back as another position: %s", cmp.Diff(want, got))
	}
	return nil
}

func checkAction(p game.Position, a game.Action, before snapshot) error {
	if read, err := p.Parse(p.Describe(a).Text); err != nil || read != a {
		return fmt.Errorf("it is %#x, and reads back as %#x, %w", a, read, err)
	}
	clone := p.Clone()
	clone.Do(a)
	p.Do(a)
	same, ended, midTurn, over := clone.Key() == p.Key(), p.Player() != before.Player, p.MidTurn(), p.Outcome().Over()
	p.Undo()
	switch {
	case !same:
		return fmt.Errorf("it leads a clone to another position, %s", clone.FEN())
	case ended == midTurn || over && !ended:
		return fmt.Errorf("after it, the player has changed: %t; MidTurn: %t; the game is over: %t", ended, midTurn, over)
	case !take(p).equal(before):
		return fmt.Errorf("Undo does not restore the position: %s", cmp.Diff(before, take(p)))
	}
	return nil
}

// checkNotation writes a game out and plays it back from the start.
func checkNotation(start game.Position, played []game.Action, end snapshot) error {
	text := game.Format(start, played)
	read, err := game.Play(start, text)
	if err != nil {
		return err
	}
	if !slices.Equal(read, played) || !take(start).equal(end) {
		return fmt.Errorf("the game %q reads back as another", text)
	}
	return nil
}

// snapshot is all that can be seen of a position.
type snapshot struct {
	FEN              string
	View             game.View
	Key              uint64
	Player           game.Color
	MidTurn, InCheck bool
	Census           game.Census
	Outcome, Draw    game.Outcome
	Actions          []game.Action
}

func take(p game.Position) snapshot {
	return snapshot{
		p.FEN(), p.View(), p.Key(), p.Player(), p.MidTurn(), p.InCheck(), p.Census(), p.Outcome(), p.Draw(0),
		game.Legal(p),
	}
}

func (s snapshot) equal(other snapshot) bool { return reflect.DeepEqual(s, other) }

// Texts returns the legal actions as they are written, sorted.
func Texts(p game.Position) []string {
	var texts []string
	for _, a := range game.Legal(p) {
		texts = append(texts, p.Describe(a).Text)
	}
	slices.Sort(texts)
	return texts
}
