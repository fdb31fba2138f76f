package cluster

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"slices"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

const (
	// The queue holds jobsPerCore for each core, and spareJobs for a worker that has yet to be heard of.
	jobsPerCore = 2
	spareJobs   = 4
	// Workers are shown every showEvery, or every showEach for each of them if that is longer.
	showEvery = 10 * time.Second
	showEach  = 200 * time.Millisecond
)

// dispatch is one series of jobs, on their way.
type dispatch struct {
	*Coordinator
	// take stores a work item's content, and returns the number of its games. The error is a spoilt if it is no answer.
	take func(item workItem, content []byte) (games int, err error)
	// awaited has the open jobs by the keys of their work items that lack a result, and unfinished counts the jobs.
	awaited    map[string]*job
	unfinished int
	givenUp    []error
	// heard is the time of the last result or audit, and nextShown that of the next list of workers.
	heard, nextShown time.Time
}

// spoilt is the error of a result that does not answer its work item.
type spoilt struct{ error }

// play has all jobs played, and hands take each work item's result once, on the caller's goroutine. Once a work item
// has been given up, it only waits for the jobs that are out.
func (c *Coordinator) play(ctx context.Context, jobs iter.Seq2[job, error], take func(workItem, []byte) (int, error)) error {
	if err := c.begin(ctx); err != nil {
		return err
	}
	d := &dispatch{Coordinator: c, take: take, awaited: map[string]*job{}, heard: time.Now(), nextShown: time.Now().Add(silence)}
	next, stop := iter.Pull2(jobs)
	defer stop()
	ticks := time.NewTicker(pause / 5)
	defer ticks.Stop()
	for more, room := true, spareJobs; ; {
		var err error
		for more && d.givenUp == nil && d.unfinished < room {
			var j job
			if j, err, more = next(); more && err == nil {
				err = d.send(ctx, &j)
			}
			if err != nil {
				return err
			}
		}
		if d.unfinished == 0 {
			return errors.Join(d.givenUp...)
		}
		select {
		case m := <-c.results:
			err = d.receive(ctx, m)
		case <-ticks.C:
			room, err = spareJobs+jobsPerCore*c.roster.cores(), d.tend(ctx)
		case err = <-c.lost:
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
		if err != nil {
			return err
		}
	}
}

// send queues a job, less the work items whose results an earlier coordinator has left.
func (d *dispatch) send(ctx context.Context, j *job) error {
	d.unfinished++
	for _, item := range j.Items {
		d.awaited[item.Key] = j
	}
	for _, item := range slices.Clone(j.Items) {
		if m, ok := d.early[item.Key]; ok {
			delete(d.early, item.Key)
			if err := d.receive(ctx, m); err != nil {
				return err
			}
		}
	}
	return d.queue(ctx, j)
}

func (d *dispatch) queue(ctx context.Context, j *job) error {
	if len(j.Items) == 0 {
		return nil
	}
	err := d.store(ctx, d.run().jobs(), encode(j))
	if errors.Is(err, jetstream.ErrNoStreamResponse) {
		return d.rebuild(ctx)
	} else if err != nil {
		return fmt.Errorf("the server at %v does not take %v: %w", d.Server, j.Items[0], err)
	}
	return nil
}

// receive takes a result if it is awaited, and only then lets the server forget it.
func (d *dispatch) receive(ctx context.Context, m jetstream.Msg) error {
	var r result
	d.heard = time.Now()
	meta, err := m.Metadata()
	if err != nil || !d.decode(m.Subject(), m.Data(), &r) {
		_ = m.Term()
		return nil //nolint:nilerr // If it was a worker's, tend finds the job missing.
	}
	j, old := d.awaited[r.Key], meta.Sequence.Stream <= d.inherited
	switch {
	case old && r.GivenUp != "": // a new coordinator tries again
	case j == nil && old:
		d.early[r.Key] = m
		return nil
	case j != nil:
		if err := d.settle(ctx, j, r); err != nil {
			return err
		}
	}
	_ = m.Ack() // if that is lost the result comes again, and is not awaited
	return nil
}

// settle takes the result for a work item of a job.
func (d *dispatch) settle(ctx context.Context, j *job, r result) (err error) {
	i := slices.IndexFunc(j.Items, func(item workItem) bool { return item.Key == r.Key })
	item, content, games := j.Items[i], []byte(r.Inline), 0
	if r.Object != "" {
		if content, err = d.getFile(ctx, d.run(), r.Object); err != nil {
			err = spoilt{err}
		}
	}
	if r.GivenUp != "" {
		d.giveUp(item, printable(r.GivenUp))
	} else if err == nil {
		games, err = d.take(item, content)
	}
	if errors.As(err, &spoilt{}) && ctx.Err() == nil {
		trouble := fmt.Sprintf("the result from worker %q is spoilt: %v", r.Worker, err)
		if j.Failures++; j.Failures < mostTries {
			d.Log(fmt.Sprintf("%v: %s; it is played again", item, trouble))
			return d.queue(ctx, &job{Items: []workItem{item}, Speed: j.Speed})
		}
		d.giveUp(item, trouble)
	} else if err != nil {
		return err
	}
	if d.roster.credit(r.Worker, games); r.Object != "" {
		d.dropFile(ctx, d.run(), r.Object)
	}
	delete(d.awaited, r.Key)
	if j.Items = slices.Delete(j.Items, i, i+1); len(j.Items) == 0 {
		d.unfinished--
	}
	return nil
}

func (d *dispatch) giveUp(item workItem, why string) {
	d.givenUp = append(d.givenUp, fmt.Errorf("%v was given up: %s", item, why))
}

// tend shows the workers from time to time, and after a silence sees whether the server has lost anything.
func (d *dispatch) tend(ctx context.Context) error {
	if time.Now().After(d.nextShown) {
		if d.roster.cores() == 0 && d.IsConnected() {
			d.Log(fmt.Sprintf("waiting for a worker: `careen worker --cluster %v` starts one", d.Server))
		}
		d.nextShown = time.Now().Add(max(showEvery, time.Duration(d.showWorkers())*showEach))
	}
	if time.Since(d.heard) < d.Patience || !d.IsConnected() {
		return nil
	}
	d.heard = time.Now()
	stream, err := d.js.Stream(ctx, d.run().stream())
	if err == nil && stream.CachedInfo().State.Consumers == 2 {
		var jobs jetstream.Consumer
		if jobs, err = stream.Consumer(ctx, jobConsumer); err == nil && !d.isIdle(stream.CachedInfo(), jobs.CachedInfo()) {
			return nil
		}
	}
	if err != nil && !errors.Is(err, jetstream.ErrStreamNotFound) && !errors.Is(err, jetstream.ErrConsumerNotFound) {
		d.Log(stalled(err)) // it is asked again later
		return nil
	}
	return d.rebuild(ctx)
}

// isIdle reports whether nothing is on its way, though something is awaited. A worker stores its results before it
// gives up its job, so that cannot be unless the server has lost messages.
func (d *dispatch) isIdle(before *jetstream.StreamInfo, jobs *jetstream.ConsumerInfo) bool {
	return before.State.Msgs <= uint64(len(d.early)) && jobs.NumPending == 0 && jobs.NumAckPending == 0
}

// rebuild puts the run back on a server that has come back without its storage, or without the last of it.
func (d *dispatch) rebuild(ctx context.Context) error {
	d.Log("the server has lost jobs of this run; they are queued again")
	clear(d.early)
	if err := d.open(ctx); err != nil {
		return err
	}
	for _, content := range d.files {
		if _, err := d.putFile(ctx, d.run(), content); err != nil {
			return err
		}
	}
	queued := map[*job]bool{}
	for _, j := range d.awaited {
		if !queued[j] {
			queued[j] = true
			if err := d.store(ctx, d.run().jobs(), encode(j)); err != nil {
				return err
			}
		}
	}
	return nil
}
