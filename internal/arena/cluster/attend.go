package cluster

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/nats-io/nats.go/jetstream"
)

// mostTries is how often a job is begun before it is given up. The last try has a worker to itself, so that a job
// is not given up for having stood beside one that kills workers.
const mostTries = 4

// attend sees to one delivery of a job. The caller holds busy for reading.
func (s *service) attend(c *client, m jetstream.Msg, player itemPlayer) {
	var j job
	meta, err := m.Metadata()
	if err != nil || !s.decode(m.Subject(), m.Data(), &j) {
		_ = m.Term() // if it was a coordinator's, that one finds it missing
		return
	}
	// Each earlier delivery went to a worker that fell silent.
	j.Failures += int(meta.NumDelivered) - 1
	defer keepAlive(c, m)()

	switch {
	case j.Failures >= mostTries:
		why := fmt.Sprintf("%d workers failed at its job; %s", mostTries, cmp.Or(j.Trouble, "each died or fell silent"))
		for _, item := range j.Items {
			err = errors.Join(err, s.store(c.life, c.Run.results(), encode(result{Key: item.Key, Worker: s.Name, GivenUp: why})))
		}
	case j.Failures < mostTries-1:
		err = s.playJob(c, &j, player)
	case s.suspect.TryLock():
		s.busy.RUnlock()
		s.busy.Lock()
		err = s.playJob(c, &j, player)
		s.busy.Unlock()
		s.suspect.Unlock()
		s.busy.RLock()
	default:
		err = errors.New("another job is to be alone")
	}
	if err == nil {
		_ = m.Ack() // if that is lost the job is played again, and counts once
	} else {
		s.handBack(c, m, j)
	}
}

// keepAlive tells the server that a job is still being played, until the function that it returns is called.
func keepAlive(c *client, m jetstream.Msg) (stop func()) {
	ctx, stop := context.WithCancel(context.Background())
	go func() {
		for sleep(ctx, max(c.Patience/4, time.Millisecond)) {
			_ = m.InProgress() // one of four is enough
		}
	}()
	return stop
}

// playJob plays the work items, and takes each out of the job once its result is stored. If the worker is to blame for
// an error, it takes no more jobs of the run.
func (s *service) playJob(c *client, j *job, player itemPlayer) error {
	for ; len(j.Items) > 0; j.Items = j.Items[1:] {
		item := j.Items[0]
		content, err := player.play(c, item, j.Speed)
		switch {
		case c.life.Err() != nil:
			return context.Cause(c.life)
		case errors.As(err, &refusal{}):
			s.refuse(c, err.Error())
			return err
		case errors.As(err, &spoilt{}):
			j.Failures, j.Trouble = j.Failures+1, err.Error()
			return err
		case err != nil:
			j.Failures, j.Trouble = j.Failures+1, fmt.Sprintf("the last, %q, said: %v", s.Name, err)
			s.refuse(c, fmt.Sprintf("it failed at %v: %v", item, err))
			return err
		}
		if err := s.answer(c, item, content); err != nil {
			if c.life.Err() == nil {
				j.Failures, j.Trouble = j.Failures+1, fmt.Sprintf("the server does not take the result of %v: %v", item, err)
				s.Log(j.Trouble)
			}
			return err
		}
	}
	return nil
}

// answer stores a work item's result, in a file unless it is a game that fits a message with room to spare.
func (s *service) answer(c *client, item workItem, content []byte) (err error) {
	r := result{Key: item.Key, Worker: s.Name}
	if item.Task != nil && int64(len(content)) < s.MaxPayload()/2 {
		r.Inline = content
	} else if r.Object, err = s.putFile(c.life, c.Run, content); err != nil {
		return err
	}
	return s.store(c.life, c.Run.results(), encode(r))
}

// handBack queues what is left of a job as a new message, since a redelivery would count against it. If that fails,
// the old one is delivered again.
func (s *service) handBack(c *client, m jetstream.Msg, j job) {
	if !s.IsConnected() {
		return
	}
	if _, err := s.js.Publish(context.Background(), c.Run.jobs(), encode(j)); err == nil {
		_ = m.DoubleAck(context.Background()) // which waits, as the worker may be about to exit
	}
}
