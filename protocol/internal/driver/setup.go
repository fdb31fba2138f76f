package driver

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"careen/game"
	"careen/search"
)

const (
	defaultOverhead = 10 * time.Millisecond
	maxOverhead     = 5 * time.Second
	maxLines        = 256
)

// setup is what the engine has to be told before a search. It can change during one, and then waits for the next.
type setup struct {
	hash, threads int
	subject       subject
}

// subject is what the engine's memory is about. Scores mean nothing once any of it has changed.
type subject struct {
	variant           *game.Variant
	rules, evaluation string
	// forgotten counts the calls of Forget.
	forgotten int
}

// Hash is the option for the size of the table, in megabytes.
func (d *Driver) Hash() Option {
	return NewSpin("Hash", search.DefaultHash, 1, search.MaxHash, func(mb int) { d.wanted.hash = mb })
}

// Threads is the option for the number of threads.
func (d *Driver) Threads() Option {
	return NewSpin("Threads", 1, 1, search.MaxThreads, func(n int) { d.wanted.threads = n })
}

// Options returns the options that both protocols list.
func (d *Driver) Options() Options {
	return Options{
		NewSpin("MultiPV", 1, 1, maxLines, func(n int) { d.lines = n }),
		NewSpin("Move Overhead", int(defaultOverhead.Milliseconds()), 0, int(maxOverhead.Milliseconds()), func(ms int) {
			d.overhead = time.Duration(ms) * time.Millisecond
		}),
		d.evaluationOption(),
		{Name: "Clear Hash", Kind: Button, Set: func(string) error {
			d.Forget()
			return nil
		}},
	}
}

// evaluationOption takes the evaluations of every game, since a GUI may set it before it names the game.
func (d *Driver) evaluationOption() Option {
	names := []string{game.DefaultEvaluation}
	for _, v := range d.Games {
		for _, e := range v.Evaluations {
			if !slices.Contains(names, e.Name) {
				names = append(names, e.Name)
			}
		}
	}
	return Option{Name: "Evaluation", Kind: Combo, Default: names[0], Choices: names, Set: func(value string) error {
		if !slices.ContainsFunc(names, func(name string) bool { return strings.EqualFold(name, value) }) {
			return fmt.Errorf("%q is not one of %s", value, strings.Join(names, ", "))
		}
		d.wanted.subject.evaluation = value
		return nil
	}}
}

// Forget makes the next search begin with an empty table, as in a new game.
func (d *Driver) Forget() { d.wanted.subject.forgotten++ }

// Ready does the slow part of setting up now, if no search is running, so that it is not done on the clock.
func (d *Driver) Ready() {
	if d.Busy() {
		return
	}
	if d.wanted.hash != d.applied.hash {
		d.check(d.engine.SetHash(d.wanted.hash))
	}
	if d.wanted.threads != d.applied.threads {
		d.check(d.engine.SetThreads(d.wanted.threads))
	}
	d.wanted.subject.variant, d.wanted.subject.rules = d.Rules.Variant, d.Rules.String()
	if d.wanted.subject != d.applied.subject {
		d.engine.Clear()
		d.searched = false
	}
	d.applied = d.wanted
}

// prepare readies the engine for a search of the game in hand, and returns the evaluation to use.
func (d *Driver) prepare() game.Evaluation {
	d.Ready()
	e, err := d.Rules.Variant.Evaluation(d.wanted.subject.evaluation)
	if err != nil {
		e = d.Rules.Variant.Evaluations[0]
	}
	if err != nil && !d.searched {
		d.check(fmt.Errorf("%w, and plays with %s", err, e.Name))
	}
	d.searched = true
	return e
}

func (d *Driver) check(err error) {
	if err != nil {
		d.dialect.Complain(err)
	}
}
