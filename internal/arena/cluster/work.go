package cluster

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"iter"
	"os"
	"slices"

	"careen/internal/arena/match"
	"careen/internal/arena/match/player"
	"careen/internal/learn/data"
	"careen/internal/learn/selfplay"
)

// A job has one pair of games with a clock, which take seconds, and otherwise two pairs.
const (
	timedGames   = 2
	untimedGames = 4
)

// Play is match.Pool.Play on the cluster.
func (c *Coordinator) Play(ctx context.Context, tasks iter.Seq2[match.Task, error], take func(match.Done) error) error {
	return c.play(ctx, c.matchJobs(ctx, tasks), func(item workItem, content []byte) (int, error) {
		done := match.Done{Label: item.Task.Label}
		if err := json.Unmarshal(content, &done.Game); err != nil {
			return 0, spoilt{err}
		}
		if !bytes.Equal(encode(done.Job), encode(item.Task.Job)) || done.Termination == "" {
			return 0, spoilt{fmt.Errorf("it is not a finished %v", item)}
		}
		return 1, take(done)
	})
}

func (c *Coordinator) matchJobs(ctx context.Context, tasks iter.Seq2[match.Task, error]) iter.Seq2[job, error] {
	return func(yield func(job, error) bool) {
		var j job
		hashes := map[string]string{}
		for task, err := range tasks {
			if err == nil {
				err = c.add(ctx, &j, task, hashes)
			}
			if err != nil || len(j.Items) == untimedGames || len(j.Items) >= timedGames && j.Speed > 0 {
				if !yield(j, err) {
					return
				}
				j = job{}
			}
		}
		if j.Items != nil {
			yield(j, nil)
		}
	}
}

// add puts a task into a job, as it travels. Hashes has those of the files that have been uploaded, by their paths.
func (c *Coordinator) add(ctx context.Context, j *job, task match.Task, hashes map[string]string) (err error) {
	upload := func(path string) (string, error) {
		if hashes[path] != "" {
			return hashes[path], nil
		}
		content, err := os.ReadFile(path)
		if err == nil {
			hashes[path], err = c.upload(ctx, content)
		}
		return hashes[path], err
	}
	task.Plan.Engines = slices.Clone(task.Plan.Engines)
	for i, spec := range task.Plan.Engines {
		if task.Plan.Engines[i], err = export(spec, upload); err != nil {
			return err
		}
	}
	if player.AnyTimed(task.Plan.Engines) {
		if c.speed == 0 {
			c.speed, err = measureSpeed(ctx, c.table, 1)
		}
		j.Speed = c.speed
	}
	j.Items = append(j.Items, workItem{Task: &task}.keyed())
	return err
}

func (c *Coordinator) upload(ctx context.Context, content []byte) (string, error) {
	c.files[hash(content)] = content
	return c.putFile(ctx, c.run(), content)
}

// SelfPlay is selfplay.Pool.Play on the cluster.
func (c *Coordinator) SelfPlay(ctx context.Context, order selfplay.Order, numbers []int, take func(*data.Batch) error) error {
	jobs := func(yield func(job, error) bool) {
		var err error
		if order.File != nil {
			_, err = c.upload(ctx, order.File)
		}
		for _, number := range numbers {
			if !yield(job{Items: []workItem{workItem{SelfPlay: &batch{order.Settings, number}}.keyed()}}, err) {
				return
			}
		}
	}
	return c.play(ctx, jobs, func(item workItem, content []byte) (int, error) {
		b, err := data.Decode(bytes.NewReader(content))
		if err != nil {
			return 0, spoilt{err}
		}
		if (batch{b.Settings, b.Number}) != *item.SelfPlay {
			return 0, spoilt{fmt.Errorf("it is not %v", item)}
		}
		return len(b.Games), take(b)
	})
}
