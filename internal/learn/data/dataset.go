package data

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"reflect"
	"slices"

	"golang.org/x/sync/errgroup"

	"careen/game"
)

// Sample is a quiet position of a game.
type Sample struct {
	// Node is only lent.
	Node game.Node
	Label
	// HeldOut marks the games that are kept back to test what has been learnt from the others.
	HeldOut bool
}

// One game in so many is held out.
const heldOutGames = 20

// Source is the runs to learn from.
type Source struct {
	Dirs []string
	// Lambda is the λ of TD(λ): the share that the next position has in each label, from 0 to 1.
	Lambda float64
	// Evaluation makes the nodes. It is one of Rules' game. The runs may also be of other Games of its family.
	Evaluation game.Evaluation
	Rules      game.Rules
	Games      game.Table
}

// Set is a data set: what a learner keeps of the samples.
type Set[T any] struct {
	// Validation is from the games that are held out, and Training from the others.
	Training, Validation []T
	// Tally has the labels of all samples.
	Tally Tally
}

// Keep appends what a learner keeps of a sample, if anything.
type Keep[T any] func([]T, Sample) []T

// Collect returns the data set of a source.
func Collect[T any](ctx context.Context, source Source, keep Keep[T]) (Set[T], error) {
	return CollectParallel(ctx, source, 1, func() Keep[T] { return keep })
}

// CollectParallel is Collect with a Keep for each batch, of which so many are replayed at once. The order stays.
func CollectParallel[T any](ctx context.Context, source Source, threads int, newKeep func() Keep[T]) (Set[T], error) {
	var parts []*Set[T]
	replays, ctx := errgroup.WithContext(ctx)
	replays.SetLimit(threads)
	err := source.batches(ctx, func(replay func(visit func(Sample)) error) error {
		part, keep := &Set[T]{Tally: Tally{}}, newKeep()
		parts = append(parts, part)
		replays.Go(func() error {
			return replay(func(s Sample) {
				if part.Tally.Add(s.Label); s.HeldOut {
					part.Validation = keep(part.Validation, s)
				} else {
					part.Training = keep(part.Training, s)
				}
			})
		})
		return nil
	})
	set := Set[T]{Tally: Tally{}}
	if err = cmp.Or(replays.Wait(), err); err != nil {
		return set, err
	}
	var training, validation [][]T
	for _, part := range parts {
		training, validation = append(training, part.Training), append(validation, part.Validation)
		for label, count := range part.Tally {
			set.Tally[label] += count
		}
	}
	if set.Training, set.Validation = slices.Concat(training...), slices.Concat(validation...); len(set.Training) == 0 || len(set.Validation) == 0 {
		err = errors.New("the games have too few quiet positions to learn from")
	}
	return set, err
}

// Samples replays every game, and visits each position in which the evaluation has the last word.
func (s Source) Samples(ctx context.Context, visit func(Sample)) error {
	return s.batches(ctx, func(replay func(func(Sample)) error) error { return replay(visit) })
}

// batches reads each batch, and hands out the way to replay it.
func (s Source) batches(ctx context.Context, each func(replay func(visit func(Sample)) error) error) error {
	count := 0
	for _, dir := range s.Dirs {
		files, err := Files(dir)
		if err != nil {
			return err
		}
		if len(files) == 0 {
			return fmt.Errorf("%s has no games; `careen train play --out` makes them", dir)
		}
		for _, path := range files {
			b, err := Read(path)
			if errors.Is(err, ErrDamaged) {
				return fmt.Errorf("%w; the `careen train play` that made it plays it again", err)
			} else if err != nil {
				return err
			}
			before := count
			err = each(func(visit func(Sample)) error {
				if err := s.replayBatch(b, before, visit); err != nil {
					return fmt.Errorf("%s: %w", path, err)
				}
				return nil
			})
			if err != nil {
				return err
			}
			if count += len(b.Games); ctx.Err() != nil {
				return context.Cause(ctx)
			}
		}
	}
	return nil
}

func (s Source) replayBatch(b *Batch, before int, visit func(Sample)) error {
	rules, err := s.rules(b.Settings)
	if err != nil {
		return err
	}
	for i, g := range b.Games {
		start, err := rules.Position(g.FEN)
		if err == nil {
			err = g.replay(Sample{Node: s.Evaluation.Node(start), HeldOut: (before+i)%heldOutGames == 0}, g.returns(s.Lambda), visit)
		}
		if err != nil {
			return fmt.Errorf("game %d: %w", i+1, err)
		}
	}
	return nil
}

// rules returns those of a run, if its positions are of the kind that the evaluation takes.
func (s Source) rules(run Settings) (rules game.Rules, err error) {
	if rules, err = run.Game(append(game.Table{s.Rules.Variant}, s.Games...)); err != nil {
		return rules, err
	}
	theirs, err := rules.Position("")
	ours, _ := s.Rules.Position("")
	if err == nil && (reflect.TypeOf(theirs) != reflect.TypeOf(ours) || !alike(rules, s.Rules)) {
		err = fmt.Errorf("its games are of %s, which is too unlike %s; name the game with --variant", rules.Variant.Name, s.Rules.Variant.Name)
	}
	return rules, err
}

// alike reports whether two games have the same board and the same pieces.
func alike(a, b game.Rules) bool {
	return a.Variant.Shape == b.Variant.Shape && slices.EqualFunc(a.Definition().Kinds, b.Definition().Kinds, func(x, y game.Kind) bool {
		return x.Role == y.Role && x.Betza == y.Betza
	})
}

func (g *Game) replay(s Sample, returns []int16, visit func(Sample)) error {
	node, opening := s.Node, len(g.Actions)-len(g.Scores)
	for i, a := range g.Actions {
		if node.Outcome().Over() || !node.Legal(a) {
			return fmt.Errorf("action %d is not legal in %s", i+1, node.FEN())
		}
		if i >= opening && hasLastWord(node, a, game.Score(g.Scores[i-opening])) {
			if s.Label = (Label{g.Scores[i-opening], returns[i-opening], g.halves()}); node.Player() == game.Black {
				s.Label = Label{-s.Score, -s.Return, 2 - s.Halves}
			}
			visit(s)
		}
		node.Do(a)
	}
	return nil
}

// hasLastWord reports whether the evaluation has: where a long series begins, or where the player is not forced to act, and
// search has neither chosen a noisy action nor seen the end.
func hasLastWord(node game.Node, chosen game.Action, score game.Score) bool {
	if node.Series != nil && !node.MidTurn() && node.Series.Left() >= game.LongSeries {
		return true
	}
	traits := node.Traits()
	return !traits.Attacked && !traits.Unsettled && !node.Hint(chosen).Noisy && max(score, -score) <= game.MaxEval
}
