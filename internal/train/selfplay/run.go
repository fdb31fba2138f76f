package selfplay

import (
	"context"
	"fmt"
	"os"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"careen/game"
	"careen/internal/files"
	"careen/internal/train/data"
)

// Run fills a folder with the first so many batches of an order.
type Run struct {
	Order   Order
	Dir     string
	Batches int
	// Play plays batches, as Pool.Play does.
	Play func(ctx context.Context, order Order, numbers []int, take func(*data.Batch) error) error
	// Stored is called for each new batch, with the number that are still to come.
	Stored func(b *data.Batch, left int)
}

// Fill plays the batches that the folder does not have yet.
func (r Run) Fill(ctx context.Context) error {
	missing, err := r.missing()
	if err != nil || missing == nil {
		return err
	}
	left := len(missing)
	return r.Play(ctx, r.Order, missing, func(b *data.Batch) error {
		file, err := b.Encode()
		if err == nil {
			err = files.Replace(data.Path(r.Dir, b.Number), file)
		}
		if left--; err == nil {
			r.Stored(b, left)
		}
		return err
	})
}

// missing lists the batches to be played. It refuses a folder with those of another run.
func (r Run) missing() (numbers []int, err error) {
	if err := os.MkdirAll(r.Dir, 0o777); err != nil {
		return nil, err
	}
	stored, err := data.Files(r.Dir)
	if err != nil {
		return nil, err
	}
	if len(stored) > 0 {
		first, err := data.Read(stored[0])
		if err != nil {
			return nil, err
		}
		if first.Settings != r.Order.Settings {
			return nil, fmt.Errorf("%s belongs to a different command: it has %+v, and this one %+v; repeat that command or name another folder",
				r.Dir, first.Settings, r.Order.Settings)
		}
	}
	for number := range r.Batches {
		if _, found := slices.BinarySearch(stored, data.Path(r.Dir, number)); !found {
			numbers = append(numbers, number)
		}
	}
	return numbers, nil
}

// Pool plays batches on this machine.
type Pool struct {
	Table       game.Table
	Concurrency int
}

// Play plays the batches with these numbers, and hands them to take one at a time.
func (p Pool) Play(ctx context.Context, order Order, numbers []int, take func(*data.Batch) error) error {
	waiting := make(chan int, len(numbers))
	for _, number := range numbers {
		waiting <- number
	}
	close(waiting)

	var taking sync.Mutex
	workers, ctx := errgroup.WithContext(ctx)
	for range min(p.Concurrency, len(numbers)) {
		workers.Go(func() error {
			player, err := order.Player(p.Table)
			for number, ok := <-waiting; ok && err == nil; number, ok = <-waiting {
				var b *data.Batch
				if b, err = player.Batch(ctx, number); err == nil {
					taking.Lock()
					err = take(b)
					taking.Unlock()
				}
			}
			return err
		})
	}
	return workers.Wait()
}
